// Package roomkey makes an expedition of an adventure's key: its numbered rooms, as they are printed.
//
// A key is prose, so this can only be a first draft. Stat lines go to package statblock. Of the rest it takes monsters
// that are named with a number, coins, and traps. Whatever it guesses is a [Doubt], and so is every other sentence that
// has a figure or a word of the rules in it. The doubts also stand in the expedition, as comments above their rooms.
package roomkey

import (
	"fmt"
	"strings"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// MaxBytes is the most that a key may have.
const MaxBytes = 1 << 20

// UsualParty stands in where none is given.
const UsualParty = "2 fighter 1, dwarf 1, cleric 1, thief 1, magic-user 1"

// A Draft is the expedition that a key gives.
type Draft struct {
	Expedition string  `json:"expedition"` // its file
	Rooms      int     `json:"rooms"`
	Doubts     []Doubt `json:"doubts"`
}

// A Doubt is something for the referee to check.
type Doubt struct {
	Room string `json:"room,omitempty"`
	Line int    `json:"line,omitempty"` // where the room begins
	Text string `json:"text"`
}

// CheckMark begins the comment of a doubt.
const CheckMark = "# Check: "

// A reader reads the rooms of one key.
type reader struct {
	Draft
	source   string
	bestiary *bestiary.Bestiary
	blocks   []statblock.Block // of the whole key, since it may give a monster's only once
}

// Read drafts an expedition for a party, which is words or a file's name. source names the key in errors.
func Read(key, source, party string, monsters *bestiary.Bestiary) (*Draft, error) {
	whole := fault.Place{Source: source}
	if len(key) > MaxBytes {
		return nil, whole.Errorf("a key has at most %d MB", MaxBytes>>20)
	}
	parts := split(key)
	switch {
	case len(parts.rooms) == 0:
		return nil, whole.Errorf(`no numbered rooms were found. Each begins a line, as in "3. Guard post" or "Room 3"`)
	case len(parts.rooms) > dungeon.MaxRooms:
		return nil, whole.Errorf("an expedition has at most %d rooms", dungeon.MaxRooms)
	}
	r := &reader{Draft: Draft{Rooms: len(parts.rooms), Doubts: []Doubt{}}, source: source, bestiary: monsters}
	var passages []*passage
	for _, s := range append(parts.rooms, parts.wandering...) {
		passages = append(passages, r.takeBlocks(s))
	}
	tree := yamltree.NewMap(whole, "", text("party", party))
	top := r.takeBlocks(parts.preface)
	if party == "" {
		tree.Put(text("party", UsualParty))
		top.doubt("no party was given, so this is a usual one of level 1")
	}
	top.doubt("the rooms are taken in the order of the key, with no rest, and distance and surprise are rolled")
	top.doubtTheRest()
	r.report(top, tree.Get("party"))
	if parts.wandering != nil {
		r.addWandering(tree, parts.wanderingTitle, passages[r.Rooms:])
	}
	rooms := yamltree.NewList(whole, "rooms")
	for _, p := range passages[:r.Rooms] {
		rooms.Items = append(rooms.Items, r.room(p))
	}
	tree.Put(rooms)
	tree.Layout.Block, rooms.Layout.Block = true, true
	r.Expedition = tree.YAML()
	return &r.Draft, nil
}

func text(key, value string) *yamltree.Node { return yamltree.NewText(fault.Place{}, key, value) }

func (r *reader) room(p *passage) *yamltree.Node {
	room := yamltree.NewMap(fault.Place{}, "", text("name", p.name))
	room.Layout.Block = true
	if hazard := p.takeHazard(); hazard != nil {
		room.Put(hazard)
	}
	if foes := r.foes(p); len(foes.Items) > 0 {
		room.Items = append(room.Items, foes, text("distance", "dungeon"), text("surprise", "roll"))
	}
	if gold := p.takeGold(); gold > 0 {
		room.Put(text("treasure", fmt.Sprint(gold)))
	}
	p.doubtTheRest()
	if len(room.Items) == 1 {
		p.doubt("no foes, trap or gold were found, so it is taken to be empty")
	}
	r.report(p, room)
	return room
}

func (r *reader) addWandering(tree *yamltree.Node, title section, entries []*passage) {
	table := yamltree.NewList(fault.Place{}, "table")
	table.Layout.Block = true
	wandering := yamltree.NewMap(fault.Place{}, "wandering", table)
	wandering.Layout.Block = true
	all := &passage{section: title}
	if m := inSix.FindStringSubmatch(title.body); m != nil {
		wandering.Put(text("chance", m[1]+"-in-"+m[2]))
	}
	if m := everyTurns.FindStringSubmatch(title.body); m != nil {
		wandering.Put(text("every", fmt.Sprint(numberOf(m[1]))))
	}
	for _, p := range entries {
		foes := r.foes(p)
		foes.Key = ""
		if len(foes.Items) == 0 {
			p.doubt("no foes were found in “%s”, so it is left out", shorten(p.body))
			p.sentences, p.faces = nil, 0
		}
		faces := min(p.faces, dungeon.MaxWanderers-len(table.Items))
		if faces < p.faces {
			p.doubt("the table is cut off at %d entries", dungeon.MaxWanderers)
		}
		if len(foes.Items) == 1 {
			foes = foes.Items[0]
		}
		for range faces {
			table.Items = append(table.Items, foes.Clone())
		}
		p.doubtTheRest()
		all.doubts = names.Add(all.doubts, p.doubts...)
	}
	if len(table.Items) == 0 {
		r.report(all, tree.Get("party"))
		return
	}
	tree.Put(wandering)
	r.report(all, wandering)
}

// report lists a passage's doubts, and writes them above its part of the expedition.
func (r *reader) report(p *passage, above *yamltree.Node) {
	for _, doubt := range p.doubts {
		doubt = strings.Join(strings.Fields(doubt), " ")
		r.Doubts = append(r.Doubts, Doubt{p.name, p.line, doubt})
		above.Layout.Above = append(above.Layout.Above, CheckMark+doubt)
	}
}
