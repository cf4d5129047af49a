package dice

import (
	"fmt"
	"math"
	"slices"
)

const (
	// negligible is the chance at which an exploding die is no longer followed.
	negligible = 1e-16
	// maxWork bounds the multiplications of one distribution to about a second.
	maxWork = 1e9
)

// An Outcome is one total and its chance.
type Outcome struct {
	Total  int     `json:"total"`
	Chance float64 `json:"chance"`
}

// A Distribution lists every possible total, lowest first.
type Distribution []Outcome

// Mean returns the average total.
func (d Distribution) Mean() (mean float64) {
	for _, o := range d {
		mean += float64(o.Total) * o.Chance
	}
	return mean
}

// Distribution returns the exact chance of every total. An exploding die is followed until what is
// left has a chance under 1e-16. It refuses at once an expression that would take long to work out.
func (e *Expr) Distribution() (Distribution, error) {
	if work, _ := e.work(); work > maxWork {
		return nil, fmt.Errorf("%s has too many outcomes for an exact distribution; use fewer or smaller dice", e)
	}
	return e.distribution(), nil
}

func (e *Expr) distribution() Distribution {
	lowest, chances := e.constant, []float64{1}
	for _, t := range e.terms {
		least, sums := t.chances()
		lowest += least * t.factor
		step := max(t.factor, -t.factor)
		if t.factor < 0 {
			slices.Reverse(sums)
			lowest -= (len(sums) - 1) * step
		}
		chances = convolve(chances, sums, step)
	}
	var d Distribution
	for i, p := range chances {
		if p > 0 {
			d = append(d, Outcome{lowest + i, p})
		}
	}
	return d
}

// work estimates the multiplications of a distribution, and how many totals it spans.
func (e *Expr) work() (work, width float64) {
	width = 1
	for _, t := range e.terms {
		if t.derived != nil {
			inner, span := t.derived.of.work()
			work += inner + width*span
			width += span * math.Abs(float64(t.factor))
			continue
		}
		faces := float64(t.sides * t.depth())
		count := float64(t.count)
		keep := float64(t.keep)
		if t.explodesFrom > 0 && t.explodesFrom < t.sides {
			work += faces * faces
		}
		if t.keep == t.count {
			work += count * count * faces * faces / 2
		} else {
			work += faces * keep * keep * (keep*faces + count)
		}
		work += width * keep * faces
		width += keep * faces * math.Abs(float64(t.factor))
	}
	return work + 100*width, width
}

// depth is how many throws of one die are followed.
func (t term) depth() int {
	if t.explodesFrom == 0 {
		return 1
	}
	again := float64(t.sides-t.explodesFrom+1) / float64(t.sides)
	return int(math.Ceil(math.Log(negligible)/math.Log(again))) + min(t.rerolls, 1)
}

// oneDie gives the chance of each value of a single die, indexed by the value.
func (t term) oneDie() []float64 {
	depth := t.depth()
	chances := make([]float64, t.sides*depth+1)
	rolling := []float64{1} // the chance that the die is thrown again, by its sum so far
	for throw := range depth {
		lowest := 1
		if throw == 0 {
			lowest += t.rerolls
		}
		next := make([]float64, len(rolling)+t.sides)
		for sum, p := range rolling {
			for face := lowest; p > 0 && face <= t.sides; face++ {
				if face < t.explodesFrom || throw == depth-1 {
					chances[max(sum+face, t.floor)] += p / float64(t.sides-lowest+1)
				} else {
					next[sum+face] += p / float64(t.sides-lowest+1)
				}
			}
		}
		rolling = next
	}
	return chances
}

// chances gives the chance of each value of the term, from the lowest up.
func (t term) chances() (lowest int, sums []float64) {
	if t.derived != nil {
		return t.derived.chances()
	}
	die := t.oneDie()
	if t.keep < t.count {
		return 0, t.keptChances(die)
	}
	sums = []float64{1}
	for range t.count {
		sums = convolve(sums, die, 1)
	}
	return 0, sums
}

// keptChances deals the values out from best to worst, and counts how many dice show each.
func (t term) keptChances(die []float64) []float64 {
	var values []int
	for value, p := range die {
		if p > 0 {
			values = append(values, value)
		}
	}
	if !t.keepLowest {
		slices.Reverse(values)
	}
	// placed[n][sum] is the chance that n dice show the values dealt so far; the last row is "enough".
	placed := make([][]float64, t.keep+1)
	for n := range placed {
		placed[n] = make([]float64, t.keep*(len(die)-1)+1)
	}
	placed[0][0] = 1
	for i, value := range values {
		remaining := 0.0
		for _, later := range values[i:] {
			remaining += die[later]
		}
		for n := t.keep - 1; n >= 0; n-- {
			showing := binomial(t.count-n, t.keep-n, die[value]/remaining)
			for sum, p := range placed[n] {
				for k := 1; p > 0 && k < len(showing); k++ {
					placed[n+k][sum+k*value] += p * showing[k]
				}
				placed[n][sum] *= showing[0]
			}
		}
	}
	return placed[t.keep]
}

// binomial gives the chances of 0 to most successes in n tries; the last entry is "that many or more".
func binomial(n, most int, p float64) []float64 {
	chances := make([]float64, most+1)
	chances[0] = 1
	for range n {
		for k := most - 1; k >= 0; k-- {
			chances[k+1] += chances[k] * p
			chances[k] *= 1 - p
		}
	}
	return chances
}

// convolve adds two independent amounts; each index of b is worth step.
func convolve(a, b []float64, step int) []float64 {
	sums := make([]float64, len(a)+(len(b)-1)*step)
	for i, p := range a {
		if p == 0 {
			continue
		}
		for j, q := range b {
			sums[i+j*step] += p * q
		}
	}
	return sums
}
