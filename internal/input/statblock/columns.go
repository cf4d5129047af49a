package statblock

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

// A book's table with a column for each of several monsters loses its grid when it is pasted. Each row is then a label
// and the cells run together, wrapped as they were on the page.

const (
	maxColumns   = 16
	maxRowLines  = 4 * maxColumns
	maxTableRows = 40
)

// A pastedRow is a label and all that follows it up to the next.
type pastedRow struct {
	field
	label, text string
	known       bool
}

// A pastedTable is the rows of one such table, and where it ends in its passage.
type pastedTable struct {
	rows       []pastedRow
	width, end int
}

var (
	endOfProse = lazy.MustCompile(`[a-z]{4}[.!?](?: |$)`)
)

// rowAt reads the label that a line begins with, and returns where its value begins.
func rowAt(text string, at int, line string) (row pastedRow, from int, ok bool) {
	if key, end := labelAt(text, at); end > 0 {
		m := mark{field: labels[key], key: key, start: at, end: end, lineStart: true}
		if label := text[at:end]; m.read(text) && m.capital && (m.colon || m.shaped ||
			label == strings.ToUpper(label)) {
			return pastedRow{field: m.field, label: oneLine(label), known: true}, m.end, true
		}
	}
	label := find(line, `^[A-Z][A-Z./ ]{2,}[A-Z]\b:? |^[A-Z][\w ./]{2,24}: `)
	return pastedRow{field: unused, label: strings.Trim(label, ": ")}, at + len(label), label != ""
}

// cutTable reads the rows from the start of a line on, and reports whether they have several columns.
func cutTable(text string, at int) (t pastedTable, ok bool) {
	seen := map[string]bool{}
	var rows []pastedRow // those after the last known label are not yet sure to be the table's
	from, wraps := at, true
	for lines := 0; at < len(text) && lines < maxRowLines && len(rows) < maxTableRows; lines++ {
		line, _, _ := strings.Cut(text[at:], "\n")
		row, start, isRow := rowAt(text, at, line)
		if line == "" || isRow && seen[labelKey(row.label)] || !row.known && endOfProse.MatchString(line) {
			break
		}
		if isRow {
			rows, from, lines = append(rows, row), start, 0
			seen[labelKey(row.label)] = true
			line, _, _ = strings.Cut(text[start:], "\n")
			at = start
		} else if rows == nil {
			return t, false
		}
		rows[len(rows)-1].text = text[from : at+len(line)]
		at += len(line) + 1
		if wraps = row.known || wraps && !isRow && has(line, `^[a-z\d(+]`); wraps {
			t.rows, t.end = slices.Clone(rows), at-1
		}
	}
	t.width = t.columns()
	return t, t.width > 1
}

// columns counts by armour class and hit dice, which are the plainest rows. They must agree, unless there are tabs.
func (t *pastedTable) columns() int {
	var counts [fields]int
	for _, row := range t.rows {
		if row.isCore() && !shapes[row.field].MatchString(strings.TrimSpace(row.text)) ||
			row.isCore() && has(row.text, `[A-Za-z]: `) { // a sentence, or two labels on each line
			return 0
		}
		if row.isCore() {
			counts[row.field] = len(gapsIn(row)) + 1
			if tabs := strings.Count(row.text, cellSign); tabs > 0 && row.field == armorClass {
				return min(tabs+1, maxColumns)
			}
		}
	}
	if n := counts[armorClass]; counts[hitDice] >= n && n <= maxColumns {
		return n
	}
	return 0
}

// A gap is a space in a row at which one cell may end and the next begin.
type gap struct{ at, likelihood int }

var (
	unfinishedCell = lazy.MustCompile(
		`(?i)(?:[,;:/+×&-]|\b(?:or|and|by|to|x|plus|per|in|of|with|vs\.?|as|up|fly|flying:|see))$`)
	continuedCell = lazy.MustCompile(`^(?:[(\[/×&*\p{Ll}]|[-+] |(?:HD|HP|Good|Evil|AA)\b)`)
)

