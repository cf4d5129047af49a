package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
)

var (
	onlyHitPoints = lazy.MustCompile(`^(\d+|1 ?(?:[-d]|to) ?\d+) ?(?:hp|(?:hit ?)?points?)$`)
	diceRange     = lazy.MustCompile(`^(\d+) ?(\**) ?(to|-) ?(\d+) ?(\**)$`)
	diceAndBonus  = lazy.MustCompile(
		`^(\d+|1/[2-8]|0?[.,]\d+)(?:d(\d+))? ?(?:([+-]) ?(\d+d\d+(?:\+\d+)?|\d+-\d+|\d+))?(?: ?hp| hit points)?$`,
	)
	sizeBreak = lazy.MustCompile(`, |/|;| or `)
	fractions = strings.NewReplacer(
		"½",
		"1/2",
		"¼",
		"1/4",
		"⅓",
		"1/3",
		"1d8 / 2",
		"1/2",
		"1d8/2",
		"1/2",
		"+ -",
		"-",
		"+-",
		"-",
	)
)

// readSizes reads the hit dice, which may be a range or a list of sizes.
func (r *reading) readSizes() error {
	value := cmp.Or(r.values[hitDice], r.classAndLevelApart(), r.values[level])
	if hp := find(r.values[hitPoints], `^\d+$`); hp != "" && has(value, `(?i)^(?:special|varies|n/a|-+)$`) {
		value = itoa(max((2*number(hp)+4)/9, 1))
		r.guess("%s hit points are taken as HD %s, at 4½ to the die", hp, value)
	}
	if value == "" {
		return errors.New("it has no hit dice (HD)")
	}
	if as, ok := classAndLevel(value); ok && !has(value, `(?i)^d\d`) {
		r.sizes = []sheet.HitDice{{Dice: max(float64(as.Level), 0.5)}}
		r.SaveAs = &as
		r.Classed = &sheet.Classed{Class: className(value), Level: as.Level}
		if r.system != Riposte {
			r.guess("%s is taken as a %s of level %d%s", value, r.Classed.Class, as.Level, asACharacter)
		}
		return nil
	}
	text, remarks := cutBrackets(fractions.Replace(strings.ToLower(value)))
	text = strings.Trim(pattern(`^hd |hd\b|hit dice|[,;] see (?:below|text|description)`).ReplaceAllString(text, ""),
		" ,.")
	if open := find(text, ` or (?:more|higher|better).*|\+$`); open != "" {
		text = strings.TrimSuffix(text, open)
		r.guess("its hit dice are the fewest of %q", value)
	}
	if !r.readSizeList(text, value) {
		return fmt.Errorf("cannot read the hit dice %.40q; write them like 3, 3+1*, ½ or 1-1", value)
	}
	for _, remark := range remarks {
		r.readSizeRemark(remark, value)
	}
	r.sizes = slices.CompactFunc(r.sizes, func(a, b sheet.HitDice) bool {
		return a.Dice == b.Dice && a.Bonus == b.Bonus
	})
	for _, hd := range r.sizes {
		if hd.Dice > MaxHitDice || len(r.sizes) > MaxHitDice || max(hd.Bonus, -hd.Bonus) > MaxHitPoints ||
			hd.Dice == 0 && hd.Bonus < 1 {
			return fmt.Errorf("the hit dice %.40q are outside ½ to %d", value, MaxHitDice)
		}
	}
	return nil
}

func (r *reading) readSizeRemark(remark, value string) {
	extra := diceIn(remark, `^\+(`+anyDice+`) ?hp$`)
	switch {
	case strings.Trim(remark, "*") == "":
		for i := range r.sizes {
			r.sizes[i].Stars += len(remark)
		}
	case extra != nil:
		r.sizes[0].Bonus += middle(extra)
		r.guess("the extra %v hit points are taken as %d", extra, middle(extra))
	case !hpInBrackets.MatchString("("+remark+")") &&
		!has("("+remark+")", bonusInBrackets+`|^\(1[-d]\d+ ?(?:hp|(?:hit )?points)\)`):
		r.guess("the remark in the hit dice %q is left out", value)
	}
}

func middle(e *dice.Expr) int { return (e.Min() + e.Max()) / 2 }

