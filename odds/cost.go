package odds

import (
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/optimiser"
)

// means are weighted sums of what each side has spent.
type means [2][combat.Resources]float64

func (m *means) add(costs *[2]combat.Cost, weight float64) {
	for side := range costs {
		for r, amount := range &costs[side] {
			m[side][r] += weight * float64(amount)
		}
	}
}

func (m *means) addMeans(other *means, weight float64) {
	for side := range other {
		for r, amount := range &other[side] {
			m[side][r] += weight * amount
		}
	}
}

// A costTally gathers what fights cost each side.
type costTally struct {
	Totals means
	// Counts has, for each amount from 1, how many simulated fights cost that. The rest of the fights cost nothing.
	Counts [2][combat.Resources][]int
	Fights int
}

// count adds a whole simulated fight.
func (t *costTally) count(costs *[2]combat.Cost) {
	t.Fights++
	for side := range costs {
		for r, amount := range &costs[side] {
			if amount == 0 {
				continue
			}
			t.Totals[side][r] += float64(amount)
			if amount > 0 {
				t.countOf(side, r, int(amount), 1)
			}
		}
	}
}

func (t *costTally) countOf(side, r, amount, fights int) {
	counts := &t.Counts[side][r]
	if amount >= len(*counts) {
		*counts = append(*counts, make([]int, amount+1-len(*counts))...)
	}
	(*counts)[amount] += fights
}

func (t *costTally) merge(other *costTally) {
	t.Fights += other.Fights
	t.Totals.addMeans(&other.Totals, 1)
	for side := range t.Counts {
		for r, counts := range other.Counts[side] {
			for amount, fights := range counts {
				t.countOf(side, r, amount, fights)
			}
		}
	}
}

// spreadFights is how many are simulated for the spread of an exact result, since the solver follows only the means.
const spreadFights = 1000

func (t *costTally) sampleSpread(p *combat.Plan) {
	var sample costTally
	f := optimiser.NewSimulator(p)
	for number, steps := 0, 0; number < spreadFights && steps < usualSteps; number++ {
		steps += f.Play(0, uint64(number))
		sample.count(new(f.Cost()))
	}
	t.Counts, t.Fights = sample.Counts, sample.Fights
}

// usually returns the amounts that a tenth of the fights are at most, and at least.
func (t *costTally) usually(side int, r combat.Resource) (span [2]int) {
	above := 0
	for amount := len(t.Counts[side][r]) - 1; amount > 0; amount-- {
		above += t.Counts[side][r][amount]
		if span[1] == 0 && 10*above > t.Fights {
			span[1] = amount
		}
		if 10*above > 9*t.Fights {
			span[0] = amount
			break
		}
	}
	return span
}

func (t *costTally) result(side int, weight float64) Cost {
	mean := func(r combat.Resource) float64 { return t.Totals[side][r] / weight }
	return Cost{
		HPLost:        mean(combat.HitPoints),
		SpellsSpent:   mean(combat.Spells),
		ItemsSpent:    mean(combat.Items),
		LevelsDrained: mean(combat.Levels),
		Usually: Spread{
			HPLost:        t.usually(side, combat.HitPoints),
			SpellsSpent:   t.usually(side, combat.Spells),
			ItemsSpent:    t.usually(side, combat.Items),
			LevelsDrained: t.usually(side, combat.Levels),
			Fights:        t.Fights,
		},
	}
}
