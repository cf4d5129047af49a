package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

func readCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	var named []string
	var asYAML bool
	cmd := &cobra.Command{
		Use: "read FILE...", Short: "How were these stat blocks understood?",
		Long: "Shows how stat blocks were read: the numbers, each guess, and each ability that is not simulated.\n" +
			"FILE is text, Markdown, an Obsidian note, Foundry actors, JSON, YAML, CSV or xlsx, or a folder of " +
			"them.\n- is standard input. What cannot be read is reported, and the rest is shown.",
		Example: `  riposte read monsters.txt
  echo "Bog Lurcher: AC 6 [13], HD 3+1*, Att 2 × claw (1d3 + paralysis), ML 9" | riposte read -
  riposte read vault --system basic-fantasy --csv > monsters.csv
  riposte read own.csv --column "Toughness=hit dice" --column "Hide=AC"
  riposte read --monster troll`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if asYAML && (out.json || out.csv) {
				return fault.Errorf("choose one of --json, --csv and --yaml")
			}
			set, err := resolved.Ruleset(resolved.Changes(changes))
			if err != nil {
				return err
			}
			c, err := readCollection(cmd, args, named, changes)
			if err != nil {
				return err
			}
			reading := report.ReadingOf(c, set.Game)
			text := reading.String()
			if asYAML {
				text, err = bestiary.YAML(c.Monsters)
				if err != nil {
					return err
				}
			}
			if len(c.Characters) > 0 && (asYAML || out.csv) {
				c.Notes = append(c.Notes,
					"only monsters are written, which leaves out "+names.Count(len(c.Characters), "character"))
			}
			defer warnOf(cmd, c)
			return write(cmd, out, reading, text, bestiary.Rows(c.Monsters))
		},
	}
	cmd.Flags().StringVar(&changes.Base, "base", "",
		"the base game, whose tables fill in what a block leaves out (default bx)")
	cmd.Flags().StringArrayVar(&named, "monster", nil,
		"show the built-in monster with this `NAME`, or that of --bestiary")
	cmd.Flags().BoolVar(&asYAML, "yaml", false, "give the monsters as YAML, to edit and read again")
	addBestiaryFlags(cmd, &changes)
	out.addBoth(cmd)
	return cmd
}

func addBestiaryFlags(cmd *cobra.Command, c *encounter.Changes) {
	cmd.Flags().StringArrayVar(&c.Bestiary, "bestiary", nil,
		"find monsters and characters by name in this file or folder `PATH` first")
	cmd.Flags().StringArrayVar(&c.Columns, "column", nil,
		"say what a spreadsheet's column holds, as `HEADING=WHAT`: "+strings.Join(statblock.Meanings(), ", "))
	systems := strings.Join(statblock.Systems(), ", ")
	cmd.Flags().StringVar(&c.System, "system", "",
		"the game that stat blocks were written for: "+systems+" (default: judge each)")
	completeWith(cmd, "system", statblock.Systems()...)
}

// warnOf comes after the result, where it will be seen.
func warnOf(cmd *cobra.Command, c *bestiary.Collection) {
	for _, note := range c.Notes {
		cmd.PrintErrln("riposte:", note)
	}
	for _, skipped := range c.Skipped {
		cmd.PrintErrln("riposte: skipped", skipped.Err)
	}
	if len(c.Skipped) > 0 {
		cmd.PrintErrln(fmt.Sprintf("riposte: %d read, %d skipped", len(c.Monsters)+len(c.Characters), len(c.Skipped)))
	}
}

func readCollection(cmd *cobra.Command, paths, named []string,
	changes encounter.Changes) (c *bestiary.Collection, err error) {
	if len(named) == 0 {
		paths = append(paths, changes.Bestiary...)
		changes.Bestiary = nil
	}
	if len(paths)+len(named) == 0 {
		return nil, fault.Errorf("give a file of stat blocks, or - for standard input")
	}
	c = &bestiary.Collection{}
	c.System, err = statblock.ParseSystem(changes.System)
	if err != nil {
		return nil, err
	}
	c.Columns, err = statblock.ParseColumns(changes.Columns)
	if err != nil {
		return nil, err
	}
	if err := readPaths(cmd, c, paths); err != nil {
		return nil, err
	}
	known := bestiary.Bestiary{Options: c.Options}
	for _, path := range changes.Bestiary {
		if err := known.Add(path); err != nil {
			return nil, err
		}
	}
	for _, name := range named {
		block, _, err := known.Find(name)
		if err != nil {
			return nil, err
		}
		c.Monsters = append(c.Monsters, *block)
	}
	return c, nil
}

// readPaths goes on past a faulty file, as in a folder, but not past one that is not there.
func readPaths(cmd *cobra.Command, c *bestiary.Collection, paths []string) error {
	var faults []error
	for _, path := range paths {
		var err error
		if path == "-" {
			text, name, readErr := readInput(cmd, path)
			if readErr != nil {
				return readErr
			}
			err = c.AddText(text, name)
		} else {
			err = c.Add(path)
		}
		faults = append(faults, err)
		if errors.Is(err, fs.ErrNotExist) || len(c.Monsters) > bestiary.MaxMonsters {
			return err
		}
	}
	if len(c.Monsters)+len(c.Characters) == 0 {
		return fault.Join(faults...)
	}
	return nil
}
