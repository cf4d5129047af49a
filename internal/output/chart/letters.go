package chart

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Letters returns the chart as lines of text, for a forum that takes no picture. A heat map has none: its table is
// its text.
func (f Figure) Letters() []string {
	switch body := f.Body.(type) {
	case Bars:
		return body.letters(body.Series)
	case Panels:
		var lines []string
		for _, bars := range body.Each {
			lines = append(lines, bars.letters(body.Series)...)
		}
		return lines
	case Curve:
		bars := Bars{Heading: body.YAxis + ", by " + body.XAxis, Percent: body.Percent}
		for i, x := range body.X {
			bars.Labels = append(bars.Labels, strconv.FormatFloat(x, 'g', 6, 64))
			bars.Rows = append(bars.Rows, body.Values[i:i+1])
		}
		return bars.letters(nil)
	}
	return nil
}

func (b Bars) letters(series []string) (lines []string) {
	const longest = 25.0
	most := 0.0
	if b.Percent {
		most = 1
	}
	for _, row := range b.Rows {
		for _, v := range row {
			most = max(most, math.Abs(v.At))
		}
	}
	if b.Heading != "" {
		lines = append(lines, b.Heading)
	}
	for i, row := range b.Rows {
		for j, v := range row {
			label, name := b.Labels[i], ""
			if j > 0 {
				label = ""
			}
			if j < len(series) {
				name = series[j]
			}
			bar := strings.Repeat("█", int(math.Round(longest*math.Abs(v.At)/max(most, 1e-9))))
			line := fmt.Sprintf("%-*s %-*s %s %s", widest(b.Labels), label, widest(series), name, bar, v.Text)
			lines = append(lines, strings.Join(strings.Split(line, "\n"), " "))
		}
	}
	return lines
}

func widest(texts []string) (width int) {
	for _, text := range texts {
		width = max(width, utf8.RuneCountInString(text))
	}
	return width
}