// gapsIn finds where a row's cells may part, from left to right.
func gapsIn(row pastedRow) (gaps []gap) {
	text := strings.TrimRight(row.text, " ")
	first := strings.TrimLeft(text, " \n")
	depth := depths(text)
	for at := len(text) - len(first) + 1; at < len(text)-1; at++ {
		if text[at] != ' ' && text[at] != '\n' || depth[at] > 0 {
			continue
		}
		before, after := text[max(at-8, 0):at], text[at+1:]
		signed := after[0] == '+' && row.field != morale && row.field != attackBonus ||
			after[0] == '-' && (row.field == hitDice || row.field == damage)
		if strings.HasPrefix(after, cellSign) {
			gaps = append(gaps, gap{at, 10})
		} else if !strings.HasSuffix(before, cellSign) && !unfinishedCell.MatchString(before) &&
			(!continuedCell.MatchString(after[:min(len(after), 8)]) || has(after, `^d\d`)) && !signed {
			gaps = append(gaps, gap{at, 2*btoi(text[at] == '\n') + likeness(first, after)})
		}
	}
	return gaps
}

// likeness scores how far a text begins as a row's first cell does.
func likeness(first, text string) (score int) {
	isDigit := func(c byte) bool { return c >= '0' && c <= '9' }
	score = 3 * btoi(isDigit(first[0]) == isDigit(text[0]))
	const opening = `^\S+(?: [a-z]+)?`
	score += btoi(has(first, `^\d+ `) == has(text, `^\d+ `))
	return score + btoi(find(first, opening) == find(text, opening))
}

// cellsOf parts a row at its likeliest gaps. A row with none is one cell, which spans the table.
func cellsOf(row pastedRow, width int) (cells []string, sure bool) {
	gaps := gapsIn(row)
	if len(gaps) < width-1 {
		return slices.Repeat([]string{row.text}, width), len(gaps) == 0
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return b.likelihood - a.likelihood })
	sure = len(gaps) == width-1 || gaps[width-1].likelihood < gaps[width-2].likelihood
	gaps = gaps[:width-1]
	slices.SortFunc(gaps, func(a, b gap) int { return a.at - b.at })
	from := 0
	for _, g := range gaps {
		cells, from = append(cells, row.text[from:g.at]), g.at
	}
	return append(cells, row.text[from:]), sure
}

// entries gives each column its cells.
func (t *pastedTable) entries() []*Entry {
	entries := make([]*Entry, t.width)
	for i := range entries {
		entries[i] = &Entry{}
	}
	for _, row := range t.rows {
		cells, sure := cellsOf(row, t.width)
		for i, e := range entries {
			cell := oneLine(strings.ReplaceAll(cells[i], cellSign, ""))
			switch {
			case !row.known:
				e.addAside(row.label + ": " + cell)
			case sure || row.field == unused:
				e.set(row.field, row.label, cell)
			case row.field == alignment || row.field == size:
				e.set(row.field, row.label, cell)
				e.Guess("%.40q is taken as its part of the row %s", cell, row.label)
			default:
				e.set(row.field, row.label, cell)
				e.Warn("the columns of its table ran together, and %.60q may not be its part of the row %s",
					cell, row.label)
			}
		}
	}
	return entries
}

// apartByBars returns an entry for each column, if the values are those of several monsters with bars between them.
func (e *Entry) apartByBars() (entries []*Entry) {
	const bar = " | "
	width := strings.Count(e.values[armorClass], bar) + 1
	if width == 1 || width > maxColumns || strings.Count(e.values[hitDice], bar)+1 != width {
		return nil
	}
	for i := range width {
		column := *e
		for f, value := range e.values {
			if cells := strings.Split(value, bar); len(cells) == width {
				column.values[f] = Clean(cells[i])
			} else if len(cells) > 1 {
				column.Refuse(fmt.Errorf("%.60q is not a value for each of its %d columns", value, width))
			}
		}
		entries = append(entries, &column)
	}
	differ := hitDiceDiffer(entries)
	for i, column := range entries {
		if column.Name = e.Name + " (column " + itoa(i+1) + ")"; differ {
			column.Name = e.Name + " (" + find(column.values[hitDice], `^[^-+* ]*`) + " HD)"
		}
	}
	return entries
}
