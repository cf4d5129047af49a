package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/riposte/riposte/internal/input/partyfile"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// A setup is what a fight is started from.
type setup struct {
	encounter, title, party string
	seed                    uint64
	numbered                bool // a title that another fight has is given a number
}

func (f *fights) start(ctx context.Context, from setup) (id string, err error) {
	if len([]rune(from.title)) > store.MaxTitleLength || len([]rune(from.party)) > store.MaxTitleLength {
		return "", fault.Errorf("a title has at most %d characters", store.MaxTitleLength)
	}
	err = f.gate.Do(ctx, func() error {
		id, err = f.add(ctx, from)
		return err
	})
	return id, err
}

func (f *fights) add(ctx context.Context, from setup) (id string, err error) {
	saved, err := f.store.AllSaved(ctx)
	if err != nil {
		return "", err
	}
	bundle, err := resolved.Bundle{Encounter: from.encounter, Files: store.Texts(saved)}.Trimmed()
	if err != nil {
		return "", err
	}
	e, err := bundle.Resolve()
	if err != nil {
		return "", err
	}
	t := newTable(e)
	first, err := t.Start(from.seed)
	if err != nil {
		return "", err
	}
	if from.party == "" {
		found := likeliestHome(saved, partyfile.Unfought(e, first.Board.PlayersSide()))
		if found != nil && found.likeness == partyfile.Same {
			from.party = found.Name
		}
	}
	title, err := f.titleFor(ctx, from, e)
	if err != nil {
		return "", err
	}
	id, err = f.store.AddFight(ctx, title, from.party, bundle, first)
	if err == nil {
		f.tables.Add(id, t)
	}
	return id, err
}

func (f *fights) titleFor(ctx context.Context, from setup, e *resolved.Encounter) (string, error) {
	usual := names.Sentence(e.Plan.Sides[0].Name) + " against " + e.Plan.Sides[1].Name
	stem := cmp.Or(strings.TrimSpace(from.title), usual)
	if !from.numbered {
		return stem, nil
	}
	others, err := f.store.Fights(ctx)
	taken := map[string]bool{}
	for _, other := range others {
		taken[other.Title] = true
	}
	title := stem
	for n := 2; taken[title]; n++ {
		title = fmt.Sprintf("%s (%d)", stem, n)
	}
	return title, err
}

// startFromForm starts a saved encounter, or the workshop's draft.
func (f *fights) startFromForm(w http.ResponseWriter, r *http.Request) error {
	from := setup{encounter: r.FormValue("encounter"), party: r.FormValue("party"), seed: rand.Uint64(), numbered: true}
	from.title = r.FormValue("title")
	if name := r.FormValue("saved"); name != "" {
		saved, err := f.store.Saved(r.Context(), name)
		if err != nil {
			return err
		}
		from.encounter = saved.Text
		from.title = saved.Name
	}
	if copied := r.FormValue("party_changed"); copied != "" {
		party, err := f.store.Saved(r.Context(), from.party)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if party.Changed != copied {
			from.party = "" // the tab has an old copy of it
		}
	}
	id, err := f.start(r.Context(), from)
	return thenGo(w, r, "/fights/"+id, err)
}
