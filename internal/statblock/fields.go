package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/sheet"
)

// A reading is one monster being made from a block: the variant-th of its variants.
type reading struct {
	*block
	sheet.Monster
	variant, variants int
}

func (r *reading) guess(format string, args ...any) {
	r.Guesses = names.Add(r.Guesses, fmt.Sprintf(format, args...))
}

// own returns this variant's part of a value such as "2 [17] / 0 [19] / -2 [21]".
func (r *reading) own(value string) string {
	if parts := strings.Split(value, "/"); r.variants > 1 && len(parts) == r.variants {
		return strings.TrimSpace(parts[r.variant])
	}
	return value
}

func number(digits string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, " ", "")) // past the range of int it gives the nearest, which limits refuse
	return n
}

func (b *block) monsters() (all []sheet.Monster, err error) {
	variants, err := hitDiceVariants(b.values[hitDice])
	if err != nil {
		return nil, err
	}
	for i, hd := range variants {
		r := &reading{block: b, variant: i, variants: len(variants)}
		r.HitDice = hd
		for _, read := range []func() error{r.readName, r.readAC, r.readHitPoints, r.readTHAC0, r.readMorale, r.readSaves,
			r.readMovement, r.readNature, r.readAttacks} {
			if err := read(); err != nil {
				return nil, err
			}
		}
		r.readTraits()
		all = append(all, r.Monster)
	}
	return all, nil
}

var (
	headCount = regexp.MustCompile(`(?i)^(\d+)\s*[x×]?\s+|\s*\((\d+)\)$|\s+[x×]\s*(\d+)$`)
	inverted  = regexp.MustCompile(`^([^,]+), (\w+)$`)
)

func (r *reading) readName() error {
	name := strings.TrimSuffix(strings.Trim(r.title, ` -"`), " (Monster)")
	r.Count = 1
	if m := headCount.FindStringSubmatch(name); m != nil {
		r.Count, name = number(m[1]+m[2]+m[3]), strings.Replace(name, m[0], "", 1)
	}
	if r.Count < 1 || r.Count > MaxCount {
		return fmt.Errorf("the count must be from 1 to %d", MaxCount)
	}
	r.Name = cmp.Or(inverted.ReplaceAllString(name, "$2 $1"), "Monster")
	if r.variants > 1 {
		r.Name = VariantName(r.Name, int(r.HitDice.Dice))
	}
	return nil
}

// VariantName names one size of a monster that comes in several.
func VariantName(name string, hitDice int) string { return fmt.Sprintf("%s (%d HD)", name, hitDice) }

var acForm = regexp.MustCompile(`^(-? ?\d+)? ?(?:\[ ?(-?\d+) ?\])?(.*)$`)

// ReadAC reads an armour class such as 5, 5 [14] or [14], and returns it descending. guess is empty if it was plain.
func ReadAC(value string) (ac int, guess string, err error) {
	m := acForm.FindStringSubmatch(debris.Replace(strings.TrimSpace(value)))
	if m == nil || m[1]+m[2] == "" {
		return 0, "", fmt.Errorf("cannot read the armour class %.40q; write it like 5, 5 [14] or [14]", value)
	}
	first, second := number(m[1]), number(m[2])
	switch ac = first; {
	case m[1] == "":
		ac = 19 - second
	case m[2] == "" && first > 10:
		ac, guess = 20-first, fmt.Sprintf("AC %d is taken as ascending: %d descending", first, 20-first)
	case m[2] != "" && first+second != 19 && first+second != 20:
		return 0, "", fmt.Errorf("the two armour classes in %.40q disagree: descending %d is ascending %d", value, first, 19-first)
	case m[2] != "" && first > 10:
		ac = second
	}
	if ac < -20 || ac > 12 {
		return 0, "", fmt.Errorf("the armour class %.40q is outside -20 to 12, descending", value)
	}
	if strings.TrimSpace(m[3]) != "" {
		guess = fmt.Sprintf("AC %d, the first of %q", ac, value)
	}
	return ac, guess, nil
}

func (r *reading) readAC() (err error) {
	value, guess := r.own(r.values[armorClass]), ""
	if ascending := r.values[ascendingAC]; value == "" && ascending != "" {
		value = "[" + ascending + "]"
	}
	switch {
	case value == "":
		return errors.New("it has no armour class (AC)")
	case strings.HasPrefix(strings.ToLower(value), "no hit roll"):
		r.AC, r.Abilities.AlwaysHit = 9, true
		return nil
	}
	if r.AC, guess, err = ReadAC(value); guess != "" {
		r.guess("%s", guess)
	}
	return err
}

