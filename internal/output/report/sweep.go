package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/riposte/riposte/internal/output/chart"
	"github.com/riposte/riposte/internal/output/narrate"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/lab"
)

// curveText words the points of a sweep.
type curveText struct{ *lab.Curve }

func (c curveText) value(p lab.Point) string {
	if c.Measure.Chance && p.Expedition != nil {
		return runsTextOf(p.Expedition).chance(p.Value)
	}
	if c.Measure.Chance {
		return oddsTextOf(p.Odds).chance(p.Value)
	}
	return amount(p.Value, p.CI, 2)
}

func (c curveText) chartValue(p lab.Point) chart.Value {
	return chart.Value{At: p.Value, Low: p.Range()[0], High: p.Range()[1], Text: c.value(p)}
}

func (c curveText) where(p lab.Point) string {
	var parts []string
	for i, a := range c.Axes {
		parts = append(parts, "the "+a.Name+" is "+p.At[i])
	}
	return names.List(parts, "and")
}

// numbers returns the values of the only axis, if they are numbers in order.
func (c curveText) numbers() (x []float64) {
	for _, text := range c.Axes[0].Values {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return nil
		}
		x = append(x, n)
	}
	if len(c.Axes) > 1 || len(x) < 2 ||
		!slices.IsSorted(x) && !slices.IsSortedFunc(x, func(a, b float64) int { return cmp.Compare(b, a) }) {
		return nil
	}
	return x
}

func (c curveText) headline() string {
	byValue := func(a, b lab.Point) int { return cmp.Compare(a.Value, b.Value) }
	low := slices.MinFunc(c.Points, byValue)
	high := slices.MaxFunc(c.Points, byValue)
	first := c.Points[0]
	last := c.Points[len(c.Points)-1]
	touch := func(a, b lab.Point) bool {
		return a.Range()[0] <= b.Range()[1]+1e-11 && b.Range()[0] <= a.Range()[1]+1e-11
	}
	switch {
	case touch(low, high):
		return fmt.Sprintf("The %s stays at about %s, whatever the value.", c.Measure.Name, c.value(first))
	case c.numbers() != nil && (touch(first, low) && touch(last, high) || touch(first, high) && touch(last, low)):
		trend := "falls"
		if last.Value > first.Value {
			trend = "rises"
		}
		return fmt.Sprintf("As the %s goes from %s to %s, the %s %s from %s to %s.",
			c.Axes[0].Name, first.At[0], last.At[0], c.Measure.Name, trend, c.value(first), c.value(last))
	}
	return fmt.Sprintf("The %s is highest, at %s, when %s, and lowest, at %s, when %s.",
		c.Measure.Name, c.value(high), c.where(high), c.value(low), c.where(low))
}

func (c curveText) table(points []lab.Point) [][]string {
	if points[0].Expedition != nil {
		return c.expeditionTable(points)
	}
	first := points[0].Odds.Sides[0].Name
	rows := [][]string{{c.Axes[0].Name, narrate.Verb(first, "win"), "any death", "mean deaths", "rounds"}}
	shown := slices.Contains([]string{"sides.0.win", "sides.0.any_death", "sides.0.deaths", "rounds.mean"},
		c.Measure.ID)
	if !shown {
		rows[0] = append(rows[0], c.Measure.Name)
	}
	for _, p := range points {
		f, side := oddsTextOf(p.Odds), p.Odds.Sides[0]
		row := []string{
			p.At[0], f.chance(side.Win), f.chance(side.AnyDeath), amount(side.Deaths, side.DeathsCI, 2), f.rounds(),
			c.value(p),
		}
		rows = append(rows, row[:len(rows[0])])
	}
	return rows
}

func (c curveText) grid() (table [][]string, heat chart.Heat) {
	heat = chart.Heat{
		XAxis:   c.Axes[1].Name,
		YAxis:   c.Axes[0].Name,
		Legend:  c.Measure.Name,
		Columns: c.Axes[1].Values,
		Rows:    c.Axes[0].Values,
	}
	table = [][]string{{c.Axes[0].Name + " ↓  " + c.Axes[1].Name + " →"}}
	table[0] = append(table[0], heat.Columns...)
	for row := range slices.Chunk(c.Points, len(heat.Columns)) {
		var values []chart.Value
		for _, p := range row {
			values = append(values, c.chartValue(p))
		}
		table = append(table, append(row[0].At[:1:1], names.Map(row, c.value)...))
		heat.Cells = append(heat.Cells, values)
	}
	return table, heat
}

