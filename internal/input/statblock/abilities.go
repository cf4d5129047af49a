package statblock

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
)

func numberIn(text, pattern string) int {
	return max(min(number(find(text, pattern)), MaxHitPoints), -MaxHitPoints)
}

func diceIn(text, pattern string) *dice.Expr {
	e, _ := dice.Parse(find(text, pattern))
	return e
}

const anyDice = `\d+d\d+(?:\+\d+)?`

var hazardWords = map[string]sheet.Hazard{
	"fire":         sheet.Fire,
	"steam":        sheet.Fire,
	"cold":         sheet.Cold,
	"lightning":    sheet.Lightning,
	"electricity":  sheet.Lightning,
	"electrical":   sheet.Lightning,
	"acid":         sheet.Acid,
	"gas":          sheet.Gas,
	"poison":       sheet.Poison,
	"paralysis":    sheet.Paralysis,
	"paralyzation": sheet.Paralysis,
	"paralysation": sheet.Paralysis,
	"sleep":        sheet.Sleep,
	"charm":        sheet.Charm,
	"hold":         sheet.Hold,
}

func hazardsIn(text string) (all sheet.Hazard) {
	for _, word := range strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		all |= hazardWords[strings.TrimSuffix(word, "s")] | hazardWords[word]
	}
	return all
}

func (r *reading) readBreath(text string) bool {
	b := &sheet.Breath{
		Shape:     sheet.Shape(cmp.Or(find(text, `\b(?:line|cone|cloud|one target|diameter)\b`), "cone")),
		Element:   hazardWords[find(text, `\b(?:fire|steam|cold|lightning|acid|gas|poison)\b`)] & sheet.Elements,
		Range:     cmp.Or(numberIn(text, `(\d+)(?:'|[ -](?:feet|foot|ft\.?))[ -](?:long|range|line|cone|cloud)`), 60),
		InSix:     numberIn(text, `([1-5])-in-6`),
		Damage:    diceIn(text, `(`+anyDice+`) (?:(?:hit )?points? of |hp of )?(?:\w+ )?damage`),
		Petrifies: strings.Contains(text, "petrif"),
		Kills:     strings.Contains(text, "or die"),
	}
	switch b.Shape {
	case "one target":
		b.Shape, b.Range = sheet.Single, cmp.Or(numberIn(text, `(\d+)' range`), 10)
	case "diameter":
		b.Shape = sheet.Cone
	}
	if b.Kills || b.Petrifies {
		b.Element = 0
	}
	const timesADay = `\b(\d\d?|two|three|four|five) times|\b(once|twice) (?:a|per|each) day|\b(\d)/day`
	b.Uses = min(numberOrWord(find(text, timesADay)), MaxAttacks)
	if has(text, `every (?:other|odd|\w+(?: or \w+)? rounds)|recharge`) {
		r.skip("the wait between breaths")
	}
	r.eachAttack(func(a *sheet.Attack) {
		if strings.Contains(a.Name, "breath") {
			b.Damage = cmp.Or(b.Damage, a.Damage)
			b.Petrifies = b.Petrifies || strings.Contains(strings.Join(a.Effects, " "), "petrif")
		}
	})
	if b.Damage == nil && !b.Petrifies && !b.Kills && !strings.Contains(text, "hit points") {
		if b.Element == 0 || has(text, anyDice+`|hit die`) { // it does something else
			return false
		}
		r.guess("its breath deals its current hit points")
	}
	r.Abilities.Breath = b
	return true
}

func (r *reading) readBreathPattern(text string) bool {
	b := r.Abilities.Breath
	if b == nil || find(text, `equal chance|50%`) == "" {
		return false
	}
	b.InSix, b.OpensWith = 3, strings.Contains(text, "first")
	return true
}

func (r *reading) readPoison(text string) bool {
	kills := has(text, `\b(?:die|dies|death|dead\w*|kill\w*|fatal|lethal|slain)\b`)
	switch a := &r.Abilities; {
	case has(text, `sick|dance|disabl`) || !kills && has(text, `paraly|sleep|unconscious`):
		a.Poison = sheet.Disables
	case !kills && has(text, anyDice+` (?:hp|hit points|points)|penalty|\blos[es]|damage`):
		r.withoutRider(func(rider *sheet.Riders) { rider.Poison = false }, `poison|venom`)
		return false // a weaker poison than any that a fight knows
	case has(pattern(`paraly\w+ for \S+ \w+`).ReplaceAllString(text, ""), `\bturns?\b|\bdays?\b|\bhours?\b`):
		a.Poison = sheet.KillsLater
	}
	const saveBonus = `(?:with an?|save at|poison at(?: an?)?|poison \((?:at |with an? )?) ?([+-]\d)`
	r.Abilities.PoisonSave = numberIn(text, saveBonus)
	return r.anyRider(func(rider *sheet.Riders) bool { return rider.Poison }) || r.addRider(text, "poison")
}

