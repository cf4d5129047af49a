// Package advancement plays one party's career: expedition after expedition, each into a dungeon stocked for it.
//
// Every expedition is package delve's, so every fight is the engine's own. What is left for this package is what
// happens before and after: rolling characters and rooms, and sharing out experience, gold and magic items.
//
// Each recruit and each room has dice of its own, which depend only on the seed and its place in the career. So two
// rulesets have the same characters and dungeons, for as long as their careers go alike.
package advancement

import (
	"context"
	"fmt"

	"github.com/riposte/riposte/internal/analysis/delve"
	"github.com/riposte/riposte/internal/engine/chance"
	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/names"
)

// A Career is what came of one party.
type Career struct {
	Lives    []Life // of everybody who joined it
	Endings  [delve.Endings]int
	Fights   int
	WipedOut bool // and else it made all of its expeditions
}

// A Life is what came of one character.
type Life struct {
	Class       string
	Expeditions int // that it set out on
	// Reached has, for each level from the first to its highest, how many expeditions it had then made.
	Reached []int
	LostTo  string // empty if it lives
}

// A Teller is told of a career as it goes.
type Teller interface {
	// Enter begins an expedition.
	Enter(heading string)
	Say(sentence string)
}

// A company is the party in the middle of its career.
type company struct {
	*campaign.Campaign
	Career
	teller     Teller
	characters []*character // nil where one is to be recruited
	recruited  []int        // how many each seat has had
	spare      []string     // magic items whose owners are dead
	dice       *chance.Seeded
	seed       uint64 // the party's own
}

func newCompany(of *campaign.Campaign, seed, number uint64) *company {
	c := &company{
		Campaign:   of,
		characters: make([]*character, len(of.Seats)),
		recruited:  make([]int, len(of.Seats)),
		dice:       chance.NewSeeded(1),
	}
	c.dice.Start(seed, number)
	for range 4 {
		c.seed = c.seed<<16 | uint64(c.dice.Die(1<<16)-1)
	}
	return c
}

// Play plays one of a seed's careers. The teller may be nil.
func Play(ctx context.Context, of *campaign.Campaign, seed, number uint64, teller Teller) (*Career, error) {
	c := newCompany(of, seed, number)
	c.teller = teller
	for i := range of.Expeditions {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := c.venture(i); err != nil {
			return nil, err
		}
		if c.WipedOut {
			break
		}
	}
	for _, ch := range c.characters {
		if ch != nil {
			c.Lives = append(c.Lives, ch.Life)
		}
	}
	return &c.Career, nil
}

// What has dice of its own.
const (
	scoreDice = iota + 1
	pastDice
	hitPointDice
	roomDice
	findDice
)

// takeUp starts the dice of one thing: a recruit by its seat and turn, or a room by its expedition and number.
func (c *company) takeUp(purpose, first, second int) {
	c.dice.Start(c.seed, uint64(purpose)<<60|uint64(first)<<30|uint64(second))
}

func (c *company) say(format string, args ...any) {
	if c.teller != nil {
		c.teller.Say(fmt.Sprintf(format, args...))
	}
}

// depth is the level of the dungeon that the party goes to.
func (c *company) depth() int {
	levels := 0
	for _, ch := range c.characters {
		if ch == nil {
			levels++
		} else {
			levels += ch.Level
		}
	}
	return max(int(c.Depth*float64(levels)/float64(len(c.characters))+1e-9), 1)
}

// venture makes one expedition, from the recruiting before it to the rest after it.
func (c *company) venture(number int) error {
	depth := c.depth()
	if c.teller != nil {
		c.teller.Enter(fmt.Sprintf("Expedition %d, to level %d of the dungeon", number+1, depth))
	}
	if err := c.recruit(); err != nil {
		return err
	}
	if err := c.shareOut(c.spare); err != nil {
		return err
	}
	c.spare = nil
	var members []game.Member
	var state party.State
	for _, ch := range c.characters {
		ch.Expeditions++
		members = append(members, ch.member())
		state = append(state, party.Member{Name: ch.Name, Wear: party.Wear{FullHP: ch.fullHP, Harm: ch.harm}})
	}
	stocked, hoards := c.stock(c.Level(depth), number)
	delver := delve.NewWith(stocked, members, state, nil)
	delver.Once = true
	run, err := delver.Play(c.seed, uint64(number))
	if err != nil {
		return err
	}
	c.Endings[run.Ending]++
	c.Fights += run.Fights
	return c.comeHome(run, c.loot(run, hoards, number))
}

func (c *company) comeHome(run *delve.Run, found treasure) error {
	c.say("The party %s, after %s and %s.", [...]string{"finishes", "turns back", "is beaten"}[run.Ending],
		names.Count(len(run.Rooms), "room"), names.Count(run.Fights, "fight"))
	for seat, ch := range c.characters {
		ch.takeStock(run.Party[seat].Wear)
		if to := run.Fates[seat].To; to != "" {
			c.bury(seat, to)
		}
	}
	living := run.Party.Living()
	if c.WipedOut = living == 0; c.WipedOut {
		return nil
	}
	points := (run.Experience + found.gold) / living
	if points > 0 {
		c.say("It brings home %d gp, and has %d XP for its foes: %d XP each.", found.gold, run.Experience, points)
	}
	for seat, ch := range c.characters {
		if ch == nil {
			continue
		}
		ch.gold += float64(found.gold) / float64(living)
		ch.buyArmor(c.Game())
		if err := c.award(ch, run.Party[seat].Drained, points); err != nil {
			return err
		}
	}
	return c.shareOut(found.items)
}

// bury ends a life. Those who come home bring its magic items with them.
func (c *company) bury(seat int, to string) {
	ch := c.characters[seat]
	c.say("%s, of level %d, is lost (%s).", ch.Name, ch.Level, to)
	ch.LostTo = to
	c.Lives = append(c.Lives, ch.Life)
	c.characters[seat] = nil
	c.spare = append(c.spare, ch.belongings()...)
}
