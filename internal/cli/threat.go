package cli

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/setting"
	"github.com/riposte/riposte/internal/text/yamltree"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

func threatCommand() *cobra.Command {
	var s studyFlags
	var party, risk string
	cmd := &cobra.Command{
		Use:   "threat [MONSTER...]",
		Short: "How many fighters make an even fight? How many can this party take?",
		Long: "How many fighters of each level make an even fight, and the rating in equivalent hit dice.\nMONSTER " +
			"is a name, a stat block or a file of them. With none, it rates all of --bestiary, or else the built-in " +
			"monsters.",
		Example: "  riposte threat ogre\n  riposte threat --bestiary monsters/ --csv\n  riposte threat ghoul --party " +
			"\"2 fighter 3, cleric 3\" --risk 5%",
		RunE: func(cmd *cobra.Command, args []string) error {
			monsters := s.takeFiles(args)
			if party == "" && cmd.Flags().Changed("risk") {
				return fault.Errorf("--risk goes with --party")
			} else if party == "" {
				return runStudy(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.Threats, error) {
					return lab.Threat(ctx, s.changes, monsters, o)
				}, report.Threats)
			}
			limit, err := setting.ParseAmount("--risk", risk)
			e, wrong := loadParty(files.Disk, party, s.changes)
			if err := cmp.Or(err, wrong); err != nil {
				return err
			}
			return runStudy(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.Capacities, error) {
				return lab.Capacity(ctx, e, monsters, limit, o)
			}, report.Capacities)
		},
	}
	addEncounterFlags(cmd, &s.changes)
	s.method.addSimulation(cmd, "play this many fights for each count (default as many as it needs)")
	s.addOutput(cmd)
	cmd.Flags().StringVar(&party, "party", "",
		"a `FILE` with a party, or an encounter whose first side is one; or a side in words")
	cmd.Flags().StringVar(&risk, "risk", "10%", "the chance of a death or a defeat that the party will accept")
	return cmd
}

// takeFiles makes a bestiary of the arguments that are files or folders. If all are, it leaves none, so that the whole
// of it is rated.
func (s *studyFlags) takeFiles(args []string) []string {
	isNoFile := func(arg string) bool {
		_, err := os.Stat(arg)
		return err != nil
	}
	if slices.ContainsFunc(args, isNoFile) {
		return args
	}
	s.changes.Bestiary = append(s.changes.Bestiary, args...)
	return nil
}

func loadParty(from files.Source, source string, changes encounter.Changes) (*encounter.Encounter, error) {
	namedAsFile := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(source)))
	if _, err := os.Stat(source); err != nil && !namedAsFile {
		return encounter.Sides(source, "fighter", changes)
	}
	text, err := files.Text(from, source)
	if err != nil {
		return nil, err
	}
	tree, err := yamltree.Parse(text, source)
	if err != nil {
		return nil, err
	}
	e, err := resolved.Party(tree, files.Beside(from, source), resolved.Changes(changes))
	return (*encounter.Encounter)(resolved.Seal(e)), err
}
