package workshop

import (
	"context"
	"net/http"
	"time"

	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/web/draft"
	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/work"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// The first answer to an edit has so many fights, or as many as there is time for.
const (
	roughFights = 2000
	roughTime   = 60 * time.Millisecond
)

type oddsView struct {
	Finding       *report.Finding
	Glance        string // the gist, for a screen too narrow to keep the rest in sight
	Rough         bool
	Compared      bool
	Mistakes, Why []string // what keeps the fight from being played: at all, and by the book
}

// answer takes a mistake in the draft for an answer too.
func (w workshop) answer(ctx context.Context, encounter string, rough bool) (view oddsView, err error) {
	err = work.Do(ctx, w.Site, func(ctx context.Context, saved map[string]string) error {
		d, err := draft.Open(encounter, saved)
		if err != nil {
			return err
		}
		q, err := d.Question()
		if err != nil {
			return err
		}
		opts := lab.Options{Options: odds.Options{Seed: d.Seed()}}
		if rough {
			var stop context.CancelFunc
			ctx, stop = work.Briefly(ctx, roughTime)
			defer stop()
			opts.Method, opts.Fights = odds.Simulated, roughFights
		}
		a, err := q.Answer(ctx, opts)
		if err != nil {
			return err
		}
		a.After.Interrupted = a.After.Interrupted && !rough
		view = oddsView{
			Finding:  new(a.Finding()),
			Glance:   glance(a),
			Rough:    rough,
			Compared: a.Comparison != nil,
			Why:      findings.Mistakes(q.WhyNoBefore),
		}
		return nil
	})
	if fault.Is(err) {
		return oddsView{Mistakes: findings.Mistakes(err), Glance: "No odds yet: see why"}, nil
	}
	return view, err
}

func glance(a draft.Answer) string {
	if a.Comparison == nil {
		return report.Glance(a.After)
	}
	return report.Glance(a.Comparison.Variants[0].Odds, a.After)
}

// firstOdds is for the page as it loads. If the gate is busy it has none, and the page's script asks again.
func (w workshop) firstOdds(ctx context.Context, encounter string) oddsView {
	ctx, stop := context.WithTimeout(ctx, 3*roughTime)
	defer stop()
	view, err := w.answer(ctx, encounter, true)
	view.Rough = view.Rough || err != nil
	return view
}

func (w workshop) odds(out http.ResponseWriter, r *http.Request) error {
	view, err := w.answer(r.Context(), r.FormValue("encounter"), r.FormValue("rough") != "")
	if err != nil {
		return err
	}
	return pages.Fragment(out, "odds", view)
}
