package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/sheet"
)

var (
	orWord      = regexp.MustCompile(`(?i)\s+or\s+`)
	attackBreak = regexp.MustCompile(`(?i),|\s+and\s+`)
	afterDamage = regexp.MustCompile(`(?i)\)\s+(\w)`)
	attackForm  = regexp.MustCompile(`(?i)^(?:att |\w+: )?(?:(\d+)(?: (to|or) \d+)?(?: ?× ?| ?x | +))?([^(]*?)(?: [x×] ?(\d+))? ?(?:\((.*)\))?$`)
	damagePart  = regexp.MustCompile(`(?i)^((?:\d*d[\d%]+!?|-?\d+)(?: ?[-x×] ?\d+)*) ?(?:hp|points?|damage)? ?(.*)$`)
	byWeapon    = regexp.MustCompile(`(?i)^(?:by )?weapon ?([+-] ?\d)?$`)

	noAttack    = regexp.MustCompile(`(?i)^(none|nil|0|-+)$`)
	abilityName = regexp.MustCompile(`(?i)\b(breath|gaze|spells?|magic)\b`)
	missileName = regexp.MustCompile(`(?i)\b(boulders?|rocks?|spikes?|thrown|(cross|long|short)? ?bows?|arrows?|slings?|javelins?|darts?)\b`)
	unknownName = regexp.MustCompile(`(?i)\b(aura|song|swarm|spores|spray|per pack)\b`)
)

const usualRange = 100

func (r *reading) readAttacks() error {
	value := r.values[attacks]
	if value == "" {
		return errors.New(`it has no attacks (Att); write "Att none" if it has none`)
	}
	if noAttack.MatchString(value) {
		return nil
	}
	value = afterDamage.ReplaceAllString(value, "), $1")
	value = strings.NewReplacer(", or ", " or ", ", and ", ", ").Replace(strings.ToLower(value))
	alternatives := joinNames(splitOutside(value, orWord))
	for _, alternative := range alternatives {
		var routine []sheet.Attack
		items := splitOutside(strings.Trim(alternative, "[] "), attackBreak)
		if len(alternatives) > 1 && len(items) > 1 && alternative[0] != '[' {
			r.guess(`"or" is taken to divide whole routines, so %q is one`, alternative)
		}
		total := 0
		for _, item := range items {
			attack, err := r.readAttack(item, routine)
			if err != nil {
				return err
			}
			if total += min(attack.Count, MaxAttacks+1); total > MaxAttacks || attack.Count < 1 {
				return fmt.Errorf("a routine has from 1 to %d attacks", MaxAttacks)
			}
			routine = append(routine, attack)
		}
		r.Routines = append(r.Routines, routine)
	}
	if len(slices.Concat(r.Routines...)) > MaxAttacks/4 {
		return fmt.Errorf("a stat block lists at most %d kinds of attack", MaxAttacks/4)
	}
	return nil
}

// joinNames mends "talons or beak (1d6)" and "2 or 4 × weapon", where "or" does not divide routines.
func joinNames(parts []string) (joined []string) {
	for _, part := range parts {
		if last := len(joined) - 1; last >= 0 && !strings.ContainsAny(joined[last], "([") && !abilityName.MatchString(joined[last]) {
			joined[last] += " or " + part
		} else {
			joined = append(joined, part)
		}
	}
	return joined
}

func (r *reading) readAttack(text string, before []sheet.Attack) (sheet.Attack, error) {
	m := attackForm.FindStringSubmatch(text)
	if m == nil {
		return sheet.Attack{}, fmt.Errorf("cannot read the attack %.60q; write it like 2 × claw (1d3)", text)
	}
	a := sheet.Attack{Count: number(cmp.Or(m[1], m[4], "1")), Name: cmp.Or(m[3], "attack")}
	if m[2] == "to" && r.variants > 1 {
		a.Count += r.variant
	} else if m[2] != "" {
		r.guess("%d attacks, the first of %q", a.Count, text)
	}
	if strings.ContainsAny(a.Name, "0123456789") && m[5] == "" {
		return a, fmt.Errorf("cannot read the attack %.60q; put its damage in brackets, like 2 × claw (1d3)", text)
	}
	if err := r.readDamage(&a, m[5]); err != nil {
		return a, err
	}
	switch {
	case a.Delivery == sheet.Unknown || unknownName.MatchString(a.Name):
		a.Delivery = sheet.Unknown
	case abilityName.MatchString(a.Name) && !a.ByWeapon && (a.Damage == nil || strings.Contains(a.Name, "breath")):
		a.Delivery = sheet.ByAbility
	case m[5] == "" && len(before) > 0 && before[len(before)-1].Damage != nil && !strings.Contains(a.Name, " "):
		a.Damage = before[len(before)-1].Damage
		r.guess("the %s has no damage, so it has that of the attack before it, %v", a.Name, a.Damage)
	case m[5] == "" && a.Name != "weapon":
		a.Delivery = sheet.Unknown
	case missileName.MatchString(a.Name):
		a.Delivery, a.Range = sheet.ByMissile, usualRange
	}
	if a.ByWeapon = a.ByWeapon || a.Name == "weapon" && m[5] == ""; a.ByWeapon && a.Damage == nil {
		a.Damage = dice.New(1, 6, a.WeaponBonus)
		if a.Name == "weapon" {
			r.guess("its weapon deals %v, unless the encounter names one", a.Damage)
		}
	}
	return a, nil
}

func (r *reading) readDamage(a *sheet.Attack, text string) error {
	for i, alternative := range splitOutside(r.own(text), orWord) {
		if m := byWeapon.FindStringSubmatch(alternative); m != nil {
			a.ByWeapon, a.WeaponBonus = true, number(m[1])
		} else if i > 0 {
			r.guess("the %s does the first of %q", a.Name, text)
		} else if err := r.readDamageSum(a, alternative); err != nil {
			return err
		}
	}
	return nil
}

var sumBreak = regexp.MustCompile(`\+|,| plus | and `)

func (r *reading) readDamageSum(a *sheet.Attack, text string) (err error) {
	var sum []string
	for _, part := range splitOutside(text, sumBreak) {
		m := damagePart.FindStringSubmatch(part)
		switch {
		case m == nil:
			a.Effects = append(a.Effects, part)
		case m[2] == "per hd":
			sum = append(sum, slices.Repeat(m[1:2], r.HitDice.Whole())...)
		case strings.Contains(m[2], "hull"):
			a.Delivery = sheet.Unknown
		default:
			if sum = append(sum, m[1]); m[2] != "" {
				r.guess("%q is taken as plain damage", part)
			}
		}
	}
	if len(sum) == 0 || slices.Equal(sum, []string{"0"}) {
		return nil
	}
	if a.Damage, err = dice.Parse(strings.Join(sum, "+")); err != nil {
		return err
	}
	if strings.HasSuffix(text, "per hd") {
		a.Damage = dice.MustParse(sum[0]).Times(len(sum))
	}
	if !strings.Contains(sum[0], "d") && a.Damage.Min() != a.Damage.Max() {
		r.guess("damage %s is taken as %v", sum[0], a.Damage)
	}
	return nil
}
