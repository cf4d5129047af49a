package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/setting"
)

func itoa(n int) string { return strconv.Itoa(n) }

// Unnamed is the name of a monster whose block has none.
const Unnamed = "Monster"

var (
	headCount = lazy.MustCompile(`(?i)^(\d+)\s*[x×]?\s+|\s*\([x×]?(\d+)\)$|\s+[x×]\s*(\d+)$`)
	inverted  = lazy.MustCompile(`^([^,]+), (\w+)$`)
)

func (r *reading) readName() (err error) {
	name := strings.TrimSuffix(strings.Trim(Clean(strings.ReplaceAll(r.Entry.Name, "*", "")), ` -"`), " (Monster)")
	r.Count = 1
	if given := r.values[headcount]; has(given, `\d[-d]\d`) {
		r.guess("there is one of it, and not %s", given)
	} else if given != "" {
		r.Count, err = setting.ParseNumber("count", given, 1, maxCount)
	} else if m := headCount.FindStringSubmatch(name); m != nil && r.counted && !has(name, `(?i)^\d+ (?:hd|head)`) {
		r.Count = number(m[1] + m[2] + m[3])
		name = strings.Replace(name, m[0], "", 1)
	}
	if err != nil || r.Count < 1 || r.Count > maxCount {
		return fmt.Errorf("the count must be a whole number from 1 to %d", maxCount)
	}
	if r.system == Riposte && name != "" {
		name = r.Entry.Name
	} else if half := len(name) / 2; half > 2 && has(name[half:], `^\p{Lu}`) &&
		name[:half] == name[half:] { // a PDF's shadowed heading
		name = name[:half]
	} else {
		name = inverted.ReplaceAllString(name, "$2 $1")
	}
	r.Monster.Name = cmp.Or(name, Unnamed)
	if len(r.sizes) > 1 {
		hd := sheet.HitDice{Dice: r.HitDice.Dice}
		differsInBonus := func(other sheet.HitDice) bool {
			return other.Dice == hd.Dice && other.Bonus != r.HitDice.Bonus
		}
		if slices.ContainsFunc(r.sizes, differsInBonus) {
			hd.Bonus = r.HitDice.Bonus
		}
		r.Monster.Name += fmt.Sprintf(" (%v HD)", hd)
	}
	return nil
}

// The words that second edition gives with a morale on 2d10.
const moraleRatings = `(?i)unreliable|unsteady|average|steady|elite|champion|fanatic|fearless`

func (r *reading) readMorale() error {
	value := r.own(r.values[morale])
	if share := find(value, `^0[.,](\d\d?)$`); share != "" { // a spreadsheet's percentage, without its format
		value = (share + "0")[:2] + "%"
	}
	digits := find(value, `^(?:\pL+ \()?(-?\d+)(?:$|[^d\d])`)
	score := number(digits)
	switch rolled := diceIn(value, `^`+anyDice); {
	case has(value, `(?i)^(?:never|n/a|none|not applicable|-+$)`):
		r.Morale = sheet.NeverChecks
		return nil
	case rolled != nil:
		score, digits = (rolled.Min()+rolled.Max())/2, value
		r.guess("morale %d, the middle of %q", score, value)
	case digits == "" && value != "":
		r.Morale = sheet.NeverChecks
		r.guess("no morale score in %.40q, so it never checks", value)
		return nil
	case score == 0:
		r.Morale = sheet.NeverChecks
		r.guess("no morale score, so it never checks")
		return nil
	}
	switch percent := strings.Contains(value, "%"); {
	case score < 2 || score > 200:
		return fmt.Errorf("morale %.40q is neither a score from 2 to 12 nor a percentage", value)
	case percent || score > 20:
		r.MoralePercent, r.Morale = score, sheet.MoraleAsScore(score)
		if r.system != Riposte && (!r.stated || !r.system.isAdvanced()) {
			r.guess("morale %d is taken as a percentage, and as %d on 2d6", score, r.Morale)
		}
	case score > 12 || has(value, moraleRatings):
		if score > 11 {
			r.MoralePercent = 100 - (20-score)*(21-score)/2
		} else {
			r.MoralePercent = score * (score - 1) / 2
		}
		r.Morale = sheet.MoraleAsScore(r.MoralePercent)
		r.guess("morale %d is taken as a score on 2d10, which holds %d%% of the time, and as %d on 2d6",
			score, r.MoralePercent, r.Morale)
	default:
		r.Morale = score
	}
	if strings.TrimRight(value, "%. ") != digits && !r.readMoraleWords(value) {
		r.guess("morale %d, the first of %q", score, value)
	}
	return nil
}

func (r *reading) readNature() error {
	r.Alignment = sheet.Neutral
	known := isBlank(r.values[alignment])
	for _, words := range []string{`^\w+`, `^\w+(?: \w+)?`} {
		plain := strings.NewReplacer("(", "", "-", " ").Replace(r.values[alignment])
		if a, morals, ok := sheet.ReadAlignment(find(plain, words)); ok {
			r.Alignment, r.Morals, known = a, morals, true
		}
	}
	if !known {
		r.guess("the alignment %.40q is taken as neutral", r.values[alignment])
	}
	word := find(strings.ToLower(r.own(r.values[size])), `^[a-z]+`)
	word = cmp.Or(otherSizeWords[word], word)
	for i, name := range sheet.SizeNames {
		if word == name || word == name[:1] {
			r.Size = sheet.Small + sheet.Size(i)
		}
	}
	if r.Size == 0 && r.values[size] != "" {
		r.guess("the size %q is not small, medium, large or giant, so it goes by hit dice", r.values[size])
	}
	return nil
}

var otherSizeWords = map[string]string{
	"t": "small", "tiny": "small", "man": "medium", "h": "giant", "huge": "giant", "gargantuan": "giant",
}
