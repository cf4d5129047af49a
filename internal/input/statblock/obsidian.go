package statblock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// Obsidian's plugin Fantasy Statblocks makes a monster in layers: a fence's own keys, over the monster that it names,
// over those that it extends. A note's front matter is a monster too.

const (
	frontHasAC   = `(?im)^(?:ac|armou?r.class):`
	frontIsBlock = `(?im)^statblock: *"?true`
)

// definesMonster reports whether the plugin would read a piece. The note's text then only repeats it.
func (p piece) definesMonster() bool {
	return p.kind == fence || p.kind == frontMatter && has(p.text, frontIsBlock) && has(p.text, frontHasAC)
}

func (g *gatherer) entryOf(p piece) *Entry {
	e := &Entry{Name: strings.Trim(find(p.text, `(?m)^name: *(.*)`), `"' `)}
	if strings.TrimSpace(p.text) != "" {
		tree, err := yamltree.Parse(p.text, "within its statblock")
		if err == nil {
			e = InKeys(tree)
			e.Models = modelsIn(tree)
		}
		e.Refuse(err)
	}
	e.Place, e.StaleHP, e.IsNote = g.placeAt(p.line), true, true
	return e
}

// modelsIn returns the monsters that a block is built on, the one that counts most first.
func modelsIn(tree *yamltree.Node) (models []string) {
	for _, key := range []string{"monster", "creature", "extends"} {
		if n := tree.Get(key); n != nil {
			for _, item := range slices.Backward(n.Each()) {
				if name := Clean(item.Text); name != "" {
					models = append(models, name)
				}
			}
		}
	}
	return models
}

func (g *gatherer) addFrontMatter(p piece, beforeFence bool) {
	e := g.entryOf(p)
	isBlock := has(p.text, frontHasAC) || e.Models != nil && has(p.text, frontIsBlock)
	switch {
	case !isBlock || beforeFence && e.fault != nil:
		g.title = e.Name
	case beforeFence:
		g.title, g.front, g.frontStands = e.Name, e, has(p.text, frontIsBlock)
	default:
		g.open(e)
	}
}

func (g *gatherer) addFence(p piece) {
	e := g.entryOf(p)
	isFront := func(name string) bool { return names.Key(name) == names.Key(g.front.Name) }
	if g.front != nil && (e.Name == "" || isFront(e.Name)) && (g.frontStands || !e.IsWhole()) {
		e.Models = slices.Concat(slices.DeleteFunc(e.Models, isFront), g.front.Models)
		e.Inherit(g.front)
		g.front = nil
	}
	g.open(e)
}

// IsWhole reports whether the entry has an armour class and hit dice of its own.
func (e *Entry) IsWhole() bool {
	return e.values[armorClass]+e.values[ascendingAC] != "" && e.values[hitDice]+e.values[level] != ""
}

// OnlyShows reports whether the entry does nothing but show the monster that it names.
func (e *Entry) OnlyShows() bool {
	values := e.values
	values[layout] = ""
	return len(e.Models) == 1 && names.Key(e.Name) == names.Key(e.Models[0]) && values == [fields]string{} &&
		e.features == nil && e.dropped == nil
}

// Inherit gives the entry all that a model has and it does not.
func (e *Entry) Inherit(model *Entry) {
	e.Name = cmp.Or(e.Name, model.Name)
	e.Refuse(model.fault)
	if e.values[armorClass]+e.values[ascendingAC] != "" { // the model's other way of counting would contradict it
		model = new(*model)
		model.values[armorClass], model.values[ascendingAC] = "", ""
	}
	for f, value := range model.values {
		e.values[f] = cmp.Or(e.values[f], value)
	}
	own := slices.Concat(e.features, e.dropped)
	for _, t := range model.features {
		if !slices.ContainsFunc(own, func(other feature) bool { return strings.EqualFold(other.title, t.title) }) {
			e.features = withFeature(e.features, t)
		}
	}
	e.keys = names.Add(e.keys, model.keys...)
	if e.prose == nil {
		e.prose = slices.Clone(model.prose)
	}
	for f, notes := range model.notes {
		for _, text := range notes {
			e.note(f, text)
		}
	}
}
