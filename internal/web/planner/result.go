package planner

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/web/draft"
	"github.com/riposte/riposte/internal/web/work"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// usual is enough runs to tell a change of a few points, and few enough to follow an edit.
var usual = odds.Options{Seed: 1, Fights: 2000}

type resultView struct {
	Finding *report.Finding
	Story   *report.Story
	Problem error
}

// result answers the plan's question: how it goes, what a rule does, how many foes, or one run's story.
func result(ctx context.Context, w http.ResponseWriter, r *http.Request, t *trip) error {
	var v resultView
	d, err := t.whole()
	if err == nil {
		err = v.answer(ctx, d, r.Form)
	}
	if err = cmp.Or(ctx.Err(), err); fault.Is(err) {
		v, err = resultView{Problem: withoutLines(err, false)}, nil
	}
	if err != nil {
		return err
	}
	return pages.Fragment(w, "result", v)
}

func (v *resultView) answer(ctx context.Context, d *dungeon.Dungeon, form url.Values) error {
	switch form.Get("ask") {
	case "rule":
		return v.compare(ctx, d, form.Get("rule"))
	case "tune":
		return v.tune(ctx, d, form)
	case "story":
		number, err := setting.ParseNumber("the run's number", form.Get("run"), 1, usual.Fights)
		if err != nil {
			return fault.Errorf("%w", err)
		}
		v.Story, err = report.Tell(d, usual.Seed, number)
		return err
	}
	found, err := run(ctx, d)
	if err == nil {
		v.Finding = new(report.Expedition(found))
	}
	return err
}

func run(ctx context.Context, d *dungeon.Dungeon) (*expedition.Result, error) {
	found, err := expedition.Run(ctx, work.SealedExpedition(d), usual)
	if err == nil {
		nameRules(d, found)
	}
	return found, cmp.Or(err, ctx.Err())
}

func nameRules(d *dungeon.Dungeon, r *expedition.Result) {
	set := d.Camp.Ruleset
	r.Base, r.Rules = set.Base.Name, names.Map(r.Rules, draft.Namer{Set: set}.Rule)
}

func (v *resultView) compare(ctx context.Context, d *dungeon.Dungeon, id string) error {
	c, err := expedition.Compare(ctx, work.SealedExpedition(d), encounter.Changes{Rules: []string{id}}, usual)
	if err != nil {
		return err
	}
	nameRules(d, c.After)
	v.Finding = new(report.ExpeditionComparison(c, "with “"+draft.RuleName(d.Camp.Ruleset, id)+"”"))
	return nil
}

func (v *resultView) tune(ctx context.Context, d *dungeon.Dungeon, form url.Values) error {
	room, roomErr := setting.ParseNumber("the room", form.Get("room"), 1, len(d.Rooms))
	risk, riskErr := setting.ParseNumber("the risk in percent", strings.Trim(form.Get("risk"), " %"), 1, 99)
	if err := cmp.Or(roomErr, riskErr); err != nil {
		return fault.Errorf("%w", err)
	}
	e := work.SealedExpedition(d)
	vary, err := lab.VaryRoom(e, room)
	if err != nil {
		return err
	}
	opts := lab.SweepOptions{Options: usual, Vary: []string{vary}, Measure: form.Get("measure")}
	tuning, err := lab.TuneExpedition(ctx, e, float64(risk)/100, opts)
	if err != nil {
		return err
	}
	nameRules(d, tuning.Best.Expedition)
	v.Finding = new(report.Tuning(tuning))
	return nil
}
