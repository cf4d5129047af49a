package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/output/chart"
	"github.com/riposte/riposte/internal/ruleset/tabular"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/lab"
)

// A Scorecard words a ruleset's report.
type Scorecard struct{ *lab.Scorecard }

func (s Scorecard) measure(id string) lab.Measure {
	return s.Measures[slices.IndexFunc(s.Measures, func(m lab.Measure) bool { return m.ID == id })]
}

func (s Scorecard) isBase() bool { return len(s.Shares) == 0 }

// change words a difference, or gives a dot for one that cannot be told from none.
func change(m lab.Measure, e lab.Estimate) string {
	if e.Holds(0) {
		return "·"
	}
	return signed(m, e.Value)
}

func signed(m lab.Measure, value float64) string {
	if m.Chance {
		return fmt.Sprintf("%+.1f", 100*value)
	}
	return fmt.Sprintf("%+.2f", value)
}

func marginText(m lab.Measure, e lab.Estimate) string {
	return strings.TrimPrefix(signed(m, marginOfError(e)), "+")
}

// Headline names the largest changes, among those that can be told from none.
func (s Scorecard) Headline() string {
	if s.isBase() {
		at := func(id string) string {
			i := slices.IndexFunc(s.Lines, func(l lab.Line) bool { return l.Measure == id && l.Level == s.Levels[1] })
			return measureText(s.measure(id), s.Lines[i].Base.Value)
		}
		const headline = "In %s with no house rules, at level %d, a party's fight takes %s rounds " +
			"and kills %s of it, and %s of the weapons are good ones."
		return fmt.Sprintf(headline, s.Base, s.Levels[1], at("rounds"), at("lethality"), at("variety"))
	}
	size := func(l lab.Line) float64 {
		surely := max(l.Change.CI[0], -l.Change.CI[1], 0) // an interval may be lopsided
		if s.measure(l.Measure).Chance {
			return surely
		}
		return surely / l.Base.Value / 3
	}
	lines := slices.DeleteFunc(slices.Clone(s.Lines), func(l lab.Line) bool { return size(l) < 0.01 })
	slices.SortStableFunc(lines, func(a, b lab.Line) int { return cmp.Compare(size(b), size(a)) })
	var told, phrases []string
	for _, l := range lines {
		if m := s.measure(l.Measure); len(told) < 3 && !slices.Contains(told, m.ID) {
			told = append(told, m.ID)
			from, to := measureText(m, l.Base.Value), measureText(m, l.Ruleset.Value)
			phrases = append(phrases, fmt.Sprintf("%s at level %d from %s to %s", m.Name, l.Level, from, to))
		}
	}
	if told == nil {
		return fmt.Sprintf("Beside %s, this ruleset changes little in these fights: no measure moves by a point.",
			s.Base)
	}
	return fmt.Sprintf("Beside %s, this ruleset moves %s.", s.Base, names.List(phrases, "and"))
}

// Tables returns the scorecard, each rule's share, and the pairs.
func (s Scorecard) Tables() []tabular.Table {
	card := tabular.Table{
		Title:   "The scorecard",
		Columns: []string{"measure", "level", s.Base, "ruleset", "change", "±"},
	}
	for i, l := range s.Lines {
		m := s.measure(l.Measure)
		name := ""
		if i%len(s.Levels) == 0 {
			name = m.Name
		}
		level, base := strconv.Itoa(l.Level), measureText(m, l.Base.Value)
		if s.isBase() {
			card.Add(name, level, base, marginText(m, l.Base))
		} else {
			card.Add(name, level, base, measureText(m, l.Ruleset.Value), change(m, l.Change), marginText(m, l.Change))
		}
	}
	if s.isBase() {
		card.Columns = append(card.Columns[:3], "±")
		return []tabular.Table{card}
	}
	card.Notes = []string{"Changes of a chance are in points. " +
		"A dot is a change that cannot be told from none, and ± is its 95% interval."}
	return []tabular.Table{card, s.shares(), s.pairs()}
}

func (s Scorecard) shares() tabular.Table {
	t := tabular.Table{
		Title: "Each rule's share: what it adds to the others",
		Columns: []string{
			"rule", "kills", "armour", "shooting", "reach", "lethality", "rounds", "rolls", "variety", "attrition",
		},
		Notes: []string{
			fmt.Sprintf("Each is found by leaving the rule out, and is the mean over the levels; "+
				"variety is at level %d. ", s.Levels[1]) +
				"A row of dots is a rule that these fights do not call on, or that changes little.",
		},
	}
	for _, share := range s.Shares {
		row := []string{share.Rule}
		for i, m := range s.Measures {
			row = append(row, change(m, share.Changes[i]))
		}
		t.Add(row...)
		if len(share.Also) > 0 {
			t.Notes = append(t.Notes, fmt.Sprintf("The share of %s includes %s, which cannot be on without it.",
				share.Rule, names.List(share.Also, "and")))
		}
	}
	return t
}

