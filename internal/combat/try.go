package combat

import (
	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/sheet"
)

// A Test is a roll that passes or fails and is not an attack: a save, a morale check, a skill.
type Test struct {
	Who             Who
	Against         Who // whoever forces it, or Nobody
	Purpose         chance.Purpose
	Name            string // completes "the orc rolls ..."
	Dice            *dice.Expr
	Need            int
	Under           bool // it passes on Need or less, and not on Need or more
	Bonus           sheet.Term
	Save            sheet.SaveKind
	Hazard          sheet.Hazard
	Magic, Harmless bool

	Sure         bool // set by a hook: it passes with no roll
	Done, Passed bool // set for the hooks' second run

	fight *Fight
	bonus int
	terms sheet.Terms
}

// Add makes the test easier by n.
func (t *Test) Add(name string, n int) {
	if n == 0 || t.Done {
		return
	}
	t.fight.Fire()
	if t.bonus += n; t.fight.Listener != nil {
		t.terms = t.terms.With(name, n)
	}
}

// Try makes a test and reports whether it passed.
func (f *Fight) Try(test Test) bool {
	f.test = test
	t, hooks := &f.test, f.Of(test.Who).onTest
	t.fight = f
	t.Add(t.Bonus.Name, t.Bonus.Value)
	runHooks(f, hooks, t)
	var roll chance.Roll
	switch {
	case t.Sure:
		t.Passed = true
	case t.Under:
		roll = f.Roll(t.Who, t.Purpose, t.Dice)
		t.Passed = !roll.AtLeast(t.Need + t.bonus + 1)
	default:
		roll = f.rollFor(f.Fighters[t.Who].seat, t.Purpose, t.Dice, t.Need-t.bonus)
		t.Passed = roll.AtLeast(t.Need - t.bonus)
	}
	if f.Listener != nil {
		f.Listener(Tested{t.Who, t.Name, t.Dice, roll.Total(), t.terms, t.Need, t.Under, t.Sure, t.Passed})
	}
	t.Done = true
	passed := t.Passed
	runHooks(f, hooks, t)
	return passed
}

// A Save describes a saving throw.
type Save struct {
	Kind     sheet.SaveKind
	Against  Who
	Hazard   sheet.Hazard
	Magic    bool
	Bonus    sheet.Term
	Harmless bool // failing it spoils no spell
}

var saveNames = [...]string{"a save against death or poison", "a save against wands", "a save against paralysis or stone",
	"a save against breath", "a save against spells"}

// Save makes a saving throw and reports whether it succeeded.
func (f *Fight) Save(who Who, s Save) bool {
	return f.Try(Test{Who: who, Against: s.Against, Purpose: chance.Save, Name: saveNames[s.Kind], Dice: d20,
		Need: f.Of(who).Saves[s.Kind], Bonus: s.Bonus, Save: s.Kind, Hazard: s.Hazard, Magic: s.Magic, Harmless: s.Harmless})
}
