package odds

import (
	"context"
	"fmt"
	"math/rand/v2"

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
	stateTable
	kinds   []nodeKind
	edges   []span // of each state, in targets and chances
	targets []int32
	chances []float64
	fired   []bool
}

type span struct{ from, to int32 }

type explorer struct {
	graph
	limit       budget
	everyWay    chance.Enumerator
	from, fight *combat.Fight
	waiting     []int32 // states whose steps are not yet known
	key         []byte
	work        int
	stepWork    int
}

// explore finds the graph by running each step again from a copy, once for every way its dice can fall. It takes the
// states in a scattered order, which finds most of them early and samples their work fairly.
func explore(ctx context.Context, p *combat.Plan, limit budget, progress func(done, total int)) (*graph, error) {
	if err := checkStarts(p, limit); err != nil {
		return nil, err
	}
	x := &explorer{graph: graph{stateTable: newStateTable()}, limit: limit, stepWork: 32 * p.StepCost()}
	x.from, x.fight = combat.NewFight(p, nil), combat.NewFight(p, &x.everyWay)
	x.stateOf(x.fight)
	scatter, reported := rand.New(rand.NewPCG(0, 0)), 0
	for len(x.waiting) > 0 {
		next, last := scatter.IntN(len(x.waiting)), len(x.waiting)-1
		state := x.waiting[next]
		x.waiting[next], x.waiting = x.waiting[last], x.waiting[:last]
		if x.follow(state); x.everyWay.Err() != nil {
			return nil, fmt.Errorf("%w: %w", ErrTooLarge, x.everyWay.Err())
		}
		if x.overBudget() || x.boundToPassBudget() {
			return nil, fmt.Errorf("%w: it passes the budget of %d states or the work that goes with them", ErrTooLarge, limit.states)
		}
		if x.work >= reported {
			reported = x.work + workBetweenReports
			if progress(x.work, limit.work); ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	x.fired = x.fight.Fired()
	return &x.graph, nil
}

const workBetweenReports = 2_000_000

// follow finds a state's edges.
func (x *explorer) follow(state int32) {
	f, first := x.fight, int32(len(x.targets))
	x.from.LoadKey(x.graph.key(state))
	for p := range x.everyWay.Each(func() { f.CopyFrom(x.from); f.Step() }) {
		if x.kinds[state] == gate && f.Rounds() == 0 {
			x.kinds[state] = ending // nobody can hurt anybody, so no round is played
			break
		}
		if x.link(first, x.stateOf(f), p); x.overBudget() {
			break
		}
	}
	x.edges[state] = span{first, int32(len(x.targets))}
}

func (x *explorer) overBudget() bool { return x.work > x.limit.work || x.count() > x.limit.states }

// boundToPassBudget reports whether the states that are known already, at the work that a fair sample has taken, are past it.
func (x *explorer) boundToPassBudget() bool {
	const leastSample = 200
	followed := x.count() - len(x.waiting)
	return x.work > x.limit.work/50 && followed >= leastSample && x.work/followed*x.count() > x.limit.work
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
	f.Simplify()
	x.key = f.AppendKey(x.key[:0])
	x.work += len(x.key) + x.stepWork
	state, isNew := x.number(x.key)
	if !isNew {
		return state
	}
	kind := inRound
	if f.Over() {
		kind = ending
	} else if x.waiting = append(x.waiting, state); f.BetweenRounds() {
		kind = gate
	}
	x.work += 4 * len(x.key)
	x.kinds, x.edges = append(x.kinds, kind), appendDoubling(x.edges, span{})
	return state
}

// link adds an edge to those from first on.
func (x *explorer) link(first, to int32, p float64) {
	const lookBack = 16 // equal outcomes come close together, and a repeated edge does no harm
	from := max(int(first), len(x.targets)-lookBack)
	for i, target := range x.targets[from:] {
		if target == to {
			x.chances[from+i] += p
			return
		}
	}
	x.targets, x.chances = appendDoubling(x.targets, to), appendDoubling(x.chances, p)
}
