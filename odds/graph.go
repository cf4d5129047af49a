package odds

import (
	"context"
	"fmt"
	"slices"

	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/combat"
)

// A budget bounds the solver. It is counted in work and not in time, so a fight is solved or refused alike on any machine.
type budget struct {
	states int
	work   int // about the bytes of state that are written
}

var (
	quickBudget = budget{states: 250_000, work: 70_000_000}
	fullBudget  = budget{states: 2_000_000, work: 900_000_000}
)

type nodeKind uint8

const (
	inRound nodeKind = iota
	gate             // between rounds
	ending
)

// A graph is every state that a fight can reach, and the chance of each step between them. The number
// of the round is no part of a state, so a round in which everybody misses is a cycle.
type graph struct {
	keys    []string
	kinds   []nodeKind
	first   []int32 // of each state's edges
	targets []int32
	chances []float64
	fired   []bool
}

type explorer struct {
	graph
	index map[string]int32
	key   []byte
	work  int
}

// explore finds the graph by running each step again from a copy, once for every way its dice can fall.
func explore(ctx context.Context, p *combat.Plan, limit budget, progress func(done, total int)) (*graph, error) {
	if err := checkStarts(p, limit); err != nil {
		return nil, err
	}
	var everyWay chance.Enumerator
	from, f := combat.NewFight(p, nil), combat.NewFight(p, &everyWay)
	x := &explorer{index: map[string]int32{}}
	x.stateOf(f)
	step := func() { f.CopyFrom(from); f.Step() }
	for state := 0; state < len(x.keys); state++ {
		x.first = append(x.first, int32(len(x.targets)))
		if x.kinds[state] == ending {
			continue
		}
		from.LoadKey(append(x.key[:0], x.keys[state]...))
		for p := range everyWay.Each(step) {
			if x.kinds[state] == gate && f.Rounds() == 0 {
				x.kinds[state] = ending // nobody can hurt anybody, so no round is played
				break
			}
			if x.link(state, x.stateOf(f), p); x.work > limit.work || len(x.keys) > limit.states {
				return nil, fmt.Errorf("%w: it passed the budget of %d states or the work that goes with them", ErrTooLarge, limit.states)
			}
		}
		if state%4096 == 0 {
			if progress(x.work, limit.work); ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	if err := everyWay.Err(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	x.first, x.fired = append(x.first, int32(len(x.targets))), f.Fired()
	return &x.graph, nil
}

// checkStarts refuses at once a fight whose rolled hit points alone pass the budget.
func checkStarts(p *combat.Plan, limit budget) error {
	starts := 1
	for _, f := range p.Fighters {
		hp := f.Group.HitPoints
		if starts *= max(hp.Max(), 1) - max(hp.Min(), 1) + 1; starts*len(p.Fighters) > limit.states {
			return fmt.Errorf("%w: the hit points that are rolled for it alone pass the budget of %d states", ErrTooLarge, limit.states)
		}
	}
	return nil
}

func (x *explorer) stateOf(f *combat.Fight) int32 {
	x.key = f.AppendKey(x.key[:0])
	x.work += len(x.key) + 32*f.StepCost()
	if state, ok := x.index[string(x.key)]; ok {
		return state
	}
	kind := inRound
	if f.Over() {
		kind = ending
	} else if f.BetweenRounds() {
		kind = gate
	}
	state, key := int32(len(x.keys)), string(x.key)
	x.work += 4 * len(key)
	x.index[key], x.keys, x.kinds = state, append(x.keys, key), append(x.kinds, kind)
	return state
}

func (x *explorer) link(from int, to int32, p float64) {
	const lookBack = 16 // equal outcomes come close together, and a repeated edge does no harm
	for edge := len(x.targets) - 1; edge >= max(int(x.first[from]), len(x.targets)-lookBack); edge-- {
		if x.targets[edge] == to {
			x.chances[edge] += p
			return
		}
	}
	x.targets, x.chances = append(x.targets, to), append(x.chances, p)
}

// order lists the states so that, within a round, steps lead forward wherever they can.
func (g *graph) order() []int32 {
	order, next := make([]int32, 0, len(g.keys)), slices.Clone(g.first)
	seen := make([]bool, len(g.keys))
	var path []int32
	for root := range int32(len(g.keys)) {
		if !seen[root] {
			seen[root], path = true, append(path, root)
		}
		for len(path) > 0 {
			state := path[len(path)-1]
			if next[state] == g.first[state+1] {
				path, order = path[:len(path)-1], append(order, state)
				continue
			}
			to := g.targets[next[state]]
			if next[state]++; !seen[to] && g.kinds[to] != gate {
				seen[to], path = true, append(path, to)
			}
		}
	}
	slices.Reverse(order)
	return order
}
