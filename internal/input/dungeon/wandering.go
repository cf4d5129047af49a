package dungeon

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/riposte/riposte/internal/content/editions/bx"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/text/yamltree"
)

func (r *reader) readWandering(n *yamltree.Node) error {
	w := &Wandering{Chance: 1.0 / 6, Every: 2}
	var table *yamltree.Node
	usual := Meeting{Reaction: r.reaction, Evasion: r.evasion, Avoid: r.Avoid, Wanders: true}
	keys := yamltree.NewMap(n.Place, "",
		yamltree.NewText(n.Place, "distance", "dungeon"), yamltree.NewText(n.Place, "surprise", "roll"))
	fields := yamltree.Fields{
		"table":    yamltree.Keep(&table),
		"chance":   yamltree.Parsed(&w.Chance, parseChance),
		"every":    yamltree.Number(&w.Every, 1, MaxTurns),
		"reaction": yamltree.Parsed(&usual.Reaction, setting.ParseFlag),
		"evasion":  yamltree.Parsed(&usual.Evasion, setting.ParseFlag),
	}
	for _, key := range resolved.EncounterKeys() {
		if key != "sides" && !isShared(key) {
			fields[key] = yamltree.Take(keys.Put)
		}
	}
	if n.Kind != yamltree.Map {
		table = n
	} else if err := n.Read("wandering", fields); err != nil {
		return err
	}
	entries, err := r.entriesOf(cmp.Or(table, yamltree.NewList(n.Place, "table")))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		m := usual
		if err := r.meet(&m, keys, sideOf(entry)); err != nil {
			return err
		}
		w.Table = append(w.Table, &m)
	}
	r.Wandering = w
	return nil
}

var levelForm = lazy.MustCompile(`(?i)^level\s*(\d{1,2})$`)

// entriesOf returns the foes of a table of the user's own, or of the book's for a level of the dungeon.
func (r *reader) entriesOf(table *yamltree.Node) (entries []*yamltree.Node, err error) {
	m := levelForm.FindStringSubmatch(table.Text)
	if m == nil {
		switch entries = table.Each(); {
		case len(entries) == 0:
			return nil, table.Wrap(errors.New("they need a table: level 1, say, or a list of foes"))
		case len(entries) > MaxWanderers:
			return nil, table.Errorf("a table has at most %d entries", MaxWanderers)
		}
		return entries, nil
	}
	level, _ := strconv.Atoi(m[1]) // they are digits
	if level < 1 {
		return nil, table.Errorf("a dungeon's levels are from 1")
	}
	if base := r.Camp.Ruleset.Base; base != bx.Base {
		r.Notes = names.Add(r.Notes, fmt.Sprintf("the wandering monsters are from the tables of %s, and not of %s",
			bx.Base.Name, base.Name))
	}
	for _, row := range bx.Wanderers(r.Camp.Ruleset.Game, level) {
		entries = append(entries, yamltree.NewText(table.Place, "", row.Text("foes")))
	}
	if entries == nil {
		return nil, table.Errorf("the table of wandering monsters has none for level %d", level)
	}
	return entries, nil
}