func (s Scorecard) pairs() tabular.Table {
	const mostShown = 10
	t := tabular.Table{
		Title:   "Pairs that do more or less together than apart",
		Columns: []string{"rules", "measure", "apart", "together"},
	}
	for _, pair := range s.Pairs[:min(len(s.Pairs), mostShown)] {
		m := s.measure(pair.Measure)
		t.Add(pair.Rules[0]+" + "+pair.Rules[1], m.Name, signed(m, pair.Apart.Value), signed(m, pair.Together.Value))
	}
	switch {
	case len(s.Shares) == 1:
		t.Notes = []string{"There is only one rule."}
	case len(s.Pairs) == 0:
		t.Notes = []string{"None clearly does: the rules' effects add up."}
	case len(s.Pairs) > mostShown:
		t.Notes = []string{fmt.Sprintf("These are the largest of %d.", len(s.Pairs))}
	}
	if len(s.PairsTried) < len(s.Shares) {
		t.Notes = append(t.Notes,
			"Pairs were tried among the rules that matter most: "+names.List(s.PairsTried, "and")+".")
	}
	return t
}

var scorecardAxes = map[string]string{
	"quick_kills": "duels over in round 1",
	"lethality":   "share of the party dead",
	"attrition":   "share of the party lost",
	"rounds":      "rounds",
	"rolls":       "rolls",
	"variety":     "share of weapons",
}

func (s Scorecard) levelsFigure() chart.Figure {
	panels := chart.Panels{}
	if !s.isBase() {
		panels.Series = []string{s.Base, "this ruleset"}
	}
	for i, m := range s.Measures {
		bars := chart.Bars{
			Heading: names.Sentence(m.Name),
			Percent: m.Chance,
			Axis:    cmp.Or(scorecardAxes[m.ID], "chance to beat a twin"),
		}
		for _, l := range s.Lines[i*len(s.Levels):][:len(s.Levels)] {
			bars.Labels = append(bars.Labels, fmt.Sprint("level ", l.Level))
			bars.Rows = append(bars.Rows,
				[]chart.Value{chartValue(m, l.Base), chartValue(m, l.Ruleset)}[:max(len(panels.Series), 1)])
		}
		panels.Each = append(panels.Each, bars)
	}
	return chart.Figure{Title: s.Headline(), Note: "Lines are 95% intervals. " + methodText(s.Study), Body: panels}
}

// Finding returns the scorecard for a terminal, a spreadsheet and a picture.
func (s Scorecard) Finding() Finding {
	var p Page
	p.Wrap("", s.Headline())
	for _, t := range s.Tables() {
		p.lineAs(Heading, "\n%s", t.Title)
		if len(t.Rows) > 0 {
			p.Table(append([][]string{t.Columns}, t.Rows...), 1)
		}
		if len(t.Notes) > 0 {
			p.wrapAs(Method, "", strings.Join(t.Notes, " "))
		}
	}
	p.Linef("")
	for _, m := range s.Measures {
		p.wrapAs(Method, fmt.Sprintf("%-25s", m.Name), m.Means)
	}
	rows := [][]string{{"what", "rule", "measure", "level", "value", "low", "high"}}
	add := func(what, rule, measure, level string, e lab.Estimate) {
		rows = append(rows, append([]string{what, rule, measure, level}, estimateCells(e)...))
	}
	for _, l := range s.Lines {
		for i, e := range []lab.Estimate{l.Base, l.Ruleset, l.Change} {
			add([...]string{"base", "ruleset", "change"}[i], "", l.Measure, strconv.Itoa(l.Level), e)
		}
	}
	for _, share := range s.Shares {
		for i, e := range share.Changes {
			add("share", share.Rule, s.Measures[i].ID, "", e)
		}
	}
	for _, pair := range s.Pairs {
		add("apart", strings.Join(pair.Rules[:], " + "), pair.Measure, "", pair.Apart)
		add("together", strings.Join(pair.Rules[:], " + "), pair.Measure, "", pair.Together)
	}
	how := "Every ruleset meets the same fights and dice."
	if s.isBase() {
		how = "Add --rule or a ruleset file to score it beside this."
	}
	if s.Plays != nil {
		p.Linef("")
		p.lineAs(Heading, "Five characters of level 4 against four ogres, under each kind of play")
		p.addPlays(s.Plays)
	}
	p.addMethod(s.Study, how)
	return p.finding(rows, s.levelsFigure())
}
