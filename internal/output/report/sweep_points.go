package report

import (
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// pointFacts are what a sweep says of one point, whether that is a fight or an expedition.
type pointFacts struct {
	columns, cells      []string // for a spreadsheet
	method, rules       string
	notSimulated, notes []string
}

func factsOfPoint(p lab.Point) pointFacts {
	if r := p.Expedition; r != nil {
		figures := []float64{r.Finished, r.TurnedBack, r.Beaten, r.AnyLost, r.Deaths}
		return pointFacts{
			columns:      []string{"finished", "turned_back", "beaten", "any_lost", "deaths", "runs"},
			cells:        append(names.Map(figures, csvNumber), strconv.Itoa(r.Runs)),
			method:       strings.Replace(runsTextOf(r).precision(), " runs,", " runs for each value,", 1),
			rules:        rulesetText(&odds.Result{Base: r.Base, Rules: r.Rules}) + ". Assumed then: " + r.Assumed,
			notSimulated: r.NotSimulated,
			notes:        r.Notes,
		}
	}
	r, side := p.Odds, p.Odds.Sides[0]
	figures := []float64{side.Win, side.AnyDeath, side.Deaths, r.Rounds.Mean}
	facts := pointFacts{
		columns:      []string{"win", "any_death", "deaths", "rounds", "method", "fights"},
		cells:        append(names.Map(figures, csvNumber), string(r.Method), strconv.Itoa(r.Fights)),
		method:       "Solved exactly.",
		rules:        rulesetText(r),
		notSimulated: r.NotSimulated,
		notes:        r.Notes,
	}
	if r.Method == odds.Simulated {
		facts.method = strings.Replace(oddsTextOf(r).method(), " fights,", " fights for each value,", 1)
	}
	return facts
}

func (c curveText) expeditionTable(points []lab.Point) [][]string {
	rows := [][]string{{c.Axes[0].Name, "finishes", "is beaten", "loses a character", "any death", "mean deaths"}}
	for _, p := range points {
		t := runsTextOf(p.Expedition)
		row := []string{
			p.At[0], t.chance(t.Finished), t.chance(t.Beaten), t.chance(t.AnyLost), t.chance(t.AnyDeath),
			amount(t.Deaths, &t.DeathsCI, 2),
		}
		if c.Measure.ID == "turned_back" {
			rows[0][4], row[4] = "turns back", t.chance(t.TurnedBack)
		}
		rows = append(rows, row)
	}
	return rows
}
