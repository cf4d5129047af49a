package statblock

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/setting"
	"github.com/riposte/riposte/internal/sheet"
)

var (
	onlyHitPoints = regexp.MustCompile(`(?i)^(\d+) ?(?:hp|hit points?)$`)
	diceRange     = regexp.MustCompile(`^(\d+) ?(to|-) ?(\d+)$`)
	diceList      = regexp.MustCompile(`^\d+(?: ?/ ?\d+)+$`)
	diceAndBonus  = regexp.MustCompile(`(?i)^(\d+|½|1/2|0?\.5)(?:d8)? ?([+-] ?\d+)?$`)
	hpInBrackets  = regexp.MustCompile(`(?i)\(\s*(?:hp:? ?)?(\d[\d /]*?) ?(?:hp|hit points?)? ?(per hd)?\s*\)`)
)

// hitDiceVariants reads hit dice, which may be a range or a list of sizes.
func hitDiceVariants(value string) (variants []sheet.HitDice, err error) {
	if value == "" {
		return nil, errors.New("it has no hit dice (HD)")
	}
	text, _, _ := strings.Cut(value, "(")
	stars := strings.Count(text, "*")
	text = strings.TrimSpace(strings.ReplaceAll(text, "*", ""))
	var counts []int
	span, one := diceRange.FindStringSubmatch(text), diceAndBonus.FindStringSubmatch(text)
	switch hp := onlyHitPoints.FindStringSubmatch(text); {
	case hp != nil:
		variants = []sheet.HitDice{{Bonus: number(hp[1]), Stars: stars}}
	case span != nil && number(span[3]) > number(span[1]):
		for n := number(span[1]); n <= number(span[3]) && len(counts) <= MaxHitDice; n++ {
			counts = append(counts, n)
		}
	case one != nil:
		count, err := strconv.ParseFloat(strings.NewReplacer("½", "0.5", "1/2", "0.5").Replace(one[1]), 64)
		if err != nil {
			return nil, err
		}
		variants = []sheet.HitDice{{Dice: count, Bonus: number(one[2]), Stars: stars}}
	case diceList.MatchString(text) && !strings.HasPrefix(text, "1/"):
		for part := range strings.SplitSeq(text, "/") {
			counts = append(counts, number(part))
		}
	default:
		return nil, fmt.Errorf("cannot read the hit dice %.40q; write them like 3, 3+1*, ½ or 1-1", value)
	}
	for _, n := range counts {
		variants = append(variants, sheet.HitDice{Dice: float64(n), Stars: stars})
	}
	for _, hd := range variants {
		if hd.Dice > MaxHitDice || len(variants) > MaxHitDice || max(hd.Bonus, -hd.Bonus) > MaxHitPoints || hd.Dice == 0 && hd.Bonus < 1 {
			return nil, fmt.Errorf("the hit dice %.40q are outside ½ to %d", value, MaxHitDice)
		}
	}
	return variants, nil
}

func (r *reading) readHitPoints() error {
	value, m := r.values[hitPoints], hpInBrackets.FindStringSubmatch(r.values[hitDice])
	if m != nil && value == "" {
		value = r.own(m[1])
	}
	if value == "" {
		if strings.Contains(r.values[hitDice], "(") {
			r.guess("the hit points in %q could not be read, so they are rolled", r.values[hitDice])
		}
		return nil
	}
	hp, err := setting.ParseNumber("hit points", strings.TrimSuffix(value, " each"), 1, MaxHitPoints)
	if r.HitPoints = hp; m != nil && m[2] != "" {
		r.HitPoints, r.FixedHP = hp*r.HitDice.Whole(), true
	}
	return err
}
