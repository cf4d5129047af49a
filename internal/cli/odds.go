package cli

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/inspect"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/resolved"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// methodFlags are the flags that say how odds are found.
type methodFlags struct {
	method string
	odds.Options
}

func (m *methodFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&m.method, "method", "auto", "auto, exact or sim; auto is exact when that is quick")
	flags.IntVarP(&m.Fights, "fights", "n", 0, "how many fights to simulate (default 100000, or fewer if they are long)")
	flags.Uint64Var(&m.Seed, "seed", 1, "the seed of the simulation's dice")
	flags.IntVar(&m.Workers, "workers", 0, "how many cores to use (default all); the result is the same for any number")
	completeWith(cmd, "method", "auto", "exact", "sim")
}

// run does long work with progress on a terminal. Ctrl-C ends its context, so that it returns what it has.
func (m *methodFlags) run(cmd *cobra.Command, work func(context.Context, odds.Options) error) error {
	i, err := names.Find("method", strings.TrimSuffix(m.method, "ulated"), []string{"auto", "exact", "sim"})
	if err != nil {
		return err
	}
	if cmd.Flags().Changed("fights") && m.Fights == 0 {
		return fault.Errorf("the number of fights must be at least 1")
	}
	m.Method = [...]odds.Method{odds.Auto, odds.Exact, odds.Simulated}[i]
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bar := &progress{began: time.Now()}
		defer bar.clear()
		m.Progress = bar.show
	}
	return work(ctx, m.Options)
}

// progress is a bar that appears only once the work has taken a while.
type progress struct {
	began time.Time
	bar   *progressbar.ProgressBar
}

func (p *progress) show(done, total int) {
	if time.Since(p.began) < time.Second {
		return
	}
	if p.bar == nil || p.bar.GetMax() != total {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionSetDescription("Ctrl-C shows what is known so far"))
	}
	_ = p.bar.Set(done) // a bar that cannot be drawn is no reason to stop
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

func oddsCommand() *cobra.Command {
	var changes encounter.Changes
	var method methodFlags
	var out output
	cmd := &cobra.Command{
		Use: "odds ENC", Short: "Who wins, who dies, and how long does it take?", Args: encounterArgs,
		Long: "Who wins, who dies, and how long does it take?\n\n" + encounterHelp,
		Example: `  riposte odds "4 fighter 1" "6 orc"
  riposte odds "2 elf 3" "troll" --set distance=120
  riposte odds "fighter 3" "Bog Lurcher: AC 6 [13], HD 3+1, Att 2 × claw (1d3), ML 9" --json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := loadEncounter(cmd, args, changes)
			if err != nil {
				return err
			}
			var r *odds.Result
			if err := method.run(cmd, func(ctx context.Context, opts odds.Options) error { r, err = odds.Of(ctx, e, opts); return err }); err != nil {
				return err
			}
			return write(cmd, out, r, report.Odds(r), report.OddsRows([]string{""}, []*odds.Result{r}))
		},
	}
	addEncounterFlags(cmd, &changes)
	method.add(cmd)
	out.addBoth(cmd)
	return cmd
}

func compareCommand() *cobra.Command {
	var changes encounter.Changes
	var method methodFlags
	var out output
	var each bool
	cmd := &cobra.Command{
		Use: "compare ENC --rule ID...", Short: "What do these rules change? Before, after, and the difference", Args: encounterArgs,
		Long: "What do these rules change? --rule, --without, --rules and --set make the \"after\".\n\n" + encounterHelp,
		Example: `  riposte compare "4 fighter 1" "6 orc" --rule wound-cap
  riposte compare "4 fighter 1" "6 orc" --rule wound-cap --rule critical-hits:effect=double --each
  riposte compare "4 fighter 1" "6 orc" --without morale
  riposte compare "4 fighter 1" "6 orc" --set sides.0.tactics.target=weakest`,
		RunE: func(cmd *cobra.Command, args []string) error {
			before, err := loadEncounter(cmd, args, encounter.Changes{Base: changes.Base, Bestiary: changes.Bestiary})
			if err != nil {
				return err
			}
			after := encounter.Changes{Rules: changes.Rules, Without: changes.Without, RuleFiles: changes.RuleFiles, Set: changes.Set}
			if len(after.Rules)+len(after.Without)+len(after.RuleFiles)+len(after.Set) == 0 {
				return fault.Errorf("say what to change, with --rule, --without, --rules or --set; `riposte rules` lists the rules")
			}
			var c *lab.Comparison
			if err := method.run(cmd, func(ctx context.Context, opts odds.Options) error {
				c, err = lab.Compare(ctx, before, after, lab.Options{Options: opts, Each: each})
				return err
			}); err != nil {
				return err
			}
			return write(cmd, out, c, report.Comparison(c), report.ComparisonRows(c))
		},
	}
	addEncounterFlags(cmd, &changes)
	cmd.Flags().BoolVar(&each, "each", false, "also try each rule alone")
	method.add(cmd)
	out.addBoth(cmd)
	return cmd
}

func attackCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	cmd := &cobra.Command{
		Use: "attack ENC", Short: "Exact chance to hit and damage of each member against each foe", Args: encounterArgs,
		Long: "Exact chance to hit and damage of each member against each foe, with every modifier named.\n\n" + encounterHelp,
		Example: `  riposte attack "fighter 4, thief 4" "ogre"
  riposte attack "elf 1" "orc" --set distance=100 --rule critical-hits`,
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := loadEncounter(cmd, args, changes)
			if err != nil {
				return err
			}
			r := resolved.Of(e)
			attacks, err := inspect.Attacks(r.Plan)
			if err != nil {
				return err
			}
			return write(cmd, out, struct {
				Attacks      []inspect.Attack `json:"attacks"`
				NotSimulated []string         `json:"not_simulated"`
				Notes        []string         `json:"notes"`
			}{attacks, r.NotSimulated, r.Notes}, report.Attacks(attacks, r.NotSimulated, r.Notes), report.AttackRows(attacks))
		},
	}
	addEncounterFlags(cmd, &changes)
	out.addBoth(cmd)
	return cmd
}
