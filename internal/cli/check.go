package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/inspect"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/resolved"
	"github.com/riposte/riposte/internal/sheet"
)

type checkFlags struct {
	encounter.Changes
	who, class, target, against, weapon string
	level, targetLevel, morale          int
	bonus                               int
	dungeon                             bool
}

func checkCommand() *cobra.Command {
	var flags checkFlags
	var out output
	cmd := &cobra.Command{
		Use: "check KIND", Short: "One procedure outside a fight, rolled, with its exact chance", Args: cobra.ExactArgs(1),
		Long: `One procedure outside a fight, rolled, with its exact chance.

KIND is save, turn, morale, reaction or evade, or a house rule's own: grapple or surrender.
--who and --target are sides in words. --set changes them: sides.0.members.0.cha=16.`,
		Example: `  riposte check save --class dwarf --level 4 --against breath
  riposte check turn --level 4 --target wight
  riposte check morale --target goblin
  riposte check reaction --bonus 1
  riposte check evade --who "5 fighter" --target "8 wolves"
  riposte check grapple --level 4 --weapon none --target ogre
  riposte check surrender --weapon crossbow --target bandit`,
		ValidArgs: []string{"save", "turn", "morale", "reaction", "evade", "grapple", "surrender"},
	}
	seed := seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		turnOnOwner(&flags.Changes, args[0])
		plan, procedure, err := flags.pose(cmd, args[0])
		if err != nil {
			return err
		}
		save, err := names.Find("saving throw", cmp.Or(saveAliases[names.Key(flags.against)], flags.against), sheet.SaveNames)
		if err != nil {
			return err
		}
		q := combat.Question{Bonus: sheet.Term{Name: "bonus", Value: flags.bonus}, Save: sheet.SaveKind(save), Dungeon: flags.dungeon}
		check, err := inspect.Run(plan, procedure, q, seed())
		if err != nil {
			return err
		}
		return write(cmd, out, check, report.Check(check), nil)
	}
	addEncounterFlags(cmd, &flags.Changes)
	f := cmd.Flags()
	f.StringVar(&flags.class, "class", "", "the class of whoever tries (default fighter, or cleric to turn)")
	f.IntVar(&flags.level, "level", 1, "the level of whoever tries")
	f.StringVar(&flags.who, "who", "", "whoever tries, as a side in words, in place of --class and --level")
	f.StringVar(&flags.weapon, "weapon", "", "the weapon of whoever tries, in place of the usual kit")
	f.StringVar(&flags.target, "target", "", "the monster or side that it is tried on")
	f.IntVar(&flags.targetLevel, "target-level", 0, "the level of the target, a fighter unless --target names a class")
	f.IntVar(&flags.morale, "morale", 0, "the target's morale score")
	f.StringVar(&flags.against, "against", "death", "for a save: death, wands, paralysis, breath or spells")
	f.IntVar(&flags.bonus, "bonus", 0, "a modifier for the situation; more is easier")
	f.BoolVar(&flags.dungeon, "dungeon", false, "for evade: in a dungeon, and not the wilderness")
	completeWith(cmd, "against", sheet.SaveNames...)
	out.addJSON(cmd)
	return cmd
}

var saveAliases = map[string]string{"poison": "death", "petrification": "paralysis", "stone": "paralysis", "rods": "spells", "staves": "spells"}

// pose makes the encounter of those who take part, and finds the procedure.
func (c *checkFlags) pose(cmd *cobra.Command, kind string) (*combat.Plan, combat.Procedure, error) {
	var none combat.Procedure
	given := cmd.Flags().Changed
	if given("who") && (given("class") || given("level")) || c.bonus < -100 || c.bonus > 100 {
		return nil, none, fault.Errorf("--who goes with neither --class nor --level, and --bonus is from -100 to 100")
	}
	target := cmp.Or(c.target, "fighter")
	if given("weapon") {
		c.Set = append(c.Set, "sides.0.members.0.weapons="+c.weapon)
	}
	if given("target-level") {
		target = fmt.Sprint(target, " ", c.targetLevel)
	}
	if given("morale") {
		c.Set = append(c.Set, fmt.Sprint("sides.1.members.0.morale=", c.morale))
	}
	probe, err := encounter.Sides("fighter", "fighter", encounter.Changes{Base: c.Base, Rules: c.Rules, Without: c.Without, RuleFiles: c.RuleFiles})
	if err != nil {
		return nil, none, err
	}
	find := func(p *combat.Plan) (combat.Procedure, error) {
		return names.Pick("check", kind, p.Procedures(), func(p combat.Procedure) string { return p.Name })
	}
	procedure, err := find(resolved.Of(probe).Plan)
	if err != nil {
		return nil, none, err
	}
	if procedure.NeedsTarget && !given("target") && !given("target-level") && !given("morale") {
		return nil, none, fault.Errorf("check %s needs --target, and the name of a monster", procedure.Name)
	}
	e, err := encounter.Sides(cmp.Or(c.who, fmt.Sprint(cmp.Or(c.class, procedure.Class, "fighter"), " ", c.level)), target, c.Changes)
	if err != nil {
		return nil, none, err
	}
	procedure, err = find(resolved.Of(e).Plan)
	return resolved.Of(e).Plan, procedure, err
}
