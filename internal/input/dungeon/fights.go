package dungeon

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/content/shared/magic"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// The functions here put each fight's encounter together from the parts that the expedition and its files give.

// open reads a file that the expedition names.
func (r *reader) open(n *yamltree.Node) (*yamltree.Node, error) {
	name, err := n.Value()
	if err != nil {
		return nil, err
	}
	path := r.dir.Join(name)
	whole, _ := r.dir.Whole(path) // reading it tells of any fault
	if own, err := r.dir.Whole(r.source); err == nil && own == whole {
		return nil, n.Errorf("%s includes itself", name)
	}
	text, err := files.Text(r.dir.Source, path)
	if err != nil {
		return nil, n.Errorf("%w", err)
	}
	tree, err := yamltree.Parse(text, path)
	if err != nil {
		return nil, err
	}
	if IsExpedition(tree) {
		return nil, n.Errorf("%s is an expedition, and one cannot include another", name)
	}
	rebase(tree, filepath.Dir(name))
	return tree, nil
}

// rebase makes the paths of a file in another folder good from the expedition's.
func rebase(tree *yamltree.Node, folder string) {
	for _, key := range []string{"include", "bestiary"} {
		if paths := tree.Get(key); paths != nil {
			for _, n := range paths.Each() {
				if isPreset := key == "include" && filepath.Ext(n.Text) == ""; !isPreset && !filepath.IsAbs(n.Text) {
					n.Text = filepath.Join(folder, n.Text)
				}
			}
		}
	}
}

func isFile(n *yamltree.Node) bool {
	return n.Kind == yamltree.Scalar &&
		slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(n.Text)))
}

// partySide returns the party as a side. The rules of a party's file come before the expedition's own.
func (r *reader) partySide(n *yamltree.Node) (side *yamltree.Node, err error) {
	if !isFile(n) {
		return sideOf(n), nil
	}
	tree, err := r.open(n)
	if err != nil {
		return nil, err
	}
	whole := resolved.AsEncounter(tree)
	sides := whole.Get("sides")
	if len(sides.Items) == 0 {
		return nil, sides.Errorf("it has no sides")
	}
	own := yamltree.NewMap(tree.Place, "")
	own.Items = slices.DeleteFunc(slices.Clone(whole.Items), func(n *yamltree.Node) bool { return !isShared(n.Key) })
	r.shared = merged(own, r.shared)
	return sides.Items[0], nil
}

// sideOf makes a side of words, of members, or of what is one already.
func sideOf(n *yamltree.Node) *yamltree.Node {
	if n.Get("members") != nil {
		side := n.Clone()
		side.Key = ""
		return side
	}
	return yamltree.NewMap(n.Place, "", yamltree.NewList(n.Place, "members", membersIn(n)...))
}

// spareSpells has a party keep its spells for danger, unless it has been told otherwise.
func spareSpells(side *yamltree.Node) {
	tactics := cmp.Or(side.Get("tactics"), yamltree.NewMap(side.Place, "tactics"))
	if tactics.Kind == yamltree.Map && tactics.Get(magic.SpellTactic.Name) == nil {
		tactics.Put(yamltree.NewText(side.Place, magic.SpellTactic.Name, magic.Sparing))
		side.Put(tactics)
	}
}

// merged lays some keys of an encounter over others. Rules, lists and bestiaries add up.
func merged(under, over *yamltree.Node) *yamltree.Node {
	all := under.Clone()
	for _, entry := range over.Clone().Items {
		old := all.Get(entry.Key)
		if key := names.Key(entry.Key); old != nil && isShared(key) && key != "base" && key != "system" &&
			old.Kind != yamltree.Map && entry.Kind != yamltree.Map {
			entry = yamltree.NewList(entry.Place, entry.Key, slices.Concat(old.Each(), entry.Each())...)
		}
		all.Put(entry)
	}
	return all
}

var errOtherBase = errors.New("an expedition has one base game; give it at the top of the file")

// encounter resolves the party's fight with a side, under some keys of an encounter.
func (r *reader) encounter(keys, foes *yamltree.Node) (*resolved.Encounter, error) {
	tree := merged(r.shared, keys)
	party, foes := r.party.Clone(), foes.Clone()
	if party.Get("name") == nil {
		party.Put(yamltree.NewText(party.Place, "name", "party"))
	}
	tree.Put(yamltree.NewList(keys.Place, "sides", party, foes))
	e, err := resolved.Resolve(tree, r.dir, r.fightChanges)
	if err == nil && r.Camp != nil && e.Ruleset.Base != r.Camp.Ruleset.Base {
		return nil, cmp.Or(keys.Get("base"), keys).Wrap(errOtherBase)
	}
	if slices.ContainsFunc(keys.Items, func(n *yamltree.Node) bool { return isShared(n.Key) }) {
		r.ownRules[e] = true
	}
	return e, err
}

// fromFile returns the keys and the second side of an encounter's file. Its first side gives way to the party.
func (r *reader) fromFile(n *yamltree.Node) (keys, foes *yamltree.Node, err error) {
	if keys, err = r.open(n); err != nil {
		return nil, nil, err
	}
	sides := keys.Get("sides")
	if sides == nil || len(sides.Items) != 2 {
		return nil, nil, cmp.Or(sides, keys).Errorf("an encounter needs sides: a list of exactly two")
	}
	keys.Delete("sides")
	if name := sides.Items[0].Get("name"); name != nil {
		for _, entry := range keys.Items { // such as who is surprised
			if entry.Kind == yamltree.Scalar && !isShared(entry.Key) && names.Key(entry.Text) == names.Key(name.Text) {
				entry.Text = "first"
			}
		}
	}
	return keys, sides.Items[1], nil
}
