package planner

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/partyfile"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/web/shelf"
	"github.com/riposte/riposte/internal/web/site"
)

// goOn takes one step at the table, and answers with where the party then is.
func goOn(ctx context.Context, w http.ResponseWriter, r *http.Request, t *trip) error {
	if err := t.isCurrent(r); err != nil {
		return err
	}
	do := r.FormValue("do")
	if do == "end" {
		return t.end(ctx, w, r)
	}
	d, err := t.resolve()
	if err != nil {
		return withoutLines(err, false)
	}
	var said []string
	var met func(*dungeon.Dungeon) *dungeon.Meeting
	switch do {
	case "set-out":
		return t.setOut(ctx, w, r, d)
	case "next":
		err = t.moveTo(ctx, min(d.Done+2, len(d.Rooms)+1))
	case "back":
		err = t.moveTo(ctx, max(d.Done, 1))
	case "hazard", "rest":
		said, err = t.playOut(ctx, w, d, do == "rest")
	case "wander":
		said = []string{"No wandering monster comes."}
		if d.Wandering != nil && rand.Float64() < d.Wandering.Chance {
			said = nil
			met = func(d *dungeon.Dungeon) *dungeon.Meeting {
				return d.Wandering.Table[rand.IntN(len(d.Wandering.Table))]
			}
		}
	default:
		err = fault.Errorf("there is no step %.40q", do)
	}
	if err != nil {
		return err
	}
	v := t.table(met)
	v.Said = said
	return pages.Fragment(w, "here", v)
}

func (t *trip) moveTo(ctx context.Context, room int) error {
	t.tree.Put(text(dungeon.NextRoomKey, strconv.Itoa(room)))
	t.setText(t.tree.YAML())
	return t.save(ctx)
}

// setOut begins at the first room. A party that is only written in the file is saved first, for it must keep its state.
func (t *trip) setOut(ctx context.Context, w http.ResponseWriter, r *http.Request, d *dungeon.Dungeon) error {
	if _, isSaved := t.savedParty(); !isSaved {
		file := partyfile.Unfought(d.Camp, dungeon.Party).After
		party := store.Saved{Name: fmt.Sprintf("Party of %.50s", t.Name), Kind: store.Party, Text: file.YAML()}
		for n := 2; t.hasFile(party.Name); n++ {
			party.Name = fmt.Sprintf("Party %d of %.45s", n, t.Name)
		}
		party, err := shelf.Keep(ctx, t.store, party, false)
		if err != nil {
			return err
		}
		t.tree.Put(text("party", party.FileName()))
	}
	if err := t.moveTo(ctx, 1); err != nil {
		return err
	}
	http.Redirect(w, r, address("table", t.Name), http.StatusSeeOther)
	return nil
}

func (t *trip) hasFile(name string) bool {
	return slices.ContainsFunc(t.all, func(f store.Saved) bool { return strings.EqualFold(f.Name, name) })
}

func (t *trip) end(ctx context.Context, w http.ResponseWriter, r *http.Request) error {
	if t.tree.Get(dungeon.NextRoomKey) != nil {
		t.tree.Delete(dungeon.NextRoomKey)
		t.setText(t.tree.YAML())
	}
	if err := t.save(ctx); err != nil {
		return err
	}
	http.Redirect(w, r, address("plan", t.Name), http.StatusSeeOther)
	return nil
}

func readParty(f store.Saved, d *dungeon.Dungeon) (*partyfile.File, error) {
	return partyfile.Read(f.Text, f.FileName(), d.Camp.Bench())
}

// playOut rolls the room's hazard or its rest, as a run would, and saves the party as that leaves it.
func (t *trip) playOut(ctx context.Context, w http.ResponseWriter, d *dungeon.Dungeon, isRest bool) ([]string, error) {
	party, isSaved := t.savedParty()
	if !isSaved {
		return nil, errNoParty
	}
	if d.Done == len(d.Rooms) {
		return nil, fault.Errorf("the party is past the last room")
	}
	room := d.Rooms[d.Done]
	part := dungeon.Room{Name: room.Name, Hazard: room.Hazard}
	if isRest {
		part.Hazard, part.Rest = nil, room.Rest
	}
	alone := *d
	alone.Rooms, alone.Done, alone.Wandering = []dungeon.Room{part}, 0, nil
	story, err := report.Tell(&alone, rand.Uint64(), 1)
	if err != nil {
		return nil, err
	}
	file, err := readParty(party, d)
	if err != nil {
		return nil, err
	}
	if file.State().Living() != len(story.Party) {
		return nil, fault.Errorf("“%s” cannot be kept from here; change it on its roster", party.Name)
	}
	for place, after := range story.Party { // the living come first
		file.Characters[place].Wear = after.Wear
	}
	note := fmt.Sprintf("%s, in %s", room.Name, t.Name)
	after, err := t.store.Revise(ctx,
		store.Change{Name: party.Name, Kind: store.Party, Text: file.YAML(), From: party.Revision, Note: note})
	if err != nil {
		return nil, err
	}
	if after.Revision != party.Revision {
		site.OfferUndo(w, "The party is saved.", shelf.RestoreAddress(party.Name, party.Revision, after.Revision))
	}
	t.all, err = t.store.AllSaved(ctx)
	return story.Chapters[0].Lines, err
}
