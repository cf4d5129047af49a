package odds

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/expert"
)

const (
	usualFights = 100_000
	leastFights = 200
	// usualSteps is the work, about half a second of one core, that decides how many long fights are played.
	usualSteps = 16_000_000
	batchSteps = 100_000
	pilotSteps = 50_000
)

// A worker plays each numbered fight under every plan, with the same dice.
type worker struct {
	seed    uint64
	fights  []*expert.Simulator
	tallies []*tally
}

func newWorker(plans []*combat.Plan, seed uint64) *worker {
	w := &worker{seed: seed}
	for _, p := range plans {
		w.fights = append(w.fights, expert.NewSimulator(p))
		w.tallies = append(w.tallies, newTally(p))
	}
	return w
}

func (w *worker) play(number int) (steps int) {
	var first, later observation
	for i, f := range w.fights {
		steps += f.Play(w.seed, uint64(number)) * f.StepCost()
		t := w.tallies[i]
		t.ByRounds[f.Rounds()]++
		cost := f.Cost()
		t.Cost.count(&cost)
		if i == 0 {
			t.observe(f.Fight, 1, &first)
			continue
		}
		t.observe(f.Fight, 1, &later)
		for measure := range later {
			later[measure] -= first[measure]
		}
		t.Changes.add(&later, 1)
	}
	return steps
}

// simulate first plays a few fights to learn their length. That fixes the number of fights and the size of a
// batch by work done and not by the clock, so that a seed always gives the same result.
func simulate(ctx context.Context, plans []*combat.Plan, opts Options) []*tally {
	if opts.Fights == 0 && slices.ContainsFunc(plans, (*combat.Plan).HasExpert) {
		opts.Fights = expertFights(plans, opts.Seed)
	}
	pilot := newWorker(plans, opts.Seed)
	played, steps := 0, 0
	for ; played < cmp.Or(opts.Fights, usualFights) && steps < pilotSteps*len(plans); played++ {
		steps += pilot.play(played)
	}
	total := cmp.Or(opts.Fights, roundFights(int(usualSteps*math.Sqrt(float64(len(plans))))/(steps/played)))
	batch := max(batchSteps/(steps/played), 1)
	count := trial.Progress(opts.Progress).Counter(total)
	count(played)
	idle := make(chan *worker, opts.Workers)
	err := trial.Pool{Workers: opts.Workers}.Each(ctx, (total-played+batch-1)/batch, func(i int) error {
		from := played + i*batch
		to := min(from+batch, total)
		defer count(to - from)
		if !trial.IsMine(ctx, i) {
			return nil
		}
		var w *worker
		select {
		case w = <-idle:
		default:
			w = newWorker(plans, opts.Seed) // on its own core, so that it shares no cache line with another
		}
		for number := from; number < to; number++ {
			w.play(number)
		}
		idle <- w
		return nil
	})
	close(idle)
	var mine [][]*tally
	for w := range idle {
		mine = append(mine, w.results())
	}
	others, err := trial.Others(ctx, mine, err)
	totals := pilot.results()
	for _, more := range append(mine, slices.Concat(others...)...) {
		for i, t := range more {
			totals[i].merge(t)
		}
	}
	for _, t := range totals {
		t.interrupted = err != nil && int(t.Weight) < total
	}
	return totals
}

// expertFights returns how many to play where looking ahead makes each cost as much as thousands. An expert remembers
// its answers, so only the later of the first few show the cost.
func expertFights(plans []*combat.Plan, seed uint64) int {
	const first, work, most = 4, 20 * usualSteps, 10_000
	w, steps := newWorker(plans, seed), 1
	for number := range 2 * first {
		steps += w.play(number) * (number / first)
	}
	return min(roundFights(work*first/steps), most)
}

func roundFights(n int) int {
	for _, unit := range []int{10_000, 1000, 100} {
		if n >= 2*unit {
			return min(n/unit*unit, usualFights)
		}
	}
	return leastFights
}

// results returns what the worker has seen of each plan.
func (w *worker) results() []*tally {
	for i, t := range w.tallies {
		copy(t.RulesUsed, w.fights[i].RulesUsed())
	}
	return w.tallies
}