func (r *reading) readDrain(text string) bool {
	if !r.anyRider(func(rider *sheet.Riders) bool { return rider.DrainsLevels > 0 }) {
		r.addRider(text, "energy drain")
	}
	return r.anyRider(func(rider *sheet.Riders) bool {
		if rider.DrainsLevels > 0 && find(text, `\b(?:two|2) (?:experience |energy )?levels`) != "" {
			rider.DrainsLevels = 2
		}
		return rider.DrainsLevels > 0
	})
}

func (r *reading) readHold(text string) bool {
	if has(text, `\bheals \d`) && !has(text, `round`) { // its dice are not damage
		r.withoutRider(func(rider *sheet.Riders) { rider.Hold = nil }, `blood`)
		return false
	}
	r.Abilities.SqueezesAtOnce = strings.Contains(text, "immediately")
	if strings.Contains(text, "penalty") && r.Abilities.Powers.Index("tentacles") < 0 {
		r.skip("the penalty for being held")
	}
	return r.anyRider(func(rider *sheet.Riders) bool {
		if rider.Hold != nil {
			const notADuration = `(?:$|[^ \d]| [^rt]| r[^o]| t[^u])`
			rider.Hold = cmp.Or(diceIn(text, `(`+anyDice+`)`+notADuration), rider.Hold)
		}
		return rider.Hold != nil
	})
}

func (r *reading) readHug(text string) bool {
	if len(r.Routines) > 0 && len(r.Routines[0]) > 0 && r.Routines[0][0].Count > 1 {
		r.Abilities.Hug = cmp.Or(r.Abilities.Hug, diceIn(text, anyDice))
	}
	return r.Abilities.Hug != nil
}

func (r *reading) readSurprise(text string) bool {
	if has(text, `surprised (?:only )?on a 1(?:$|[^-\d])`) {
		r.Abilities.SurprisedOn = 1
		return true
	}
	if strings.Contains(text, "surprised") && strings.Contains(text, "gaze") {
		return r.Abilities.Gaze
	}
	if has(text, `surprised (?:only )?on|d(?:8|10|12|20)\b`) {
		return false
	}
	r.Abilities.Surprises = numberIn(text, `\b1-([2-6])\b`)
	return r.Abilities.Surprises > 0
}

func (r *reading) readInitiative(text string) bool {
	if strings.Contains(text, "always lose") {
		r.Abilities.Initiative = -1
	} else if find(text, `always (?:gains|wins)`) != "" {
		r.Abilities.Initiative = 1
	}
	return r.Abilities.Initiative != 0
}

var spellSlots = lazy.MustCompile(`(\d|one|two|three)(?: ?[x×]| random)? ([1-6])(?:st|nd|rd|th) level`)

func (r *reading) readSpells(text string) bool {
	casting := sheet.Casting{Percent: numberIn(text, `(\d+)%`)}
	for _, m := range spellSlots.FindAllStringSubmatch(text, -1) {
		level := number(m[2])
		casting.Slots = append(casting.Slots, make([]int, max(level-len(casting.Slots), 0))...)
		casting.Slots[level-1] = cmp.Or(number(m[1]), slices.Index([]string{"", "one", "two", "three"}, m[1]))
	}
	if casting.Slots == nil {
		return false
	}
	r.Abilities.Casting = casting
	r.guess("its spells are the usual ones of a magic-user; the encounter can name others")
	return true
}

func (r *reading) readRange(text string) (found bool) {
	r.eachAttack(func(a *sheet.Attack) {
		if feet := numberIn(text, `(\d+)(?:'| feet| ft)`); a.Delivery == sheet.ByMissile && feet > 0 {
			a.Range = feet
			a.Volleys = numberIn(text, `(\d+) in total`) / a.Count
			found = true
		}
	})
	return found
}

// readHurling gives an attack that a block has only among its special ones.
func (r *reading) readHurling(text string) bool {
	amount := diceIn(text, `for (\d+[-d]\d+)`)
	if amount == nil || r.Routines == nil {
		return false
	}
	rock := sheet.Attack{Count: 1, Name: "rock", Damage: amount, Delivery: sheet.ByMissile, Range: usualRange}
	r.Routines = append(r.Routines, []sheet.Attack{rock})
	return true
}
