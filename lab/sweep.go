package lab

import (
	"cmp"
	"context"
	"slices"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/odds"
)

// SweepOptions say what to vary, and what to look at.
type SweepOptions struct {
	odds.Options
	// Vary is one or two of PATH=A..B, PATH=A..B:STEP or PATH=a,b,c. A path is one of the encounter's, such as
	// sides.1.members.0.count, or a rule's setting, such as extra-damage.margin, which turns the rule on. A setting or
	// a tactic with no values takes all that it can. With nothing, the count of the second side's first member is
	// varied.
	Vary []string
	// Measure is a path in an odds.Result, such as sides.0.any_death. If it is empty it is sides.0.win.
	Measure string
}

// A Curve is one measure of an encounter as one or two of its values are varied.
type Curve struct {
	Measure Measure `json:"measure"`
	Axes    []Axis  `json:"axes"`
	Points  []Point `json:"points"` // the last axis varies fastest
}

// A Point is one form of the encounter.
type Point struct {
	At    []string       `json:"at"` // its value on each axis
	Value float64        `json:"value"`
	CI    *odds.Interval `json:"ci,omitempty"` // nil if it is exact
	Odds  *odds.Result   `json:"odds"`
	// Expedition stands in the place of Odds, if that is what was varied.
	Expedition *expedition.Result `json:"expedition,omitempty"`
}

// mostSolved is how many forms the method Auto tries to solve exactly.
const mostSolved = 16

// A sweeper fills in a curve.
type sweeper struct {
	*Curve
	// play fills in the points at some places. They share their dice.
	play func(ctx context.Context, indexes []int, opts odds.Options) error
}

// newCurve returns a point for each value of the axes, and the form of a subject that each stands for.
func newCurve[T any](ctx context.Context, m Measure, axes []Axis, opts odds.Options,
	with func(encounter.Changes) (T, error)) (*Curve, []T, error) {
	c := &Curve{Measure: m, Axes: axes, Points: []Point{{}}}
	for _, a := range axes {
		var more []Point
		for _, p := range c.Points {
			for _, value := range a.Values {
				more = append(more, Point{At: append(slices.Clone(p.At), value)})
			}
		}
		c.Points = more
	}
	forms := make([]T, len(c.Points))
	return c, forms, trial.Pool{Workers: opts.Workers}.Each(ctx, len(forms), func(i int) (err error) {
		var changes encounter.Changes
		for n, a := range axes {
			a.set(&changes, c.Points[i].At[n])
		}
		forms[i], err = with(changes)
		return err
	})
}

func picked[T any](all []T, indexes []int) (chosen []T) {
	for _, i := range indexes {
		chosen = append(chosen, all[i])
	}
	return chosen
}

func newSweeper(ctx context.Context, e *encounter.Encounter, opts SweepOptions) (*sweeper, error) {
	axes, err := axesOf(e, opts.Vary)
	m, measureErr := measurerFor(opts.Measure, e)
	if err := cmp.Or(err, measureErr, opts.Validate()); err != nil {
		return nil, err
	}
	c, encounters, err := newCurve(ctx, m.Measure, axes, opts.Options, e.With)
	return &sweeper{c, func(ctx context.Context, indexes []int, opts odds.Options) error {
		if opts.Method != odds.Exact && len(indexes) > mostSolved {
			opts.Method = odds.Simulated
		}
		results, _, err := odds.Together(ctx, picked(encounters, indexes), opts)
		for n, r := range results {
			p, measured := &c.Points[indexes[n]], m.read(r)
			p.Value, p.CI, p.Odds = measured.value, measured.ci, r
		}
		return err
	}}, err
}

func (s *sweeper) indexes() (all []int) {
	for i := range s.Points {
		all = append(all, i)
	}
	return all
}

// Sweep returns a measure of an encounter as one or two of its values are varied.
func Sweep(ctx context.Context, e *encounter.Encounter, opts SweepOptions) (*Curve, error) {
	s, err := newSweeper(ctx, e, opts)
	if err != nil {
		return nil, err
	}
	return s.sweep(ctx, opts.Options)
}

func (s *sweeper) sweep(ctx context.Context, opts odds.Options) (*Curve, error) {
	if err := s.play(ctx, s.indexes(), opts); err != nil {
		return nil, err
	}
	return s.Curve, nil
}
