package planner

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/roomkey"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/textfile"
	"github.com/riposte/riposte/internal/text/yamltree"
	"github.com/riposte/riposte/internal/web/shelf"
)

func (p planner) listPage(w http.ResponseWriter, r *http.Request) error {
	all, err := p.Store.AllSaved(r.Context())
	if err != nil {
		return err
	}
	return pages.Page(w, r, frame("Expeditions"), "expeditions", struct{ Expeditions, Parties []store.Saved }{
		store.OfKind(all, store.Expedition), store.OfKind(all, store.Party),
	})
}

// create saves a new expedition, which has no rooms unless a key is pasted.
func (p planner) create(w http.ResponseWriter, r *http.Request) error {
	f := store.Saved{Name: shelf.Name(r.FormValue("name")), Kind: store.Expedition}
	if taken, err := p.Store.Saved(r.Context(), f.Name); err == nil {
		return fault.Errorf("the name “%s” is taken by your %s; choose another", taken.Name, taken.Kind)
	}
	party := r.FormValue("party")
	empty := yamltree.NewMap(fault.Place{}, "", text("party", cmp.Or(party, roomkey.UsualParty)))
	empty.Layout.Block = true
	f.Text = empty.YAML()
	if pasted := r.FormValue("key"); strings.TrimSpace(pasted) != "" {
		err := p.Gate.Do(r.Context(), func() (err error) {
			f.Text, err = fromKey(pasted, party)
			return err
		})
		if err != nil {
			return err
		}
	}
	saved, err := shelf.Keep(r.Context(), p.Store, f, false)
	if err == nil {
		http.Redirect(w, r, address("plan", saved.Name), http.StatusSeeOther)
	}
	return err
}

func fromKey(pasted, party string) (string, error) {
	const source = "the key"
	key, err := textfile.Read(strings.NewReader(pasted), source)
	if err != nil {
		return "", err
	}
	draft, err := roomkey.Read(key, source, party, &bestiary.Bestiary{})
	if err != nil {
		return "", err
	}
	return draft.Expedition, nil
}
