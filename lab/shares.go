package lab

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
)

// A ruleChange is one way in which a ruleset differs from its base, and the changes that undo it.
type ruleChange struct {
	name string
	also []string
	undo resolved.Changes
}

func ruleChanges(set, base *rule.Ruleset) (changes []ruleChange) {
	for _, u := range set.Uses {
		usual, inBase := base.Use(u.ID)
		switch {
		case !inBase:
			also := dependents(set, u.ID)
			undo := resolved.Changes{Without: append([]string{u.ID}, also...)}
			changes = append(changes, ruleChange{u.String(), also, undo})
		case usual.String() != u.String():
			usual.Values = setting.Values{}
			for _, spec := range u.AllSettings() {
				if spec.Given(u.Values) {
					usual.Values[spec.Name] = spec.Default
				}
			}
			undo := resolved.Changes{Rules: []string{usual.String()}}
			changes = append(changes, ruleChange{name: u.String(), undo: undo})
		}
	}
	for _, u := range base.Uses {
		displaced := slices.ContainsFunc(set.Uses, func(other rule.Use) bool {
			return u.Slot != "" && other.Slot == u.Slot || slices.Contains(other.Replaces, u.ID)
		})
		if !set.Has(u.ID) && !displaced {
			changes = append(changes, ruleChange{name: "no " + u.ID, undo: resolved.Changes{Rules: []string{u.ID}}})
		}
	}
	return changes
}

func dependents(set *rule.Ruleset, id string) (ids []string) {
	for _, u := range set.Uses {
		if slices.Contains(u.Requires, id) {
			ids = names.Add(names.Add(ids, u.ID), dependents(set, u.ID)...)
		}
	}
	return ids
}

// scoreWithout measures the ruleset with each of some sets of its changes undone.
func (s *scorer) scoreWithout(ctx context.Context, sets [][]int, varietyAt []int) ([]score, error) {
	var rulesets []*runner
	for _, set := range sets {
		var undo resolved.Changes
		for _, i := range set {
			undo.Rules = append(undo.Rules, s.changes[i].undo.Rules...)
			undo.Without = names.Add(undo.Without, s.changes[i].undo.Without...)
		}
		w, err := runnerFor(ctx, s.opts, s.rules, undo)
		if err != nil {
			return nil, fmt.Errorf("the ruleset cannot be tried without %s: %w", s.changes[set[0]].name, err)
		}
		rulesets = append(rulesets, w)
	}
	return s.score(ctx, rulesets, cmp.Or(s.opts.Fights, shareFights), varietyAt)
}

// weight is the size of a change, in a unit that suits its measure: ten points of chance, a round, or five rolls.
func weight(measure int, change float64) float64 {
	return math.Abs(change) / cmp.Or(map[int]float64{length: 1, rollsPerRound: 5}[measure], 0.1)
}

func (s *scorer) findShares(ctx context.Context, whole *runner, variety variety) error {
	var singles [][]int
	for i := range s.changes {
		singles = append(singles, []int{i})
	}
	all, err := s.score(ctx, []*runner{whole}, cmp.Or(s.opts.Fights, shareFights), nil)
	if err != nil {
		return err
	}
	without, err := s.scoreWithout(ctx, singles, scorecardLevels[1:2])
	if err != nil {
		return err
	}
	order := make([]int, len(s.changes))
	weights := make([]float64, len(s.changes))
	for i, p := range s.changes {
		share := Share{Rule: p.name, Also: append([]string{}, p.also...)}
		for m := range measureCount {
			if m == weaponVariety {
				share.Changes = append(share.Changes, varietyGap(variety, without[i].variety[1]))
				continue
			}
			share.Changes = append(share.Changes, all[0].mean(m).plus(without[i].mean(m), -1).estimate())
			weights[i] += weight(m, share.Changes[m].Value)
		}
		s.Shares = append(s.Shares, share)
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	return s.findPairs(ctx, slices.Sorted(slices.Values(order[:min(len(order), mostPaired)])), &all[0], without)
}

func (s *scorer) findPairs(ctx context.Context, chosen []int, all *score, without []score) error {
	var pairs [][]int
	for n, i := range chosen {
		s.PairsTried = append(s.PairsTried, s.changes[i].name)
		for _, j := range chosen[n+1:] {
			a, b := s.changes[i].undo.Without, s.changes[j].undo.Without
			oneRequiresOther := slices.ContainsFunc(a, func(id string) bool { return slices.Contains(b, id) })
			if !oneRequiresOther {
				pairs = append(pairs, []int{i, j})
			}
		}
	}
	neither, err := s.scoreWithout(ctx, pairs, nil)
	if err != nil {
		return err
	}
	sizes := map[Pair]float64{}
	for n, pair := range pairs {
		for m := range measureCount { // variety has no samples, and so no gap
			none := neither[n].mean(m)
			together := all.mean(m).plus(none, -1)
			apart := without[pair[0]].mean(m).plus(without[pair[1]].mean(m), 1).plus(none, -2)
			// Some two hundred gaps are looked at, so one counts only at twice its margin, and if it is large enough to
			// notice.
			gap := together.plus(apart, -1).estimate()
			if math.Abs(gap.Value) > gap.CI[1]-gap.CI[0] && weight(m, gap.Value) >= 0.1 {
				found := Pair{
					Rules:    [2]string{s.changes[pair[0]].name, s.changes[pair[1]].name},
					Measure:  s.Measures[m].ID,
					Apart:    apart.estimate(),
					Together: together.estimate(),
				}
				s.Pairs = append(s.Pairs, found)
				sizes[found] = weight(m, gap.Value)
			}
		}
	}
	slices.SortStableFunc(s.Pairs, func(a, b Pair) int { return cmp.Compare(sizes[b], sizes[a]) })
	return nil
}
