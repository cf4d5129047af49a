package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
)

var (
	orWord     = lazy.MustCompile(` or `)
	sumBreak   = lazy.MustCompile(`\+|,|;|\bplus | and `)
	damagePart = lazy.MustCompile(
		`^(?:from )?((?:\d*d[\d%]+!?(?:k[hl]\d+)?|-?\d+)(?: ?[-x×] ?\d+)*)\*? ?(?:hp\b|hit points?|points?|` +
			`pts?\b\.?)? ?(?:of )?(?:damage|dmg)? ?(.*)$`,
	)
	byWeapon    = lazy.MustCompile(`^(?:(?:by|as|per) )?weapons?(?: type)? ?([+-] ?\d\d?\b)?(.*)$`)
	rangeOfDice = lazy.MustCompile(`^\d+-\d+ \((` + anyDice + `)\)`)
	damageKinds = lazy.MustCompile(
		`\b(?:piercing|slashing|blunt|bludgeoning|fire|heat|cold|acid|electric\w*|lightning)\b`,
	)
)

const partOfBody = `^(?:bite|claws?|sting|tail|horns?|gore|fists?|slam|touch|beak|talons?|tentacles?|hoo(?:f|ves)|` +
	`butt)$`

func (r *reading) readDamage(a *sheet.Attack, text string) error {
	text = rangeOfDice.ReplaceAllString(eachRoundOutside(text), "$1")
	const moreInBrackets = ` ?\((or [^()]*|\+ ?\d+[-d]\d[^()]*|\+ [^()]*|\d+d\d+ or by weapon)\)$`
	text = pattern(moreInBrackets).ReplaceAllString(text, " $1")
	for i, alternative := range splitOutside(text, orWord) {
		m := byWeapon.FindStringSubmatch(alternative)
		switch {
		case m != nil:
			a.ByWeapon, a.WeaponBonus = true, number(m[1])
			for _, effect := range splitOutside(strings.ReplaceAll(m[2], "(each)", ""), sumBreak) {
				r.addEffect(a, effect)
			}
		case i > 0 && (!a.ByWeapon || a.Damage != nil):
			r.guess("the %s does the first of %q", a.Name, text)
		default:
			if err := r.readDamageSum(a, alternative); err != nil {
				return err
			}
		}
	}
	return nil
}

func eachRoundOutside(text string) string {
	if strings.Contains(text, "[") { // effects that are quoted as they stand
		return text
	}
	return eachRound.ReplaceAllString(text, " per $1")
}

// withoutName takes an attack's own name out of its damage, as in "1d4 + poison sting".
func withoutName(text, name string) string {
	if strings.HasPrefix(text, "[") {
		return text
	}
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		return has(word, `^[a-z]+\*?$`) && mentions(word, name) > 0
	})
	return pattern(`(?:^| )(?:each|all|per)$`).ReplaceAllString(strings.Join(words, " "), "")
}

func (r *reading) readDamageSum(a *sheet.Attack, text string) (err error) {
	var sum []string
	perDie := false
	for _, part := range splitOutside(text, sumBreak) {
		m := damagePart.FindStringSubmatch(part)
		if m == nil {
			if r.values[damage] != "" {
				part = withoutName(part, a.Name)
			}
			r.addEffect(a, part)
			continue
		}
		switch words := withoutName(m[2], a.Name); {
		case has(words, `^per (?:hd|hit die)`):
			sum, perDie = append(sum, m[1]), true
		case strings.Contains(words, "hull"):
			a.Delivery = sheet.Unknown
		case has(words, `^per (?:round|rd|turn)`) && len(sum) > 0:
			r.addEffect(a, part+heldBy(words, r.values[attacks]))
		case has(words, `^(?:per (?:round|rd|turn)|volleys?|'|to hit|attack\b|x |rounds?|turns?|levels?|`+
			`(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b)`),
			len(sum) > 0 && words != "" && !damageKinds.MatchString(words) && !has(m[1], `^\d+$`):
			r.addEffect(a, part)
		default:
			sum = append(sum, m[1])
			r.readDamageWords(a, part, words)
		}
	}
	return r.setDamage(a, sum, perDie)
}

// heldBy marks damage each round as that of a hold, where the attacks line says so.
func heldBy(words, line string) string {
	if strings.Contains(line, "+ hold") && !strings.Contains(words, "hold") {
		return " hold"
	}
	return ""
}

// readDamageWords takes what is left after an amount.
func (r *reading) readDamageWords(a *sheet.Attack, part, words string) {
	words = strings.Trim(words, "() ")
	switch {
	case words == "":
	case has(words, `^(?:poison|paraly|petrif|special|see below)`):
		r.addEffect(a, words)
	case (weaponName.MatchString(words) || has(words, partOfBody)) && a.Name == "attack" && has(words, `^[a-z -]+$`):
		a.Name = words
	default:
		r.guess("%q is taken as plain damage", part)
	}
}

func (r *reading) setDamage(a *sheet.Attack, sum []string, perDie bool) (err error) {
	if len(sum) == 0 || slices.Equal(sum, []string{"0"}) {
		return nil
	}
	for i, amount := range sum {
		if m := pattern(`^(\d+-\d+)(-\d+)?$`).FindStringSubmatch(amount); m != nil {
			rolled, err := dice.Parse(amount)
			if err != nil {
				return err
			}
			sum[i] = rolled.String()
			if rolled.Min() == rolled.Max() {
				return fmt.Errorf("the damage %.40q is not a range from low to high", amount)
			}
			r.guess("damage %s is taken as %v", amount, rolled)
		}
	}
	a.Damage, err = dice.Parse(strings.Join(sum, "+"))
	if err != nil {
		return err
	}
	for _, guess := range a.Damage.Guesses() {
		r.guess("%s", guess)
	}
	if perDie {
		a.Damage, err = dice.Parse(a.Damage.Times(r.HitDice.Whole()).String())
	}
	return err
}
