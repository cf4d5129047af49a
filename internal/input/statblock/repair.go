package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

var repairs = []struct {
	fault *lazy.Regexp
	to    string
}{
	{lazy.MustCompile(`(bite|claws?|round|sting|weapon|\))or\b`), "$1 or"}, // words that lost a line break
	{lazy.MustCompile(`\bor(\d|by\b)`), "or $1"},
	{lazy.MustCompile(`([a-z]{3})(\d+d\d)`), "$1, $2"},
	{lazy.MustCompile(`(\d)([a-z]{4})`), "$1 $2"},
	{lazy.MustCompile(`(\d) ?-{1,2} ?(\d)`), "$1-$2"},
	{lazy.MustCompile(`\+ ?-`), "-"},
	{lazy.MustCompile(`(?:, |; | \(special, | \()see (?:below|description|text)\)?\.?$`), " (see below)"},
	{lazy.MustCompile(`, as (?:given |described )?below|, each\b`), ""},
	{lazy.MustCompile(`^att `), ""},
	{lazy.MustCompile(`\bor (?:just|only) `), "or "},
	{lazy.MustCompile(`^(\d+) \(or (\d+)\)$`), "$1 to $2"},
	{lazy.MustCompile(`^(bite|claw|sting|tail) (\d+[-d]\d+)( or [a-z]+)$`), "$2 $1$3"},
	{lazy.MustCompile(`\bbearhug\b`), "hug"},
	{lazy.MustCompile(`\bwpn\b`), "weapon"},
	{lazy.MustCompile(` and/or `), " or "},
	{lazy.MustCompile(`^(\d+) or (\d+)( ?× [a-z ]+ \([^()]*\))$`), "$1$3 or $2$3"},
}

// repairLine puts an attacks or damage line in lower case, and repairs what pasting does to it.
func repairLine(line string) string {
	line = strings.TrimSuffix(strings.ToLower(line), ".")
	for _, repair := range repairs {
		if mended := repair.fault.ReplaceAllString(line, repair.to); isBalanced(mended) {
			line = mended
		}
	}
	return line
}

var (
	countThenList   = lazy.MustCompile(`^(\d+(?: or \d+)*) ?\((.*)\)$`)
	namesThenDamage = lazy.MustCompile(
		`^((?:(?:\d+ )?[a-z ]+/)+(?:\d+ )?[a-z ]+) \(?((?:\d+[-d][\d+]+/)+\d+[-d][\d+]+)\)?$`,
	)
	orInBrackets = lazy.MustCompile(`^(.*) \((or [^()]*)\)$`)
)

// unpack opens the brackets of "3 (2 claws, bite)", which hold the attacks, and of "3 (1d4/1d4/1d8)", which hold the
// damage.
func unpack(line, amounts string) (string, string) {
	line = orInBrackets.ReplaceAllString(line, "$1, $2")
	if has(line, `\+ ?gaze$`) && has(amounts, `\+ ?petrif\w+$`) { // it is the gaze that turns to stone
		line = pattern(` ?\+ ?gaze$`).ReplaceAllString(line, ", gaze")
		amounts = pattern(` ?\+ ?(petrif\w+)$`).ReplaceAllString(amounts, "/$1")
	}
	if has(line, `\+ ?hug$`) && strings.Contains(amounts,
		"/") { // the last dice are the hug's, and not more of the bite's
		amounts = pattern(` ?\+ ?(\d+d\d+)(?: hug)?$`).ReplaceAllString(amounts, ", $1 hug")
	}
	if m := namesThenDamage.FindStringSubmatch(line); m != nil && amounts == "" {
		return m[1], m[2]
	}
	m := countThenList.FindStringSubmatch(line)
	switch {
	case m == nil || !isBalanced(m[2]) || has(m[2], `^(?:see |special)`):
		return line, amounts
	case amounts == "" && has(m[2], `\d[-d]\d`):
		return m[1], m[2]
	case amounts == "" && has(m[2], `paraly|poison|drain|petrif`):
		return line, amounts
	}
	total := number(find(m[1], `\d+`))
	list := splitOutside(strings.Split(m[2], " or ")[0], pattern(`,| and |/`))
	plural := slices.IndexFunc(list, func(name string) bool {
		return has(name, `^\D*s$`) || len(list) == 1 && has(name, `^\D`)
	})
	if plural < 0 {
		return m[2], amounts
	}
	for i, other := range list {
		total -= btoi(i != plural) * max(number(find(other, `^\d+`)), 1)
	}
	return strings.Replace(m[2], list[plural], fmt.Sprint(max(total, 1), " ", list[plural]), 1), amounts
}
