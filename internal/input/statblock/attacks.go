package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
)

var (
	abilityName = lazy.MustCompile(`\b(breath|gaze|spells?|magic|powers)\b`)
	missileName = lazy.MustCompile(
		`\b(boulders?|rocks?|spikes?|thrown|(cross|long|short)? ?bows?|arrows?|slings?|javelins?|darts?)\b`,
	)
	unknownName = lazy.MustCompile(`\b(aura|song|swarm|spores|spray|per pack|explosion|incinerate)\b`)
	powerName   = lazy.MustCompile(
		`\b(bolt|blast|beam|ray|fireball|eruption|flood|whirlwind|thunderclap|jet|cloud|steam|howl|screech|wail|` +
			`scream|ink|burst|charge)s?$`,
	)
	weaponName = lazy.MustCompile(
		`(?:sword|axe|mace|spear|dagger|club|hammer|staff|flail|lance|pole ?arm|halberd|scimitar|trident|bow|sling|` +
			`javelin|morning star)s?\b`,
	)
	anyWeapon = lazy.MustCompile(`\bweapons?\b`)
)

const usualRange = 100

func (r *reading) readAttacks() error {
	line := repairLine(r.ownColumn(r.values[attacks]))
	amounts := repairLine(r.ownColumn(r.values[damage]))
	switch {
	case line+amounts == "":
		return errors.New(`it has no attacks (Att); write "Att none" if it has none`)
	case !isBalanced(line) || !isBalanced(amounts):
		return fmt.Errorf("a bracket is not closed in its attacks, %.60q", strings.TrimSpace(line+" "+amounts))
	case has(line, `^(?:none|nil|0)\b(?:$|,| \()`) || isBlank(line) && isBlank(amounts):
		if !isBlank(line) || !isBlank(amounts) {
			r.skip("what it does in place of attacks")
		}
		return nil
	case isBlank(amounts) || amounts == "0":
		amounts = ""
	}
	line, amounts = unpack(line, amounts)
	if isBlank(line) {
		line = r.lineFromDamage(amounts)
	}
	items, err := r.readItems(line, amounts != "")
	if err == nil {
		err = r.joinDamage(items, amounts)
	}
	if err != nil {
		return err
	}
	routines := r.routinesOf(items)
	r.choices = len(routines)
	for _, routine := range routines {
		if err := r.addRoutine(routine); err != nil {
			return err
		}
	}
	if kinds := len(slices.Concat(r.Routines...)); kinds > MaxAttacks/4 || kinds == 0 {
		return fmt.Errorf("a stat block lists from 1 to %d kinds of attack", MaxAttacks/4)
	}
	return nil
}

func (r *reading) addRoutine(items []*item) error {
	var routine []sheet.Attack
	total := 0
	for _, it := range items {
		for _, blow := range it.blows() {
			attack, err := r.readAttack(blow, routine)
			if err != nil {
				return err
			}
			total += attack.Count
			if total > MaxAttacks || attack.Count < 1 {
				return fmt.Errorf("a routine has from 1 to %d attacks", MaxAttacks)
			}
			routine = append(routine, attack)
		}
	}
	r.Routines = append(r.Routines, routine)
	return nil
}

func (r *reading) readAttack(it item, before []sheet.Attack) (sheet.Attack, error) {
	a := sheet.Attack{Count: it.count, Name: it.name}
	if err := r.readDamage(&a, it.damage); err != nil {
		return a, err
	}
	for _, effect := range it.effects {
		r.addEffect(&a, effect)
	}
	if named := find(a.Name, `(?:energy|level) drain|paralysis`); a.Damage == nil && a.Effects == nil && named != "" {
		a.Effects = []string{named}
	}
	if plus := find(a.Name, `\+\d+`); plus != "" && r.Classed == nil {
		weapon := strings.Trim(strings.Replace(a.Name, plus, "", 1), " ")
		r.skip("what the " + plus + " of its " + weapon + " adds beyond the numbers given")
	}
	if it.damage == it.name {
		it.damage = ""
	}
	armed := anyWeapon.MatchString(a.Name) && !strings.Contains(a.Name, "breath") || weaponName.MatchString(a.Name)
	a.ByWeapon = a.ByWeapon || armed && a.Damage == nil && it.damage == ""
	r.chooseDelivery(&a, it.damage == "" && a.Effects == nil && !a.ByWeapon, before)
	if a.ByWeapon && a.Damage == nil {
		a.Damage, a.Unstated = dice.New(1, 6, a.WeaponBonus), true
		if !weaponName.MatchString(a.Name) {
			r.guess("its weapon deals %v, unless the encounter names one", a.Damage)
		}
	}
	if a.Delivery != sheet.ByMissile {
		a.Range, a.Volleys = 0, 0
	}
	return a, nil
}

