package career

import "github.com/riposte/riposte/odds"

// A Result is how careers go. Shares are from 0 to 1.
type Result struct {
	Name string `json:"name,omitempty"`

	Levels  []Level  `json:"levels"`  // from the first, to the ninth or the highest that anybody reaches
	Classes []Class  `json:"classes"` // the longest lived first
	Killers []Killer `json:"killers"` // the worst first

	// Characters is how many were rolled in all, and Living how many of them were alive when their campaigns ended.
	Characters int `json:"characters"`
	Living     int `json:"living"`
	// Loss is the chance that a character does not come home from an expedition that it sets out on.
	Loss   float64       `json:"loss"`
	LossCI odds.Interval `json:"loss_ci"`

	// These are shares of all expeditions, and total 1.
	Finished   float64 `json:"finished"`
	TurnedBack float64 `json:"turned_back"`
	Beaten     float64 `json:"beaten"`

	Parties     int     `json:"parties"`
	Expeditions float64 `json:"expeditions"` // that each makes, on average
	Fights      int     `json:"fights"`      // in all
	Seed        uint64  `json:"seed"`
	Interrupted bool    `json:"interrupted,omitempty"`

	Base         string   `json:"base"`
	Rules        []string `json:"rules"`
	Assumed      []string `json:"assumed"` // in sentences
	NotSimulated []string `json:"not_simulated"`
	Notes        []string `json:"notes"`
}

// A Level is how many get so far.
type Level struct {
	Level int `json:"level"`
	// Reached is the share of all characters who were ever of this level, and Count is their number.
	Reached   float64       `json:"reached"`
	ReachedCI odds.Interval `json:"reached_ci"`
	Count     int           `json:"count"`
	// Expeditions is how many it took them, on average.
	Expeditions float64 `json:"expeditions"`
	// Lost and Living are the shares of them who got no higher: the one died, and for the other the campaign ended.
	Lost   float64 `json:"lost"`
	Living float64 `json:"living"`
}

// A Class is how those of one class fare.
type Class struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Loss is as the Result's, and Lifetime is the expeditions made for each one lost, or 0 if none is.
	Loss     float64       `json:"loss"`
	LossCI   odds.Interval `json:"loss_ci"`
	Lifetime float64       `json:"lifetime"`
	// Reached has the share of them for each of the Result's Levels.
	Reached []float64 `json:"reached"`
}

// A Killer is a kind of foe, or a trap.
type Killer struct {
	Name  string  `json:"name"`
	Count int     `json:"count"`
	Share float64 `json:"share"` // of all who are lost
}

// A Comparison is careers before and after some changes.
type Comparison struct {
	Before     *Result    `json:"before"`
	After      *Result    `json:"after"`
	Difference Difference `json:"difference"`
}

// A Difference is one result less another.
type Difference struct {
	Reached []odds.Change `json:"reached"` // for each level, from the first to the ninth
	Loss    odds.Change   `json:"loss"`
}