// line draws one axis: as a curve if it is numbers, and else as bars.
func (c curveText) line(goal *chart.Value, marked ...int) chart.Body {
	line := chart.Curve{
		XAxis:   c.Axes[0].Name,
		YAxis:   c.Measure.Name,
		Percent: c.Measure.Chance,
		X:       c.numbers(),
		Goal:    goal,
		Marked:  marked,
	}
	bars := chart.Bars{
		Heading: c.Axes[0].Name,
		Axis:    c.Measure.Name,
		Percent: c.Measure.Chance,
		Labels:  c.Axes[0].Values,
	}
	for i, p := range c.Points {
		line.Values = append(line.Values, c.chartValue(p))
		bars.Rows = append(bars.Rows, []chart.Value{c.chartValue(p)})
		if marked == nil && (len(c.Points) <= 13 || i%(len(c.Points)-1) == 0) {
			line.Marked = append(line.Marked, i)
		}
	}
	if line.X == nil {
		return bars
	}
	return line
}

// finding ends a text with the method of one point, and with what any of them leaves out.
func (c curveText) finding(headline string, table [][]string, of lab.Point, body chart.Body) Finding {
	var p Page
	var notSimulated, notes, header []string
	for _, a := range c.Axes {
		header = append(header, a.Path)
	}
	var rows [][]string
	for _, point := range c.Points {
		facts := factsOfPoint(point)
		if rows == nil {
			rows = [][]string{slices.Concat(header, []string{c.Measure.ID, "low", "high"}, facts.columns)}
		}
		notSimulated = names.Add(notSimulated, facts.notSimulated...)
		notes = names.Add(notes, facts.notes...)
		figures := []float64{point.Value, point.Range()[0], point.Range()[1]}
		rows = append(rows, slices.Concat(point.At, names.Map(figures, csvNumber), facts.cells))
	}
	facts := factsOfPoint(of)
	how := fmt.Sprintf("%s Rules, when %s: %s.", facts.method, c.where(of), facts.rules)
	p.Wrap("", headline)
	p.Linef("")
	p.Table(table, 1)
	p.Linef("")
	p.wrapAs(Method, "", how)
	p.Notes(notSimulated, notes)
	return p.finding(rows, chart.Figure{Title: headline, Note: how, Body: body})
}

// Sweep words a measure over one or two values.
func Sweep(of *lab.Curve) Finding {
	c := curveText{of}
	if len(c.Axes) == 2 {
		table, heat := c.grid()
		return c.finding(c.headline(), table, c.Points[0], heat)
	}
	return c.finding(c.headline(), c.table(c.Points), c.Points[0], c.line(nil))
}

// Tuning words the value that is nearest to a goal.
func Tuning(t *lab.Tuning) Finding {
	c, goal := curveText{&t.Curve}, fmt.Sprintf("%.4g", t.Goal)
	if c.Measure.Chance {
		goal = fmt.Sprintf("%.4g%%", 100*t.Goal)
	}
	headline := fmt.Sprintf("The %s comes nearest to %s when %s: it is then %s.",
		c.Measure.Name, goal, c.where(t.Best), c.value(t.Best))
	if !t.Reached {
		headline += " No value that was tried reaches the goal."
	}
	if len(t.AsNear) > 0 {
		headline += " These may be as near: " + listSome(t.AsNear, 5) + "."
	}
	f := c.finding(headline, c.table(t.Neighbours), t.Best,
		c.line(&chart.Value{At: t.Goal, Text: "the goal, " + goal}, slices.Index(c.Axes[0].Values, t.Best.At[0])))
	f.Figure.Note += " Values far from the goal had fewer fights; the band is the 95% interval."
	return f
}
