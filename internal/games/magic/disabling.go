package magic

import (
	"cmp"
	"slices"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/games/status"
	"github.com/riposte/riposte/internal/sheet"
)

var (
	sleepDice = dice.New(2, 8, 0)
	holdDice  = dice.New(1, 4, 0)
	oneOrMany = []string{"a group", "one creature"}
)

func isFourPlusOne(g *combat.Group) bool { return g.HitDice.Dice == 4 && g.HitDice.Bonus == 1 }

func isUpToFour(g *combat.Group) bool {
	return g.HitDice.Dice < 4 || g.HitDice.Dice == 4 && g.HitDice.Bonus <= 0
}

func isPerson(g *combat.Group) bool {
	return g.Abilities.Person && !g.Abilities.Undead && (isUpToFour(g) || isFourPlusOne(g))
}

// weakestFirst sorts fighters by hit dice, and returns as many of the first as these hit dice cover.
func weakestFirst(f *combat.Fight, fighters []combat.Who, hitDice int) []combat.Who {
	slices.SortStableFunc(fighters, func(a, b combat.Who) int { return cmp.Compare(f.Of(a).HitDice.Whole(), f.Of(b).HitDice.Whole()) })
	for i, who := range fighters {
		if hitDice -= f.Of(who).HitDice.Whole(); hitDice < 0 {
			return fighters[:i]
		}
	}
	return fighters
}

func worthOfAll(f *combat.Fight, foes []combat.Who) (worth float64) {
	for _, foe := range foes {
		worth += removalWorth(f, foe)
	}
	return worth
}

func worthOfFirst(f *combat.Fight, foes []combat.Who, most int) float64 {
	return worthOfAll(f, foes[:min(most, len(foes))])
}

func prefersOne(f *combat.Fight, who combat.Who, group, one float64) bool {
	likely := 0
	if one > group {
		likely = 1
	}
	if group == 0 || one == 0 {
		return likely == 1
	}
	return f.Decide(who, "whom to cast it on", oneOrMany, likely) == 1
}

func sleep(b *combat.Builder, c caster) effect {
	asleep := b.Condition(status.Asleep)
	worths := func(f *combat.Fight, who combat.Who) (group, one float64) {
		group = worthOfAll(f, weakestFirst(f, c.foes(f, who, sheet.Sleep, isUpToFour), 9))
		return group, worthOfFirst(f, c.foes(f, who, sheet.Sleep, isFourPlusOne), 1)
	}
	return effect{
		worth: func(f *combat.Fight, who combat.Who) float64 { return max(worths(f, who)) },
		cast: func(f *combat.Fight, who combat.Who) {
			if group, one := worths(f, who); prefersOne(f, who, group, one) {
				f.Inflict(f.ChooseAmong(who, c.foes(f, who, sheet.Sleep, isFourPlusOne)), asleep)
				return
			}
			hitDice := f.Total(who, chance.Effect, sleepDice, "the hit dice that fall asleep")
			for _, victim := range weakestFirst(f, c.foes(f, who, sheet.Sleep, isUpToFour), hitDice) {
				f.Inflict(victim, asleep)
			}
		},
	}
}

func (c caster) personWorth(f *combat.Fight, who combat.Who, hazard sheet.Hazard, most, bonus int) float64 {
	persons := c.foes(f, who, hazard, isPerson)
	if len(persons) == 0 {
		return 0
	}
	return worthOfFirst(f, persons, most) * status.FailChance(f, persons[0], c.spell.Save, bonus)
}

func charmPerson(b *combat.Builder, c caster) effect {
	charmed := b.Condition(combat.ConditionSpec{Name: "charmed", Out: true, Final: true})
	return effect{
		worth: func(f *combat.Fight, who combat.Who) float64 { return c.personWorth(f, who, sheet.Charm, 1, 0) },
		cast: func(f *combat.Fight, who combat.Who) {
			victim := f.ChooseAmong(who, c.foes(f, who, sheet.Charm, isPerson))
			if victim != combat.Nobody && !f.Save(victim, c.save(who, sheet.Charm)) {
				f.Inflict(victim, charmed)
			}
		},
	}
}

func holdPerson(b *combat.Builder, c caster) effect {
	paralysed := b.Condition(status.Paralysed)
	worths := func(f *combat.Fight, who combat.Who) (group, one float64) {
		return c.personWorth(f, who, sheet.Hold, 2, 0), c.personWorth(f, who, sheet.Hold, 1, -2)
	}
	return effect{
		worth: func(f *combat.Fight, who combat.Who) float64 { return max(worths(f, who)) },
		cast: func(f *combat.Fight, who combat.Who) {
			save, most := c.save(who, sheet.Hold), 1
			if group, one := worths(f, who); prefersOne(f, who, group, one) {
				save.Bonus = sheet.Term{Name: "sole target", Value: -2}
			} else {
				most = f.Total(who, chance.Effect, holdDice, "the number of persons")
			}
			for _, victim := range status.Catch(f, who, c.foes(f, who, sheet.Hold, isPerson), most) {
				if !f.Save(victim, save) {
					f.Inflict(victim, paralysed)
				}
			}
		},
	}
}

func web(b *combat.Builder, c caster) effect {
	const manSized = 4
	stuck := b.Condition(combat.ConditionSpec{Name: "held in a web", Out: true, Helpless: true})
	tearing := b.Condition(combat.ConditionSpec{Name: "tearing at a web", Idle: true, Timed: true})
	rounds := func(g *combat.Group) int { return 4 - 2*int(g.Size-sheet.Large) }
	small := func(g *combat.Group) bool { return !g.IsLarge() }
	big := func(f *combat.Fight, who combat.Who) []combat.Who {
		return f.FoesWithin(who, c.spell.Range, func(foe combat.Who) bool { return f.Of(foe).IsLarge() && !f.Has(foe, tearing) })
	}
	worths := func(f *combat.Fight, who combat.Who) (group, one float64) {
		if foes := big(f, who); len(foes) > 0 {
			one = f.Of(foes[0]).Threat() * float64(rounds(f.Of(foes[0])))
		}
		return worthOfFirst(f, c.foes(f, who, 0, small), manSized), one
	}
	return effect{
		worth: func(f *combat.Fight, who combat.Who) float64 { return max(worths(f, who)) },
		cast: func(f *combat.Fight, who combat.Who) {
			if group, one := worths(f, who); prefersOne(f, who, group, one) {
				victim := f.ChooseAmong(who, big(f, who))
				f.InflictFor(victim, tearing, rounds(f.Of(victim)))
				return
			}
			for _, victim := range status.Catch(f, who, c.foes(f, who, 0, small), manSized) {
				f.Inflict(victim, stuck)
			}
		},
	}
}