var leadingNumber = regexp.MustCompile(`^(-?\d+)\s*(?:\[\s*[+-]?\d+\s*\])?(.*)$`)

var bonusOnly = regexp.MustCompile(`^(?:\[([+-]?\d+)\]|(\+\d+))$`)

func (r *reading) readTHAC0() error {
	value := r.own(r.values[thac0])
	m := leadingNumber.FindStringSubmatch(value)
	switch bonus := bonusOnly.FindStringSubmatch(value); {
	case bonus != nil:
		r.THAC0 = new(19 - number(bonus[1]+bonus[2]))
	case value == "" || strings.HasPrefix(strings.ToLower(value), "by "):
		return nil
	case m == nil:
		return fmt.Errorf("cannot read THAC0 %.40q", value)
	default:
		if r.THAC0 = new(number(m[1])); m[2] != "" {
			r.guess("THAC0 %d, the first of %q", *r.THAC0, value)
		}
	}
	if *r.THAC0 < -10 || *r.THAC0 > 30 {
		return fmt.Errorf("THAC0 %.40q is outside -10 to 30", value)
	}
	return nil
}

func (r *reading) readMorale() error {
	value := r.own(r.values[morale])
	m := leadingNumber.FindStringSubmatch(value)
	switch lower := strings.ToLower(value); {
	case lower == "never" || lower == "n/a":
		r.Morale = sheet.NeverChecks
	case m == nil:
		r.Morale = sheet.NeverChecks
		r.guess("no morale score, so it never checks")
	case number(m[1]) < 2 || number(m[1]) > 12:
		return fmt.Errorf("morale %.40q is not from 2 to 12", value)
	default:
		if r.Morale = number(m[1]); m[2] != "" {
			r.guess("morale %d, the first of %q", r.Morale, value)
		}
	}
	return nil
}

var (
	fiveSaves = regexp.MustCompile(`(?i)^D ?(\d\d?),? W ?(\d\d?),? P ?(\d\d?),? B ?(\d\d?),? S ?(\d\d?)\b`)
	savesAs   = regexp.MustCompile(`(?i)^(?:as )?\(?(?:(NH|normal \w+)|([a-z-]*)[ :]*(\d\d?))\)?$`)
	initials  = map[string]string{"f": "fighter", "c": "cleric", "d": "dwarf", "e": "elf", "h": "halfling", "m": "magic-user", "t": "thief"}
)

func (r *reading) readSaves() error {
	value := r.values[saves]
	if m := fiveSaves.FindStringSubmatch(value); m != nil {
		r.Saves = &sheet.Saves{number(m[1]), number(m[2]), number(m[3]), number(m[4]), number(m[5])}
	} else if m := savesAs.FindStringSubmatch(value); m != nil {
		class := cmp.Or(initials[strings.ToLower(m[2])], m[2])
		if class == "fighter" { // the monsters' table is the fighter's, and goes higher
			class = ""
		}
		r.SaveAs = &sheet.SaveAs{Class: class, Level: number(m[3])}
		if value == m[3] {
			r.guess("SV %s is taken as saving like %s hit dice", value, value)
		}
	}
	return nil
}

var speedForm = regexp.MustCompile(`^(\d{1,4})`)

func (r *reading) readMovement() error {
	found := false
	for i, mode := range strings.Split(strings.ToLower(r.values[movement]), "/") {
		feet := speedForm.FindString(strings.TrimSpace(mode))
		flies := strings.Contains(mode, "fly")
		if feet != "" && (i == 0 || flies) {
			r.Speed, found = max(r.Speed, number(feet)), true
		}
		if flies {
			r.NotSimulated = names.Add(r.NotSimulated, "flying out of reach")
		}
	}
	if !found {
		r.Speed = 120
		r.guess("no movement, so 120' (40')")
	}
	return nil
}

func (r *reading) readNature() error {
	r.Alignment = sheet.Neutral
	for _, pattern := range []string{`^\w+`, `^\w+(?: \w+)?`} {
		if a, morals, ok := sheet.ReadAlignment(find(r.values[alignment], pattern)); ok {
			r.Alignment, r.Morals = a, morals
		}
	}
	for i, name := range sheet.SizeNames {
		if value := strings.ToLower(r.values[size]); value == name || value == name[:1] {
			r.Size = sheet.Small + sheet.Size(i)
		}
	}
	if r.Size == 0 && r.values[size] != "" {
		r.guess("the size %q is not small, medium, large or giant, so it goes by hit dice", r.values[size])
	}
	return nil
}
