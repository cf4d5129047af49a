// Package spreadsheet reads rows of cells from the files that spreadsheets save.
//
// CSV with any usual separator, and each sheet of a workbook, become lists of [Line]: cells of text, with the place to
// name in a message. What the cells mean is left to the caller.
package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// A Line is a row that has something in it.
type Line struct {
	fault.Place
	Cells []string
}

// Cell returns a cell, or "" past the last.
func (l Line) Cell(i int) string {
	if i < len(l.Cells) {
		return l.Cells[i]
	}
	return ""
}

// Filled returns how many cells are not empty.
func (l Line) Filled() (n int) {
	for _, cell := range l.Cells {
		if cell != "" {
			n++
		}
	}
	return n
}

func keep(lines []Line, place fault.Place, cells []string) []Line {
	if line := (Line{place, names.Map(cells, strings.TrimSpace)}); line.Filled() > 0 {
		return append(lines, line)
	}
	return lines
}

// maxCSVCells is the most cells of a CSV file, counted by the marks between them. The end of a row counts as five.
const maxCSVCells = 5_000_000

// ReadCSV reads text whose cells are parted by commas, semicolons, tabs or bars: whichever gives the first rows most
// cells.
func ReadCSV(text, source string) ([]Line, error) {
	if rest, ok := strings.CutPrefix(text, "sep="); ok { // Excel's hint
		_, rest, _ = strings.Cut(rest, "\n")
		text = "\n" + rest
	}
	separators := max(strings.Count(text, ","), strings.Count(text, ";"), strings.Count(text, "\t"),
		strings.Count(text, "|"))
	if separators+5*strings.Count(text, "\n") > maxCSVCells {
		return nil, fault.Place{Source: source}.Errorf("a CSV file has at most %d cells", maxCSVCells)
	}
	const sample = 6
	widest := func(separator rune) (most int) {
		lines, _ := split(text, source, separator, sample) // the rows before a mistake are enough to judge by
		for i := 1; i < len(lines); i++ {
			most = max(most, min(len(lines[i-1].Cells), len(lines[i].Cells)))
		}
		return most
	}
	separator := slices.MaxFunc([]rune{',', ';', '\t', '|'}, func(a, b rune) int { return widest(a) - widest(b) })
	return split(text, source, separator, -1)
}

func split(text, source string, separator rune, most int) (lines []Line, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for len(lines) != most {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return lines, fault.Place{Source: source}.Wrap(err)
		}
		line, _ := r.FieldPos(0)
		lines = keep(lines, fault.Place{Source: source, Line: line}, cells)
	}
	return lines, nil
}
