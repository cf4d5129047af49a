package expedition

import "github.com/riposte/riposte/odds"

// A Result is how an expedition goes. Chances are from 0 to 1, and are of all runs unless it says otherwise.
type Result struct {
	Name string `json:"name,omitempty"`

	// These three total 1.
	Finished   float64 `json:"finished"`    // it gets through the last room, and home
	TurnedBack float64 `json:"turned_back"` // it comes home before that
	Beaten     float64 `json:"beaten"`      // it loses or draws a fight, and does not get away

	FinishedCI   odds.Interval `json:"finished_ci"`
	TurnedBackCI odds.Interval `json:"turned_back_ci"`
	BeatenCI     odds.Interval `json:"beaten_ci"`

	AnyDeath   float64       `json:"any_death"`
	AnyDeathCI odds.Interval `json:"any_death_ci"`
	Deaths     float64       `json:"deaths"` // the mean
	DeathsCI   odds.Interval `json:"deaths_ci"`
	// AnyLost is the chance that one of the party's own characters does not come home.
	AnyLost   float64       `json:"any_lost"`
	AnyLostCI odds.Interval `json:"any_lost_ci"`

	Rooms []Room `json:"rooms"`
	// Done is how many of those the party had been through before, which are not reached again.
	Done int `json:"done,omitempty"`
	// WorstRoom is the place among those of the one that does most harm, or -1 if none does any.
	WorstRoom int        `json:"worst_room"`
	Wandering *Wandering `json:"wandering,omitempty"`
	Members   []Member   `json:"members"`

	// Experience and Treasure are what the whole party brings home, on average. A gold piece is worth a point.
	Experience float64 `json:"xp"`
	Treasure   float64 `json:"treasure"`
	// Spells is how many the party sets out with.
	Spells int `json:"spells"`

	Runs        int    `json:"runs"`
	Seed        uint64 `json:"seed"`
	Interrupted bool   `json:"interrupted,omitempty"`

	Base         string   `json:"base"`
	Rules        []string `json:"rules"`
	Assumed      string   `json:"assumed"`
	NotSimulated []string `json:"not_simulated"`
	Notes        []string `json:"notes"`
}

// A Room is how one room, or a rest, goes.
type Room struct {
	Name    string  `json:"name"`
	Reached float64 `json:"reached"`
	// Kills is the chance that somebody dies there, and LastRoom that the party is beaten or turns back after it.
	Kills    float64 `json:"kills"`
	LastRoom float64 `json:"last_room"`
	Deaths   float64 `json:"deaths"`  // the mean
	HPLost   float64 `json:"hp_lost"` // likewise, before any healing
	// HPLeft is the share of its hit points that a party which has reached the room has after it, and SpellsLeft how
	// many spells.
	HPLeft     float64 `json:"hp_left"`
	SpellsLeft float64 `json:"spells_left"`
}

// Wandering is what wandering monsters do, on the way in and home.
type Wandering struct {
	Met    float64 `json:"met"` // the mean number of times
	Kills  float64 `json:"kills"`
	Deaths float64 `json:"deaths"`
}

// A Member is how one of the party fares.
type Member struct {
	Name      string  `json:"name"`
	Retainer  bool    `json:"retainer,omitempty"`
	ComesHome float64 `json:"comes_home"`
	Death     float64 `json:"death"`
}

// A Comparison is an expedition before and after some changes.
type Comparison struct {
	Before     *Result    `json:"before"`
	After      *Result    `json:"after"`
	Difference Difference `json:"difference"`
}

// A Difference is one result less another.
type Difference struct {
	Finished   odds.Change `json:"finished"`
	TurnedBack odds.Change `json:"turned_back"`
	Beaten     odds.Change `json:"beaten"`
	AnyDeath   odds.Change `json:"any_death"`
	AnyLost    odds.Change `json:"any_lost"`
	Deaths     odds.Change `json:"deaths"`
	Experience odds.Change `json:"xp"`
}
