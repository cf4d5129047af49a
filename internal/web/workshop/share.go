package workshop

import (
	"context"
	"net/http"

	"github.com/riposte/riposte/internal/input/link"
	"github.com/riposte/riposte/internal/output/post"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/web/draft"
	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/site"
	"github.com/riposte/riposte/internal/web/work"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// openShared opens a stranger's fight. Its files stay inside it, so nothing that is saved is touched.
func (s *session) openShared(_ context.Context, c change) error {
	text, err := link.Open(c.value)
	if err != nil {
		return err
	}
	s.outcome.said = "This fight came from a link. Nothing that you have saved is changed."
	return s.openText(text)
}

type shareView struct {
	Link, Encounter string
	Mistakes        []string
	OnlyHere        bool // the link is to a server that strangers cannot reach
	Playable        bool
	Formats         []findings.Format
}

func (w workshop) share(out http.ResponseWriter, r *http.Request) error {
	view := shareView{Encounter: r.FormValue("encounter"), OnlyHere: !site.InBrowser(), Formats: findings.Formats}
	err := work.Do(r.Context(), w.Site, func(_ context.Context, saved map[string]string) error {
		d, err := draft.Open(view.Encounter, saved)
		if err != nil {
			return err
		}
		e, err := d.Resolve()
		if err != nil {
			return err
		}
		view.Playable = true
		view.Link, err = link.To(site.Home(r), e, d.Seed())
		return err
	})
	if fault.Is(err) {
		view.Mistakes = findings.Mistakes(err)
	} else if err != nil {
		return err
	}
	return pages.Fragment(out, "share", view)
}

// post finds the odds again, and sends them as a file to pass on.
func (w workshop) post(out http.ResponseWriter, r *http.Request) error {
	return work.Do(r.Context(), w.Site, func(ctx context.Context, saved map[string]string) error {
		d, err := draft.Open(r.FormValue("encounter"), saved)
		if err != nil {
			return err
		}
		q, err := d.Question()
		if err != nil {
			return err
		}
		a, err := q.Answer(ctx, lab.Options{Options: odds.Options{Seed: d.Seed()}})
		if err != nil {
			return err
		}
		recipe := d.Recipe(site.Home(r), "The workshop then shows these figures.")
		p := post.Post{Finding: a.Finding(), Rules: q.After.Ruleset, Fight: q.After.Plan, Recipe: recipe}
		return findings.Download(out, p, "odds", r.FormValue("format"))
	})
}
