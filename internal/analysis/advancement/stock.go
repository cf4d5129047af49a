package advancement

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/analysis/delve"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/names"
)

// stock rolls an expedition's rooms, and returns with them the types of treasure in each.
func (c *company) stock(level *campaign.Level, expedition int) (*dungeon.Dungeon, [][]campaign.Hoard) {
	stocked := *level.Dungeon
	stocked.Rooms = make([]dungeon.Room, c.Rooms)
	hoards := make([][]campaign.Hoard, c.Rooms)
	for i := range stocked.Rooms {
		c.takeUp(roomDice, expedition, i)
		contents := pick(c.dice, c.Contents)
		room, treasure := dungeon.Room{Turns: dungeon.UsualTurns, Chance: 1}, []campaign.Hoard{level.Unguarded}
		hasTreasure := c.dice.Die(6) <= contents.Treasure
		switch {
		case contents.Monster:
			lair := pick(c.dice, level.Lairs)
			room.Fight, treasure = lair.Meeting, lair.Hoards
		case contents.Trap:
			room = pick(c.dice, level.Rooms)
		}
		stocked.Rooms[i] = room
		if hasTreasure {
			hoards[i] = treasure
		}
	}
	return &stocked, hoards
}

func pick[T any](r dice.Roller, all []T) T { return all[r.Die(len(all))-1] }

// A treasure is what has been found.
type treasure struct {
	gold  int
	items []string
}

// loot rolls the treasure of the rooms that the party has cleared.
func (c *company) loot(run *delve.Run, hoards [][]campaign.Hoard, expedition int) (found treasure) {
	gold := 0.0
	for i, visit := range run.Rooms {
		if !visit.Cleared {
			continue
		}
		c.takeUp(findDice, expedition, i)
		for _, h := range hoards[i] {
			times := 1
			if h.Each {
				times = visit.Foes
			}
			for range times {
				gold += c.rollGold(h)
				found.items = append(found.items, c.rollMagic(h)...)
			}
		}
	}
	found.gold = int(math.Round(gold * c.Gold))
	return found
}

func (c *company) rollPart(p campaign.Part) int {
	if p.Amount == nil || c.dice.Die(100) > p.Percent {
		return 0
	}
	return p.Amount.Roll(c.dice)
}

func (c *company) rollGold(h campaign.Hoard) (gold float64) {
	for _, coins := range h.Coins {
		gold += float64(c.rollPart(coins.Part)) * coins.Worth
	}
	for range c.rollPart(h.Gems) {
		gold += float64(pick(c.dice, c.Gems))
	}
	for range c.rollPart(h.Jewellery) {
		gold += float64(campaign.Jewellery.Roll(c.dice))
	}
	return gold
}

func (c *company) rollMagic(h campaign.Hoard) (items []string) {
	if c.dice.Die(100) > h.MagicPercent {
		return nil
	}
	for _, m := range h.Magic {
		for range m.Count.Roll(c.dice) {
			kind := pick(c.dice, c.MagicKinds)
			for m.Kinds != nil && !slices.Contains(m.Kinds, kind) {
				kind = pick(c.dice, c.MagicKinds)
			}
			for _, words := range pick(c.dice, c.Finds[kind]) {
				items = append(items, c.writeOut(kind, words)...)
			}
		}
	}
	return items
}

// writeOut turns words such as "3 spells" into so many things that hold one each. Any others stay as they are.
func (c *company) writeOut(holder, words string) (items []string) {
	digits, rest, _ := strings.Cut(words, " ")
	count, err := strconv.Atoi(digits)
	if err != nil || names.Index(rest, []string{"spell"}) < 0 {
		return []string{words}
	}
	spells := c.Game().Spells
	for range count {
		if spell := pick(c.dice, spells); spell.Use == game.Simulated {
			items = append(items, holder+" of "+spell.Name)
		}
	}
	return items
}
