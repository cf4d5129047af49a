package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

func tacticsCommand() *cobra.Command {
	var s studyFlags
	var opts lab.TacticsOptions
	cmd := &cobra.Command{
		Use:   "tactics ENC",
		Short: "How much does play matter, and what should this side do?",
		Long:  "How much does play matter, and what should this side do?\n\n" + encounterHelp,
		Args:  encounterArgs,
		Example: `  riposte tactics "2 fighter 1, cleric 1, thief 1, magic-user 1" "6 orc"
  riposte tactics "4 fighter 2" "2 ogre" --side second --expert-fights 500`,
		RunE: func(cmd *cobra.Command, args []string) error {
			e, err := loadEncounter(cmd, args, s.changes)
			if err != nil {
				return err
			}
			return runStudy(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.TacticsStudy, error) {
				opts.Options = o
				return lab.Tactics(ctx, e, opts)
			}, report.Tactics)
		},
	}
	addEncounterFlags(cmd, &s.changes)
	s.method.addSimulation(cmd, "play this many fights for each row (default 2500)")
	s.addOutput(cmd)
	cmd.Flags().StringVar(&opts.Side, "side", "", "the side to advise, by `NAME` (default the one with characters)")
	cmd.Flags().IntVar(&opts.ExpertFights, "expert-fights", 0,
		"how many fights the expert plays (default as many as some seconds allow)")
	return cmd
}
