package cli

import (
	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/bestiary"
	"github.com/riposte/riposte/internal/catalog"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/resolved"
	"github.com/riposte/riposte/internal/tabular"
)

func rulesCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	cmd := &cobra.Command{
		Use: "rules", Short: "List the rules, show one, write your own, or print a handout",
		Example: "  riposte rules\n  riposte rules show wound-cap\n  riposte rules check our-table.yaml",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fault.Errorf("rules takes show ID, check FILE, new, print, words or schema, not %q", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			set, err := resolved.Ruleset(resolved.Changes(changes))
			if err != nil {
				return err
			}
			return write(cmd, out, report.RulesOf(set), report.Catalogue(set), nil)
		},
	}
	addRulesetFlags(cmd, &changes)
	out.addJSON(cmd)
	cmd.AddCommand(showCommand(), checkRulesCommand(), newRulesCommand(), printRulesCommand(), wordsCommand(), schemaCommand())
	return cmd
}

func showCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	cmd := &cobra.Command{
		Use: "show ID", Short: "One rule: its text, settings, rulings, credit, and a command to try it", Args: cobra.ExactArgs(1),
		Example: "  riposte rules show critical-hits", ValidArgs: ruleIDs(),
		RunE: func(cmd *cobra.Command, args []string) error {
			r, base, err := findRule(changes, args[0])
			if err != nil {
				return err
			}
			described := report.RuleOf(r, base)
			return write(cmd, out, described, described.String(), nil)
		},
	}
	cmd.Flags().StringVar(&changes.Base, "base", "", "the base game, for its own rules (default bx)")
	cmd.Flags().StringArrayVar(&changes.RuleFiles, "rules", nil, "also know the rules of this ruleset `FILE`")
	out.addJSON(cmd)
	return cmd
}

func lookupCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	tables := func() ([]tabular.Table, error) {
		set, err := resolved.Ruleset(resolved.Changes(changes))
		if err != nil {
			return nil, err
		}
		return append(set.Tables(), report.BestiaryTable(bestiary.BuiltIn(), set.Game)), nil
	}
	idOf := func(t tabular.Table) string { return t.ID }
	cmd := &cobra.Command{
		Use: "lookup [TABLE]", Short: "Any table, as the ruleset makes it", Args: cobra.MaximumNArgs(1),
		Long:    "Any table, as the ruleset makes it. With no name it lists the tables. A rule's own table is there when the rule is on.",
		Example: "  riposte lookup\n  riposte lookup turning\n  riposte lookup weapons --rule d6-damage",
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			all, _ := tables() // with a wrong flag there is nothing to offer
			return names.Map(all, idOf), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				turnOnOwner(&changes, args[0])
			}
			all, err := tables()
			if err != nil {
				return err
			}
			t := tabular.Table{ID: "tables", Title: "Tables", Columns: []string{"table", "holds"}}
			for _, each := range all {
				t.Add(each.ID, each.Title)
			}
			if len(args) == 1 {
				if t, err = names.Pick("table", args[0], all, idOf); err != nil {
					return err
				}
			}
			return write(cmd, out, t, report.Table(t), append([][]string{t.Columns}, t.Rows...))
		},
	}
	addRulesetFlags(cmd, &changes)
	out.addBoth(cmd)
	return cmd
}

// turnOnOwner turns on the rule that a table or a check is named after, so that the user need not say it twice.
func turnOnOwner(changes *encounter.Changes, name string) {
	base, err := catalog.All.Base(changes.Base)
	if err != nil {
		return
	}
	for _, r := range catalog.All.Records(base) {
		owns := names.Key(r.Check) == names.Key(name) || r.Tables != nil && names.Key(r.ID) == names.Key(name)
		if owns && name != "" {
			changes.Rules = append(changes.Rules, r.ID)
		}
	}
}
