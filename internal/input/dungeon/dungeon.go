// Package dungeon reads an expedition's file: a party, and the rooms that it goes through.
//
// Each room's fight becomes an encounter of its own, with the party on the first side and the file's rules, and is
// checked as any other is. So there is no second way to describe a fight. What is left for this package is what lies
// between fights: hazards, rests, treasure, wandering monsters, and when the party turns back.
package dungeon

import (
	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// Limits on an expedition.
const (
	MaxRooms     = 1000
	MaxWanderers = 100 // entries in a table of its own
	MaxTurns     = 1000
	MaxRestDays  = 365
)

// A Dungeon is an expedition with all its fights resolved. It never changes, and is safe to share.
type Dungeon struct {
	Name  string
	Rooms []Room
	// Camp is the party with no foe to speak of. Its rules are the expedition's.
	Camp      *resolved.Encounter
	TurnBack  TurnBack
	Wandering *Wandering // nil if there are no wandering monsters
	// Done is how many of the rooms the party has already been through.
	Done int

	Notes, NotSimulated []string

	Avoid float64 // see Meeting

	ownRules map[*resolved.Encounter]bool
	written  *yamltree.Node
	dir      files.Dir
	changes  []resolved.Changes
}

// A Room is one place on the way, or a rest. What it has comes in the order of these fields.
type Room struct {
	Name   string
	Turns  int // that it takes to get there and be done
	Hazard *Hazard
	Fight  *Meeting
	// Chance is that of the foes being there.
	Chance   float64
	Treasure *dice.Expr // in gold pieces; nil for none
	Rest     *Rest
}

// A Meeting is foes, who need not come to blows.
type Meeting struct {
	*resolved.Encounter
	Reaction bool // they may be friendly
	Evasion  bool // the party tries to get away
	// Avoid is the share of its own hit dice above which the party backs away from the foes', or 0 if it never does.
	Avoid   float64
	Wanders bool // the foes come upon the party, and not the party upon them
}

// A Hazard is a trap, or anything else that does harm without a fight.
type Hazard struct {
	Chance    float64
	Damage    *dice.Expr // nil if it kills
	Everybody bool       // and else one of the front
	Kind      sheet.Hazard
	Save      *sheet.SaveKind // nil if there is none
	Half      bool            // a save halves the damage, and else avoids it
}

// A Rest is a night's sleep, and then some whole days.
type Rest struct{ Days int }

// TurnBack says when a party goes home. The zero value is never.
type TurnBack struct {
	Below  float64 // its share of its hit points
	Deaths int     // 0 for no limit
}

// Wandering is the monsters that a party may meet as time passes.
type Wandering struct {
	Chance float64
	Every  int // turns
	Table  []*Meeting
}

// GameOf returns the game that makes the party for one of the fights. It is the camp's, unless the room has own rules.
func (d *Dungeon) GameOf(e *resolved.Encounter) *game.Game {
	if d.ownRules[e] {
		return e.Ruleset.Game
	}
	return d.Camp.Ruleset.Game
}

// With reads the expedition again with further changes.
func (d *Dungeon) With(changes resolved.Changes) (*Dungeon, error) {
	return Resolve(d.written, d.dir, append(d.changes[:len(d.changes):len(d.changes)], changes))
}

// Meetings returns every fight that there may be.
func (d *Dungeon) Meetings() (all []*Meeting) {
	for _, room := range d.Rooms {
		if room.Fight != nil {
			all = append(all, room.Fight)
		}
	}
	if d.Wandering != nil {
		all = append(all, d.Wandering.Table...)
	}
	return all
}

// Sealed is a dungeon with nothing exported, so that the library can hand it out without promising its insides.
type Sealed struct{ dungeon *Dungeon }

// Seal wraps a dungeon, and keeps nil.
func Seal(d *Dungeon) *Sealed {
	if d == nil {
		return nil
	}
	return &Sealed{d}
}

// Of opens one of the library's expeditions.
func Of[S ~struct{ dungeon *Dungeon }](sealed *S) *Dungeon { return Sealed(*sealed).dungeon }
