package statblock

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/lazy"
)

var acForm = lazy.MustCompile(`^([-+]? ?\d+)? ?(?:\[ ?(-?\d+) ?\]|\((\d+)\))?(.*)$`)

// acNumbers is the start of an armour class as it is written.
type acNumbers struct {
	first, second   int
	hasFirst, valid bool
	paired          bool // it gives both ways of counting
	rest            string
}

func readACNumbers(value string) (ac acNumbers) {
	m := acForm.FindStringSubmatch(value)
	if m == nil || m[1]+m[2] == "" || has(m[4], `(?i)^(?:[.,]\d\d?$|\.\d|d\d|e[+-]?\d|-$)`) {
		return ac
	}
	ac = acNumbers{
		first:    number(m[1]),
		second:   number(m[2] + m[3]),
		hasFirst: m[1] != "",
		valid:    true,
		rest:     strings.TrimSpace(m[4]),
	}
	sum := ac.first + ac.second
	ac.paired = ac.hasFirst && (m[2] != "" || m[3] != "" && ac.first < ac.second && (sum == 19 || sum == 20))
	if m[3] != "" && !ac.paired {
		ac.rest = "(" + m[3] + ")" + ac.rest
	}
	return ac
}

// ReadAC reads an armour class such as 5, 5 [14] or [14], and returns it descending. guess is empty if it was plain.
func ReadAC(value string) (ac int, guess string, err error) {
	r := reading{system: Riposte}
	err = r.readACValue(debris.Replace(strings.TrimSpace(value)))
	return r.AC, strings.Join(r.Guesses, "; "), err
}

func (r *reading) readACValue(value string) error {
	n := readACNumbers(value)
	switch sum := n.first + n.second; {
	case !n.valid:
		return fmt.Errorf("cannot read the armour class %.40q; write it like 5, 5 [14] or [14]", value)
	case !n.paired && r.system.notation().armour != scale{}:
		r.convertAC(n)
	case !n.hasFirst && (r.system.countsUp() || r.system.isAdvanced()):
		r.AC = 20 - n.second
	case !n.hasFirst:
		r.AC = 19 - n.second
	case !n.paired:
		r.readLoneAC(n.first)
	case sum != 19 && sum != 20:
		return fmt.Errorf("the two armour classes in %.40q disagree: descending %d is ascending %d",
			value, n.first, 19-n.first)
	case n.first > 10:
		r.AC = n.second
	case r.system.countsUp() && r.stated:
		r.AC = 20 - n.second
	default:
		r.AC = n.first
		if r.system == BasicFantasy && sum == 19 {
			r.guess("AC %d is taken as written, though Basic Fantasy's %d is %d descending; "+
				"--system basic-fantasy takes that", n.first, n.second, 20-n.second)
		}
	}
	if r.AC < -20 || r.AC > 12 {
		return fmt.Errorf("the armour class %.40q is outside -20 to 12, descending", value)
	}
	if strings.Trim(n.rest, ".") != "" {
		r.guess("AC %d, the first of %q", r.AC, value)
	}
	return nil
}

// convertAC reads the armour class of a game that has a scale of its own.
func (r *reading) convertAC(n acNumbers) {
	written := n.first
	if !n.hasFirst {
		written = n.second
	}
	r.AC = r.system.notation().armour.of(written)
	r.guess("its armour of %d is taken as AC %d, for the unarmoured are AC 9 in every game", written, r.AC)
}

func (r *reading) readLoneAC(written int) {
	r.AC = written
	switch {
	case r.stated && r.system.countsUp():
		r.AC = 20 - written
	case r.stated && (r.system == ADnD || r.system == LabyrinthLord):
	case r.stated && written > 10 && (r.system == OSE || r.system == SwordsWizardry):
		r.AC = 19 - written
		r.guess("AC %d is taken as ascending: %d descending", written, r.AC)
	case written > 10 || r.system.countsUp():
		r.AC = 20 - written
		r.guess("AC %d is taken as ascending: %d descending", written, r.AC)
	case r.system == Unstated:
		r.guess("AC %d %s", written, takenAsDescending)
	}
}

var proofMark = lazy.MustCompile(`(?i) ?\(([ms])\)`)

func (r *reading) readAC() error {
	value := r.own(r.values[armorClass])
	ascending := r.own(r.values[ascendingAC])
	if has(ascending, `^\d+$`) && has(value, `^(?:-?\d+)?$`) {
		value += "[" + ascending + "]"
	}
	switch {
	case value == "":
		return errors.New("it has no armour class (AC)")
	case has(value, `(?i)^(?:no hit roll|(?:n/?a \(|can )?always (?:be )?hit)`):
		r.AC, r.Abilities.AlwaysHit = 9, true
		return nil
	}
	if m := proofMark.FindStringSubmatch(value); m != nil {
		proofs := map[string]sheet.Proof{"m": sheet.MagicOnly, "s": sheet.SilverOrMagic}
		r.Abilities.Proof = proofs[strings.ToLower(m[1])]
		value = proofMark.ReplaceAllString(value, "")
	}
	if bare := strings.TrimRight(value, "* "); bare != value {
		value = bare
		r.skip("the special defence that * marks on its armour class")
	}
	if usual := find(value, `(?i)^(?:usually|typically|normally) (.*)`); usual != "" {
		r.guess("its armour class is the usual one of %q", value)
		value = usual
	}
	if has(value, `(?i)\(only (?:hit|harmed) by`) {
		remark := strings.Replace(find(value, `\((?i:only)[^)]*`)[1:], " hit ", " harmed ", 1)
		r.features = withFeature(slices.Clip(r.features), featureOf(remark))
	}
	return r.readACValue(value)
}
