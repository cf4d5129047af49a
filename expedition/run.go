package expedition

import (
	"cmp"
	"context"
	"runtime"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/delve"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/odds"
)

const (
	usualRuns = 10_000
	leastRuns = 100
	// usualSteps is the work, some seconds of one core, that decides how many long runs are made.
	usualSteps = 150_000_000
	batchSteps = 300_000
	pilotRuns  = 20
)

// Run returns how an expedition goes. If ctx ends first, it returns the runs made so far, marked Interrupted.
func Run(ctx context.Context, e *Expedition, opts odds.Options) (*Result, error) {
	results, _, err := Together(ctx, []*Expedition{e}, opts)
	if err != nil {
		return nil, err
	}
	return results[0], nil
}

// Compare is Run before and after some changes.
func Compare(
	ctx context.Context, before *Expedition, changes encounter.Changes, opts odds.Options,
) (*Comparison, error) {
	after, err := before.With(changes)
	if err != nil {
		return nil, err
	}
	results, differences, err := Together(ctx, []*Expedition{before, after}, opts)
	if err != nil {
		return nil, err
	}
	return &Comparison{results[0], results[1], differences[0]}, nil
}

// Together is Run for several expeditions, which share their dice. It also returns how each of the later ones differs
// from the first.
func Together(ctx context.Context, all []*Expedition, opts odds.Options) ([]*Result, []Difference, error) {
	if err := opts.Validate(); err != nil || len(all) == 0 {
		return nil, nil, err
	} else if opts.Method == odds.Exact {
		return nil, nil, fault.Errorf("an expedition is always simulated")
	}
	tallies, total, err := simulate(ctx, all, opts)
	if err != nil {
		return nil, nil, err
	}
	var results []*Result
	var differences []Difference
	for i, t := range tallies {
		r := t.result()
		r.Seed, r.Interrupted = opts.Seed, r.Runs < total
		results = append(results, r)
		if i > 0 {
			differences = append(differences, t.difference())
		}
	}
	return results, differences, nil
}

// A worker makes each numbered run of every expedition, with the same dice.
type worker struct {
	delvers []*delve.Delver
	tallies []*tally
}

func newWorker(all []*Expedition) *worker {
	w := &worker{}
	for _, e := range all {
		w.delvers = append(w.delvers, delve.New(dungeon.Of(e), nil))
		w.tallies = append(w.tallies, newTally(dungeon.Of(e)))
	}
	return w
}

func (w *worker) play(seed uint64, number int) (steps int, err error) {
	var first observation
	for i, d := range w.delvers {
		run, err := d.Play(seed, uint64(number))
		if err != nil {
			return 0, err
		}
		seen := w.tallies[i].observe(run)
		if i == 0 {
			first = seen
		}
		w.tallies[i].observeChange(&seen, &first)
		steps += run.Work + 1
	}
	return steps, nil
}

// simulate first makes a few runs to learn their length. That fixes how many there are by work done and not by the
// clock, so that a seed always gives the same result.
func simulate(ctx context.Context, all []*Expedition, opts odds.Options) (tallies []*tally, total int, err error) {
	pilot, played, steps := newWorker(all), 0, 0
	for ; played < min(pilotRuns, cmp.Or(opts.Fights, pilotRuns)) && (played == 0 || ctx.Err() == nil); played++ {
		each, err := pilot.play(opts.Seed, played)
		if err != nil {
			return nil, 0, err
		}
		steps += each
	}
	total = cmp.Or(opts.Fights, min(max(usualSteps/(steps/played)/leastRuns, 1)*leastRuns, usualRuns))
	batch, count := min(max(batchSteps/(steps/played), 1), usualRuns), trial.Progress(opts.Progress).Counter(total)
	count(played)
	workers := cmp.Or(opts.Workers, runtime.GOMAXPROCS(0))
	idle := make(chan *worker, workers)
	if !trial.IsMine(ctx, 0) {
		pilot.tallies = newWorker(all).tallies // another of the crew counts those runs
	}
	idle <- pilot
	err = trial.Pool{Workers: workers}.Each(ctx, (total-played+batch-1)/batch, func(i int) (err error) {
		from, to := played+i*batch, min(played+(i+1)*batch, total)
		defer count(to - from)
		if !trial.IsMine(ctx, i) {
			return nil
		}
		var w *worker
		select {
		case w = <-idle:
		default:
			w = newWorker(all)
		}
		for number := from; number < to && err == nil; number++ {
			_, err = w.play(opts.Seed, number)
		}
		idle <- w
		return err
	})
	close(idle)
	tallies = (<-idle).tallies
	for w := range idle {
		for i, t := range w.tallies {
			tallies[i].merge(&t.totals)
		}
	}
	mine := make([]totals, len(tallies))
	for i, t := range tallies {
		mine[i] = t.totals
	}
	others, err := trial.Others(ctx, mine, err)
	if err != nil && (ctx.Err() == nil || tallies[0].Runs == 0) {
		return nil, 0, err
	}
	for _, theirs := range others {
		for i := range theirs {
			tallies[i].merge(&theirs[i])
		}
	}
	return tallies, total, nil
}
