package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/chance"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// recordingRoller is a roller that keeps what it rolled.
type recordingRoller struct {
	source *chance.Seeded
	rolled []int
}

func (f *recordingRoller) Die(sides int) int {
	f.rolled = append(f.rolled, f.source.Die(sides))
	return f.rolled[len(f.rolled)-1]
}

func rollCommand() *cobra.Command {
	var out output
	var distribution bool
	cmd := &cobra.Command{
		Use: "roll EXPR", Short: "Roll dice, or give their exact distribution", Args: cobra.MinimumNArgs(1),
		Long: `Roll dice, or give their exact distribution. Letter case and spaces do not matter.

  2d6+1d4-1   sums                 d%        1 to 100
  4d6kh3      keep the highest 3   2d20kl1   keep the lowest
  1d6!        a 6 is rolled again  3d8min2   each die counts as at least 2
  2d6x10      multiplied           2-8       the dice with that range, 2d4
  4d6dl1      drop the lowest      1d6!>4    a 5 or 6 is rolled again
  (1d6+1)*2   brackets             1d6/2     divided, and rounded down
  1d20+5>=15  1 if so, else 0      d66       a die for tens and one for units
  1d8r2       a 1 or 2 is rolled again`,
		Example: "  riposte roll 3d6+1\n  riposte roll 4d6kh3 --dist",
	}
	seed := seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := dice.Parse(strings.Join(args, " "))
		if err != nil {
			return fault.Place{}.Wrap(err)
		}
		for _, guess := range e.Guesses() {
			defer cmd.PrintErrln("riposte:", guess)
		}
		if distribution {
			return writeDistribution(cmd, out, e)
		}
		f := &recordingRoller{source: seededDice(seed(), 1), rolled: []int{}}
		total := e.Roll(f)
		shown := strings.Join(names.Map(f.rolled, strconv.Itoa), " ")
		roll := struct {
			Dice  string   `json:"dice"`
			Total int      `json:"total"`
			Faces []int    `json:"faces"`
			Notes []string `json:"notes,omitempty"`
		}{e.String(), total, f.rolled, e.Guesses()}
		rows := [][]string{{"dice", "total"}, {e.String(), strconv.Itoa(total)}}
		return write(cmd, out, roll, fmt.Sprintf("%d  (%v: %s)\n", total, e, shown), rows)
	}
	cmd.Flags().BoolVar(&distribution, "dist", false, "give the exact chance of every total")
	out.addBoth(cmd)
	return cmd
}

func writeDistribution(cmd *cobra.Command, out output, e *dice.Expr) error {
	d, err := e.Distribution()
	if err != nil {
		return fault.Place{}.Wrap(err)
	}
	rows := [][]string{{"total", "chance"}}
	for _, o := range d {
		rows = append(rows, []string{strconv.Itoa(o.Total), strconv.FormatFloat(o.Chance, 'g', 12, 64)})
	}
	var highest *int // exploding dice have none
	if !e.Explodes() {
		highest = new(e.Max())
	}
	return write(cmd, out, struct {
		Dice     string            `json:"dice"`
		Mean     float64           `json:"mean"`
		Min      int               `json:"min"`
		Max      *int              `json:"max"`
		Outcomes dice.Distribution `json:"outcomes"`
		Notes    []string          `json:"notes,omitempty"`
	}{e.String(), d.Mean(), e.Min(), highest, d, e.Guesses()}, report.Distribution(e, d), rows)
}
