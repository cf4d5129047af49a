package dice_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/riposte/riposte/dice"
)

type seededRoller struct{ *rand.Rand }

func (r seededRoller) Die(sides int) int { return r.IntN(sides) + 1 }

func TestDiceAsBotsTakeThem(t *testing.T) {
	const bestThreeOfFour = 15869.0 / 1296
	for _, c := range []struct {
		notation  string
		mean      float64
		low, high int
		guess     string
	}{
		{"4d6d1", bestThreeOfFour, 3, 18, ""},
		{"4d6dl1", bestThreeOfFour, 3, 18, ""},
		{"4d6pl1", bestThreeOfFour, 3, 18, ""},
		{"4d6dh1", 21 - bestThreeOfFour, 3, 18, ""},
		{"(1d6+1)*2", 9, 4, 14, ""},
		{"2*(1d6+1)-(1d4-1)", 7.5, 1, 14, ""},
		{"3*1d6", 10.5, 3, 18, ""},
		{"1d6/2", 1.5, 0, 3, "rounded down"},
		{"(1d6+1)/2*10", 20, 10, 30, "rounded down"},
		{"(1d4-3)/2", -0.5, -1, 0, "rounded down"},
		{"10-1d6/2", 8.5, 7, 10, "rounded down"},
		{"1d6!>4", 3.5 / (1 - 2.0/6), 1, 6, "Roll20"},
		{"1d6!>=4", 3.5 / (1 - 3.0/6), 1, 6, ""},
		{"1d20+5>=15", 0.55, 0, 1, "1 for a success"},
		{"2d6<7", 15.0 / 36, 0, 1, "1 for a success"},
		{"2d6=7", 6.0 / 36, 0, 1, "1 for a success"},
		{"d66", 38.5, 11, 66, "tens"},
		{"1d66", 33.5, 1, 66, "66 sides"},
		{"d1!", 1, 1, 1, "rolled once"},
	} {
		e := dice.MustParse(c.notation)
		guesses := strings.Join(e.Guesses(), "; ")
		if !strings.Contains(guesses, c.guess) || c.guess == "" && guesses != "" {
			t.Errorf("%s: guesses %q, want %q", c.notation, guesses, c.guess)
		}
		for _, e := range []*dice.Expr{e, dice.MustParse(e.String())} {
			d, err := e.Distribution()
			if err != nil || math.Abs(d.Mean()-c.mean) > 1e-9 || e.Min() != c.low || e.Max() != c.high {
				t.Errorf("%s as %v: mean %v from %d to %d, %v", c.notation, e, d.Mean(), e.Min(), e.Max(), err)
			}
		}
		const rolls = 20_000
		roller, sum := seededRoller{rand.New(rand.NewPCG(1, 2))}, 0
		for range rolls {
			sum += e.Times(2).Roll(roller)
		}
		if got := float64(sum) / (2 * rolls); math.Abs(got-c.mean) > 0.02*float64(c.high-c.low) {
			t.Errorf("%s: rolls average %v, want %v", c.notation, got, c.mean)
		}
	}
}

func TestBotNotationThatCannotBeRolled(t *testing.T) {
	for notation, want := range map[string]string{
		"4d6d4": "cannot keep 0", "1d6/0": "divided by 0", "1d6/1d6": "not by other dice", "(1d6": "not closed",
		"1d6!>0": "not on all", "1d6!>6": "some of its faces", "1/2": "write them like", "3>2": "write them like",
		"1d6x1000x1000x1000x1000": "at most", strings.Repeat("(", 100) + "1d6": "at most 20 brackets",
	} {
		if _, err := dice.Parse(notation); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: %v, want %q", notation, err, want)
		}
	}
}
