package statblock

import (
	"cmp"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/setting"
)

var hpInBrackets = lazy.MustCompile(
	`(?i)\(\s*(?:(?:hp|hit points):? ?)?(\d[\d /,]*?) ?(?:hp|hit points?)? ?(per hd|each)?\s*\)`,
)

func (r *reading) readHitPoints() error {
	value := strings.ToLower(r.values[hitPoints])
	if m := hpInBrackets.FindStringSubmatch(r.ownColumn(r.values[hitDice])); m != nil && value == "" {
		value = strings.ToLower(strings.TrimSpace(m[1] + " " + m[2]))
	}
	value = cmp.Or(find(value, `^`+anyDice+` \((\d+)\)$`), value)
	amount := strings.Trim(pattern(`each|per hd|always|hp|\.$`).ReplaceAllString(value, ""), " ,")
	perDie := strings.Contains(value, "per hd")
	own := r.own(amount)
	switch {
	case isBlank(value):
		return nil
	case !has(own, `^-?\d+(?:\.\d+)?(?:(?: ?[,/]| and|, and)? ?\d+)*$`):
		r.guess("the hit points in %.40q could not be read, so they are rolled", value)
		return nil
	case len(r.sizes) > 1 && own == amount && !perDie:
		r.guess("%s hit points cannot be those of every size, so they are rolled", amount)
		return nil
	}
	var each []int
	for _, digits := range pattern(`\d,\d{3}\b|-?[\d.]+`).FindAllString(own, maxCount+1) {
		hp, err := setting.ParseNumber("hit points", strings.ReplaceAll(digits, ",", ""), 1, MaxHitPoints)
		if err != nil {
			return err
		}
		each = append(each, hp)
	}
	r.takeHitPoints(each, perDie)
	r.FixedHP = r.FixedHP || perDie || strings.Contains(value, "always")
	return nil
}

func (r *reading) takeHitPoints(each []int, perDie bool) {
	count := r.HitDice.Whole()
	switch hp := each[0]; {
	case len(each) > maxCount || len(each) > 1 && r.Count > 1 && r.Count != len(each):
		r.guess("there are %d of it and hit points for %d, so they are rolled", r.Count, len(each))
	case len(each) > 1:
		r.Count, r.EachHP = len(each), each
	case perDie:
		r.HitPoints = min(hp*count, MaxHitPoints)
	case r.StaleHP && r.system != Riposte && r.HitDice.Dice > 0 &&
		(hp < count+r.HitDice.Bonus || hp > 8*count+r.HitDice.Bonus):
		r.guess("HD %v cannot give %d hit points, so they are rolled", r.HitDice, hp)
	default:
		r.HitPoints = hp
	}
}
