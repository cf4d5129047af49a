package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/roomkey"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/names"
)

func keyCommand() *cobra.Command {
	var out output
	var party, system string
	cmd := &cobra.Command{
		Use:   "key FILE",
		Short: "Make an expedition of an adventure's numbered rooms",
		Args:  cobra.ExactArgs(1),
		Long: "Reads an adventure's numbered rooms, with their stat lines, and prints an expedition to check and " +
			"edit.\nWhat was guessed or not understood is written above each room. - is standard input.",
		Example: `  riposte key examples/expeditions/mill.txt --party "3 fighter 2, cleric 2"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			text, name, err := readInput(cmd, args[0])
			var monsters bestiary.Bestiary
			var wrongSystem error
			monsters.System, wrongSystem = statblock.ParseSystem(system)
			if err := cmp.Or(err, wrongSystem); err != nil {
				return err
			}
			draft, err := roomkey.Read(text, name, party, &monsters)
			if err != nil {
				return err
			}
			cmd.PrintErrf("Found %s, with %s to check.\n",
				names.Count(draft.Rooms, "room"), names.Count(len(draft.Doubts), "thing"))
			return write(cmd, out, draft, draft.Expedition, nil)
		},
	}
	cmd.Flags().StringVar(&party, "party", "", "the party, in words or as its file")
	cmd.Flags().StringVar(&system, "system", "", "the game that the stat lines were written for")
	completeWith(cmd, "system", statblock.Systems()...)
	out.addJSON(cmd)
	return cmd
}
