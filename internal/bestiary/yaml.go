package bestiary

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/riposte/riposte/internal/sheet"
	"github.com/riposte/riposte/internal/statblock"
	"github.com/riposte/riposte/internal/yamltree"
)

// A part is one key of a monster in a ruleset file: its label in a stat block, and how it passes to a monster that is changed.
type part struct {
	label string
	copy  func(to, from *sheet.Monster)
}

var parts = map[string]part{
	"ac": {"AC", func(to, from *sheet.Monster) { to.AC = from.AC }},
	"hd": {"HD", func(to, from *sheet.Monster) {
		to.HitDice, to.HitPoints, to.THAC0, to.Saves = from.HitDice, from.HitPoints, from.THAC0, from.Saves
	}},
	"hp":      {"hp", func(to, from *sheet.Monster) { to.HitPoints = from.HitPoints }},
	"attacks": {"Att", func(to, from *sheet.Monster) { to.Routines = from.Routines }},
	"thac0":   {"THAC0", func(to, from *sheet.Monster) { to.THAC0 = from.THAC0 }},
	"move":    {"MV", func(to, from *sheet.Monster) { to.Speed = from.Speed }},
	"saves":   {"SV", func(to, from *sheet.Monster) { to.Saves, to.SaveAs = from.Saves, from.SaveAs }},
	"morale":  {"ML", func(to, from *sheet.Monster) { to.Morale, to.MoralePercent = from.Morale, from.MoralePercent }},
	"size":    {"Size", func(to, from *sheet.Monster) { to.Size = from.Size }},
}

// YAMLKeys returns the keys of a monster in a ruleset file, beside name and like.
func YAMLKeys() []string { return slices.Sorted(maps.Keys(parts)) }

// FromYAML reads a stat block, or a name with keys. A name that is known, or like, gives the monster that the keys change.
func FromYAML(n *yamltree.Node, known []sheet.Monster) ([]sheet.Monster, error) {
	if n.Kind == yamltree.Scalar {
		return statblock.Read(n.Text, n.Place)
	}
	var name, like string
	given := map[string]string{}
	fields := yamltree.Fields{"name": yamltree.Text(&name), "like": yamltree.Text(&like)}
	for key := range parts {
		fields[key] = func(n *yamltree.Node) (err error) { given[key], err = n.Value(); return err }
	}
	if err := n.Read("a monster", fields); err != nil || name == "" {
		return nil, cmp.Or(err, n.Errorf("a monster is a stat block in quotes, or keys with a name"))
	}
	model, _, err := (&Bestiary{own: known}).Find(cmp.Or(like, name))
	if err != nil && like != "" {
		return nil, n.Wrap(err)
	}
	text := name + ":"
	for _, key := range YAMLKeys() {
		if filler := map[string]string{"ac": "9", "hd": "1", "attacks": "none"}[key]; given[key] != "" || filler != "" && model != nil {
			text += fmt.Sprintf(" %s %s,", parts[key].label, cmp.Or(given[key], filler))
		}
	}
	read, err := statblock.Read(text, n.Place)
	if err != nil || model == nil {
		return read, err
	}
	changed := *model
	changed.Name = name
	for _, key := range slices.Sorted(maps.Keys(given)) {
		parts[key].copy(&changed, &read[0])
	}
	return []sheet.Monster{changed}, nil
}
