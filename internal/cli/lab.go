package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

func weaponsCommand() *cobra.Command {
	var s studyFlags
	var opts lab.WeaponOptions
	cmd := &cobra.Command{
		Use:     "weapons [RULESET]",
		Short:   "Which weapon is best against what, and which is never worth carrying?",
		Args:    cobra.MaximumNArgs(1),
		Example: "  riposte weapons\n  riposte weapons --rule minimalist-weapons --rule dual-wield --plot weapons.png",
		RunE: func(cmd *cobra.Command, args []string) error {
			if opts.Level < 1 {
				return fault.Errorf("--level must be at least 1")
			}
			s.changes.RuleFiles = append(args, s.changes.RuleFiles...)
			opts.Distance = cmp.Or(opts.Distance, 1)
			return runStudy(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.WeaponStudy, error) {
				opts.Options = o
				return lab.Weapons(ctx, s.changes, opts)
			}, report.Weapons)
		},
	}
	s.addToStudy(cmd)
	cmd.Flags().StringVar(&opts.Class, "class", "fighter", "the class of whoever is armed")
	cmd.Flags().IntVar(&opts.Level, "level", 3, "its level, and its foes'")
	cmd.Flags().IntVar(&opts.Distance, "distance", 20,
		"how many feet apart the fights begin; from 60 on, missile weapons are tried too")
	return cmd
}

func reportCommand() *cobra.Command {
	var s studyFlags
	var plays bool
	cmd := &cobra.Command{
		Use:     "report [RULESET]",
		Short:   "A scorecard of a ruleset beside its base, with each rule's share",
		Args:    cobra.MaximumNArgs(1),
		Example: "  riposte report --rule strange-magic\n  riposte report our-table.yaml --out report.html",
		RunE: func(cmd *cobra.Command, args []string) error {
			s.changes.RuleFiles = append(args, s.changes.RuleFiles...)
			return runStudy(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.Scorecard, error) {
				found, err := lab.Report(ctx, s.changes, o)
				if err == nil && plays {
					err = found.TryPlays(ctx, s.changes, o)
				}
				return found, err
			}, func(found *lab.Scorecard) report.Finding { return report.Scorecard{Scorecard: found}.Finding() })
		},
	}
	s.addToStudy(cmd)
	cmd.Flags().BoolVar(&plays, "plays", false, "also try the ruleset under each kind of play, which takes longer")
	return cmd
}
