// Package trial plays fights a few at a time, so that a study can spend them where its answer is still uncertain.
//
// A [Trial] is one fight's plan and the totals of its fights so far. Fight n has the same dice in every trial with the
// same seed, so two trials can be compared fight by fight, which is sharper than comparing their scores.
//
// A [Pool] spreads jobs over the cores, for the studies and for package odds. A [Progress] is told how much is done,
// and can be divided among the stages of a longer task. Where cores share no memory, a [Crew] divides the fights.
package trial

import (
	"math"
	"slices"

	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/expert"
	"github.com/riposte/riposte/internal/engine/state"
)

// A Trial is one plan, and what has come of its fights so far. Trials with one seed share their dice.
type Trial struct {
	Totals
	fight  *expert.Simulator
	seed   uint64
	points []int8 // of each fight
}

// Totals are sums over fights, seen from the first side.
type Totals struct {
	Fights, Rounds, Deaths int
	Points                 int // 2 for a win, and 1 for a draw or a stalemate
	Decided                int // fights that did not end in a stalemate
	WithLosses             int // fights with a death, or that the second side won
	Work                   int // plain steps; budgets use it in place of a clock
}

// New returns a trial with no fight played.
func New(p *combat.Plan, seed uint64) *Trial {
	return &Trial{fight: expert.NewSimulator(p), seed: seed}
}

// PlayTo plays until so many fights have been played.
func (t *Trial) PlayTo(fights int) {
	for f := t.fight; t.Fights < fights; t.Fights++ {
		t.Work += f.Play(t.seed, uint64(t.Fights)) * f.StepCost()
		points := [...]int8{state.FirstWins: 2, state.Draw: 1, state.Stalemate: 1}[f.Outcome()]
		dead := Deaths(f.Fight, 0)
		t.points = append(t.points, points)
		t.Points += int(points)
		t.Rounds += f.Rounds()
		t.Deaths += dead
		if f.Outcome() != state.Stalemate {
			t.Decided++
		}
		if dead > 0 || points == 0 {
			t.WithLosses++
		}
	}
}

// Deaths counts a side's dead.
func Deaths(f *combat.Fight, s combat.Side) (dead int) {
	for who := range combat.FighterID(f.Size(s)) {
		if f.Died(f.First(s) + who) {
			dead++
		}
	}
	return dead
}

// Score is the first side's chance to win, with a draw or a stalemate counted as half.
func (t *Trial) Score() float64 { return float64(t.Points) / float64(2*t.Fights) }

// Lead returns how far the score is above another's over the fights that both have played, and the standard error of
// that.
func (t *Trial) Lead(other *Trial) (lead, standardError float64) {
	n := min(t.Fights, other.Fights)
	sum := 0
	squares := 0
	for i, points := range t.points[:n] {
		gap := int(points - other.points[i])
		sum += gap
		squares += gap * gap
	}
	lead = float64(sum) / float64(2*n)
	return lead, math.Sqrt(max(float64(squares)/float64(4*n)-lead*lead, 0) / float64(n))
}

// Same reports whether two trials of as many fights have gone exactly alike.
func (t *Trial) Same(other *Trial) bool {
	return t.Rounds == other.Rounds && slices.Equal(t.points, other.points)
}

// Z95 is how many standard errors make a 95% interval.
const Z95 = 1.959963984540054

// Wilson returns the 95% interval of a chance that was seen in n tries. It stays honest near 0 and 1.
func Wilson(p, n float64) [2]float64 {
	centre, half := p+Z95*Z95/(2*n), Z95*math.Sqrt(p*(1-p)/n+Z95*Z95/(4*n*n))
	scale := 1 + Z95*Z95/n
	return [2]float64{max(min((centre-half)/scale, p), 0), min(max((centre+half)/scale, p), 1)}
}
