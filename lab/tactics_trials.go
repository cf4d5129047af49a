package lab

import (
	"context"
	"math"
	"slices"

	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/expert"
)

// A tried is an idea, with how each of its fights ended.
type tried struct {
	idea
	assumed string
	counted int // how many of the side can be lost
	fates   []fate
}

type fate struct {
	Won  bool
	Lost int
}

func (e fate) wins() float64 { return oneIf(e.Won) }

func (e fate) losesAny() float64 { return oneIf(e.Lost > 0) }

func (e fate) loses() float64 { return float64(e.Lost) }

func (t tried) mean(of func(fate) float64) (mean float64) {
	for _, e := range t.fates {
		mean += of(e)
	}
	return mean / float64(len(t.fates))
}

func (t tried) prospect() Prospect {
	n := len(t.fates)
	return Prospect{chanceOf(t.mean(fate.wins), n), chanceOf(t.mean(fate.losesAny), n), t.mean(fate.loses), n}
}

func (t tried) shareLost(e fate) float64 { return float64(e.Lost) / float64(t.counted) }

// merit ranks ideas. One who runs has given up the win, and is judged by the lives that it saves.
func (t tried) merit() float64 {
	if t.kind == whenToRun {
		return -1 - t.mean(t.shareLost)
	}
	return t.mean(fate.wins) - t.mean(fate.losesAny)
}

// helps reports whether an idea is better than the usual by enough to matter, and by more than luck would make it.
func (t tried) helps(usual tried) bool {
	if t.kind == whenToRun {
		return usual.passes(t, t.shareLost)
	}
	return (t.passes(usual, fate.wins) || usual.passes(t, fate.losesAny)) && t.merit() > usual.merit()
}

// passes reports whether a measure is clearly greater than in another's fights with the same dice.
func (t tried) passes(other tried, measure func(fate) float64) bool {
	lead, squares, n := t.mean(measure)-other.mean(measure), 0.0, float64(len(t.fates))
	for i, e := range t.fates {
		gap := measure(e) - measure(other.fates[i]) - lead
		squares += gap * gap
	}
	return lead >= leastGain && lead > trial.Z95*math.Sqrt(squares)/n
}

// prepare returns the plan of an idea. No expert plays in it unless the idea says so.
func (a *adviser) prepare(i idea, fights int) (t tried, p *combat.Plan, err error) {
	e := a.given
	if i.changes != nil {
		if e, err = e.With(*i.changes); err != nil {
			return t, nil, err
		}
	}
	e, err = e.Varied(func(s *combat.Setup) {
		for side := range s.Sides {
			if s.Sides[side].Play == combat.Expert {
				s.Sides[side].Play = combat.Sensible
			}
		}
		for _, change := range i.edits {
			change(s)
		}
	})
	if err != nil {
		return t, nil, err
	}
	t = tried{idea: i, assumed: e.Assumed(), fates: make([]fate, fights)}
	for _, g := range e.Plan.ListedGroups(a.side) {
		t.counted += g.Count * int(oneIf(a.counts(g)))
	}
	return t, e.Plan, nil
}

func (a *adviser) counts(g *combat.Group) bool {
	isOwn := func(m combat.Member) bool { return !m.Retainer }
	return !g.Retainer || !slices.ContainsFunc(a.given.Plan.Sides[a.side].Members, isOwn)
}

// play fills in fates from a numbered fight on, and returns the work that it took.
func (a *adviser) play(ctx context.Context, p *combat.Plan, seed uint64, first int, into []fate) (work int) {
	f := expert.NewSimulator(p)
	isLost := func(who combat.FighterID) bool { return a.counts(f.GroupOf(who)) && f.Lost(who) }
	for i := 0; i < len(into) && trial.Stopped(ctx) == nil; i++ {
		work += f.Play(seed, uint64(first+i))
		into[i] = fate{f.HasWon(a.side), f.CountMembers(a.side, isLost)}
	}
	return work
}

func (a *adviser) tryEach(
	ctx context.Context, pool trial.Pool, ideas []idea, fights int, seed uint64,
) ([]tried, error) {
	all := make([]tried, len(ideas))
	plans := make([]*combat.Plan, len(ideas))
	err := trial.Pool{Workers: pool.Workers}.Each(ctx, len(ideas), func(i int) (err error) {
		all[i], plans[i], err = a.prepare(ideas[i], fights)
		return err
	})
	if err != nil {
		return all, err
	}
	fates, err := trial.Collect(ctx, pool, len(ideas), func(ctx context.Context, i int) ([]fate, error) {
		a.play(ctx, plans[i], seed, 0, all[i].fates)
		return all[i].fates, ctx.Err()
	})
	for i := range all {
		copy(all[i].fates, fates[i])
	}
	a.Fights += len(ideas) * fights
	return all, err
}

const (
	expertWork   = 200_000_000
	expertPilot  = 4
	expertShares = 8
)

// tryExpert plays a few fights to learn what they cost, and then as many as the budget allows.
func (a *adviser) tryExpert(ctx context.Context, pool trial.Pool, i idea, fights int) (tried, error) {
	t, p, err := a.prepare(i, expertPilot)
	if err != nil {
		return t, err
	}
	if fights == 0 {
		each := a.play(ctx, p, ^a.seed, 0, t.fates)/expertPilot + 1
		fights = min(max(expertWork/each, expertShares), a.fights)
	}
	a.Fights += fights
	shares, err := trial.Collect(ctx, pool, expertShares, func(ctx context.Context, share int) ([]fate, error) {
		from, to := fights*share/expertShares, fights*(share+1)/expertShares
		fates := make([]fate, to-from)
		a.play(ctx, p, a.seed, from, fates)
		return fates, ctx.Err()
	})
	t.fates = slices.Concat(shares...)
	return t, err
}
