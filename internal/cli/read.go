package cli

import (
	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/bestiary"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/resolved"
	"github.com/riposte/riposte/internal/sheet"
	"github.com/riposte/riposte/internal/statblock"
)

func readCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	var named []string
	cmd := &cobra.Command{
		Use: "read FILE...", Short: "How were these stat blocks understood?",
		Long: "Shows how stat blocks were read: the numbers, each guess, and each ability that is not simulated.\n" +
			"It reads Old-School Essentials blocks, inline or as the SRD's Markdown pages. - is standard input.",
		Example: `  riposte read monsters.txt
  echo "Bog Lurcher: AC 6 [13], HD 3+1*, Att 2 × claw (1d3 + paralysis), ML 9" | riposte read -
  riposte read --monster troll`,
		RunE: func(cmd *cobra.Command, args []string) error {
			set, err := resolved.Ruleset(resolved.Changes(changes))
			if err != nil {
				return err
			}
			blocks, err := readBlocks(cmd, args, named)
			if err != nil {
				return err
			}
			var list struct {
				Monsters []report.Monster `json:"monsters"`
			}
			for _, block := range blocks {
				list.Monsters = append(list.Monsters, report.MonsterOf(block, set.Game))
			}
			return write(cmd, out, list, report.Monsters(list.Monsters), nil)
		},
	}
	cmd.Flags().StringVar(&changes.Base, "base", "", "the base game, whose tables fill in what a block leaves out (default bx)")
	cmd.Flags().StringArrayVar(&named, "monster", nil, "show the built-in monster with this `NAME`")
	out.addJSON(cmd)
	return cmd
}

func readBlocks(cmd *cobra.Command, paths, named []string) (blocks []sheet.Monster, err error) {
	if len(paths)+len(named) == 0 {
		return nil, fault.Errorf("give a file of stat blocks, or - for standard input")
	}
	for _, path := range paths {
		text, name, err := readInput(cmd, path)
		if err != nil {
			return nil, err
		}
		more, err := statblock.Read(text, fault.Place{Source: name})
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, more...)
	}
	for _, name := range named {
		block, _, err := new(bestiary.Bestiary).Find(name)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, *block)
	}
	return blocks, nil
}
