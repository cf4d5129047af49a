package odds_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/odds"
)

// A band is one side of the benchmark fight, with its numbers written in.
type band struct {
	hp           [6]int
	up           int
	need, damage int
}

func die(rng *rand.PCG, sides int) int { return int((rng.Uint64()>>32)*uint64(sides)>>32) + 1 }

func (b *band) attack(rng *rand.PCG, attackers int, foes *band) {
	for ; attackers > 0 && foes.up > 0; attackers-- {
		target := die(rng, foes.up) - 1
		if die(rng, 20) < b.need {
			continue
		}
		if foes.hp[target] -= die(rng, b.damage); foes.hp[target] <= 0 {
			foes.up--
			foes.hp[target] = foes.hp[foes.up]
		}
	}
}

// floorWinRate plays examples/benchmark.yaml with no engine at all. It is the least that the fight can cost.
func floorWinRate(fights int, seed uint64) float64 {
	rng, wins := rand.NewPCG(seed, 1), 0
	for range fights {
		red, blue := band{up: 4, need: 13, damage: 8}, band{up: 6, need: 15, damage: 6}
		for i := range red.up {
			red.hp[i] = die(rng, 8)
		}
		for i := range blue.up {
			blue.hp[i] = die(rng, 8)
		}
		for red.up > 0 && blue.up > 0 {
			redDie, blueDie := die(rng, 6), die(rng, 6)
			switch lead, blues := redDie-blueDie, blue.up; {
			case lead > 0:
				red.attack(rng, red.up, &blue)
				blue.attack(rng, blue.up, &red)
			case lead < 0:
				blue.attack(rng, blue.up, &red)
				red.attack(rng, red.up, &blue)
			default:
				red.attack(rng, red.up, &blue)
				blue.attack(rng, blues, &red)
			}
		}
		if red.up > 0 {
			wins++
		}
	}
	return float64(wins) / float64(fights)
}

func benchmarkFight(t testing.TB, rules ...string) *encounter.Encounter {
	e, err := encounter.Load("../examples/benchmark.yaml", encounter.Changes{Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func engineWinRate(t testing.TB, e *encounter.Encounter, fights int, seed uint64) float64 {
	r, err := odds.Of(t.Context(), e, odds.Options{Method: odds.Simulated, Fights: fights, Seed: seed, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r.Sides[0].Win
}

func checkSameRate(t testing.TB, engine, floor float64, fights int) {
	if allowed := 4.5 * math.Sqrt(2*floor*(1-floor)/float64(fights)); math.Abs(engine-floor) > allowed {
		t.Fatalf("the engine wins %.4f and the hard-coded loop %.4f, more than %.4f apart", engine, floor, allowed)
	}
}

func TestEngineAgreesWithHardCodedLoop(t *testing.T) {
	const fights = 200_000
	checkSameRate(t, engineWinRate(t, benchmarkFight(t), fights, 1), floorWinRate(fights, 1), fights)
}

// BenchmarkFloor times the engine and the loop in turns, on one core, so that their ratio is fair on a busy machine.
func BenchmarkFloor(b *testing.B) {
	const fights = 100_000 // as in a run that does not say how many
	e := benchmarkFight(b)
	var engine, floor time.Duration
	var engineRate, floorRate, runs float64
	for ; b.Loop(); runs++ {
		start := time.Now()
		engineRate += engineWinRate(b, e, fights, uint64(runs))
		middle := time.Now()
		floorRate += floorWinRate(fights, uint64(runs))
		engine, floor = engine+middle.Sub(start), floor+time.Since(middle)
	}
	checkSameRate(b, engineRate/runs, floorRate/runs, fights*int(runs))
	b.ReportMetric(engine.Seconds()/floor.Seconds(), "engine/loop")
	b.ReportMetric(runs*fights/engine.Seconds(), "engine-fights/s")
	b.ReportMetric(runs*fights/floor.Seconds(), "loop-fights/s")
	b.ReportMetric(100*engineRate/runs, "%won")
}
