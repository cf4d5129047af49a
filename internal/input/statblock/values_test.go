package statblock_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/content/editions/adnd"
	"github.com/riposte/riposte/internal/content/editions/bx"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/statblock"
)

func TestDamageIsJoinedByNameElseByPosition(t *testing.T) {
	for _, c := range [][3]string{
		{"2 claws, 1 peck, 1 hug", "1d4 claw, 2d8 hug, 1d8 bite", "[[2 × claw (1d4) 1 × peck (1d8) 1 × hug (2d8)]]"},
		{"1 bite, 1 snake bite", "1d6 snake bite + poison, 1d10 bite", "[[1 × bite (1d10) 1 × snake bite (1d6 + " +
			"poison)]]"},
		{"2 claws/1 bite", "1d4/1d8", "[[2 × claw (1d4) 1 × bite (1d8)]]"},
		{"2 (bite, club)", "1d3/1d6", "[[1 × bite (1d3) 1 × club (1d6)]]"},
		{"2 claws, 1 bite or breath, 1 tail", "1d6 claw, 3d8 bite or breath, 1d4 tail",
			"[[2 × claw (1d6) 1 × bite (3d8) 1 × tail (1d4)] [2 × claw (1d6) 1 × breath 1 × tail (1d4)]]"},
		{"2 claws, 1 bite or 1 weapon", "1d4 claw, 1d6 bite or by weapon +1", "[[2 × claw (1d4) 1 × bite (1d6)] [1 × " +
			"weapon (1d6+1 or by weapon)]]"},
		{"1 bite, 1 stinger or 2 talons, 1 stinger", "2d8 bite, 1d6 sting, 1d10 talon", "[[1 × bite (2d8) 1 × " +
			"stinger (1d6)] [2 × talon (1d10) 1 × stinger (1d6)]]"},
		{"2 hooves/1 weapon", "1d6/1d6/1d8 or by weapon", "[[2 × hoof (1d6) 1 × weapon (1d8 or by weapon)]]"},
		{"2 claws, 1 bite", "1d4 all + paralysis", "[[2 × claw (1d4 + paralysis) 1 × bite (1d4 + paralysis)]]"},
		{"2 clubs", "3d6 club (right), 2d8 club (left)", "[[1 × club (3d6) 1 × club (2d8)]]"},
		{"1 bite", "1d4 bite, 1d4/round blood drain", "[[1 × bite (1d4 + 1d4 per round blood drain)]]"},
		{"1 touch", "1d4 + 1 point Strength loss", "[[1 × touch (1d4 + 1 point strength loss)]]"},
		{"2 claws, 1 biteor 1 spike", "1d4 claw2d4 bite, 1d6 spike", "[[2 × claw (1d4) 1 × bite (2d4)] [1 × spike " +
			"(1d6)]]"},
		{"1 × punch, kick, or butt (1d12)", "1d12", "[[1 × punch (1d12)] [1 × kick (1d12)] [1 × butt (1d12)]]"},
		{"1 or 2", "1-10 or 1-4/1-4", "[[1 × attack (1d10)] [2 × attack (1d4)]]"},
		{"8", "8×2d6", "[[8 × attack (2d6)]]"},
		{"1", "3-18 (+1-4 acid)", "[[1 × attack (3d6+1d4)]]"},
		{"1", "2-8 (2d4)", "[[1 × attack (2d4)]]"},
		{"1 bite", "1d6 × 10", "[[1 × bite (1d6x10)]]"},
		{"1 bite", "2 points", "[[1 × bite (2)]]"},
		{"1 bite", "Nil", "[[1 × bite]]"},
		{"3/2", "1-10 (or by weapon +6)", "[[1 × attack (1d10 or by weapon)]]"},
		{"2 or 4 × blade (1d6)", "-", "[[2 × blade (1d6)] [4 × blade (1d6)]]"},
	} {
		m := read(t, fmt.Sprintf("Armor Class: 5\nHit Dice: 4\nAttacks: %s\nDamage: %s", c[0], c[1]))[0]
		if got := fmt.Sprint(m.Routines); got != c[2] {
			t.Errorf("%q with %q\nis read as %s\nwant       %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAmbiguityIsShownAndASystemSettlesIt(t *testing.T) {
	for _, c := range []struct {
		values, guess string
		system        statblock.System
		judged, told  string // AC, hit dice, morale and speed
	}{
		{"AC 9, HD 2", "AC 9 is taken as descending", statblock.BasicFantasy, "9 2 12 120", "11 2 12 120"},
		{"AC 11, HD 2", "AC 11 is taken as ascending", statblock.ADnD, "9 2 12 120", "11 2 12 120"},
		{"AC 5 [14], HD 1-1", "dice less 1", statblock.OSE, "5 1-1 12 120", "5 1-1 12 120"},
		{"AC 5 [14], HD 1-2", "a range", statblock.OSE, "5 1 12 120", "5 1-2 12 120"},
		// 8 holds on 26 rolls of 36
		{"AC 5 [14], HD 2, ML 75", "percentage", statblock.OSRIC, "5 2 8 120", "5 2 8 120"},
		{"AC 5 [14], HD 2, MV 12", "inches", statblock.OSE, "5 2 12 120", "5 2 12 12"},
		{"AC 5 [14], HD 9 (+8), MV 40'", "", statblock.BasicFantasy, "5 9 12 40", "6 9 12 120"},
	} {
		for system, want := range map[statblock.System]string{statblock.Unstated: c.judged, c.system: c.told} {
			m := readAs(t, system, "Newt: "+c.values+", Att none")[0]
			if got := fmt.Sprint(m.AC, " ", m.HitDice, " ", m.Morale, " ", m.Speed); got != want {
				t.Errorf("%s as %q is %s, want %s", c.values, system, got, want)
			}
			if shown := strings.Contains(strings.Join(m.Guesses, "\n"), c.guess); c.guess != "" &&
				shown != (system == statblock.Unstated) {
				t.Errorf("%s as %q has the guesses %q", c.values, system, m.Guesses)
			}
		}
	}
}

func TestSpeedIsInFeetATurn(t *testing.T) {
	for _, c := range []struct {
		system statblock.System
		move   string
		want   int
	}{
		{statblock.BasicFantasy, "10' Fly 70' (10')", 210}, {statblock.BasicFantasy, "20' Unarmored 40'", 60},
		{statblock.Unstated, `9"/15"`, 150},
		{statblock.Unstated, `6"//12"`, 60},
		{statblock.Unstated, "30ft 9m 6sq", 90},
		{statblock.SwordsWizardry, "6 (12 flying)", 120},
		{statblock.Unstated, "45m (15m)", 150}, {statblock.OSRIC, "90ft; 120ft flying (AA:II)", 120},
		{statblock.Unstated, "30’ (10’) / 180’ (60’) swimming", 30},
	} {
		if got := readAs(t, c.system, "AC 5 [14], HD 1, Att none, MV "+c.move)[0].Speed; got != c.want {
			t.Errorf("%s is %d', want %d'", c.move, got, c.want)
		}
	}
}

func TestSmallHitDice(t *testing.T) {
	for text, want := range map[string]sheet.HitDice{
		"½* (1d4 hit points)": {Dice: 0.5, Stars: 1},
		"1d4 hp":              {Dice: 0.5},
		"1d8 / 2":             {Dice: 0.5},
		`\half`:               {Dice: 0.5},
		"1/3":                 {Dice: 1.0 / 3},
		"1d2 hit points":      {Dice: 2.0 / 8},
		"1 Hit Point":         {Bonus: 1},
		"1D1":                 {Bonus: 1},
		"7 + 4**":             {Dice: 7, Bonus: 4, Stars: 2},
		"6hd":                 {Dice: 6},
	} {
		if got := read(t, "AC 5, HD "+text+", Att none")[0].HitDice; got != want {
			t.Errorf("%s is %+v, want %+v", text, got, want)
		}
	}
}

func TestTHAC0IsCheckedAgainstTheTables(t *testing.T) {
	warns := func(system statblock.System, hd sheet.HitDice, thac0 int) bool {
		m := readAs(t, system, fmt.Sprintf("AC 5, HD %v, Att none, THAC0 %d", hd, thac0))[0]
		return slices.ContainsFunc(m.Guesses, func(guess string) bool {
			return strings.Contains(guess, "does not fit")
		})
	}
	for system, thac0 := range map[statblock.System]func(sheet.HitDice) int{
		statblock.OSE:  bx.Base.NewGame(nil).MonsterTHAC0,
		statblock.ADnD: adnd.Base.NewGame(nil).MonsterTHAC0,
	} {
		for count := 1.0; count <= 24; count++ {
			for _, bonus := range []int{0, 1, 4} {
				if hd := (sheet.HitDice{Dice: count, Bonus: bonus}); warns(system, hd, thac0(hd)) ||
					!warns(system, hd, thac0(hd)-1) {
					t.Errorf("%s does not hold HD %v to THAC0 %d", system, hd, thac0(hd))
				}
			}
		}
	}
}

func TestAbilities(t *testing.T) {
	const block = "Newt\nArmor Class: %s\nHit Dice: 4\nAttacks: 2 claws, 1 bite\nDamage: %s\n%s"
	for _, c := range []struct{ ac, damage, more, simulated, not string }{
		{"16 (s)", "1d4, 1d6", "", "harmed only by silver or magic", ""},
		{
			"5", "1d4, 1d6", "Special Defenses: +2 or better weapon to hit\nMagic Resistance: 25%",
			"harmed only by magic; a weapon must be +2 or better", "magic resistance",
		},
		{"5", "1d4, 1d6 + drain 2 levels", "", "drains 2 levels", ""},
		{"5", "1d4, 1d6", "Special: Immune to fire, cold, regenerates 3 hp/round, burrowing", "regenerates 3 hp a " +
			"round, after 0 rounds; immune to fire and cold", "burrowing"},
		{
			"5", "1d4, 1d6", "\nImmunities: Immune to sleep, and takes half damage from fire.", "immune to sleep",
			"part of immunities",
		},
		{"5", "1d4, 1d6", "\nPoison: Those bitten must save or die.", "poison that kills (save at +0)", ""},
		{"5", "1d4, 1d6 + poison", "\nPoison: It does 2d6 points of damage.", "", "poison"},
		{"5", "1d4, 1d6", "\nRegeneration: 1 hp per turn.", "", "regeneration"},
		{
			"5", "1d4, 1d6", "\nIt regenerates 2 hit points each round. It can swallow a horse.",
			"regenerates 2 hp a round, after 0 rounds", "swallowing, in its description",
		},
		{"5", "1d4, 1d6", "\nIt stares at all. Elves are immune to its " +
			"paralysis.", "", "immunities, in its description"},
	} {
		m := read(t, fmt.Sprintf(block, c.ac, c.damage, c.more))[0]
		simulated, not := strings.Join(m.Simulated, "; "), strings.Join(m.NotSimulated, "; ")
		if simulated != c.simulated || not != c.not {
			t.Errorf("%v\nsimulates %q, and not %q", c, simulated, not)
		}
	}
}
