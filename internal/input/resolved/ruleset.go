package resolved

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/content/catalog"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
)

// Changes are what the command line, or a caller, alters. See encounter.Changes.
type Changes struct {
	Base      string
	Rules     []string
	Without   []string
	RuleFiles []string
	Set       []string
	Bestiary  []string
	System    string
	Play      string
	Columns   []string
}

// Clone returns a copy that shares nothing.
func (c Changes) Clone() Changes {
	for _, list := range []*[]string{&c.Rules, &c.Without, &c.RuleFiles, &c.Set, &c.Bestiary, &c.Columns} {
		*list = slices.Clone(*list)
	}
	return c
}

// Ruleset resolves the rules that changes ask for, with no encounter.
func Ruleset(changes ...Changes) (*rule.Ruleset, error) { return RulesetIn(files.Disk, changes...) }

// RulesetIn is Ruleset with any files found in a source.
func RulesetIn(source files.Source, changes ...Changes) (*rule.Ruleset, error) {
	return (&layers{source: source}).resolve(changes)
}

// CheckRuleset is RulesetIn that also refuses doubts, and finds the mistakes which show only once a rule is on in the
// user's rules that are left off.
func CheckRuleset(source files.Source, changes Changes) (*rule.Ruleset, error) {
	set, err := withItsMonsters(source, changes)
	if err != nil {
		return nil, err
	}
	doubts := slices.Clone(set.Doubts)
	for _, r := range set.Catalog.Own {
		if set.Has(r.ID) {
			continue
		}
		with, err := withItsMonsters(source, changes, turnOnAlone(set, r))
		if err != nil {
			return nil, err
		}
		for _, doubt := range with.Doubts {
			if !slices.ContainsFunc(doubts, func(other error) bool { return other.Error() == doubt.Error() }) {
				doubts = append(doubts, doubt)
			}
		}
	}
	if len(doubts) > 0 {
		return nil, fault.Join(doubts...)
	}
	return set, nil
}

// withItsMonsters is RulesetIn that also refuses a monster which a rule would bring in, and which no bestiary has.
func withItsMonsters(source files.Source, changes ...Changes) (*rule.Ruleset, error) {
	set, err := RulesetIn(source, changes...)
	if err != nil || len(set.Wanted) == 0 {
		return set, err
	}
	r := &reader{rules: set}
	if err := cmp.Or(r.chooseSystem(nil, changes), r.addOwnBestiaries(source, changes)); err != nil {
		return nil, err
	}
	r.bestiary.Prefer(set.Game.Monsters)
	return set, r.lendMonsters()
}

// turnOnAlone turns a rule on, and turns off any that holds its slot.
func turnOnAlone(set *rule.Ruleset, r *rule.Record) Changes {
	changes := Changes{Rules: []string{r.ID}}
	for _, u := range set.Uses {
		if r.Slot != "" && u.Slot == r.Slot {
			changes.Without = append(changes.Without, u.ID)
		}
	}
	return changes
}

// layers gathers what each source asks for, in order.
type layers struct {
	source    files.Source
	enclosed  []map[string]string // by each file
	base      game.Word
	all       []rule.Layer
	defined   []*rule.Record
	borrowed  []*rule.Record // known too, though no file here defines them
	open      []string       // the files being read, outermost first
	dataFiles []string       // those that change lists; two may have one name
	done      []string
}

func (l *layers) resolve(changes []Changes) (*rule.Ruleset, error) {
	for _, c := range changes {
		for _, path := range c.RuleFiles {
			l.done = nil // a file that is asked for again has the last word again
			err := l.load(l.source, path)
			if _, unknown := catalog.All.Record(catalog.All.Bases[0], path); errors.Is(err, fs.ErrNotExist) &&
				unknown == nil {
				return nil, fault.Errorf("%w. --rules takes a file; for the rule, write --rule %s", err, path)
			} else if err != nil {
				return nil, err
			}
		}
		if err := l.addFlags(c); err != nil {
			return nil, err
		}
	}
	known := catalog.All.With(slices.Concat(l.defined, l.borrowed))
	base, err := known.Base(l.base.Text)
	if err != nil {
		return nil, l.base.Wrap(err)
	}
	tables := l.source // that rules' settings name
	for _, texts := range l.enclosed {
		tables = files.Enclose(tables, texts)
	}
	set, err := known.Resolve(base, tables, l.all...)
	if err != nil {
		return nil, err
	}
	for _, r := range l.defined {
		if note := catalog.All.DropCopiedWords(r); note != "" {
			set.Notes = append(set.Notes, note)
		}
		if _, unknown := catalog.All.Record(base, r.ID); unknown == nil &&
			slices.ContainsFunc(base.Parts, func(part *rule.Record) bool { return part.ID == r.ID }) {
			return nil, fault.Errorf("%s is a part of the base; give your rule another id, and write replaces: [%[1]s]",
				r.ID)
		} else if unknown == nil &&
			set.Has(r.ID) {
			note := fmt.Sprintf("your %s takes the place of the built-in rule of that name", r.ID)
			set.Notes = names.Add(set.Notes, note)
		}
	}
	if len(l.defined) > 0 && !slices.ContainsFunc(l.defined, func(r *rule.Record) bool { return set.Has(r.ID) }) {
		note := fmt.Sprintf("no rule of your own is on; list one under rules, or give --rule %s", l.defined[0].ID)
		set.Notes = append(set.Notes, note)
	}
	return set, nil
}

func (l *layers) addFlags(c Changes) error {
	var layer rule.Layer
	for _, text := range c.Rules {
		if strings.HasSuffix(text, ".yaml") && !strings.Contains(text, "=") {
			return fault.Errorf("--rule takes the id of a rule; for a file, write --rules %.100s", text)
		}
		request, err := rule.ParseRequest(text, fault.Place{Source: "--rule"})
		if err != nil {
			return err
		}
		layer.Rules = append(layer.Rules, request)
	}
	for _, id := range c.Without {
		layer.Without = append(layer.Without, rule.Request{ID: id, Place: fault.Place{Source: "--without"}})
	}
	l.all = append(l.all, layer)
	if c.Base != "" {
		l.base = game.Word{Text: c.Base, Place: fault.Place{Source: "--base"}}
	}
	return nil
}
