package statblock_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

const pastedBook = `WEREBEASTS
WEREFOX WERE BOAR WEREWOLF
FREQUENCY Common Very rare Common
NO. 
ENCOUNTERED 1d4 2d4 3d6
ALIGNMENT Chaotic evil Neutral Chaotic 
evil
MOVE 180ft 120ft 60ft; 150ft flying

===== PAGE 12 =====
 CHAPTER TEN: MONSTER STATISTICS | 11
ARMOUR CLASS 6 [14] 4 [16] -1 [21]
HIT DICE 3+1 5 + 2 4
MELEE ATTACKS 2 claws (1d3) and 1 
bite (1d6)
1 gore (2d6) 1 bite (2d4)
MORALE 55 100 70
All of them walk as men by day.
Immunities and Resistances
Immune to Non-Silver Mundane Weapons. Only silver or magic harms them.
WEREFOX
It is sly.
Special Attacks
Surprise. It surprises its prey on a roll of 1-4.
WERE BOAR
A were boar is stubborn.
Venomous Bite. One who is hit must make a sav -
ing throw or die.
WEREWOLVES
They howl.
BARROW GHOUL
FREQUENCY Rare
ALIGNMENT Chaotic neutral or Chaotic
evil
ARMOUR CLASS 6 [14]
The Book of Beasts
12
HIT DICE 2
MELEE ATTACKS 1d3/1d3
MORALE 55
Undeath. Nothing that troubles the living troubles it.
Paralysation. Anyone (except elves) who is hit must make a saving throw or be paralysed.
GIANTS
Giants are immune to cold.
`

func simulated(m report.Monster) string { return strings.Join(m.Simulated, "; ") }

func TestABookPastedFromAPDF(t *testing.T) {
	monsters := read(t, pastedBook)
	want := "1 WEREBEASTS (WEREFOX)|6|3+1|0|16|7|[[2 × claw (1d3) 1 × bite (1d6)]]\n" +
		"1 WEREBEASTS (WERE BOAR)|4|5+2|0|15|12|[[1 × gore (2d6 + poison)]]\n" +
		"1 WEREBEASTS (WEREWOLF)|-1|4|0|15|8|[[1 × bite (2d4)]]\n" +
		"1 BARROW GHOUL|6|2|0|16|7|[[2 × attack (1d3 + paralysis)]]"
	if got := brief(monsters); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	for i, has := range [][]string{{"silver", "surprises"}, {"silver", "poison that"}, {"silver"}, {"undead"}} {
		m := monsters[i]
		for _, ability := range []string{"silver", "surprises", "poison that", "undead", "cold"} {
			if strings.Contains(simulated(m), ability) != slices.Contains(has, ability) {
				t.Errorf("%s has %q, and should have only %q", m.Name, simulated(m), has)
			}
		}
		if len(m.NotSimulated)+len(m.Warnings) > 0 {
			t.Errorf("%s: not simulated %q, warnings %q", m.Name, m.NotSimulated, m.Warnings)
		}
	}
	if said := strings.Join(monsters[3].Guesses, "; "); !strings.Contains(said, "The Book of Beasts 12") {
		t.Errorf("the lines that were passed over are not named: %s", said)
	}
}

func TestAChapterBeforeTheMonstersIsNotTheirs(t *testing.T) {
	var chapter strings.Builder
	for i := range 30 {
		fmt.Fprintf(&chapter, "- Charm %d: Its wearer is immune to fire.\n", i)
	}
	const newt = "\nNewt\nAC: 7\nHD: 1\nAttacks: 1 bite (1d4)\n"
	if m := read(t, chapter.String()+newt)[0]; len(m.NotSimulated) > 0 {
		t.Errorf("it has %q", m.NotSimulated)
	}
	if m := read(t, newt+"\n"+chapter.String())[0]; len(m.Warnings) == 0 {
		t.Errorf("it has %q, and no warning", m.NotSimulated)
	}
}

