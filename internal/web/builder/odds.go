package builder

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/web/draft"
	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/library"
	"github.com/riposte/riposte/internal/web/shelf"
	"github.com/riposte/riposte/internal/web/work"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// A trial is a fight to try a file on.
type trial struct {
	Name      string
	encounter string
	gives     string // the assignment that hands somebody a spell or the like, in the fight after
}

// trials lists the fights that a file can be tried on, the most fitting first.
func trials(set *rule.Ruleset, workshop string) (all []trial) {
	for _, kind := range rule.HeldKinds {
		for _, r := range set.Defined(kind) {
			all = append(all, trialOfHeld(set, r))
		}
	}
	all = append(all, trial{Name: "the workshop's fight", encounter: cmp.Or(workshop, draft.First)})
	for _, r := range set.Catalog.Own {
		if r.Example.Party != "" && r.Example.Foes != "" {
			all = append(all, trial{Name: "the example of " + r.Name(), encounter: r.Example.YAML()})
		}
	}
	mixed := rule.Example{
		Party: "class: fighter, level: 3, count: 2\nclass: cleric, level: 3\nclass: magic-user, level: 3\n" +
			"class: thief, level: 3",
		Foes: "monster: ogre\nmonster: ghoul, count: 2\nmonster: goblin, count: 6",
		Also: "distance: 60",
	}
	return append(all, trial{Name: "a mixed party against mixed foes", encounter: mixed.YAML()})
}

// trialOfHeld has somebody who has the spell, the item or the power only in the fight after.
func trialOfHeld(set *rule.Ruleset, r *rule.Record) trial {
	const escort = "\nclass: fighter, level: %d, count: 2"
	holder, level, side, name := "class: fighter, level: 2", 2, 0, "a fighter"
	switch r.Kind {
	case rule.Spell:
		var class string
		class, level = casterOf(set.Game, r.ID)
		holder, name = fmt.Sprintf("class: %s, level: %d, spells: []", class, level), "a "+class
	case rule.Power:
		side, name = 1, "an ogre"
	}
	fight := rule.Example{
		Party: holder + fmt.Sprintf(escort, level),
		Foes:  fmt.Sprint("monster: orc, count: ", 4+2*level),
	}
	if r.Kind == rule.Power {
		fight.Foes = "monster: ogre\nmonster: orc, count: 2"
	}
	gives := fmt.Sprintf("sides.%d.members.0.%ss=[%s]", side, r.Kind, strconv.Quote(r.ID))
	return trial{name + " with " + r.ID, fight.YAML(), gives}
}

// casterOf returns a class that has a spell, and a level at which any base lets it cast that.
func casterOf(g *game.Game, name string) (class string, level int) {
	classes := names.Map(g.Classes, func(c game.Class) string { return c.Name })
	for _, spell := range g.Spells {
		i := slices.IndexFunc(g.Classes, func(c game.Class) bool { return c.SpellList == spell.List })
		if named := names.Index(spell.List, classes); named >= 0 {
			i = named
		}
		if i >= 0 && names.Key(spell.Name) == names.Key(name) {
			return g.Classes[i].Name, 2 * spell.Level
		}
	}
	return "magic-user", 2
}

type oddsView struct {
	Trials   []trial
	On       string
	Title    string
	Finding  *report.Finding
	Glance   string
	Rough    bool
	Mistakes []string
}

func (b builder) odds(w http.ResponseWriter, r *http.Request) error {
	kept, err := b.Store.Draft(r.Context())
	if err != nil {
		return err
	}
	f, view := library.ToCheck(r), oddsView{Rough: r.FormValue("rough") != ""}
	err = work.Do(r.Context(), b.Site, func(ctx context.Context, saved map[string]string) error {
		saved = shelf.With(saved, f)
		source := files.Hold(saved)
		set, err := resolved.RulesetIn(source, resolved.Changes{RuleFiles: []string{f.FileName()}})
		if err != nil {
			return err
		}
		view.Trials = trials(set, kept.Encounter)
		chosen := max(slices.IndexFunc(view.Trials, func(t trial) bool { return t.Name == r.FormValue("on") }), 0)
		return view.find(files.Confine(ctx, source), view.Trials[chosen], f.FileName(), saved)
	})
	if fault.Is(err) {
		view.Mistakes, view.Rough, err = findings.Mistakes(err), false, nil
	}
	if err != nil {
		return err
	}
	return pages.Fragment(w, "odds", view)
}

// find compares a fight by the book with the same under the file alone, as the workshop does when it opens the file.
func (v *oddsView) find(ctx context.Context, t trial, file string, saved map[string]string) error {
	v.On = t.Name
	d, err := draft.Open(t.encounter, saved)
	if err != nil {
		return err
	}
	d.OpenRuleset(file)
	v.Title = d.Title()
	q, err := d.Question()
	if err != nil {
		return err
	}
	opts := lab.Options{Options: odds.Options{Seed: 1}}
	if v.Rough {
		var stop context.CancelFunc
		ctx, stop = work.Briefly(ctx, roughTime)
		defer stop()
		opts.Method, opts.Fights = odds.Simulated, roughFights
	}
	a, err := q.With("with this", t.gives).Answer(ctx, opts)
	if err != nil {
		return err
	}
	a.After.Interrupted = a.After.Interrupted && !v.Rough
	v.Finding, v.Glance = new(a.Finding()), report.Glance(a.After)
	if a.Comparison != nil {
		v.Glance = report.Glance(a.Comparison.Variants[0].Odds, a.After)
	}
	return nil
}

// The first answer to an edit has so many fights, or as many as there is time for.
const (
	roughFights = 2000
	roughTime   = 60 * time.Millisecond
)
