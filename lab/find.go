package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/expert"
	"github.com/riposte/riposte/internal/engine/state"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/odds"
)

// A Found is one simulated fight of a kind.
type Found struct {
	Kind string `json:"kind"`
	// Means says what the kind is, for this encounter.
	Means string `json:"means"`
	// Seed plays the fight again, as the seed of one fight on its own.
	Seed uint64 `json:"seed"`
	// Matched of Fights were of the kind.
	Matched int `json:"matched"`
	Fights  int `json:"fights"`
}

// An ending is how one fight came out, for the first side.
type ending struct {
	outcome              state.Outcome
	deaths, rounds, size int
	left                 int // the hit points of those who are still up
	seed                 uint64
}

type kind struct {
	name, means string
	is          func(ending) bool
	pick        func(matches []ending) ending
}

func ofMedianLength(matches []ending) ending {
	slices.SortStableFunc(matches, func(a, b ending) int { return a.rounds - b.rounds })
	return matches[len(matches)/2]
}

func least(by func(ending) int) func([]ending) ending {
	return func(matches []ending) ending {
		return slices.MinFunc(matches, func(a, b ending) int { return by(a) - by(b) })
	}
}

func won(e ending) bool { return e.outcome == state.FirstWins }

func hitPointsLeft(e ending) int { return e.left }

func anyEnding(ending) bool { return true }

var kinds = []kind{
	{"typical", "the commonest result and number of deaths for %s", nil, ofMedianLength},
	{"win", "a win for %s", won, ofMedianLength},
	{"loss", "a defeat for %s", func(e ending) bool { return e.outcome == state.SecondWins }, ofMedianLength},
	{"wipe", "no survivor for %s", func(e ending) bool { return e.deaths == e.size }, ofMedianLength},
	{"death", "a death for %s", func(e ending) bool { return e.deaths > 0 }, ofMedianLength},
	{"close", "a win for %s, and this one left the fewest hit points", won, least(hitPointsLeft)},
	{"draw", "no winner for or against %s", func(e ending) bool { return e.outcome >= state.Draw }, ofMedianLength},
	{"long", "an end, and this one took %s longest", anyEnding, least(func(e ending) int { return -e.rounds })},
	{"short", "an end, and this one took %s least time", anyEnding, least(func(e ending) int { return e.rounds })},
}

// Kinds returns the kinds of fight that Find knows.
func Kinds() []string { return names.Map(kinds, func(k kind) string { return k.name }) }

// Find plays fights with seeds from opts.Seed up, and returns one of a kind, as the first side sees it. Of those
// that match, it takes one of middling length. It looks on for a rare kind, and fails if that does not turn up.
func Find(ctx context.Context, e *encounter.Encounter, name string, opts odds.Options) (*Found, error) {
	const usualFights, usualWork, patience = 10_000, 4_000_000, 20
	k, err := names.Pick("kind of fight", name, kinds, func(k kind) string { return k.name })
	if err := cmp.Or(err, opts.Validate()); err != nil {
		return nil, err
	}
	p := resolved.Of(e).Plan
	f := expert.NewSimulator(p)
	found := &Found{Kind: k.name, Means: fmt.Sprintf(k.means, p.Sides[0].Name)}
	var matches []ending
	work, tries := 0, patience
	for ; work < tries*usualWork && found.Fights < tries*usualFights && trial.Stopped(ctx) == nil; found.Fights++ {
		if opts.Progress != nil && found.Fights%100 == 0 {
			opts.Progress(max(work, found.Fights*(usualWork/usualFights)), tries*usualWork)
		}
		seed := opts.Seed + uint64(found.Fights)
		work += f.Play(seed, 0) * f.StepCost()
		end := ending{f.Outcome(), trial.Deaths(f.Fight, 0), f.Rounds(), f.Number(0), 0, seed}
		for _, who := range f.Standing(0) {
			end.left += f.HP(who)
		}
		if k.is == nil || k.is(end) {
			matches = append(matches, end)
			tries = 1
		}
	}
	if len(matches) == 0 {
		return nil, cmp.Or(ctx.Err(),
			fault.Errorf("none of %d fights had %s", found.Fights, strings.Split(found.Means, ", and this")[0]))
	}
	if k.is == nil {
		matches = commonest(matches)
	}
	found.Matched = len(matches)
	found.Seed = k.pick(matches).seed
	return found, nil
}

func commonest(all []ending) (most []ending) {
	groups := map[ending][]ending{}
	for _, e := range all {
		key := ending{outcome: e.outcome, deaths: e.deaths}
		groups[key] = append(groups[key], e)
		if len(groups[key]) > len(most) {
			most = groups[key]
		}
	}
	return most
}
