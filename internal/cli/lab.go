package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/files"
	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/resolved"
	"github.com/riposte/riposte/internal/setting"
	"github.com/riposte/riposte/internal/textfile"
	"github.com/riposte/riposte/internal/yamltree"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// studyFlags are the flags of every command of the lab.
type studyFlags struct {
	changes encounter.Changes
	method  methodFlags
	out     output
}

func (s *studyFlags) addToStudy(cmd *cobra.Command) {
	addRulesetFlags(cmd, &s.changes)
	s.method.addSimulation(cmd, "play this many fights for each question (default as many as it needs)")
	s.out.addAll(cmd)
}

func (s *studyFlags) addToSweep(cmd *cobra.Command) {
	addEncounterFlags(cmd, &s.changes)
	s.method.add(cmd)
	s.out.addAll(cmd)
}

// study runs one of the lab's functions, and gives its result in the form that was asked for.
func study[T any](cmd *cobra.Command, s *studyFlags, find func(context.Context, odds.Options) (T, error), word func(T) report.Finding) error {
	var result T
	err := s.method.run(cmd, func(ctx context.Context, opts odds.Options) (err error) { result, err = find(ctx, opts); return err })
	if errors.Is(err, context.Canceled) {
		return errors.New("stopped before there was a finding; -n gives a rougher one sooner")
	} else if err != nil {
		return err
	}
	f := word(result)
	return cmp.Or(write(cmd, s.out, result, f.Text, f.Rows), s.out.draw(f.Figure))
}

func weaponsCommand() *cobra.Command {
	var s studyFlags
	var opts lab.WeaponOptions
	cmd := &cobra.Command{
		Use: "weapons [RULESET]", Short: "Which weapon is best against what, and which is never worth carrying?", Args: cobra.MaximumNArgs(1),
		Example: "  riposte weapons\n  riposte weapons --rule minimalist-weapons --rule dual-wield --plot weapons.png",
		RunE: func(cmd *cobra.Command, args []string) error {
			if opts.Level < 1 {
				return fault.Errorf("--level must be at least 1")
			}
			s.changes.RuleFiles, opts.Distance = append(args, s.changes.RuleFiles...), cmp.Or(opts.Distance, 1)
			return study(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.WeaponStudy, error) {
				opts.Options = o
				return lab.Weapons(ctx, s.changes, opts)
			}, report.Weapons)
		},
	}
	s.addToStudy(cmd)
	cmd.Flags().StringVar(&opts.Class, "class", "fighter", "the class of whoever is armed")
	cmd.Flags().IntVar(&opts.Level, "level", 3, "its level, and its foes'")
	cmd.Flags().IntVar(&opts.Distance, "distance", 20, "how many feet apart the fights begin; from 60 on, missile weapons are tried too")
	return cmd
}

func reportCommand() *cobra.Command {
	var s studyFlags
	var path string
	cmd := &cobra.Command{
		Use: "report [RULESET]", Short: "A scorecard of a ruleset beside its base, with each rule's share", Args: cobra.MaximumNArgs(1),
		Example: "  riposte report --rule strange-magic\n  riposte report our-table.yaml --out report.html",
		RunE: func(cmd *cobra.Command, args []string) error {
			if path != "" && !isWebPage(path) {
				return fault.Errorf("--out takes the name of an .html file, not %s", path)
			}
			s.changes.RuleFiles = append(args, s.changes.RuleFiles...)
			var card report.Scorecard
			err := study(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.Scorecard, error) {
				return lab.Report(ctx, s.changes, o)
			},
				func(found *lab.Scorecard) report.Finding { card.Scorecard = found; return card.Finding() })
			if err != nil || path == "" {
				return err
			}
			page, err := card.HTML()
			if err != nil {
				return err
			}
			return save(path, []byte(page))
		},
	}
	s.addToStudy(cmd)
	cmd.Flags().StringVar(&path, "out", "", "also write one web page with charts to this `FILE.html`")
	return cmd
}

func threatCommand() *cobra.Command {
	var s studyFlags
	var party, risk string
	cmd := &cobra.Command{
		Use: "threat [MONSTER...]", Short: "How many fighters make an even fight? How many can this party take?",
		Long: "How many fighters of each level make an even fight, and the rating in equivalent hit dice.\n" +
			"MONSTER is a name, a stat block or a file of them. With none, it rates all of --bestiary, or else the built-in monsters.",
		Example: "  riposte threat ogre\n  riposte threat --bestiary monsters/ --csv\n  riposte threat ghoul --party \"2 fighter 3, cleric 3\" --risk 5%",
		RunE: func(cmd *cobra.Command, args []string) error {
			monsters := s.takeFiles(args)
			if party == "" && cmd.Flags().Changed("risk") {
				return fault.Errorf("--risk goes with --party")
			} else if party == "" {
				return study(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.Threats, error) {
					return lab.Threat(ctx, s.changes, monsters, o)
				}, report.Threats)
			}
			limit, err := setting.ParseAmount("--risk", risk)
			e, wrong := loadParty(party, s.changes)
			if err := cmp.Or(err, wrong); err != nil {
				return err
			}
			return study(cmd, &s, func(ctx context.Context, o odds.Options) (*lab.Capacities, error) {
				return lab.Capacity(ctx, e, monsters, limit, o)
			}, report.Capacities)
		},
	}
	addEncounterFlags(cmd, &s.changes)
	s.method.addSimulation(cmd, "play this many fights for each count (default as many as it needs)")
	s.out.addAll(cmd)
	cmd.Flags().StringVar(&party, "party", "", "a `FILE` with a party, or an encounter whose first side is one; or a side in words")
	cmd.Flags().StringVar(&risk, "risk", "10%", "the chance of a death or a defeat that the party will accept")
	return cmd
}

// takeFiles makes a bestiary of the arguments that are files or folders. If all are, it leaves none, so that the whole of it is rated.
func (s *studyFlags) takeFiles(args []string) []string {
	if slices.ContainsFunc(args, func(arg string) bool { _, err := os.Stat(arg); return err != nil }) {
		return args
	}
	s.changes.Bestiary = append(s.changes.Bestiary, args...)
	return nil
}

func loadParty(source string, changes encounter.Changes) (*encounter.Encounter, error) {
	if _, err := os.Stat(source); err != nil && !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(source))) {
		return encounter.Sides(source, "fighter", changes)
	}
	text, err := textfile.Open(source)
	if err != nil {
		return nil, err
	}
	tree, err := yamltree.Parse(text, source)
	if err != nil {
		return nil, err
	}
	e, err := resolved.Party(tree, files.Beside(files.Disk, source), resolved.Changes(changes))
	return (*encounter.Encounter)(resolved.Seal(e)), err
}