func (r *reading) readSizeList(text, value string) bool {
	minus := r.stated && r.system == OSE && text == "1-2" // it writes ranges with "to"
	if span := diceRange.FindStringSubmatch(text); span != nil && number(span[4]) > number(span[1]) && !minus {
		for n := number(span[1]); n <= number(span[4]) && len(r.sizes) <= MaxHitDice; n++ {
			r.sizes = append(r.sizes, sheet.HitDice{Dice: float64(n), Stars: len(cmp.Or(span[2], span[5]))})
		}
		if span[3] == "-" && !r.stated {
			r.guess("HD %s is taken as a range of sizes, and not as dice less a number", text)
		}
		return true
	}
	if hd, ok := r.readSize(text); ok {
		r.sizes = []sheet.HitDice{hd}
		return true
	}
	parts := splitOutside(text, sizeBreak)
	r.columns = len(parts) == 1
	if r.columns {
		parts = strings.Fields(text)
		r.guess("HD %s is taken as %d monsters, whose columns ran together", text, len(parts))
	} else if has(value, `^[^(,;]*\([A-Za-z ]+\)[,;]`) {
		parts = parts[:1]
		r.guess("its hit dice are the first of %q", value)
	}
	for _, part := range parts {
		hd, ok := r.readSize(strings.TrimPrefix(part, "or "))
		if !ok {
			return false
		}
		r.sizes = append(r.sizes, hd)
	}
	if starsAtEnd := has(text, `^[^*]*\*+$`); starsAtEnd && !r.columns && !strings.Contains(text, " or ") {
		for i := range r.sizes {
			r.sizes[i].Stars = strings.Count(text, "*")
		}
	}
	return len(r.sizes) > 0
}

// readSize reads one amount of hit dice.
func (r *reading) readSize(text string) (hd sheet.HitDice, ok bool) {
	hd.Stars = strings.Count(text, "*")
	text = oneLine(strings.ReplaceAll(text, "*", " "))
	if hp := onlyHitPoints.FindStringSubmatch(text); hp != nil {
		return r.sizeOfHitPoints(hd, hp[1])
	}
	m := diceAndBonus.FindStringSubmatch(text)
	if m == nil {
		return hd, false
	}
	if parts, ok := strings.CutPrefix(m[1], "1/"); ok {
		hd.Dice = 1 / float64(number(parts))
	} else {
		// Too many digits give infinity, which the limits refuse.
		hd.Dice, _ = strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64)
	}
	switch sides := number(m[2]); {
	case m[1] == "1" && m[3] == "" && sides > 0 && sides < 6:
		return r.sizeOfHitPoints(hd, "1d"+m[2])
	case m[2] != "" && sides != 8:
		r.guess("%s is taken as %v of the base game's hit dice", text, hd.Dice)
	}
	if m[4] == "" {
		return hd, true
	}
	extra, err := dice.Parse(m[4])
	if err != nil {
		return hd, false
	}
	hd.Bonus = number(m[3] + itoa(middle(extra)))
	if extra.Min() != extra.Max() {
		r.guess("the extra %v hit points are taken as %d", extra, middle(extra))
	} else if m[3] == "-" && m[2] == "" && !r.stated {
		r.guess("HD %s is taken as dice less %d, %s", text, -hd.Bonus, notARange)
	}
	return hd, true
}

// sizeOfHitPoints reads hit points that stand in place of hit dice. A small die is that part of a d8.
func (r *reading) sizeOfHitPoints(hd sheet.HitDice, amount string) (sheet.HitDice, bool) {
	sides := number(find(amount, `(?:[-d]|to) ?(\d+)`))
	switch hp := number(amount); {
	case sides > 1:
		hd.Dice = float64(sides) / 8
		return hd, sides <= 8
	case sides == 1:
		hd.Dice, hd.Bonus = 0, 1
	case hp > 8 && hp <= MaxHitPoints && r.system.title() != "" && r.system != OSE:
		hd.Dice, r.HitPoints, r.FixedHP = float64((2*hp+4)/9), hp, true
		r.guess("%d hit points are taken as %v hit dice, at 4½ to the die", hp, hd.Dice)
	default:
		hd.Bonus = hp
		if hp > 8 && r.system != Riposte {
			r.guess("it has %d hit points and no hit dice, so it counts as a normal human; "+
				"give HD and hp apart to change that", hp)
		}
	}
	return hd, true
}
