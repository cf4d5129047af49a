package library

import (
	"io"
	"net/http"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web/shelf"
	"github.com/riposte/riposte/internal/web/site"
)

type group struct {
	Kind         store.Kind
	Title, Empty string
	Files        []store.Saved
}

// An outcome is what the list has to tell of the last action.
type outcome struct {
	Said string
	Undo string // the address that undoes it
}

func (l library) list(w http.ResponseWriter, r *http.Request) error {
	return l.listWith(w, r, outcome{})
}

func (l library) listWith(w http.ResponseWriter, r *http.Request, last outcome) error {
	all, err := l.Store.AllSaved(r.Context())
	if err != nil {
		return err
	}
	view := struct {
		Groups        []group
		Deleted       []store.Revision
		DeletedFights []store.Fight
		Last          outcome
		UploadLimit   int
	}{Last: last, UploadLimit: site.MaxUploadBytes}
	view.Groups = []group{
		{Kind: store.Party, Title: "Parties", Empty: "Save a side from the workshop."},
		{Kind: store.Encounter, Title: "Encounters", Empty: "Save one from the workshop."},
		{Kind: store.Expedition, Title: "Expeditions"},
		{Kind: store.Ruleset, Title: "Rulesets", Empty: "Save the workshop's rules, or write your own under Rules."},
		{
			Kind:  store.Monsters,
			Title: "Monsters and characters",
			Empty: "Upload stat blocks, a spreadsheet or Foundry actors.",
		},
		{Kind: store.Table, Title: "Tables for rules to name"},
	}
	for i, g := range view.Groups {
		view.Groups[i].Files = store.OfKind(all, g.Kind)
	}
	view.Deleted, err = l.Store.Deleted(r.Context())
	if err != nil {
		return err
	}
	view.DeletedFights, err = l.Store.DeletedFights(r.Context())
	if err != nil {
		return err
	}
	for _, d := range view.Deleted {
		if d.Name == r.FormValue("deleted") {
			view.Last = outcome{Said: "Deleted “" + d.Name + "”.", Undo: undeleteAddress(d)}
		}
	}
	return pages.Page(w, r, frame("Saved", "/saved", "library/saved.js"), "saved", view)
}

// upload answers with the name that the file is saved under.
func (l library) upload(w http.ResponseWriter, r *http.Request) error {
	f, err := shelf.Upload(w, r, l.Site)
	if err != nil {
		return err
	}
	return sendName(w, f)
}

// columns asks what the columns of a spreadsheet hold. It answers with nothing if all are known.
func (l library) columns(w http.ResponseWriter, r *http.Request) error {
	columns, err := shelf.SentColumns(r, l.Site)
	if err != nil {
		return err
	}
	return pages.Fragment(w, "columns", struct {
		Columns  statblock.Columns
		Meanings []string
	}{columns, statblock.Meanings()})
}

func sendName(w http.ResponseWriter, f store.Saved) error {
	w.Header().Set("Content-Type", plainType)
	_, err := io.WriteString(w, f.Name)
	return err
}
