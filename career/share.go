package career

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/odds"
)

// batches is how many groups the parties are dealt into. Those of one party live and die together, so the doubt in a
// share is found from how the groups differ, and not from the number of characters.
const batches = 50

// A counts is a number in each batch.
type counts [batches]int

func (c *counts) total() (sum int) {
	for _, n := range c {
		sum += n
	}
	return sum
}

// A share is a ratio of two counts, with what each batch adds to its error.
type share struct {
	value  float64
	errors [batches]float64
	of     int // the lower count
	used   int // the batches that have any of it
}

func shareOf(part, whole *counts) share {
	s := share{of: max(whole.total(), 1)}
	s.value = float64(part.total()) / float64(s.of)
	for i := range batches {
		s.errors[i] = (float64(part[i]) - s.value*float64(whole[i])) / float64(s.of)
		s.used += min(whole[i], 1)
	}
	return s
}

// margin is half the width of the 95% interval.
func (s share) margin() float64 {
	if s.used < 2 {
		return 1
	}
	squares, n := 0.0, float64(s.used)
	for _, e := range s.errors {
		squares += e * e
	}
	return distuv.StudentsT{Sigma: 1, Nu: n - 1}.Quantile(0.975) * math.Sqrt(squares*n/(n-1))
}

// interval is never narrower than it would be if each character were on its own, which matters for rare things.
func (s share) interval() odds.Interval {
	alone, margin := trial.Wilson(s.value, float64(s.of)), s.margin()
	return odds.Interval{max(min(s.value-margin, alone[0]), 0), min(max(s.value+margin, alone[1]), 1)}
}

// less returns the change from a share that had the same dice.
func (s share) less(was share) odds.Change {
	s.value -= was.value
	for i := range batches {
		s.errors[i] -= was.errors[i]
	}
	half := max(s.margin(), 3/float64(s.of))
	return odds.Change{
		Change:      s.value,
		CI:          &odds.Interval{s.value - half, s.value + half},
		WithinNoise: math.Abs(s.value) <= half,
	}
}
