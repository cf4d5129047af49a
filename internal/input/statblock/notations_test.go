package statblock_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/fault"
)

// The unarmoured are AC 9 and a bonus of 0 is THAC0 19, so each number here is a subtraction.
var otherGames = []struct{ game, text, want, named string }{
	{
		"Dungeon Crawl Classics",
		"Fen Brute: Init +2; Atk maul +4 melee (1d8+1); AC 15; HD\n3d8+3; MV 30’; Act 2d20; SV Fort +3, Ref +1, Will " +
			"-1; AL C.",
		"1 Fen Brute|4|3+3|0|15|12|[[2 × maul (1d8+1)]]", "Fort +3, Ref +1, Will -1, do not carry over",
	},
	{
		"Dungeon Crawl Classics",
		"Sow: Init +0; Atk bite -1 melee; Dmg 1d3; AC 10; HP 9; MV 30'; Act 1d20; SV Fort +2, Ref -2, Will +0; AL N",
		"1 Sow|9|2|9|20|12|[[1 × bite (1d3)]]", "9 hit points are taken as HD 2",
	},
	{
		// A Wisdom check of 15 at +4 holds half the time, as a morale of 7 nearly does.
		"Shadowdark",
		"Gloom Eel\nIt lives in wells.\nAC 14, HP 20, ATK 2 bite (near) +5 (1d6 + poison) or 1 spit (far) +2 (1d4), " +
			"MV near (swim), S +3, D +2, C +1, I -3, W +5, Ch -2, AL N, LV 4\nPoison. DC 12 CON or fall into a deep " +
			"sleep.",
		"1 Gloom Eel|5|4|20|14|7|[[2 × bite (1d6 + poison)] [1 × spit (1d4)]]", "and not +2",
	},
	{
		"Lamentations of the Flame Princess",
		"Deserter: Armor 16, Move 90', 2 Hit Dice, 11hp, 1 pike attack for 1d8 damage, Morale 7.",
		"1 Deserter|5|2|11|18|7|[[1 × pike (1d8)]]", "its armour of 16 is taken as AC 5",
	},
	{
		"Worlds Without Number",
		"Reaver HD 3 AC 16 Atk +4 x2 Dmg 1d10 Shock 2/AC15 Move 30' ML 10 Inst 2 Skill +1 Save 14+",
		"1 Reaver|3|3|0|15|10|[[2 × attack (1d10)]]", "shock damage",
	},
	{
		"Worlds Without Number",
		"Beasts HD AC Atk. Dmg. Shock Move ML Inst. Skill Save\nMoor Hound 2 13 +3 1d6 1/13 40' 8 5 +1 14+\n" +
			"Great Moor Cat 6 14 +6 x2 1d8 2/13 40' 9 6 +2 12+\nThey hunt at dusk.",
		"1 Moor Hound|6|2|0|16|8|[[1 × attack (1d6)]]\n1 Great Moor Cat|5|6|0|13|9|[[2 × attack (1d8)]]",
		"shock damage",
	},
	{
		"Knave", "TOLL OGRE: AC 14, HP 16, LVL 4, ATK club (d10), MOV 30', MRL 10, NA d6 (2d6).",
		"1 TOLL OGRE|6|4|16|16|10|[[1 × club (1d10)]]", "its armour of 14 is taken as AC 6",
	},
	{
		"Cairn", "Bog Hag\n9 HP, 2 Armor, 12 STR, 8 DEX, 14 WIL, claws (d6+d6), two-handed crook (d8)",
		"1 Bog Hag|5|2|9|18|8|[[1 × claws (2d6kh1)] [1 × two-handed crook (1d8)]]", "its armour of 2 is taken as AC 5",
	},
	{
		"Into the Odd", "Tin Man\nSTR 15, DEX 8, WIL 6, 4hp, armour 3. Fist (d8)\n\nUrchin\n2 HP, 14 DEX, shiv (d4)",
		"1 Tin Man|3|1|4|19|5|[[1 × fist (1d8)]]\n1 Urchin|9|1|2|19|6|[[1 × shiv (1d4)]]", "roll to hit",
	},
	{
		"Hyperborea",
		"Ice Ape: #E 1d6; AL N; SZ L; MV 40; DX 9; AC 6; HD 4; #A 3/1 (claw/claw/bite); D 1d4/1d4/1d8; SV 15; ML 8; " +
			"TC B",
		"1 Ice Ape|6|4|0|16|8|[[1 × claw (1d4) 1 × claw (1d4) 1 × bite (1d8)]]", "attack rate",
	},
	{
		"Adventurer Conqueror King",
		"Hill Orc\n% In Lair:\t35%\nDungeon Enc:\tGang (2d4)\nMovement:\t120' (40')\nArmor Class:\t3\nHit Dice:\t1\n" +
			"Attacks:\t1 (spear 9+)\nDamage:\t1d6\nSave:\tF1\nMorale:\t-1",
		"1 Hill Orc|6|1|0|18|7|[[1 × spear (1d6)]]", "morale modifier of -1",
	},
}

func TestOtherGamesAreConvertedAndNamed(t *testing.T) {
	for _, c := range otherGames {
		monsters := read(t, c.text)
		said := strings.Join(slices.Concat(monsters[0].Guesses, monsters[0].NotSimulated), "; ")
		if got := brief(monsters); got != c.want || !strings.Contains(said, c.game) ||
			!strings.Contains(said, c.named) {
			t.Errorf("%s: got\n%s\nwant\n%s\nand %q among: %s", c.game, got, c.want, c.named, said)
		}
	}
}

func TestASystemThatIsNamedOverrulesTheEvidence(t *testing.T) {
	const block = "Guard: AC 13, HD 2, Atk +2, Dmg 1d6, Shock 1/13, ML 8"
	for name, want := range map[string]int{
		"": 6, "dcc": 6, "shadowdark": 6, "Worlds Without Number": 6, "knave": 7, "lotfp": 8, "acks": -4, "bf": 7,
	} {
		system, err := statblock.ParseSystem(name)
		if err != nil {
			t.Fatal(err)
		}
		if monsters, err := system.Read(block, fault.Place{}); err != nil || monsters[0].AC != want {
			t.Errorf("%q: %v, %v; want AC %d", name, monsters, err, want)
		}
	}
}

func TestOtherGamesSpeedsAreThoseOfAHuman(t *testing.T) {
	for _, text := range []string{
		"A: Init +0; Atk club +0 melee (1d4); AC 10; HD 1d6; MV 30'; Act 1d20",
		"A: AC 11, HP 4, ATK 1 club +1 (1d4), MV near, LV 1",
		"A: AC 11, HP 4, LVL 1, ATK club (d4), MOV 40', MRL 7", "A: MV 40; AC 9; HD 1; #A 1/1 (club); D 1d4",
	} {
		if got := read(t, text)[0].Speed; got != 120 {
			t.Errorf("%s: speed %d", text, got)
		}
	}
}
