// Package report writes results for people and for spreadsheets.
package report

import (
	"encoding/csv"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/odds"
)

// A Page gathers text, so that it is written in one piece.
type Page struct{ strings.Builder }

const width = 100

// Linef adds a line.
func (p *Page) Linef(format string, args ...any) { fmt.Fprintf(&p.Builder, format+"\n", args...) }

// Wrap adds a paragraph, broken into lines. The first begins with lead, and the rest are indented as far.
func (p *Page) Wrap(lead, text string) {
	line, empty := lead, true
	for word := range strings.FieldsSeq(text) {
		if !empty && len([]rune(line+word)) >= width {
			p.Linef("%s", line)
			line, empty = strings.Repeat(" ", len([]rune(lead))), true
		}
		if !empty {
			line += " "
		}
		line, empty = line+word, false
	}
	p.Linef("%s", line)
}

// Table adds rows in columns. A column is aligned right if its place is at least firstRight.
func (p *Page) Table(rows [][]string, firstRight int) {
	var widths []int
	for _, row := range rows {
		widths = append(widths, make([]int, max(len(row)-len(widths), 0))...)
		for i, cell := range row {
			widths[i] = max(widths[i], len([]rune(cell)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if i < firstRight {
				fmt.Fprintf(&line, "%-*s  ", widths[i], cell)
			} else {
				fmt.Fprintf(&line, "%*s  ", widths[i], cell)
			}
		}
		p.Linef("%s", strings.TrimRight(line.String(), " "))
	}
}

// AllLeft is the firstRight of a table of text.
const AllLeft = 1 << 10

// Notes adds what is not simulated, and notes on the input.
func (p *Page) Notes(notSimulated, notes []string) {
	var kinds []string
	abilities := map[string][]string{}
	for _, item := range notSimulated {
		kind, ability, _ := strings.Cut(item, ": ")
		kinds, abilities[kind] = names.Add(kinds, kind), append(abilities[kind], ability)
	}
	for _, kind := range kinds {
		p.Wrap("Not simulated: ", kind+": "+strings.Join(abilities[kind], ", ")+".")
	}
	for _, note := range notes {
		p.Wrap("Note: ", note+map[bool]string{false: "."}[strings.HasSuffix(note, "?")])
	}
}

// places returns how many decimal places of a value are known, given its interval; most if it is exact.
func places(ci *odds.Interval, scale float64, most int) int {
	if ci == nil {
		return most
	}
	return min(max(int(math.Floor(-math.Log10((ci[1]-ci[0])*scale/10))), 0), most)
}

// Percent shows a chance to some decimal places, and never rounds a possibility to nothing or to certainty.
func Percent(chance float64, decimals int) string {
	step := math.Pow10(-decimals)
	switch percent := chance * 100; {
	case percent < 1e-10:
		return "0%"
	case percent > 100-1e-10:
		return "100%"
	case percent < step/2:
		return fmt.Sprintf("<%.*f%%", decimals, step)
	case percent > 100-step/2:
		return fmt.Sprintf(">%.*f%%", decimals, 100-step)
	default:
		return fmt.Sprintf("%.*f%%", decimals, percent)
	}
}

// Thousands shows a whole number with commas.
func Thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Thousands(n/1000), n%1000)
}

// CSV returns rows for a spreadsheet. Text that a spreadsheet would run as a formula gets an apostrophe before it.
func CSV(rows [][]string) string {
	var b strings.Builder
	w := csv.NewWriter(&b)
	for _, row := range rows {
		_ = w.Write(names.Map(row, func(cell string) string { // a strings.Builder cannot fail
			if _, err := strconv.ParseFloat(cell, 64); err != nil && len(cell) > 1 && strings.ContainsAny(cell[:1], "=+-@\t\r") {
				return "'" + cell
			}
			return cell
		}))
	}
	w.Flush()
	return b.String()
}

func number(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }
