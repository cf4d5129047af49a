package statblock

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
)

// A reading can follow the grammar and still be absurd. These checks look at the monster that came of it.

const doesNoHarm = "none of its attacks is simulated, so in a fight it does no harm"

// checkSense warns of a monster that no book would print.
func (r *reading) checkSense() {
	r.checkHarm()
	r.checkName()
	if r.system == BasicFantasy && strings.Contains(r.Entry.Name, "*") && r.Abilities.Proof == sheet.AnyWeapon &&
		r.Abilities.HarmedBy == 0 {
		r.skip("the special defence that * marks on its name")
	}
	r.eachAttack(r.checkAttack)
	if len(r.NotSimulated) > 2*mostShared {
		r.warn("it has %d abilities that are not simulated, so text that is not its own may have been given to it",
			len(r.NotSimulated))
	}
	const mostToTheDie = 20 // a block that is typed may have more on purpose, as a target for blows
	if most := mostToTheDie*max(r.HitDice.Whole(), 1) + r.HitDice.Bonus; r.HitPoints > most && !r.counted &&
		r.system != Riposte {
		r.warn("%d hit points are far more than HD %v can give", r.HitPoints, r.HitDice)
	}
}

func (r *reading) checkHarm() {
	a := &r.Abilities
	harms := func(attack sheet.Attack) bool {
		return attack.Delivery == sheet.ByAbility || attack.Delivery != sheet.Unknown &&
			(attack.Damage != nil || attack.Riders != sheet.Riders{} || a.Powers != nil)
	}
	if a.Breath != nil || a.Gaze || r.Classed != nil || slices.ContainsFunc(slices.Concat(r.Routines...), harms) {
		return
	}
	switch {
	case a.Powers != nil || a.Casting.Slots != nil || a.Casting.Named != nil:
	case r.Routines != nil:
		r.guess(doesNoHarm)
		r.warn("it has HD %v and can do no harm, for its attacks were not understood", r.HitDice)
	case r.HitDice.Dice >= 2:
		r.warn("it has HD %v and no attacks, so it can do no harm", r.HitDice)
	}
}

func (r *reading) checkName() {
	const mostWords = 9
	name := r.Monster.Name
	isLabel := func(m mark) bool {
		written := name[m.start:m.end]
		return m.field <= unused && m.field != level && m.field != abilityScores &&
			(m.shaped && m.capital || len(written) > 3 && written == strings.ToUpper(written) && has(name, `\p{Ll}`))
	}
	if r.system == Riposte {
		return
	}
	if bare, _ := cutBrackets(name); len(strings.Fields(bare)) > mostWords || has(name, `^\PL*$`) {
		r.warn("%.60q does not look like a name", name)
	} else if name = bare; slices.ContainsFunc(marksIn(name), isLabel) {
		r.warn("its name, %.60q, has the labels of a stat block in it", name)
	}
}

// usualSides are those of the dice that tables own.
var usualSides = []int{14, 16, 20, 24, 30, 100}

func (r *reading) checkAttack(a *sheet.Attack) {
	if has(a.Name, `^(?:and|or|the|an?|of|with|plus|to|for)$|^[-/]|^(?:and|or) | (?:and|or)$`) {
		r.warn("%q does not look like the name of an attack", a.Name)
	}
	if a.Damage == nil {
		if a.Delivery == sheet.ByBlow && a.Effects == nil && r.system != Riposte {
			r.guess("no damage was found for its %s", a.Name)
		}
		return
	}
	if _, sides, _, plain := a.Damage.Plain(); plain && sides > 12 && !slices.Contains(usualSides, sides) &&
		!slices.ContainsFunc(r.Guesses, func(g string) bool { return strings.HasSuffix(g, a.Damage.String()) }) {
		r.warn("its %s does %v, and there is no such die", a.Name, a.Damage)
	}
}
