package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/content/editions/bx"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// booksLevels is the level from which the book's tables stay the same.
const booksLevels = 8

// An entry is one row of a level's table, as it is written.
type entry struct {
	foes     *yamltree.Node
	treasure []string // types, or gold pieces; nil for that of a room with no monster
}

func (r *reader) readLevels(own *yamltree.Node) (err error) {
	empty, err := r.expedition(yamltree.NewList(r.shared.Place, "rooms", yamltree.NewMap(r.shared.Place, "")))
	if err != nil {
		return err
	}
	set := empty.Camp.Ruleset
	defer set.Game.Edits.Guard(&err)
	r.Tables, r.Notes = readTables(set), empty.Camp.Bench().Notes()
	tables := r.booksEntries(set)
	if r.OwnFoes = own != nil; r.OwnFoes {
		if tables, err = ownEntries(own); err != nil {
			return err
		}
	}
	for i := range max(len(tables), booksLevels) {
		entries := tables[min(i, len(tables)-1)]
		level, err := r.level(set, i+1, entries)
		if err != nil {
			return err
		}
		r.Levels = append(r.Levels, level)
		if r.OwnFoes { // the party that these were resolved with only stands in
			r.Notes = names.Add(r.Notes, slices.DeleteFunc(slices.Clone(level.Notes), isOfParty)...)
		}
		r.NotSimulated = names.Add(r.NotSimulated, level.NotSimulated...)
	}
	return nil
}

func isOfParty(note string) bool { return strings.Contains(note, " of party ") }

func (r *reader) booksEntries(set *rule.Ruleset) (tables [][]entry) {
	for level := 1; level <= booksLevels; level++ {
		var entries []entry
		for _, row := range bx.Wanderers(set.Game, level) {
			foes := yamltree.NewText(r.shared.Place, "", row.Text("foes"))
			entries = append(entries, entry{foes, append([]string{}, row.List("treasure")...)})
		}
		tables = append(tables, entries)
	}
	return tables
}

func ownEntries(levels *yamltree.Node) (tables [][]entry, err error) {
	isNoList := func(n *yamltree.Node) bool { return n.Kind != yamltree.List || len(n.Items) == 0 }
	if isNoList(levels) || slices.ContainsFunc(levels.Items, isNoList) || len(levels.Items) > MaxLevels {
		return nil, levels.Errorf("dungeon is a list of up to %d levels, each a list of foes, "+
			"such as [[2d4 goblins, 1d6 orcs], [1d6 gnolls]]", MaxLevels)
	}
	for _, level := range levels.Items {
		var entries []entry
		for _, item := range level.Items {
			e := entry{foes: item.Clone()}
			if treasure := item.Get("treasure"); treasure != nil {
				e.treasure = names.Map(treasure.Each(), func(n *yamltree.Node) string { return n.Text })
				e.foes.Delete("treasure")
			}
			if foes := e.foes.Get("foes"); foes != nil && len(e.foes.Items) == 1 {
				e.foes = foes
			}
			entries = append(entries, e)
		}
		tables = append(tables, entries)
	}
	return tables, nil
}

// expedition resolves one with the campaign's rules and tactics, and some keys more.
func (r *reader) expedition(keys ...*yamltree.Node) (*dungeon.Dungeon, error) {
	tree := r.shared.Clone()
	tree.Items = append(append(tree.Items, r.side), keys...)
	return dungeon.Resolve(tree, r.dir, r.changes)
}

func (r *reader) level(set *rule.Ruleset, number int, entries []entry) (*Level, error) {
	table := yamltree.NewList(r.shared.Place, "table")
	for _, e := range entries {
		table.Items = append(table.Items, e.foes)
	}
	wandering := r.wandering.Clone()
	wandering.Put(table)
	d, err := r.expedition(r.traps(set), wandering)
	if err != nil {
		return nil, err
	}
	level := &Level{Dungeon: d, Unguarded: r.unguarded(number)}
	for i, e := range entries {
		met := *d.Wandering.Table[i]
		met.Evasion, met.Wanders = false, false // the party has come for these
		lair := Lair{Meeting: &met}
		if e.treasure == nil {
			lair.Hoards = []Hoard{level.Unguarded}
		}
		for _, text := range e.treasure {
			hoard, err := r.hoard(text)
			if err != nil {
				return nil, e.foes.Wrap(fmt.Errorf("on level %d: %w", number, err))
			}
			lair.Hoards = append(lair.Hoards, hoard)
		}
		level.Lairs = append(level.Lairs, lair)
	}
	return level, nil
}

// traps returns a room for each face of the die that is rolled for a trap.
func (r *reader) traps(set *rule.Ruleset) *yamltree.Node {
	here := r.shared.Place
	text := func(key, value string) *yamltree.Node { return yamltree.NewText(here, key, value) }
	rooms := yamltree.NewList(here, "rooms")
	for face := 1; face <= 6; face++ {
		row := set.Game.Table("traps").At("d6", face)
		room := yamltree.NewMap(here, "", text("name", row.Text("trap")))
		rooms.Items = append(rooms.Items, room)
		harm := text("damage", row.Text("damage"))
		switch harm.Text {
		case "":
			continue
		case "death":
			harm = text("kills", "true")
		}
		hazard := yamltree.NewMap(here, "hazard", text("chance", "2-in-6"), harm)
		for _, key := range []string{"save", "kind"} {
			if row.Text(key) != "" {
				hazard.Put(text(key, row.Text(key)))
			}
		}
		room.Put(hazard)
	}
	return rooms
}
