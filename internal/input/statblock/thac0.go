package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
)

// bonusInBrackets is Basic Fantasy's attack bonus, after the hit dice.
const bonusInBrackets = `(?i)\((?:ab )?\+(\d+)(?:\)| see)`

var (
	thac0Form = lazy.MustCompile(`^(-?\d+)\s*(?:[\[(]\s*([+-]?\d+)\s*[\])])?(.*)$`)
	bonusOnly = lazy.MustCompile(`^(?:\[([+-]?\d+)\]|(\+\d+))$`)
)

// fromBonus turns an attack bonus into THAC0, on the scale that the system's armour class was turned by.
func (r *reading) fromBonus(bonus int) *int {
	if r.system.notation().isConverted() {
		return new(19 - bonus)
	}
	ac := readACNumbers(r.own(r.values[armorClass]))
	if r.system.countsUp() || r.system.isAdvanced() ||
		ac.hasFirst && !ac.paired && r.AC == 20-ac.first && ac.first > 10 {
		return new(20 - bonus)
	}
	return new(19 - bonus)
}

func (r *reading) readTHAC0() error {
	value := r.own(r.values[thac0])
	m := thac0Form.FindStringSubmatch(value)
	bonus := bonusOnly.FindStringSubmatch(value)
	switch {
	case bonus != nil:
		r.THAC0 = r.fromBonus(number(bonus[1] + bonus[2]))
	case m != nil:
		r.THAC0 = new(number(m[1]))
		if strings.Trim(m[3], " .") != "" {
			r.guess("THAC0 %d, the first of %q", *r.THAC0, value)
		}
		if sum := *r.THAC0 + number(m[2]); m[2] != "" && sum != 19 && sum != 20 {
			r.guess("THAC0 %d and the attack bonus %s disagree, and THAC0 is taken", *r.THAC0, m[2])
		}
	case !isBlank(value) && !has(value, `(?i)^(?:by |varies|special|see )`):
		return fmt.Errorf("cannot read THAC0 %.40q", value)
	default:
		if err := r.readBonus(); err != nil || r.THAC0 == nil {
			return err
		}
	}
	if *r.THAC0 < -10 || *r.THAC0 > 30 {
		return fmt.Errorf("THAC0 %d is outside -10 to 30", *r.THAC0)
	}
	r.checkTHAC0()
	return nil
}

// readBonus finds THAC0 where the block has none: from an attack bonus, or its system's table. Otherwise the base game
// supplies it.
func (r *reading) readBonus() error {
	given := r.own(r.values[attackBonus])
	afterDice := find(r.values[hitDice], bonusInBrackets)
	switch {
	case given != "" && !has(given, `^[+-]?\d+$`):
		return fmt.Errorf("cannot read the attack bonus %.40q", given)
	case given != "":
		r.THAC0 = r.fromBonus(number(given))
	case has(r.values[attackThrow], `^\d\d?\+?$`): // what hits the unarmoured, who are AC 9
		r.THAC0 = new(numberIn(r.values[attackThrow], `\d+`) + 9)
	case afterDice != "" && len(r.sizes) == 1:
		r.THAC0 = r.fromBonus(number(afterDice))
	case r.toHit != nil:
		r.THAC0 = r.fromBonus(*r.toHit)
	case r.Classed == nil &&
		(r.system == BasicFantasy || r.system == SwordsWizardry || r.system == Arena || r.system.isAdvanced()):
		r.THAC0 = new(r.system.tableTHAC0(r.HitDice))
		r.guess("THAC0 %d, by the table of %s, from its hit dice", *r.THAC0, r.system.title())
	}
	return nil
}

// checkTHAC0 warns of a THAC0 that the system's table does not give. With no system, any table will do.
func (r *reading) checkTHAC0() {
	systems := []System{r.system}
	switch {
	case r.system == Riposte: // it was checked when it was first read
		return
	case r.system == Dolmenwood || r.system.notation().isConverted(): // they have no table here
		return
	case r.system == Unstated:
		systems = []System{OSE, BasicFantasy, SwordsWizardry, ADnD}
	}
	fits := slices.ContainsFunc(systems, func(s System) bool { return s.tableTHAC0(r.HitDice) == *r.THAC0 })
	weakest := r.HitDice.AtMost(sheet.HitDice{Dice: 1, Bonus: -1}) && (*r.THAC0 == 19 || *r.THAC0 == 20)
	if !fits && !weakest && r.Classed == nil {
		r.guess("THAC0 %d does not fit HD %v, which would give %d; it is taken as written",
			*r.THAC0, r.HitDice, systems[0].tableTHAC0(r.HitDice))
	}
}

// The ends of guesses that are nearly always right.
const (
	takenAsDescending = "is taken as descending"
	notARange         = "and not as a range"
)

// IsRoutine reports whether a guess fills a gap in the usual way, or has a warning to go with it, so that a fight's
// result need not repeat it.
func IsRoutine(guess string) bool {
	return strings.HasSuffix(guess, "from its hit dice") || strings.HasSuffix(guess, takenAsDescending) ||
		strings.HasSuffix(guess, notARange) || strings.HasSuffix(guess, fromItsName) ||
		strings.HasSuffix(guess, asACharacter) || guess == doesNoHarm || strings.HasPrefix(guess, keysNotRead)
}
