package odds

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/riposte/riposte/internal/combat"
)

// negligible is the chance of a fight going on at which the solver stops following it.
const negligible = 1e-15

var errUnsound = errors.New("a fault in Riposte: the chances do not total 1")

func solveAll(ctx context.Context, plans []*combat.Plan, opts Options) ([]*tally, error) {
	limit := quickBudget
	if opts.Method == Exact {
		limit = fullBudget
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	tallies, cores := make([]*tally, len(plans)), make(chan struct{}, opts.Workers)
	var running sync.WaitGroup
	for i, p := range plans {
		progress := func(int, int) {}
		if i == 0 && opts.Progress != nil {
			progress = opts.Progress
		}
		running.Go(func() {
			cores <- struct{}{}
			defer func() { <-cores }()
			var err error
			if tallies[i], err = solve(ctx, p, limit, progress); err != nil {
				stop(err)
			}
		})
	}
	if running.Wait(); slices.Contains(tallies, nil) {
		return nil, context.Cause(ctx)
	}
	return tallies, nil
}

// solve pours the chance of the start through the graph, a round at a time, until none is left in play.
func solve(ctx context.Context, p *combat.Plan, limit budget, progress func(done, total int)) (*tally, error) {
	g, err := explore(ctx, p, limit, progress)
	if err != nil {
		return nil, err
	}
	t, n := newTally(p), len(g.keys)
	t.states, t.fired = n, g.fired
	flow := pouring{graph: g, sequence: g.order(), held: make([]float64, n), waiting: make([]float64, n), ended: make([]float64, n)}
	flow.held[0] = 1
	for round := 0; ; round++ {
		t.byRounds[round] = flow.round()
		if flow.work > 8*limit.work {
			return nil, fmt.Errorf("%w: it can go on for too many rounds", ErrTooLarge)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		flow.held, flow.waiting = flow.waiting, flow.held
		inPlay := sum(flow.held)
		if round == p.MaxRounds || inPlay < negligible {
			if inPlay >= negligible {
				t.byRounds[round] += inPlay
			} else {
				clear(flow.held)
			}
			break
		}
	}
	flow.tallyEndings(t, combat.NewFight(p, nil))
	if math.Abs(t.weight-1) > 1e-9 {
		return nil, fmt.Errorf("%w: they total %v", errUnsound, t.weight)
	}
	return t, nil
}

// A pouring is the chance of being in each state.
type pouring struct {
	*graph
	sequence []int32
	held     []float64 // in this round
	waiting  []float64 // at the gates, for the next
	ended    []float64
	work     int
}

// round carries what is held to the gates and the endings, and returns how much ended. Where a step
// leads backward, as when a roll is made again, it sweeps until what is left is negligible.
func (p *pouring) round() (ended float64) {
	const maxSweeps = 1000
	for sweep := 0; sweep < maxSweeps && sum(p.held) > negligible/1000; sweep++ {
		p.work += 2 * len(p.held)
		for _, state := range p.sequence {
			if chance := p.held[state]; chance == 0 {
				continue
			} else if p.held[state] = 0; p.kinds[state] == ending {
				p.ended[state] += chance
				ended += chance
			} else {
				p.pass(state, chance)
			}
		}
	}
	clear(p.held)
	return ended
}

func (p *pouring) pass(state int32, chance float64) {
	from, to := p.first[state], p.first[state+1]
	p.work += int(to - from)
	if self := slices.Index(p.targets[from:to], state); self >= 0 && p.kinds[state] != gate {
		chance /= 1 - p.chances[int(from)+self] // a step that repeats itself is summed as a geometric series
	}
	for edge := from; edge < to; edge++ {
		if target := p.targets[edge]; p.kinds[target] == gate {
			p.waiting[target] += chance * p.chances[edge]
		} else if target != state {
			p.held[target] += chance * p.chances[edge]
		}
	}
}

// tallyEndings observes each ending once. What is still held has passed the limit on rounds.
func (p *pouring) tallyEndings(t *tally, f *combat.Fight) {
	var o observation
	for state, key := range p.keys {
		if chance := p.ended[state] + p.held[state]; chance > 0 {
			if f.LoadKey([]byte(key)); !f.Over() {
				f.CallOff()
			}
			t.observe(f, chance, &o)
		}
	}
	for round, chance := range t.byRounds {
		t.plain[rounds] += float64(round) * chance
	}
}

func sum(chances []float64) (total float64) {
	for _, p := range chances {
		total += p
	}
	return total
}
