package statblock

import (
	"slices"
	"strings"
)

// A tally is a block that is only a few numbers, each before or after its word and in any order, and then attacks:
// "4 HP, 1 Armor, WIL 12, spear (d8)".
type tally struct {
	words  []string // patterns. Every block has the first
	usual  []string // the number for each that is left out
	layout string   // puts the numbers under labels
}

// respell puts each such block of a text under labels.
func (t tally) respell(text string) string {
	if t.words == nil {
		return text
	}
	word := `(` + strings.Join(t.words, "|") + `)`
	pair := `(?i)(?:\b(\d+) ?` + word + `\b|\b` + word + `:? ?(\d+)\b)`
	var b strings.Builder
	for line := range strings.Lines(text) {
		from := 0
		for _, at := range pattern(pair+`(?:[,;.]? *`+pair+`)*`).FindAllStringIndex(line, maxFeatures) {
			pairs := pattern(pair).FindAllStringSubmatch(line[at[0]:at[1]], -1)
			rest := strings.TrimLeft(line[at[1]:], ",;. ")
			if labelled := t.labelled(pairs, rest); labelled != "" && !has(line, `\b(?:AC|HD)\b`) {
				b.WriteString(line[from:at[0]] + labelled)
				from = len(line) - len(rest)
			}
		}
		b.WriteString(line[from:])
	}
	return b.String()
}

// labelled returns one block's numbers and the label of what follows them, or "" if they are only words of a sentence.
func (t tally) labelled(pairs [][]string, rest string) string {
	numbers := slices.Clone(t.usual)
	for _, m := range pairs {
		i := slices.IndexFunc(t.words, func(word string) bool { return is(strings.ToLower(m[2]+m[3]), word) })
		numbers[max(i, 0)] = m[1] + m[4]
	}
	armed := has(rest, `(?i)^(?:\pL[^.:]{0,80}?\bd\d|\pL[^.:]{0,80}?\b\dd\d|\d \pL[^.:]{0,40}\(\d*d\d|no attacks?\b)`)
	if numbers[0] == "" || len(pairs) == 1 && !has(rest, `^\pL[\pL -]{2,30}\(\d*d\d`) {
		return ""
	}
	labelled := t.layout
	for _, n := range numbers {
		labelled = strings.Replace(labelled, "%s", n, 1)
	}
	switch {
	case armed:
		return labelled + ", Attacks: "
	case has(rest, `^\pL`):
		return labelled + ", Special: "
	}
	return labelled
}
