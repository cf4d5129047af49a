package draft

import (
	"maps"
	"slices"

	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// RulesetText returns the draft's rules as a ruleset file.
func (d *Draft) RulesetText() string { return d.only(resolved.IsRulesetKey).YAML() }

// RulesetFor returns the draft's rules as a ruleset to be saved as a file. If the draft includes that very file, it is
// the file with the draft's changes worked in, and the draft is left with no rules but the file's.
func (d *Draft) RulesetFor(file string) (string, error) {
	b, err := d.bench("bestiary", "system")
	if err != nil {
		return "", err
	}
	if _, taken := d.Enclosed()[file]; taken {
		return "", fault.Errorf("“%s” came with this fight; save these rules under another name", RulesetName(file))
	}
	text := d.RulesetText()
	folds := d.Includes(file)
	if folds {
		text, err = d.foldedInto(file)
		if err != nil {
			return "", err
		}
	}
	saved := maps.Clone(d.Saved)
	saved[file] = text
	alone := resolved.Changes{Base: b.Ruleset.Base.ID, RuleFiles: []string{file}}
	set, err := resolved.RulesetIn(files.Hold(saved), alone)
	if err != nil || !slices.Equal(statesOf(set), statesOf(b.Ruleset)) {
		return "", fault.Errorf("these rules build on “%s” in a way that it cannot hold; save them under another name",
			RulesetName(file))
	}
	if folds {
		d.Tree.Items = slices.DeleteFunc(d.Tree.Items, func(entry *yamltree.Node) bool {
			stays := names.Index(entry.Key, []string{"base", "include", resolved.FilesKey}) >= 0
			return resolved.IsRulesetKey(entry.Key) && !stays
		})
		putWords(d.Tree, "include", []string{file})
		d.Saved, d.benches = saved, nil
	}
	return text, nil
}

// statesOf leaves out the rules that stand for a file's changes to lists, for those are named after their file.
func statesOf(set *rule.Ruleset) (all []string) {
	for _, u := range set.Uses {
		if !u.FromFile || u.Source != "" {
			all = append(all, stateOf(set, u.ID))
		}
	}
	slices.Sort(all)
	return all
}

func (d *Draft) foldedInto(file string) (string, error) {
	tree, err := yamltree.Parse(d.Saved[file], file)
	if err != nil {
		return "", err
	}
	into := &Draft{Tree: tree, Saved: d.Saved}
	before := tree.Flow()
	if d.baseOf(file) != nil && d.baseOf(file) != d.Base() {
		tree.Put(newText("base", d.Base().ID))
	}
	for _, other := range Words(d.Tree, "include") {
		if other != file {
			into.SetListed("include", other, true)
		}
	}
	for _, entry := range d.only(isRulesetData).Items {
		own := tree.Get(entry.Key)
		switch {
		case own == nil:
			tree.Put(entry)
		case own.Kind == yamltree.List && entry.Kind == yamltree.List:
			own.Items = append(own.Items, entry.Items...)
		default:
			return "", fault.Errorf("both the encounter and “%s” have %s; save these rules under another name",
				RulesetName(file), entry.Key)
		}
	}
	into.takeSwitches(d)
	if tree.Flow() == before {
		return d.Saved[file], nil
	}
	return tree.YAML(), nil
}

// takeSwitches works another draft's rules and settings into a ruleset's own.
func (d *Draft) takeSwitches(from *Draft) {
	for _, r := range from.Requests("rules") {
		d.unlist("without", r.ID)
		d.list("rules", r.ID)
		for _, a := range r.Settings {
			d.assign(r.ID, a.Name, a.Value)
		}
	}
	for _, r := range from.Requests("without") {
		d.unlist("rules", r.ID)
	}
	onBase := d.trial()
	onBase.Tree.Put(newText("base", from.Base().ID))
	for _, r := range from.Requests("without") {
		if onBase.offered(r.ID) {
			d.list("without", r.ID)
		}
	}
}
