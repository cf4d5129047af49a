package statblock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
)

// notSimulatedMark, in an attack's brackets, keeps the attack or an effect out of fights.
const notSimulatedMark = "not simulated"

// readRiders takes the effects in the attacks line at their usual meaning. Features may refine them.
func (r *reading) readRiders() {
	r.eachAttack(func(a *sheet.Attack) {
		for _, effect := range a.Effects {
			switch {
			case a.Delivery == sheet.ByAbility:
				r.Abilities.Gaze = r.Abilities.Gaze ||
					strings.Contains(a.Name, "gaze") && strings.Contains(effect, "petrif")
			case a.Delivery == sheet.Unknown || slices.Contains(a.ByPower, effect):
			case r.readLoan(effect, a):
			case has(effect, `^(?:special|see )`):
				r.skip("what else its " + a.Name + " does")
			case !r.readRider(a, effect):
				if !r.readEffectWords(a, effect) {
					r.skip(strings.TrimSuffix(effect, " ("+notSimulatedMark+")"))
				}
			case !a.Riders.Petrify && r.system != Riposte && !has(effect, `\d`) && !r.describes(effect):
				r.guess("%s is not described, so it works in the usual way", effect)
			}
		}
	})
}

func (r *reading) describes(effect string) bool {
	stem := effect[:min(len(effect), 6)]
	return slices.ContainsFunc(r.features, func(t feature) bool {
		return strings.HasPrefix(strings.ToLower(t.title), stem)
	})
}

func (r *reading) readRider(a *sheet.Attack, effect string) bool {
	amount := diceIn(effect, anyDice)
	switch {
	case has(effect, notSimulatedMark+`|per day|/day|\bgas\b|save drain|confusion`):
		return false
	case has(effect, `poison|venom`) && amount == nil:
		a.Riders.Poison = true
		if has(effect, `paraly|sleep`) {
			r.Abilities.Poison = sheet.Disables
		}
	case strings.Contains(effect, "paraly"):
		a.Riders.Paralysis = true
	case has(effect, `petrif|to stone`):
		a.Riders.Petrify = true
	case has(effect, `(?:energy|level) drain|drains? \w+ levels?`):
		a.Riders.DrainsLevels = min(max(numberOrWord(find(effect, `(\w+) levels?\b`)), 1), 9)
	case has(effect, `\bhug\b`) && amount != nil && r.canHug():
		r.Abilities.Hug = amount
	case has(effect, `blood(?: drain| suck|$)|constrict|\bhold\b.*\d|\d.*\bhold\b`) && cmp.Or(amount, a.Damage) != nil:
		a.Riders.Hold = cmp.Or(amount, a.Damage)
	default:
		return false
	}
	return true
}

// canHug reports whether the monster's first attack is a pair, both of which must hit for a hug.
func (r *reading) canHug() bool {
	return len(r.Routines) > 0 && len(r.Routines[0]) > 0 && r.Routines[0][0].Count > 1
}

// addRider gives an effect that only a feature mentions to the attacks that the feature names, or to the only kind
// there is.
func (r *reading) addRider(text, effect string) bool {
	var blows, named []string
	r.eachAttack(func(a *sheet.Attack) {
		if a.Delivery == sheet.ByBlow ||
			a.Delivery == sheet.Unknown && a.Damage == nil && a.Effects == nil && !unknownName.MatchString(a.Name) &&
				!abilityName.MatchString(a.Name) {
			blows = append(blows, a.Name)
			if mentions(text, a.Name) > 0 || a.Name == "bite" && strings.Contains(text, "bitten") {
				named = append(named, a.Name)
			}
		}
	})
	title, rest, _ := strings.Cut(text, ": ")
	if named == nil && len(slices.Compact(blows)) == 1 &&
		(strings.Trim(rest, " .") == title || has(rest, `\b(?:hits?|struck|touch\w*)\b`)) {
		named = blows[:1]
	}
	if named == nil || r.hasRider(effect) || r.system == Riposte ||
		has(rest, `\b(?:eat\w*|blood|flesh is|gaze|spit\w*|cloud|spores?)\b`) {
		return false
	}
	r.eachAttack(func(a *sheet.Attack) {
		if slices.Contains(named, a.Name) {
			a.Delivery, a.Effects = sheet.ByBlow, append(slices.Clip(a.Effects), effect)
			r.readRider(a, effect)
			r.guess("its %s is taken to come with the %s", effect, a.Name)
		}
	})
	return true
}

// withoutRider takes back a rider that a feature shows to be other than the usual.
func (r *reading) withoutRider(remove func(*sheet.Riders), words string) {
	r.eachAttack(func(a *sheet.Attack) {
		remove(&a.Riders)
		a.Effects = slices.Clone(a.Effects)
		for i, effect := range a.Effects {
			if has(effect, words) && !strings.Contains(effect, notSimulatedMark) {
				a.Effects[i] += " (" + notSimulatedMark + ")"
				r.skip(effect)
			}
		}
	})
}

// checkAttacks lists the entries of the attacks line that no ability has accounted for.
func (r *reading) checkAttacks() {
	r.eachAttack(func(a *sheet.Attack) {
		if a.Delivery == sheet.ByAbility && !r.isSimulated(a) {
			a.Delivery = sheet.Unknown
		}
		if a.Delivery == sheet.Unknown {
			r.skip(a.Name)
			if effects := strings.Join(a.Effects, " "); strings.Contains(effects, "charm") {
				r.Abilities.Charm = sheet.Charmer{With: a.Name, Save: numberIn(effects, `save at ([+-]\d)`)}
			}
		}
		if a.Delivery == sheet.ByMissile && a.Range == usualRange && r.system != Riposte {
			r.guess("the %s is a missile with a range of %d'", a.Name, usualRange)
		}
	})
}

// isSimulated reports whether an ability stands behind an entry of the attacks line.
func (r *reading) isSimulated(a *sheet.Attack) bool {
	switch {
	case slices.Contains(a.ByPower, a.Name):
		return true
	case strings.Contains(a.Name, "breath"):
		plain := a.Damage != nil ||
			!slices.ContainsFunc(a.Effects, func(e string) bool { return !strings.Contains(e, "petrif") })
		if r.Abilities.Breath == nil && plain && (a.Damage != nil || !r.describes("breath")) &&
			r.readBreath(a.Name+": three times, for its hit points") {
			r.guess("its breath is not described, so it is %v, with a save", r.Abilities.Breath)
		}
		return r.Abilities.Breath != nil
	case a.Name == "hug":
		r.Abilities.Hug = cmp.Or(a.Damage, r.Abilities.Hug)
		return r.Abilities.Hug != nil
	}
	return strings.Contains(a.Name, "gaze") && r.Abilities.Gaze ||
		a.Name == "spell" && (r.Abilities.Casting.Slots != nil || r.Abilities.Casting.Named != nil || r.Classed != nil)
}
