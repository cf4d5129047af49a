// Package workshop is the page on which a referee builds a fight, switches rules, and sees what they do to it.
//
// The page holds the draft as it last got it. Each control sends that and one change, and gets the forms back, so an
// edit is always made to what the referee sees. The store has the latest draft of any tab, with its history.
package workshop

import (
	"cmp"
	"embed"
	"net/http"
	"net/url"

	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/shelf"
	"github.com/riposte/riposte/internal/web/site"
)

//go:embed static templates
var own embed.FS

var pages = site.ParsePages(own, "templates/*.html", findings.Functions)

type workshop struct{ *site.Site }

// Add adds the workshop's routes.
func Add(s *site.Site) {
	w := workshop{s}
	s.Static("workshop", own)
	s.Handle("GET /{$}", w.page)
	s.Handle("POST /workshop/edit", w.edit)
	s.HandleHeavy("POST /workshop/odds", w.odds)
	s.Handle("POST /workshop/share", w.share)
	s.HandleHeavy("POST /workshop/post", w.post)
	s.Handle("POST /workshop/search", w.search)
	s.Handle("POST /workshop/gifts", w.gifts)
	s.Handle("POST /workshop/read", w.read)
	s.Handle("POST /workshop/unsaved", w.unsaved)
}

func (w workshop) edit(out http.ResponseWriter, r *http.Request) error {
	s, err := w.sent(r)
	if err != nil {
		return err
	}
	c := changeIn(r.Form)
	if move := moves[c.do]; move != nil {
		err = move(s, r.Context(), c)
	} else {
		err = s.applyAndKeep(r.Context(), c)
	}
	if err != nil {
		return err
	}
	shelf.OfferUndo(out, s.outcome.replaced, s.outcome.saved)
	return pages.Fragment(out, "forms", s.forms())
}

// An opening is the edit that a link asks for, with the draft that it is to be made to.
type opening struct {
	State  store.Draft
	Change url.Values
}

// page changes nothing that is stored. It shows what a link opens, and its script then sends that as an edit.
func (w workshop) page(out http.ResponseWriter, r *http.Request) error {
	kept, err := w.Store.DraftHistory(r.Context())
	if err != nil {
		return err
	}
	s, err := w.open(r, kept.Draft)
	if err != nil {
		return err
	}
	s.history = historyOf(&store.DraftChange{DraftHistory: kept}, s.all)
	asked := opening{s.state, linkedChange(r.URL.Query())}
	err = s.apply(r.Context(), changeIn(asked.Change))
	if err != nil {
		return err
	}
	view := struct {
		Forms   forms
		Odds    oddsView
		Opening *opening
	}{Forms: s.forms(), Odds: w.firstOdds(r.Context(), s.state.Encounter)}
	if s.state != asked.State {
		view.Opening = &asked
	}
	frame := site.Frame{
		Title:   "Workshop",
		Section: "/",
		Styles:  []string{findings.Style, "workshop/workshop.css"},
		Scripts: []string{"workshop/workshop.js"},
	}
	return pages.Page(out, r, frame, "workshop", view)
}

func linkedChange(query url.Values) url.Values {
	name := cmp.Or(query.Get("party"), query.Get("open"))
	switch {
	case name != "":
		return url.Values{"do": {"link"}, "value": {name}, "side": {query.Get("side")}}
	case query.Get("example") != "":
		return url.Values{"do": {"example"}, "value": {query.Get("example")}, "key": {query.Get("base")}}
	}
	return url.Values{"do": {"follow"}}
}
