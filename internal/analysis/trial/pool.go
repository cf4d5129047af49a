package trial

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// A Pool does jobs on several cores. Jobs share nothing that changes, so the number of workers changes no result.
type Pool struct {
	Workers  int // 0 for every core
	Progress Progress
}

// Part returns the pool for one stage of a longer task: see Progress.Part.
func (p Pool) Part(from, to float64) Pool { return Pool{p.Workers, p.Progress.Part(from, to)} }

// Each does the jobs numbered from 0 to n-1. They start in order, and none starts after one has failed or ctx has
// ended. It returns the error of the lowest job that failed, which is the same for any number of workers, or else that
// of ctx.
func (p Pool) Each(ctx context.Context, n int, job func(i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(p.Workers, runtime.GOMAXPROCS(0)))
	count := p.Progress.Counter(n)
	var lock sync.Mutex
	var lowestErr error
	lowest := n
	for i := 0; i < n && running.Err() == nil; i++ {
		group.Go(func() error {
			_ = Stopped(ctx) // the loop sees to it
			err := job(i)
			count(1)
			lock.Lock()
			defer lock.Unlock()
			if err != nil && i < lowest {
				lowest, lowestErr = i, err
			}
			return err
		})
	}
	if group.Wait() != nil {
		return lowestErr
	}
	return ctx.Err()
}

// Play has each trial reach the number of fights that is wanted of it.
func (p Pool) Play(ctx context.Context, trials []*Trial, wanted func(*Trial) int) error {
	const atOnce = 2000 // so that a long run can be stopped
	type advance struct {
		Totals Totals
		Points []int8 // of the new fights
	}
	advances, err := Collect(ctx, p, len(trials), func(ctx context.Context, i int) (advance, error) {
		t := trials[i]
		from, fights := t.Fights, wanted(t)
		for t.Fights < fights && Stopped(ctx) == nil {
			t.PlayTo(min(fights, t.Fights+atOnce))
		}
		return advance{t.Totals, t.points[from:]}, nil
	})
	for i, t := range trials {
		if err == nil && !IsMine(ctx, i) {
			t.Totals, t.points = advances[i].Totals, append(t.points, advances[i].Points...)
		}
	}
	return err
}

// MostFights bounds one trial whose fights are doubled.
const MostFights = 64_000

// DoubleInDoubt doubles the fights of the trials that are in doubt, for as long as there are any and the budget of
// work allows.
func (p Pool) DoubleInDoubt(ctx context.Context, budget int, inDoubt func() []*Trial) error {
	for spent := 0; ; {
		var doubled []*Trial
		seen := map[*Trial]bool{}
		cost := 0
		for _, t := range inDoubt() {
			if !seen[t] && t.Fights <= MostFights/2 {
				seen[t] = true
				doubled = append(doubled, t)
				cost += t.Work
			}
		}
		if spent+cost > budget || len(doubled) == 0 {
			return nil
		}
		stage := p.Part(float64(spent)/float64(budget), float64(spent+cost)/float64(budget))
		if err := stage.Play(ctx, doubled, func(t *Trial) int { return 2 * t.Fights }); err != nil {
			return err
		}
		spent += cost
	}
}
