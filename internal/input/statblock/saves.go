package statblock

import (
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"

	"github.com/riposte/riposte/internal/engine/sheet"
)

var (
	fiveSaves = lazy.MustCompile(
		`(?i)^D:? ?(\d\d?),? ?[WR]:? ?(\d\d?),? ?[PH]:? ?(\d\d?),? ?B:? ?(\d\d?),? ?S:? ?(\d\d?)\b`,
	)
	bareSaves = lazy.MustCompile(`^\[?(\d\d?)[ ,/]+(\d\d?)[ ,/]+(\d\d?)[ ,/]+(\d\d?)[ ,/]+(\d\d?)\b`)
	classForm = lazy.MustCompile(`(?i)^(?:as )?\(?([a-z][a-z -]*?)[ :.]*(\d\d?)\)?(.*)$`)
)

// classWords gives the class that each word stands for.
var classWords = func() map[string]string {
	words := map[string]string{}
	for class, list := range map[string]string{
		"fighter":     "f ftr fighter fightingman",
		"paladin":     "p pal paladin",
		"ranger":      "r rgr ranger",
		"cleric":      "c cl clr cleric",
		"druid":       "dr drd druid",
		"dwarf":       "d dw dwarf",
		"elf":         "e elf",
		"halfling":    "h halfling",
		"magic-user":  "m mu magicuser mage wizard",
		"illusionist": "i ill illusionist",
		"thief":       "t th thf thief",
		"assassin":    "a assassin",
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = class
		}
	}
	return words
}()

// savesAs gives the table of saves of a class that has none of its own. A fighter's is "", for the monsters' table is
// the fighter's, and goes higher.
var savesAs = map[string]string{
	"fighter": "", "paladin": "", "ranger": "", "druid": "cleric", "illusionist": "magic-user", "assassin": "thief",
}

// className returns the class of words that classAndLevel has read.
func className(text string) string {
	return classWords[labelKey(classForm.FindStringSubmatch(text)[1])]
}

// classAndLevel reads such as F3, MU 3 or "Fighter: 2", and nothing more.
func classAndLevel(text string) (sheet.SaveAs, bool) {
	m := classForm.FindStringSubmatch(text)
	if m == nil || m[3] != "" {
		return sheet.SaveAs{}, false
	}
	class, known := classWords[labelKey(m[1])]
	if !known {
		return sheet.SaveAs{}, false
	}
	if other, borrows := savesAs[class]; borrows {
		class = other
	}
	return sheet.SaveAs{Class: class, Level: number(m[2])}, true
}

func (r *reading) readSaves() error {
	value := r.ownColumn(r.values[saves])
	five := fiveSaves.FindStringSubmatch(value)
	if five == nil {
		five = bareSaves.FindStringSubmatch(value)
	}
	switch single := find(r.own(value), `^(?:as )?\(?(\d\d?)\)?\+?(?:$| \()`); {
	case five != nil:
		r.Saves = &sheet.Saves{number(five[1]), number(five[2]), number(five[3]), number(five[4]), number(five[5])}
	case has(value, `(?i)^(?:as )?\(?(?:nh|nm|normal \w+)\b`):
		r.SaveAs = &sheet.SaveAs{}
	case single != "":
		r.readSingleSave(number(single), value)
	case !r.readSaveAs(value) && value != "" && !has(value, `(?i)^(?:by |see )`):
		r.guess("the saves %.40q could not be read", value)
	}
	return nil
}

func (r *reading) readSingleSave(n int, value string) {
	count, settled := r.HitDice.Whole(), r.system.notation().singleSave
	if !settled &&
		(!has(value, `^\d`) || n <= count+1 && n < 15-count || r.stated && r.system == OSE || r.system == Riposte) {
		r.SaveAs = &sheet.SaveAs{Level: n}
		r.guess("SV %d is taken as saving like %d hit dice", n, n)
		return
	}
	r.Saves = (&sheet.Saves{n, n, n, n, n})
	if !settled {
		r.guess("SV %d is taken as one number for every save", n)
	}
}

func (r *reading) readSaveAs(value string) bool {
	m := classForm.FindStringSubmatch(value)
	if m == nil {
		return false
	}
	as, ok := classAndLevel(m[1] + " " + m[2])
	if !ok {
		return false
	}
	levels := pattern(`\d+`).FindAllString(m[2]+" "+find(m[3], `^[^(]*`), -1)
	last := number(levels[len(levels)-1])
	switch low, high := r.sizes[0].Dice, r.sizes[len(r.sizes)-1].Dice; {
	case len(levels) > 1 && len(levels) == len(r.sizes):
		as.Level = number(levels[r.variant])
	case len(levels) == 2 && high > low:
		as.Level += int(float64(last-as.Level)*(r.HitDice.Dice-low)/(high-low) + 0.5)
	case len(r.sizes) > 1 && has(m[3], `(?i)^\+|\b(?:as|per|by) (?:hd|hit dice)`):
		as.Level = r.HitDice.Whole()
	case strings.Trim(m[3], " .*") != "":
		r.guess("it saves as %s %d, and the rest of %q is left out", strings.TrimSpace(m[1]), as.Level, value)
	}
	r.SaveAs = &as
	return true
}