func (r *reading) chooseDelivery(a *sheet.Attack, bare bool, before []sheet.Attack) {
	follows := len(before) > 0 && before[len(before)-1].Damage != nil
	switch {
	case slices.Contains(a.ByPower, a.Name):
	case a.Delivery != sheet.Unknown && has(a.Name, `\bspray$`) && a.Damage != nil && a.Effects == nil &&
		r.choices == 1 && before == nil && r.system != Riposte && !r.describes(a.Name):
		r.guess("the %s is rolled as an ordinary blow", a.Name)
	case a.Delivery == sheet.Unknown || unknownName.MatchString(a.Name) && r.system != Riposte:
		a.Delivery = sheet.Unknown
	case abilityName.MatchString(a.Name) && !a.ByWeapon && (a.Damage == nil || has(a.Name, `breath|gaze`)):
		a.Delivery = sheet.ByAbility
	case a.Name == "hug" && len(before) > 0 && before[0].Count > 1:
		a.Delivery = sheet.ByAbility
	case bare && follows && r.values[damage] == "" && !has(a.Name, ` |special`):
		a.Damage = before[len(before)-1].Damage
		r.guess("the %s has no damage, so it has that of the attack before it, %v", a.Name, a.Damage)
	case bare || a.Damage == nil && !a.ByWeapon && strings.HasPrefix(a.Name, "special"):
		a.Delivery = sheet.Unknown
		// as a blow it would be chosen every round
	case powerName.MatchString(a.Name) && r.system != Riposte && r.choices > 1:
		a.Delivery = sheet.Unknown
	case powerName.MatchString(a.Name) && r.system != Riposte && a.Range == 0:
		r.guess("the %s is rolled as an ordinary blow", a.Name)
	case missileName.MatchString(a.Name) || a.Range > 0:
		a.Delivery, a.Range = sheet.ByMissile, cmp.Or(a.Range, usualRange)
	case follows && has(a.Name, `\b(?:constrict\w*|rake|swallow|crush|squeeze)\b`) && r.system != Riposte:
		r.guess("the %s is rolled as an attack of its own, whether or not the others hit", a.Name)
	}
}

// addEffect adds what an attack does beside damage, unless it only tells its range or that it is not simulated.
func (r *reading) addEffect(a *sheet.Attack, effect string) {
	effect = strings.Trim(effect, " .*")
	if literal := find(effect, `^\[(.*)\]$`); literal != "" && isBalanced(literal) {
		literal, byPower := strings.CutSuffix(literal, ", "+byPowerMark)
		a.Effects = names.Add(a.Effects, literal)
		if byPower {
			a.ByPower = names.Add(a.ByPower, literal)
		}
		return
	}
	switch feet := numberIn(effect, `^range:? (\d+)'?$|^(\d+)' range$`); {
	case feet > 0:
		a.Range = feet
	case has(effect, `^\d+ volleys?$`):
		a.Volleys = numberIn(effect, `\d+`)
	case effect == byPowerMark:
		standFor(a)
	case effect == notSimulatedMark:
		a.Delivery = sheet.Unknown
	case effect == "", effect == a.Name && a.Damage != nil,
		has(effect, `^(?:by|per|weapon|each|all|thrown|nil|none|(?:by|per) spell|(?:same )?as (?:hd|hit dice))$`):
	case has(effect, `^(?:special|see )`) && a.Effects != nil:
	case !slices.ContainsFunc(a.Effects, func(other string) bool { return strings.Contains(other, effect) }):
		a.Effects = append(a.Effects, effect)
	}
}

// routinesOf settles how far each "or" reaches.
func (r *reading) routinesOf(items []*item) (routines [][]*item) {
	listed := isChoice(items)
	var groups [][]*item
	for i, it := range items {
		if i == 0 || listed || strings.HasSuffix(it.after, "or") {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], it)
	}
	if len(groups) == 2 && r.bindsTightly(groups[0], groups[1]) {
		left, right := groups[0], groups[1]
		r.guess(`"or" is taken to choose only between the %s and the %s`, left[len(left)-1].name, right[0].name)
		return [][]*item{slices.Concat(left, right[1:]), slices.Concat(left[:len(left)-1], right)}
	}
	for i, group := range groups {
		if len(groups) > 1 && len(group) > 1 && !group[0].bracketed && groups[max(i, 1)][0].after == "or" {
			r.guess(`"or" is taken to divide whole routines, so %q is one`,
				strings.Join(names.Map(group, func(it *item) string { return it.text }), ", "))
		}
	}
	return groups
}

// bindsTightly reports whether the "or" between two lists chooses only between its neighbours, as in "2 claws, 1 bite
// or breath, 1 tail".
func (r *reading) bindsTightly(left, right []*item) bool {
	repeats := slices.ContainsFunc(right, func(it *item) bool {
		return slices.ContainsFunc(left, func(other *item) bool { return other.name == it.name })
	})
	switch {
	case right[0].after != "or" || left[0].bracketed || right[0].bracketed || repeats:
		return false
	case strings.Contains(right[0].name, "breath"):
		return len(right) > 1 || len(left) > 1 && r.stated && r.system == BasicFantasy
	}
	return len(right) > 1 && right[0].count == 1 && right[1].after != "and" && right[1].after != "+" &&
		(len(left) > 1 || !right[0].counted)
}

// IsWeapon reports whether an attack's name is that of a made weapon, and not of a part of the body.
func IsWeapon(name string) bool {
	name = strings.ToLower(name)
	return weaponName.MatchString(name) || missileName.MatchString(name) || name == "weapon"
}

// HasAttacks reports whether the entry has an attacks line or a damage line.
func (e *Entry) HasAttacks() bool { return e.values[attacks]+e.values[damage] != "" }
