package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/input/spreadsheet"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// What the columns of a referee's own spreadsheet hold.

// otherHeadings name columns and keys. They are too loose to be labels in running text, and give way to those.
var otherHeadings = map[string]string{
	"armor": "ac", "armour": "ac", "defense": "ac", "defence": "ac", "def": "ac",
	"dice": "hd", "hds": "hd", "lv": "level", "health": "hp", "hits": "hp", "life": "hp",
	"at": "attacks", "atts": "attacks", "weapon": "attacks", "weapons": "attacks", "routine": "attacks",
	"tohit": "attack bonus", "hitbonus": "attack bonus", "atkbonus": "attack bonus", "fa": "fighting ability",
	"mov": "move", "moverate": "move", "mvmt": "move", "spd": "move", "mrl": "morale", "mor": "morale", "st": "saves",
	"savingthrw": "saves",
	"powers":     "special", "specials": "special", "sp": "special", "specialqualities": "special",
	"beast": "name", "foe": "name", "enemy": "name", "npc": "name", "title": "name", "species": "name",
	"init": "initiative modifier", "act": "action dice", "shock": "shock damage", "wil": "str dex wil",
	"cl": "challenge level", "inst": "instinct score", "instinct": "instinct score", "skill": "skill bonus",
}

// qualifiers end the headings of several columns for one thing, such as "Attack long". The fullest comes first.
var qualifiers = []string{
	"long", "full", "text", "detail", "details", "description", "routine", "turn", "base", "value", "score", "rating",
	"total", "max", "average", "avg", "dice", "roll", "melee", "short",
}

// labelOf returns the label that a heading stands for, or "". Of two for the same field, the lower rank is the better.
func labelOf(heading string) (label string, rank int) {
	if IsLabel(heading) {
		return heading, 0
	}
	bare, _ := cutBrackets(heading)
	key := labelKey(bare)
	if label := otherHeadings[key]; label != "" {
		return label, len(qualifiers) + 1
	}
	for i, qualifier := range qualifiers {
		stem, ok := strings.CutSuffix(key, qualifier)
		if f, known := labels[stem]; ok && known && len(stem) > 1 && f <= special {
			return stem, i + 1
		}
	}
	return "", 0
}

// IsHeading reports whether a heading or a key stands for a part of a stat block.
func IsHeading(heading string) bool {
	label, _ := labelOf(heading)
	return label != ""
}

// labelsOf returns the label of each heading, or "" for one that is not read.
func labelsOf(headings []string) []string {
	found := make([]string, len(headings))
	var holders, ranks [fields]int // the first is one more than the column's index
	for i, heading := range headings {
		label, rank := labelOf(heading)
		f, _ := fieldOf(label)
		switch alone := f < special || f == monsterName; {
		case label == "" || alone && holders[f] > 0 && ranks[f] <= rank:
			continue
		case alone && holders[f] > 0:
			found[holders[f]-1] = ""
		}
		found[i], holders[f], ranks[f] = label, i+1, rank
	}
	return found
}

// NotRead is the meaning of a column that is to be passed over.
const NotRead = "nothing"

// Meanings returns what a user may say that a column holds.
func Meanings() []string {
	return []string{
		"name", "AC", "ascending AC", "hit dice", "hit points", "attacks", "damage", "THAC0", "attack bonus",
		"movement",
		"saves", "morale", "alignment", "size", "special abilities", "description", "count", NotRead,
	}
}

// A Column is one of a sheet's, and what it holds.
type Column struct {
	Heading, Meaning string
	Sample           string // its first value
}

// Columns are those that the user has said the meaning of.
type Columns []Column

// ParseColumns reads such as "Toughness=hit dice".
func ParseColumns(given []string) (columns Columns, err error) {
	for _, text := range given {
		at := strings.LastIndexByte(text, '=')
		if at < 1 {
			return nil, fault.Errorf("a column is given as its heading, = and what it holds, like %q, and not %.60q",
				"Toughness=hit dice", text)
		}
		c := Column{Heading: strings.TrimSpace(text[:at]), Meaning: strings.TrimSpace(text[at+1:])}
		if !IsLabel(c.Meaning) {
			if c.Meaning, err = names.Pick("column", c.Meaning, Meanings(),
				func(m string) string { return m }); err != nil {
				return nil, err
			}
		}
		columns = append(columns, c)
	}
	return columns, nil
}

func (columns Columns) meaningOf(heading string) string {
	for _, c := range slices.Backward(columns) {
		if strings.EqualFold(oneLine(c.Heading), oneLine(heading)) {
			return c.Meaning
		}
	}
	return ""
}

// Rename puts labels in place of the headings in a sheet's header, and returns those that it found.
func (columns Columns) Rename(lines []spreadsheet.Line) (found []string) {
	isGiven := func(heading string) bool { return columns.meaningOf(heading) != "" }
	at := slices.IndexFunc(lines, func(line spreadsheet.Line) bool {
		return line.Filled() > 1 && slices.ContainsFunc(line.Cells, isGiven)
	})
	if at < 0 {
		return nil
	}
	header := lines[at].Cells
	var given [fields]bool
	for _, heading := range header {
		if f, ok := fieldOf(columns.meaningOf(heading)); ok {
			given[f] = f < special || f == monsterName
		}
	}
	for i, heading := range header {
		meaning := columns.meaningOf(heading)
		if meaning != "" {
			found = append(found, heading)
		}
		switch f, isLabel := fieldOf(heading); {
		case meaning == NotRead && !IsHeading(heading):
		case meaning == NotRead || meaning == "" && isLabel && given[f]:
			header[i] = "unread " + heading
		case meaning != "":
			header[i] = meaning
		}
	}
	return found
}

// ColumnsIn returns the columns of a sheet, each with the meaning that it would be read with.
func ColumnsIn(lines []spreadsheet.Line) (columns Columns) {
	at := slices.IndexFunc(lines, IsHeader)
	if at < 0 {
		at = slices.IndexFunc(lines, func(line spreadsheet.Line) bool { return line.Filled() > 2 })
	}
	if at < 0 || at == len(lines)-1 {
		return nil
	}
	for i, label := range labelsOf(lines[at].Cells) {
		c := Column{Heading: lines[at].Cells[i], Meaning: NotRead, Sample: lines[at+1].Cell(i)}
		if f, ok := fieldOf(label); ok {
			c.Meaning = ""
			for _, meaning := range Meanings() {
				if other, ok := fieldOf(meaning); ok && other == f {
					c.Meaning = meaning
				}
			}
		}
		if c.Heading != "" && c.Meaning != "" { // the rest are known, and are not for the user to change
			columns = append(columns, c)
		}
	}
	return columns
}

// Lacking returns what every monster needs and none of the columns holds.
func (columns Columns) Lacking() (lacking []string) {
	for _, need := range [][]string{{"AC", "ascending AC"}, {"hit dice", "hit points"}, {"attacks", "damage"}} {
		if !slices.ContainsFunc(columns, func(c Column) bool { return slices.Contains(need, c.Meaning) }) {
			lacking = append(lacking, need[0])
		}
	}
	return lacking
}

// Unread returns the headings of the columns that are not read.
func (columns Columns) Unread() (headings []string) {
	for _, c := range columns {
		if c.Meaning == NotRead {
			headings = append(headings, fmt.Sprintf("%.40s", c.Heading))
		}
	}
	return headings
}
