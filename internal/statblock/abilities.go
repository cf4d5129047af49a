package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/sheet"
)

// patterns holds the small regular expressions of this file, compiled once.
var patterns sync.Map

// find returns the first group of the first match that took part, or the whole match if it has no groups.
func find(text, pattern string) string {
	compiled, ok := patterns.Load(pattern)
	if !ok {
		compiled, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(pattern))
	}
	m := compiled.(*regexp.Regexp).FindStringSubmatch(text)
	if len(m) > 1 {
		return cmp.Or(m[1:]...)
	}
	return cmp.Or(m...)
}

func numberIn(text, pattern string) int {
	return max(min(number(find(text, pattern)), MaxHitPoints), -MaxHitPoints)
}

func diceIn(text, pattern string) *dice.Expr {
	e, _ := dice.Parse(find(text, pattern))
	return e
}

const anyDice = `\d+d\d+(?:\+\d+)?`

var hazardWords = map[string]sheet.Hazard{
	"fire": sheet.Fire, "steam": sheet.Fire, "cold": sheet.Cold, "lightning": sheet.Lightning, "electricity": sheet.Lightning,
	"acid": sheet.Acid, "gas": sheet.Gas, "poison": sheet.Poison, "paralysis": sheet.Paralysis,
	"sleep": sheet.Sleep, "charm": sheet.Charm, "hold": sheet.Hold,
}

func hazardsIn(text string) (all sheet.Hazard) {
	for _, word := range strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		all |= hazardWords[strings.TrimSuffix(word, "s")] | hazardWords[word]
	}
	return all
}

func (r *reading) readBreath(text string) bool {
	b := &sheet.Breath{
		Shape:   sheet.Shape(cmp.Or(find(text, `\b(?:line|cone|cloud|one target|diameter)\b`), "cone")),
		Element: hazardWords[find(text, `\b(?:fire|steam|cold|lightning|acid|gas|poison)\b`)] & sheet.Elements,
		Range:   cmp.Or(numberIn(text, `(\d+)' (?:long|range|line|cone|cloud)`), 60),
		InSix:   numberIn(text, `([1-5])-in-6`), Damage: diceIn(text, `(`+anyDice+`) damage`),
		Petrifies: strings.Contains(text, "petrif"), Kills: strings.Contains(text, "or die"),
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
	if find(text, `(?:three|3) times`) != "" {
		b.Uses = 3
	}
	r.eachAttack(func(a *sheet.Attack) {
		if strings.Contains(a.Name, "breath") {
			b.Damage = cmp.Or(b.Damage, a.Damage)
			b.Petrifies = b.Petrifies || strings.Contains(strings.Join(a.Effects, " "), "petrif")
		}
	})
	if b.Damage == nil && !b.Petrifies && !b.Kills && !strings.Contains(text, "hit points") {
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

func (r *reading) readProof(text string) bool {
	r.Abilities.LeastPlus = numberIn(text, `\+([2-5])`)
	if r.Abilities.Proof = sheet.MagicOnly; strings.Contains(text, "silver") {
		r.Abilities.Proof = sheet.SilverOrMagic
	}
	return true
}

func (r *reading) readImmunity(text string) bool {
	a := &r.Abilities
	_, text, _ = strings.Cut(text, ": ")
	only := find(text, `(?:only harmed by|all attacks (?:but|except)) ([^.(]*)`)
	switch {
	case strings.Contains(text, "own breath"):
		if a.Breath != nil {
			a.Resists |= a.Breath.Element
		}
	case strings.Contains(only, "magic"):
		a.Proof, a.DespiteProof, a.HalfDamage = sheet.MagicOnly, hazardsIn(only), strings.Contains(text, "half")
	case only != "":
		a.HarmedBy = hazardsIn(only) & sheet.Elements
		return a.HarmedBy != 0
	case strings.Contains(text, "non-magical") || strings.Contains(text, "' poison"):
		return false // narrower than any immunity that a fight knows
	default:
		a.Immune |= hazardsIn(text)
		return hazardsIn(text) != 0
	}
	return true
}

func (r *reading) readRegeneration(text string) bool {
	regeneration := &r.Abilities.Regeneration
	regeneration.Amount = numberIn(text, `(\d+) ?(?:hp|hit points?)`)
	regeneration.Delay = numberIn(text, `(\d+) rounds after|after (\d+) rounds`)
	return regeneration.Amount > 0
}

func (r *reading) readReturn(text string) bool {
	r.Abilities.Regeneration.Returns = diceIn(text, `(`+anyDice+`) rounds`)
	return r.Abilities.Regeneration.Returns != nil && r.Abilities.Regeneration.Amount > 0
}

func (r *reading) readPoison(text string) bool {
	switch a := &r.Abilities; {
	case find(text, `sick|dance|disabl`) != "":
		a.Poison = sheet.Disables
	case find(text, `\bturns?\b|\bdays?\b`) != "":
		a.Poison = sheet.KillsLater
	}
	r.Abilities.PoisonSave = numberIn(text, `(?:with an?|save at) ([+-]\d)`)
	return r.rides(func(rider *sheet.Riders) bool { return rider.Poison })
}

func (r *reading) readDrain(text string) bool {
	return r.rides(func(rider *sheet.Riders) bool {
		if rider.DrainsLevels > 0 && find(text, `\b(?:two|2) (?:experience )?levels`) != "" {
			rider.DrainsLevels = 2
		}
		return rider.DrainsLevels > 0
	})
}

func (r *reading) readHold(text string) bool {
	r.Abilities.SqueezesAtOnce = strings.Contains(text, "immediately")
	if strings.Contains(text, "penalty") {
		r.NotSimulated = names.Add(r.NotSimulated, "the penalty for being held")
	}
	return r.rides(func(rider *sheet.Riders) bool {
		if rider.Hold != nil {
			rider.Hold = cmp.Or(diceIn(text, anyDice), rider.Hold)
		}
		return rider.Hold != nil
	})
}

func (r *reading) readHug(text string) bool {
	if len(r.Routines) > 0 && len(r.Routines[0]) > 0 && r.Routines[0][0].Count > 1 {
		r.Abilities.Hug = diceIn(text, anyDice)
	}
	return r.Abilities.Hug != nil
}

func (r *reading) readSurprise(text string) bool {
	if strings.Contains(text, "surprised on a 1") {
		r.Abilities.SurprisedOn = 1
		return true
	}
	if strings.Contains(text, "surprised") && strings.Contains(text, "gaze") {
		return r.Abilities.Gaze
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

var spellSlots = regexp.MustCompile(`(\d|one|two|three)(?: ?[x×]| random)? ([1-6])(?:st|nd|rd|th) level`)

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
		if feet := numberIn(text, `(\d+)'`); a.Delivery == sheet.ByMissile && feet > 0 {
			a.Range, a.Volleys, found = feet, numberIn(text, `(\d+) in total`)/a.Count, true
		}
	})
	return found
}