func TestColumnsThatKeptTheirTabs(t *testing.T) {
	monsters := read(t, "Bear\n\t\tHoney\t\tGreat Moor\nArmor Class:\t7\t\t6\nHit Dice:\t3\t5 + 1\n"+
		"Attacks:\t2 claws\t\t2 claws, 1 bite\nDamage:\t1d3/1d3\t1d4\n"+
		"Honey Bear: The honey bear is immune to poison.\nGreat Moor Bear: The great moor bear sleeps.\n")
	if len(monsters) != 2 || monsters[0].Name != "Honey Bear" || monsters[1].Name != "Great Moor Bear" ||
		simulated(monsters[0]) != "immune to poison" || simulated(monsters[1]) != "" {
		t.Errorf("got %+v", monsters)
	}
}

func TestTablesFromAWordProcessor(t *testing.T) {
	for _, text := range []string{
		"### []{#anchor-2}Newt, Giant\n\n               Bog Newt     Fire Newt\n  Armor Class:   7     5\n" +
			"  Hit Dice:   1     2\n  Damage:   1d4     1d6\n",
		"### Newt, Giant\n\n| | Bog Newt | Fire Newt |\n|-|-|-|\n| AC: | 7 | 5 |\n| HD: | 1 | 2 |\n| Damage: | 1d4 |" +
			" 1d6 |\n",
	} {
		want := "1 Bog Newt|7|1|0|19|12|[[1 × attack (1d4)]]\n1 Fire Newt|5|2|0|18|12|[[1 × attack (1d6)]]"
		if got := brief(read(t, text)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestEachMonsterOfAPageHasItsOwnText(t *testing.T) {
	const numbers = "\n\n| Armour Class | 5 [14] |\n|-|-|\n| Hit Dice | 4* |\n| Attacks | 1 × bite (2d4) |\n\n"
	monsters := read(t, "# Shifters\n\n## Weretiger\n\n- **Surprise:** On a 1-4."+numbers+
		"## Werewolf\n\nIt hunts in packs."+numbers)
	if simulated(monsters[0]) != "surprises on 1-4" || simulated(monsters[1]) != "" {
		t.Errorf("got %q and %q", simulated(monsters[0]), simulated(monsters[1]))
	}
}

func TestPowersByOtherSpellingsAndInPlainWords(t *testing.T) {
	const block = "Thing\nArmor Class: 5 [14]\nHit Dice: 4\nAttacks: 1 bite (1d6)\nTHAC0: 16 [+3]\n"
	for words, want := range map[string]string{
		"Special: EnergyDrain (2)":                    "energy drain (levels: 2",
		"Special: MagicToHit (1)":                     "harmed only by magic",
		"Special: Regeneration (3)":                   "regenerates 3 hp",
		"Special: FireBreath":                         "breath (",
		"Special: Poison (4)":                         "poison (save: 4)",
		"Special: immune to normal weapons, cold":     "harmed only by magic; immune to cold",
		"Special: Hurling rocks for 2-20":             "rock to",
		"\nThose hit by its bite are paralyzed.":      "paralysis",
		"\nA bitten foe must save vs. poison or die.": "poison that kills",
		"Special: Poison: a bite is deadly, and the lucky are paralyzed for 2d4 turns": "poison that kills (",
		"\nIts bite drains one level.":                          "drains 1 level",
		"\nThe bite of the greater kind leaves foes paralyzed.": "",
	} {
		monsters, err := statblock.OSE.Read(block+words, fault.Place{})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(monsters[0].Abilities.Words(monsters[0].Routines), "; "); !strings.HasPrefix(got,
			want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", words, got, want)
		}
	}
}

func TestWhatIsDoubtfulIsSaid(t *testing.T) {
	for text, want := range map[string]string{
		"Imp: AC 5, HD 1, Att 1 bite (1d4), AL Peckish": `the alignment ` +
			`"Peckish" is taken as neutral`,
		"Imp: AC 5, HD 1, Att 1 bite (1d1!)":                                                  "rolled once",
		"Coil: AC 5, HD 6, Att 1 bite per head (1d6)":                                         "6 heads",
		"Imp\nAC: 5\nHD: 1\nAtt: 1 bite (1d4)\n\nWhoever it sneezes on must save vs. spells.": "may give it a power",
	} {
		if said := strings.Join(read(t, text)[0].Guesses, "; "); !strings.Contains(said, want) {
			t.Errorf("%s: the guesses are %q, want %q", text, said, want)
		}
	}
}

func TestDamageGoesToTheAttackThatItIsFor(t *testing.T) {
	for text, want := range map[string]string{
		"Att 2 claws / 1 bite / breath, Dmg 1d4 / 1d4 / 2d10": "[[2 × claw (1d4) 1 × bite (2d10) 1 × breath]]",
		"Att 1 bite + swallow (19), Dmg 1d8":                  "[[1 × bite (1d8 + swallow 19)]]",
		"Att 2 × claw (1d4)+bite (1d10)":                      "[[2 × claw (1d4) 1 × bite (1d10)]]",
		"Att Bite (+2, 1d6), bark, Dmg 1d6":                   "[[1 × bite (1d6) 1 × bark]]",
		"Att 2 claws/1 bite + hug, Dmg 1d8/1d8/2d6 + 2d8":     "[[2 × claw (1d8) 1 × bite (2d6 + 2d8 hug)]]",
		"Att 1 bite + gaze, Dmg 1d6 + poison + petrification": "[[1 × bite (1d6 + poison) 1 × gaze (petrification)]]",
		"Att 1 (or 2), Dmg 1d6":                               "[[1 × attack (1d6)]]",
	} {
		if got := brief(read(t, "Thing: AC 5, HD 3, "+text)); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

const harmless = "Dread Maw: AC 2, HD 8, Att 1 × ululate, ML 10"

func TestNonsenseIsFlagged(t *testing.T) {
	for text, want := range map[string]string{
		harmless:                              "HD 8 and can do no harm",
		"Idol: AC 2, HD 8, Att none":          "no attacks",
		"Newt: AC 2, HD 1, Att 1 bite (1d62)": "no such die",
		"EFT\nBIG WEE\nAC 2 3\nHD 1 2\nHP 90 4\nDAMAGE 1d6 1d4": "far more",
		"```statblock\nname: FREQUENCY Common Common\nac: 5\nhd: 1\nattack: 1 bite (1d6)\n```": "labels of a stat " +
			"block",
		"```statblock\nname: Newt\nac: 5\nhd: 1\nattack: 1 with (1d6)\n```": "name of an attack",
		"CATS\nWILD TAME\nARMOUR CLASS 7 8\nHIT DICE 2 1\nDAMAGE 1d4 1d6 1d3": "columns of its " +
			"table ran together",
		"Newt: AC 2, HD 1, Att 1 bite (1-7)": "",
	} {
		if got := strings.Join(read(t, text)[0].Warnings, "; "); !strings.Contains(got, want) || want == "" &&
			got != "" {
			t.Errorf("%s: the warnings are %q, want %q", text, got, want)
		}
	}
}

func TestAWarningIsInTheResultsThatUseTheMonster(t *testing.T) {
	const want = "check how Dread Maw was read: it has HD 8 and can do no harm"
	options := odds.Options{Method: odds.Simulated, Fights: 20}
	e, err := encounter.Sides("fighter 3", harmless)
	if err != nil {
		t.Fatal(err)
	}
	result, err := odds.Of(t.Context(), e, options)
	if err != nil {
		t.Fatal(err)
	}
	threats, err := lab.Threat(t.Context(), encounter.Changes{}, []string{harmless}, options)
	if err != nil {
		t.Fatal(err)
	}
	for _, notes := range [][]string{result.Notes, threats.Notes} {
		if !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("the notes are %q", notes)
		}
	}
}
