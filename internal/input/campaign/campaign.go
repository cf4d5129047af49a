// Package campaign reads what a career is made of: who is recruited, and the tables that dungeons are stocked from.
//
// Each level of the dungeon is read as an expedition whose wandering monsters are the level's foes, and whose rooms are
// its traps. So a career's fights, hazards and turning back are described and checked as any expedition's are.
package campaign

import (
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// Limits on a campaign.
const (
	MaxParty       = 20
	MaxExpeditions = 1000
	MaxRooms       = 100 // of one expedition
	MaxLevels      = 20  // of a dungeon of the user's own
)

// A Campaign is a career's rules and tables, all checked. It never changes, and is safe to share.
type Campaign struct {
	Name string
	// Seats has the class that is recruited to each place in the party. An empty one is left to the scores.
	Seats              []string
	Expeditions, Rooms int
	Gold               float64  // what the tables' gold is multiplied by
	Depth              float64  // what the party's mean level is multiplied by, for the level that it goes to
	Levels             []*Level // from the first; the last serves for any deeper
	OwnFoes            bool     // they are the user's, and not the book's
	Retreat            string   // the party's tactic, as it is written
	Tables

	Notes, NotSimulated []string

	written *yamltree.Node
	dir     files.Dir
	changes []resolved.Changes
}

// A Level is one of the dungeon's. Its Rooms are the traps that may be found, each as likely.
type Level struct {
	*dungeon.Dungeon
	Lairs     []Lair // each is as likely
	Unguarded Hoard
}

// A Lair is foes in a room, with the treasure that they may have.
type Lair struct {
	*dungeon.Meeting
	Hoards []Hoard
}

// Camp returns the party with no foe. Its rules are the campaign's.
func (c *Campaign) Camp() *resolved.Encounter { return c.Levels[0].Camp }

// Game returns the campaign's classes, gear and spells.
func (c *Campaign) Game() *game.Game { return c.Camp().Ruleset.Game }

// Level returns the dungeon's level of a number, from 1.
func (c *Campaign) Level(number int) *Level { return c.Levels[min(number, len(c.Levels))-1] }

// With reads the campaign again with further changes.
func (c *Campaign) With(changes resolved.Changes) (*Campaign, error) {
	return Resolve(c.written, c.dir, append(c.changes[:len(c.changes):len(c.changes)], changes))
}

// Sealed is a campaign with nothing exported, so that the library can hand it out without promising its insides.
type Sealed struct{ campaign *Campaign }

// Seal wraps a campaign, and keeps nil.
func Seal(c *Campaign) *Sealed {
	if c == nil {
		return nil
	}
	return &Sealed{c}
}

// Of opens one of the library's campaigns.
func Of[S ~struct{ campaign *Campaign }](sealed *S) *Campaign { return Sealed(*sealed).campaign }
