package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/names"
)

// A Reading is how a collection was read.
type Reading struct {
	Monsters   []Monster            `json:"monsters"`
	Characters []bestiary.Character `json:"characters"`
	Skipped    []string             `json:"skipped"`
	Notes      []string             `json:"notes"`
}

// ReadingOf describes a collection, with what its blocks left out supplied by a game.
func ReadingOf(c *bestiary.Collection, g *game.Game) Reading {
	r := Reading{
		Monsters:   []Monster{},
		Characters: append([]bestiary.Character{}, c.Characters...),
		Notes:      listOf(c.Notes),
		Skipped:    listOf(names.Map(c.Skipped, func(s bestiary.Skipped) string { return s.Err.Error() })),
	}
	for _, block := range c.Monsters {
		r.Monsters = append(r.Monsters, MonsterOf(block, g))
	}
	return r
}

func (r Reading) String() string {
	var p Page
	p.WriteString(Monsters(r.Monsters))
	for _, c := range r.Characters {
		if p.Len() > 0 {
			p.Linef("")
		}
		p.Linef("%s", c.Name)
		p.Wrap("  ", strings.Join(FactsOf(c), ", "))
		weapons := names.Map(c.Weapons, func(w bestiary.Weapon) string { return w.Name })
		p.Wrap("  weapons:        ", cmp.Or(strings.Join(weapons, "; "), "none"))
		for i, items := range [][]string{c.Spells, c.Guesses} {
			if len(items) > 0 {
				p.Wrap(fmt.Sprintf("  %-16s", [...]string{"spells:", "guesses:"}[i]), strings.Join(items, "; "))
			}
		}
	}
	return p.String()
}

// FactsOf words a character's class, scores and armour.
func FactsOf(c bestiary.Character) []string {
	facts := []string{fmt.Sprint(c.Class, " ", c.Level)}
	if c.HitPoints > 0 {
		facts = append(facts, fmt.Sprint(c.HitPoints, " hp"))
	}
	for _, key := range sheet.AbilityKeys {
		facts = append(facts, fmt.Sprint(strings.ToUpper(key), " ", cmp.Or(c.Scores[key], 10)))
	}
	facts = append(facts, "armour "+c.Armor)
	if c.Shield {
		facts = append(facts, strings.TrimSuffix(fmt.Sprintf("shield %+d", c.ShieldPlus), " +0"))
	}
	for i, bonus := range []int{c.Bonuses.Melee, c.Bonuses.Missile, c.Bonuses.AC} {
		if bonus != 0 {
			facts = append(facts, fmt.Sprintf("%+d %s", bonus, [...]string{"in melee", "with missiles", "to AC"}[i]))
		}
	}
	return facts
}
