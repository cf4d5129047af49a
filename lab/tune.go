package lab

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/odds"
)

// A Tuning is the value that brings a measure nearest to a goal.
type Tuning struct {
	Goal float64 `json:"goal"`
	Best Point   `json:"best"`
	// Neighbours are the best point and those on either side of it.
	Neighbours []Point `json:"neighbours"`
	// AsNear lists the other values that the fights cannot tell from the best.
	AsNear []string `json:"as_near"`
	// Reached is false if the goal is beyond what any value gives.
	Reached bool `json:"reached"`
	// Curve has every value. Those that are far from the goal had few fights.
	Curve
}

// Tune finds which value of opts.Vary, which names one thing, brings opts.Measure nearest to the goal. The measure
// need not rise or fall steadily. Every value gets a few fights, and those that may be nearest then get many.
func Tune(ctx context.Context, e *encounter.Encounter, goal float64, opts SweepOptions) (*Tuning, error) {
	s, err := newSweeper(ctx, e, opts)
	if err != nil {
		return nil, err
	}
	return s.tune(ctx, goal, opts.Options)
}

func (s *sweeper) tune(ctx context.Context, goal float64, opts odds.Options) (*Tuning, error) {
	const roughFights, mostFinalists = 1000, 6
	switch {
	case len(s.Axes) > 1:
		return nil, fault.Errorf("tune varies one value; sweep can vary two")
	case !(goal >= 0) || math.IsInf(goal, 0) || s.Measure.Chance && goal > 1:
		return nil, fault.Errorf("the goal for %s cannot be %v; write a chance as 0.1 or 10%%", s.Measure.ID, goal)
	}
	rough := opts
	rough.Method = odds.Simulated
	rough.Fights = min(cmp.Or(opts.Fights, roughFights), roughFights)
	progress := trial.Progress(opts.Progress)
	rough.Progress = progress.Part(0, 0.2)
	if err := s.play(ctx, s.indexes(), rough); err != nil {
		return nil, err
	}
	var played []int
	// The best may move, and then has a new neighbour. Most often the first pass is the last.
	for _, pass := range [][2]float64{{0.2, 0.8}, {0.8, 0.9}, {0.9, 1}} {
		near := s.nearest(goal)
		wanted := slices.Concat(near[:min(len(near), mostFinalists)], s.around(near[0]))
		if !slices.ContainsFunc(wanted, func(i int) bool { return !slices.Contains(played, i) }) {
			break
		}
		played = slices.Compact(slices.Sorted(slices.Values(append(played, wanted...))))
		opts.Progress = progress.Part(pass[0], pass[1])
		if err := s.play(ctx, played, opts); err != nil {
			return nil, err
		}
	}
	near := s.nearest(goal)
	t := &Tuning{
		Goal:   goal,
		Best:   s.Points[near[0]],
		Curve:  *s.Curve,
		AsNear: names.Map(near[1:], func(i int) string { return s.Points[i].At[0] }),
	}
	for _, i := range s.around(near[0]) {
		t.Neighbours = append(t.Neighbours, s.Points[i])
	}
	t.Reached = slices.ContainsFunc(s.Points, func(p Point) bool { return p.Range()[0] <= goal }) &&
		slices.ContainsFunc(s.Points, func(p Point) bool { return p.Range()[1] >= goal })
	return t, nil
}

// Range returns the point's interval, which has no width if it is exact.
func (p Point) Range() odds.Interval { return *cmp.Or(p.CI, &odds.Interval{p.Value, p.Value}) }

func (s *sweeper) around(i int) []int { return s.indexes()[max(i-1, 0):min(i+2, len(s.Points))] }

// nearest returns the places of the points that may be nearest the goal, the likeliest first.
func (s *sweeper) nearest(goal float64) []int {
	all := s.indexes()
	slices.SortStableFunc(all, func(a, b int) int {
		return cmp.Compare(math.Abs(s.Points[a].Value-goal), math.Abs(s.Points[b].Value-goal))
	})
	best := s.Points[all[0]].Range()
	return slices.DeleteFunc(all, func(i int) bool {
		own := s.Points[i].Range()
		return max(own[0]-goal, goal-own[1], 0) > max(best[1]-goal, goal-best[0])
	})
}
