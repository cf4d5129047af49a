package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/input/spreadsheet"
	"github.com/riposte/riposte/internal/ruleset/tabular"
	"github.com/riposte/riposte/internal/text/lazy"
)

// InRows finds the stat blocks in a table, whose labels are a header row or else its first column. title names those
// with no name. It also returns the headings that it does not know.
func InRows(lines []spreadsheet.Line, title string) (entries []*Entry, unknown []string) {
	if at := slices.IndexFunc(lines, IsHeader); at >= 0 {
		return underHeader(lines[at], lines[at+1:])
	}
	if hasLabelColumn(lines) {
		return besideLabels(lines, title), nil
	}
	return nil, nil
}

// IsHeader reports whether a row is the headings of a sheet of monsters.
func IsHeader(line spreadsheet.Line) bool {
	core, known, values := false, 0, 0
	for _, cell := range line.Cells {
		label, _ := labelOf(cell)
		f, ok := fieldOf(label)
		core = core || ok && f.isCore()
		known += btoi(ok)
		values += btoi(!ok && has(cell, `^[-\[]?\d`))
	}
	return core && known >= 2 && values == 0 && (len(line.Cells) > 2 || labelKey(line.Cell(1)) != "special")
}

func hasLabelColumn(lines []spreadsheet.Line) bool {
	seen := map[field]bool{}
	for _, line := range lines {
		if f, ok := fieldOf(line.Cell(0)); ok && f < special {
			seen[f] = true
		}
	}
	return len(seen) > 1 && (seen[armorClass] || seen[ascendingAC] || seen[hitDice]) &&
		!slices.ContainsFunc(lines, IsHeader)
}

func underHeader(header spreadsheet.Line, rows []spreadsheet.Line) (entries []*Entry, unknown []string) {
	headings := labelsOf(header.Cells)
	isArenas := slices.ContainsFunc(headings, func(h string) bool { return labelKey(h) == arenaRatingLabel })
	named := false
	for i, heading := range header.Cells {
		if key := labelKey(heading); key == traitsTitle || key == arenaKindLabel && isArenas {
			headings[i] = heading
		}
		f, ok := fieldOf(headings[i])
		named = named || ok && f == monsterName
	}
	for i, heading := range header.Cells {
		switch {
		case headings[i] != "":
		case !named && len(rows) > 0 && has(rows[0].Cell(i), `\pL{2}`):
			headings[i], named = "name", true
		case heading != "":
			unknown = append(unknown, heading)
		}
	}
	for _, row := range rows {
		if row.Filled() > 1 && !IsHeader(row) { // a cell by itself heads a section, or is a footnote
			entries = append(entries, entryInRow(headings, row))
		}
	}
	return entries, unknown
}

func entryInRow(headings []string, row spreadsheet.Line) *Entry {
	e := &Entry{Place: row.Place}
	for i, cell := range row.Cells {
		switch {
		case cell == "":
		case i >= len(headings):
			e.Refuse(fmt.Errorf("the row has more cells than the header; put quotes round a value with a comma in it"))
		case labelKey(headings[i]) == traitsTitle:
			e.AddFeature(traitsTitle, cell)
		case labelKey(headings[i]) == arenaKindLabel:
			e.AddFeature(arenaKindLabel+" "+cell, "")
		default:
			e.setCell(headings[i], cell)
		}
	}
	return e
}

// typesetting is what a sheet has when it is kept for LaTeX to print.
var typesetting = strings.NewReplacer(`\?`, "/", `\+`, " + ", `\x `, "×", `\times`, "×", `\,`, " ", `\%`, "%",
	"~", " ")

var dateAsNumber = lazy.MustCompile(
	`^(?:[345]\d{4}(?:\.0+)?|\d\d?-\d\d?-\d{2,4}|0\d/\d\d?(?:/\d+)?|\d\d?\. ?\pL{3,4}\.?)$`,
)

func (e *Entry) setCell(label, cell string) {
	f, ok := fieldOf(label)
	if has(cell, `^'[-=+@]`) { // the apostrophe that keeps it from being a formula
		cell = cell[1:]
	}
	if ok && f < special {
		cell = typesetting.Replace(cell)
	}
	switch {
	case !ok || f == ofSystem && !isSystem(cell):
	case f < special && (tabular.LooksLikeDate(cell) || dateAsNumber.MatchString(cell)):
		e.Refuse(fmt.Errorf("%s is %.40q, a date: the spreadsheet has made it of something like 1-1, 1-6 or 1/2. "+
			"Format the column as text, and type it again", label, cell))
	case f < special && has(cell, `^#[A-Z/0]+[!?]$`):
		e.Refuse(fmt.Errorf("%s is %.40q: the spreadsheet took it for a formula. "+
			"Format the column as text, and type it again", label, cell))
	default:
		e.set(f, label, cell)
	}
}

// besideLabels reads a table with a column for each monster, or with labels and values in pairs.
func besideLabels(lines []spreadsheet.Line, title string) (entries []*Entry) {
	var current []*Entry
	var seen [fields]bool
	var headings spreadsheet.Line
	for i, line := range lines {
		f, ok := fieldOf(line.Cell(0))
		if !ok && current == nil {
			headings = line
			continue
		}
		if current == nil || ok && seen[f] && f < special {
			current, seen = columnsOf(lines[i:], headings, title), [fields]bool{}
			entries = append(entries, current...)
		}
		seen[f] = seen[f] || ok
		for column, e := range current {
			e.addRow(line, column+1, len(current) == 1)
		}
	}
	return entries
}

func (e *Entry) addRow(line spreadsheet.Line, column int, paired bool) {
	for column > 1 && line.Cell(column) == "" { // a merged cell
		column--
	}
	if !IsLabel(line.Cell(0)) {
		e.AddFeature(line.Cell(0), line.Cell(column))
	}
	e.setCell(line.Cell(0), line.Cell(column))
	for i := 2; paired && i < len(line.Cells); i += 2 {
		e.setCell(line.Cell(i), line.Cell(i+1))
	}
}

func columnsOf(lines []spreadsheet.Line, headings spreadsheet.Line, title string) (entries []*Entry) {
	width := 1
	for _, line := range lines[:min(len(lines), int(fields))] {
		if f, ok := fieldOf(line.Cell(0)); ok && f.isCore() && !IsLabel(line.Cell(2)) {
			width = max(width, line.Filled()-1)
		}
	}
	for column := 1; column <= width; column++ {
		e := &Entry{Place: lines[0].Place}
		if heading := Clean(headings.Cell(column)); width > 1 &&
			!strings.Contains(strings.ToLower(heading), strings.ToLower(find(title, `^[^,(*]*[^,(* ]`))) {
			e.Name = title + ", " + cmp.Or(heading, "column "+itoa(column))
		} else if width > 1 ||
			title == "" {
			e.Name = cmp.Or(heading, Clean(headings.Cell(0)))
		}
		entries = append(entries, e)
	}
	return entries
}
