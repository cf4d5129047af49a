package magic

import (
	"slices"

	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/games/common"
	"github.com/riposte/riposte/internal/rule"
	"github.com/riposte/riposte/internal/setting"
	"github.com/riposte/riposte/internal/sheet"
)

const turningRange = 60

var turnTactic = setting.Choice("turn", "turn the undead when that does more than attacking, or never", "sensible", "never")

// Turning is the record of turning the undead.
var Turning = &rule.Record{
	ID: "turning", Summary: "Clerics turn or destroy the undead.", Credit: common.Credit,
	Text: "The cleric rolls once against the table (`riposte lookup turning`), and then for how many are affected, weakest first and never fewer than one.",
	Rulings: []string{
		"Turning takes the cleric's turn, is not declared, and reaches 60'.",
		"A cleric may try again until an attempt turns nothing. The turned are out of the fight.",
	},
	Needs:   "a cleric, and undead that the cleric can turn",
	Keys:    rule.Keys{Tactics: rule.Specs(turnTactic.Spec)},
	Example: rule.Example{Party: "class: cleric, hp: 6\nclass: fighter, hp: 8", Foes: "monster: skeleton, count: 5"},
	Attach: func(b *combat.Builder, u rule.Use) {
		for _, g := range b.Groups {
			if g.Abilities.Turning && slices.ContainsFunc(b.Foes(g), func(foe *combat.Group) bool { return foe.Abilities.Undead }) {
				offerTurning(b, g, u.Game.Turning)
			}
		}
		b.Provide(combat.Procedure{Name: "turn", Class: "cleric", NeedsTarget: true, Run: func(f *combat.Fight, who, target combat.Who, q combat.Question) combat.Verdict {
			need, destroys, ok := u.Game.Turning.Cell(f.Of(who).Creature, f.Of(target).Creature)
			success := "turned"
			if destroys {
				success = "destroyed"
			}
			if !ok || !f.Of(who).Abilities.Turning || !f.Of(target).Abilities.Undead {
				return combat.Verdict{Result: "it cannot be done"}
			}
			return combat.Either(f.Try(combat.Test{Who: who, Against: target, Purpose: chance.Effect, Name: "to turn",
				Dice: u.Game.Turning.Dice, Need: need, Bonus: q.Bonus, Sure: need == 0}), success, "not turned")
		}})
	},
}

type turnCell struct {
	need         int
	destroys, ok bool
}

type turner struct {
	game.Turning
	cells                     map[*combat.Group]turnCell
	failed, turned, destroyed combat.Condition
}

func offerTurning(b *combat.Builder, g *combat.Group, table game.Turning) {
	t := &turner{Turning: table, cells: map[*combat.Group]turnCell{},
		failed:    b.Condition(combat.ConditionSpec{Name: "has failed to turn", Hidden: true}),
		turned:    b.Condition(combat.ConditionSpec{Name: "turned", Out: true, Final: true}),
		destroyed: b.Condition(combat.ConditionSpec{Name: "destroyed", Out: true, Final: true, Dead: true})}
	for _, foe := range b.Foes(g) {
		if need, destroys, ok := table.Cell(g.Creature, foe.Creature); foe.Abilities.Undead {
			t.cells[foe] = turnCell{need, destroys, ok}
		}
	}
	wanted := turnTactic.In(g.Tactics) != "never"
	g.Offer(combat.Action{
		Name: "turn the undead", Do: t.turn,
		Legal: func(f *combat.Fight, who combat.Who) bool {
			return !f.Has(who, t.failed) && len(t.turnable(f, who, t.Dice.Max(), true)) > 0
		},
		Worth: func(f *combat.Fight, who combat.Who) float64 {
			victims := t.affected(f, t.turnable(f, who, t.Dice.Max(), true), 7)
			odds := float64(t.Dice.Max()+1-t.cells[f.Of(victims[0])].need) / float64(t.Dice.Max())
			return min(combat.WorthIf(wanted), worthOfAll(f, victims)*min(odds, 1))
		},
	})
}

func (t *turner) turnable(f *combat.Fight, who combat.Who, roll int, asking bool) []combat.Who {
	return f.FoesWithin(who, turningRange, func(foe combat.Who) bool {
		cell := t.cells[f.Of(foe)]
		return cell.ok && cell.need <= roll && !f.Warded(combat.Ward{By: who, On: foe, Hazard: sheet.Turning, Roll: roll, Asking: asking})
	})
}

func (t *turner) affected(f *combat.Fight, undead []combat.Who, amount int) []combat.Who {
	count := len(weakestFirst(f, undead, amount))
	if t.ByHead {
		count = min(amount, len(undead))
	}
	return undead[:max(count, 1)]
}

func (t *turner) turn(f *combat.Fight, who combat.Who) {
	f.Note("{who} holds up a holy symbol.", who, combat.Nobody)
	if f.Listener != nil {
		t.tellNeeds(f, who)
	}
	roll := f.Total(who, chance.Effect, t.Dice, "turning")
	undead := t.turnable(f, who, roll, false)
	if len(undead) == 0 {
		f.Note("The undead pay {who} no heed.", who, combat.Nobody)
		f.Mark(who, t.failed, true)
		return
	}
	what := "the hit dice affected"
	if t.ByHead {
		what = "the number affected"
	}
	for _, victim := range t.affected(f, undead, f.Total(who, chance.Effect, t.Affected, what)) {
		if t.cells[f.Of(victim)].destroys {
			f.Inflict(victim, t.destroyed)
		} else {
			f.Inflict(victim, t.turned)
		}
	}
}

func (t *turner) tellNeeds(f *combat.Fight, who combat.Who) {
	for _, g := range f.Foes(f.Of(who)) {
		switch first, cell := (common.Kind{g}).Roller(f), t.cells[g]; {
		case first == combat.Nobody || !cell.ok:
		case cell.need == 0:
			f.Note("Against the kind of {other} it cannot fail.", who, first)
		default:
			f.NoteAmount("Against the kind of {other} it needs {n}.", who, first, cell.need)
		}
	}
}
