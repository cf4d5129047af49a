package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/narrate"
	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/resolved"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

// A fightLog is one fight, blow by blow.
type fightLog struct {
	Seed         *uint64    `json:"seed,omitempty"`
	Found        *lab.Found `json:"found,omitempty"`
	Result       string     `json:"result"`
	Rounds       int        `json:"rounds"`
	Log          []string   `json:"log"`
	NotSimulated []string   `json:"not_simulated"`
}

func fightCommand() *cobra.Command {
	var changes encounter.Changes
	var out output
	var faces []int
	var ask, find string
	cmd := &cobra.Command{
		Use: "fight ENC", Short: "One fight, blow by blow", Args: encounterArgs,
		Long: "One fight, with every roll explained.\n\n" + encounterHelp + `

--dice gives every die in the order of the log: hit points that are not fixed, the sides' initiative,
a die for each random choice of target, and each attack and its damage. If they run out, the
message says which die comes next.`,
		Example: `  riposte fight "fighter 2, cleric 2" "3 skeletons" --seed 4
  riposte fight "fighter 1" "orc" --dice 8,4,5,2,15,7
  riposte fight "fighter 3, magic-user 3" "2 ghouls" --ask both
  riposte fight "4 fighter 1" "6 orc" --find wipe`,
	}
	seed := seedFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		e, err := loadEncounter(cmd, args, changes)
		if err != nil {
			return err
		}
		r := resolved.Of(e)
		switch scripted := cmd.Flags().Changed("dice"); {
		case ask != "" && (scripted || out.json), scripted && cmd.Flags().Changed("seed"):
			return fault.Errorf("--dice goes with neither --seed nor --ask, and --ask does not go with --json")
		case find != "" && (scripted || ask != ""):
			return fault.Errorf("--find goes with neither --dice nor --ask")
		case find != "":
			return replayFound(cmd, out, e, find, seed())
		case ask != "":
			return askThrough(cmd, r, ask, seed())
		case scripted:
			script := chance.NewScript(faces...)
			log := play(r, script, func() bool { return script.Wanted() != nil })
			return cmp.Or(writeLog(cmd, out, r, log), fault.Place{Source: "--dice"}.Wrap(script.Err(narrate.Narrator{Plan: r.Plan}.Prompt)))
		}
		log := play(r, seeded(seed(), r.Plan.Seats()), func() bool { return false })
		log.Seed = new(seed())
		return writeLog(cmd, out, r, log)
	}
	addEncounterFlags(cmd, &changes)
	cmd.Flags().IntSliceVar(&faces, "dice", nil, "use these rolls, in order")
	cmd.Flags().StringVar(&ask, "ask", "", "run it at the table: ask for the dice, the first side's choices, or both")
	cmd.Flags().StringVar(&find, "find", "", "replay a simulated fight of this `KIND`: "+strings.Join(lab.Kinds(), ", "))
	completeWith(cmd, "find", lab.Kinds()...)
	completeWith(cmd, "ask", askModes...)
	out.addJSON(cmd)
	return cmd
}

func replayFound(cmd *cobra.Command, out output, e *encounter.Encounter, kind string, from uint64) error {
	found, err := lab.Find(cmd.Context(), e, kind, odds.Options{Seed: from})
	if err != nil {
		return err
	}
	r := resolved.Of(e)
	log := play(r, seeded(found.Seed, r.Plan.Seats()), func() bool { return false })
	log.Seed, log.Found = &found.Seed, found
	return writeLog(cmd, out, r, log)
}

// play logs a fight to its end, or up to the step for which the dice ran out.
func play(e *resolved.Encounter, source chance.Source, ranOut func() bool) fightLog {
	f, words, log := combat.NewFight(e.Plan, source), narrate.Narrator{Plan: e.Plan}, fightLog{Log: []string{}, NotSimulated: e.NotSimulated}
	f.Listener = func(event combat.Event) { log.Log = append(log.Log, strings.Split(words.Line(event), "\n")...) }
	for !f.Over() {
		told := len(log.Log)
		if f.Step(); ranOut() {
			log.Log = log.Log[:told]
			return log
		}
	}
	log.Result, log.Rounds, log.Log = words.Ending(f.Outcome()), f.Rounds(), append(log.Log, aftermath(e, f)...)
	return log
}

func aftermath(e *resolved.Encounter, f *combat.Fight) []string {
	lines, xp := narrate.Narrator{Plan: f.Plan}.Aftermath(f), 0
	for who, fighter := range f.Fighters {
		if g := fighter.Group; !g.Character && !f.Up(combat.Who(who)) && f.Outcome() == combat.FirstWins+combat.Outcome(g.Side.Other()) {
			xp += e.Ruleset.Game.Experience(g.HitDice)
		}
	}
	if xp > 0 {
		lines = append(lines, fmt.Sprintf("The monsters defeated are worth %s XP.", report.Thousands(xp)))
	}
	return lines
}

func writeLog(cmd *cobra.Command, out output, e *resolved.Encounter, log fightLog) error {
	var p report.Page
	if f := log.Found; f != nil {
		p.Wrap("", fmt.Sprintf("Of %s simulated fights, %s had %s.", report.Thousands(f.Fights), report.Thousands(f.Matched), f.Means))
		p.Linef("")
	}
	for _, line := range log.Log {
		p.Linef("%s", line)
	}
	if p.Notes(e.NotSimulated, e.Notes); log.Seed != nil {
		p.Linef("--seed %d plays this fight again.", *log.Seed)
	}
	return write(cmd, out, log, p.String(), nil)
}
