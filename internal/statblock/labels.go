package statblock

import (
	"regexp"
	"slices"
	"strings"
)

// A field is one labelled part of a stat block.
type field int

const (
	armorClass field = iota
	ascendingAC
	hitDice
	hitPoints
	attacks
	thac0
	movement
	saves
	morale
	alignment
	size
	special
	experience
	appearing
	treasure
	fields
)

var labels = [fields]string{
	armorClass: `armou?r class|ac`, ascendingAC: `aac`, hitDice: `hit dice|hd`, hitPoints: `hit points|hp`,
	attacks: `attacks?|att|atk`, thac0: `thac[0o]`, movement: `movement|move|mv`, saves: `saving throws|saves?|sv`,
	morale: `morale|ml`, alignment: `alignment|al`, size: `size`, special: `special|sa`,
	experience: `xp`, appearing: `number appearing|na`, treasure: `treasure type|tt`,
}

var (
	labelPattern = regexp.MustCompile(`(?i)\b(?:(` + strings.Join(labels[:], `)|(`) + `))\b[.:]*`)
	opensBlock   = regexp.MustCompile(`(?i)\b(?:armou?r class|a?ac)\b[.:\s]*(?:[-\[\d]|no hit roll)`)
	hasHitDice   = regexp.MustCompile(`(?i)\b(?:hit dice|hd)\b[.:\s]*[\d½]`)
)

// LooksLikeBlock reports whether a text holds a stat block, and is not just a name.
func LooksLikeBlock(text string) bool {
	return opensBlock.MatchString(text) || hasHitDice.MatchString(text) || strings.Contains(text, "\n")
}

// labelAt returns the field of a match of labelPattern.
func labelAt(match []int) field {
	return field(slices.IndexFunc(match[2:], func(place int) bool { return place >= 0 }) / 2)
}

// wholeLabel reads a table's left-hand cell.
func wholeLabel(cell string) (field, bool) {
	if m := labelPattern.FindStringSubmatchIndex(cell); m != nil && m[0] == 0 && m[1] == len(cell) {
		return labelAt(m), true
	}
	return 0, false
}

// splitFields cuts an inline block at its labels, and returns what stands before the first. A label
// inside brackets, or one that was seen already, is only a word.
func splitFields(text string) (title string, values map[field]string) {
	values = map[field]string{}
	depth, current, from := depths(text), field(-1), 0
	finish := func(to int) {
		if value := strings.Trim(text[from:to], " ,;|:"); current < 0 {
			title = value
		} else {
			values[current] = value
		}
	}
	for _, m := range labelPattern.FindAllStringSubmatchIndex(text, -1) {
		f, rest := labelAt(m), strings.TrimSpace(text[m[1]:])
		_, seen := values[f]
		numbered := rest != "" && strings.ContainsRune("0123456789-[½", []rune(rest)[0])
		switch {
		case depth[m[0]] > 0 || seen || f == current || current == special:
		case f == hitPoints && !numbered:
		case current < 0 && !numbered && f != armorClass: // part of the name
		default:
			finish(m[0])
			current, from = f, m[1]
		}
	}
	finish(len(text))
	return title, values
}

// depths returns how many brackets are open at each byte.
func depths(text string) []int {
	depth, open := make([]int, len(text)+1), 0
	for i := range len(text) {
		depth[i] = open
		switch text[i] {
		case '(', '[':
			open++
		case ')', ']':
			open = max(open-1, 0)
		}
	}
	return depth
}

// splitOutside cuts a text at a pattern wherever no bracket is open, and drops empty parts.
func splitOutside(text string, separator *regexp.Regexp) (parts []string) {
	depth, from := depths(text), 0
	for _, m := range append(separator.FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		if depth[m[0]] == 0 {
			if part := strings.TrimSpace(text[from:m[0]]); part != "" {
				parts = append(parts, part)
			}
			from = m[1]
		}
	}
	return parts
}
