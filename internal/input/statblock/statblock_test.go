package statblock_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/content/editions/bx"
	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

func read(t *testing.T, text string) []report.Monster {
	t.Helper()
	return readAs(t, statblock.Unstated, text)
}

func readAs(t *testing.T, system statblock.System, text string) (monsters []report.Monster) {
	t.Helper()
	blocks, err := system.Read(text, fault.Place{Source: "test"})
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range blocks {
		monsters = append(monsters, report.MonsterOf(block, bx.Base.NewGame(nil)))
	}
	return monsters
}

func brief(monsters []report.Monster) string {
	return strings.Join(names.Map(monsters, func(m report.Monster) string {
		return fmt.Sprintf("%d %s|%d|%v|%d|%d|%d|%v",
			m.Count, m.Name, m.AC, m.HitDice, m.HitPoints, m.THAC0, m.Morale, m.Routines)
	}), "\n")
}

func TestInlineBlocks(t *testing.T) {
	const newt = "1 Fen Newt|6|3+1*|14|16|9|[[2 × claw (1d3 + paralysis) 1 × bite (1d6)]]"
	for text, want := range map[string]string{
		"Fen Newt: AC 6 [13], HD 3+1* (14hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d6), THAC0 16 [+3], MV 90’ " +
			"(30’), SV D12 W13 P14 B15 S16 (3), ML 9, AL Chaotic, XP 1,100": newt,
		"**Fen Newt** **AC** 6[13] **HD** 3 + 1* (14 HP) **Att** 2x Claw (1D3 + paralysis) Bite (d6) **ML** " +
			"9": newt,
		"> Fen Newt\n> ac: [13]\n> hd: 3+1*\n> hp: 14\n> attacks: 2 x claw (1d3 +\n> paralysis) and bite (1-6)\n> " +
			"morale: 9": newt,
		"Al the Mover (3): AC 0, HD ½, Att none, ML 12": "3 Al the Mover|0|½|0|19|12|[]",
		"Ash Imp ×4: AC −2 [21], HD 1-1, Att 1 × talons or beak (1d4 + -1), THAC0 0": "4 Ash " +
			"Imp|-2|1-1|0|0|12|[[1 × talons or beak (1d4-1)]]",
		"Gaffer: AC 15, HD 1hp, Att 1 × weapon (1d6 + 2 or by weapon + 2), ML 7 (9 with king)": "1 " +
			"Gaffer|5|1hp|0|20|7|[[1 × weapon (1d6+2 or by weapon)]]",
		"Quiller: AC 4, HD 6+1, Att [2 × claw (1d4), 1 × bite (2d4)] or 6 × spike (1d6), ML 9": "1 " +
			"Quiller|4|6+1|0|13|9|[[2 × claw (1d4) 1 × bite (2d4)] [6 × spike (1d6)]]",
		"One: AC 1, HD 1, Att none\nTwo: AC 2, HD 2 to 3 (9 / 13hp), Att 2 to 3 × bite (1)": "1 One|1|1|0|19|12|[]\n" +
			"1 Two (2 HD)|2|2|9|18|12|[[2 × bite (1)]]\n1 Two (3 HD)|2|3|13|17|12|[[3 × bite (1)]]",
	} {
		if got := brief(read(t, text)); got != want {
			t.Errorf("%q\nis read as %s\nwant       %s", text, got, want)
		}
	}
}

const page = `# Wyrmling

Small and cross.

- **Breath weapon:** Three times a day, for its current hit points.
- **Hoard:** Buttons.

## Contents

- [1 Soot Wyrmling](#Soot)

## Soot Wyrmling

| Armour Class | 3 [16] |
| --- | --- |
| Hit Dice | 4** (18hp) |
| Attacks | Att 1 × bite (1d8 + poison) or breath, |
| Movement | 90’ (30’) / 150’ (50’) flying |
| Morale | 8 |

- **Breath weapon:** 30’ long cone of [fire](/wiki/Fire_(hot) "Fire").
- **Poison:** Kills in 1 turn, with a +2 bonus to the save.
- **Hiccups:** Loud ones.

## Rime Wyrmling

| Armour Class | 5 [14] |
| --- | --- |
| Hit Dice | 2 |
| Attacks | 1 × bite (1d4 + itching) |
| Morale | Varies |
`

func TestPage(t *testing.T) {
	monsters := read(t, page)
	soot, rime := monsters[0], monsters[1]
	for _, c := range [][2]string{
		{brief(monsters[:1]), "1 Soot Wyrmling|3|4**|18|16|8|[[1 × bite (1d8 + poison)] [1 × breath]]"},
		{strings.Join(soot.Simulated, "; "), "poison that kills after the fight (save at +2); breath in a 30' cone, " +
			"for its hit points in fire, 3 times"},
		{fmt.Sprint(soot.NotSimulated, soot.Background, soot.Speed), "[hiccups] [hoard] 150"},
		{fmt.Sprint(rime.NotSimulated), "[itching]"},
		{rime.Guesses[0], `no morale score in "Varies", so it never checks`},
	} {
		if c[0] != c[1] {
			t.Errorf("got  %s\nwant %s", c[0], c[1])
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, words := range map[string]string{
		"It was a dark night.":                                        "no stat block",
		"\n\nNewt: HD 2, Att none":                                    "line 3|Newt|armour class",
		"Newt: AC 5, Att none":                                        "hit dice",
		"Newt: AC 5, HD 2":                                            "Att none",
		"Newt: AC 5 [12], HD 2, Att none":                             "disagree|14",
		"Newt: AC 5, HD 2.5, Att none":                                "hit dice",
		"Newt: AC 5, HD 999, Att none":                                "200",
		"Newt: AC 5, HD 2, Att 999 × bite (1)":                        "100",
		"Newt: AC 5, HD 2, Att bite (1d6":                             "bracket",
		"Newt: AC 5; HD 2; #AT 3; D 1-4/1-8":                          "cannot tell which",
		"Newt: AC 5; HD 2; #AT 1; D 6-1":                              "low to high",
		"Newt: AC 5; HD 2; Att 1 bite, 0 claws; Dam 1d4":              "from 1 to 100",
		"Newt: AC varies, HD 2, Att none":                             "armour class|varies",
		"Newt: AC 5, HD Special, Att none":                            "hit dice|Special",
		"```statblock\nname: Newt\nac: 5: 6\n```":                     "Newt|not valid YAML",
		"Newt: AC 5, HD 2, Att bite (2000d6)":                         "1000 dice",
		"Newt: AC 5, HD 2, Att none, ML 555":                          "2 to 12",
		"Newt: AC 5, HD 2, Att none Toad: AC 4, HD 1, Att bite (1d4)": "run together",
	} {
		_, err := statblock.Unstated.Read(text, fault.Place{Source: "test"})
		fighttest.Refused(t, err, strings.Split(words, "|")...)
	}
}
