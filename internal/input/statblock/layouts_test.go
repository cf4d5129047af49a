package statblock_test

import (
	"testing"
)

// A layout is a paste, and its monsters in brief: count and name, AC, hit dice, hit points, THAC0, morale and routines.
// A THAC0 that is not written is from the system's table: B/X's, 20 - HD in Basic Fantasy, 19 - HD in Swords &
// Wizardry, or the Dungeon Masters Guide's.
type layout struct{ name, text, want string }

var layouts = []layout{
	{
		"no commas",
		"Mud Mite AC 7 [12] HD ½ (2hp) Att Bite (1d3) THAC0 19 [0] MV 60′ (20′) SV D14 W15 P16 B17 S18 (NH) ML 8",
		"1 Mud Mite|7|½|2|19|8|[[1 × bite (1d3)]]",
	},
	{
		"first edition, inline",
		"Tomb Guards (3): AC 7; MV 12; HD 1-1; hp 5, 4, 3; #AT 1; D 2-8.\nSister Ivo: AC 10; MV 12; MU 3; hp 9; #AT " +
			"1; D 1-4 (dagger)",
		"3 Tomb Guards|7|1-1|0|20|12|[[1 × attack (2d4)]]\n1 Sister Ivo|10|3|9|19|12|[[1 × dagger (1d4)]]",
	},
	{
		"Swords & Wizardry, inline",
		"Dusk Boar: HD 4+1; AC 7[12]; Atk 2 tusks (1d3), bite (1d6); Move 9; Save 13; Morale 7; AL N; CL/XP 4/120",
		"1 Dusk Boar|7|4+1|0|15|7|[[2 × tusk (1d3) 1 × bite (1d6)]]",
	},
	{
		"Basic Fantasy, inline",
		"Delver: AC 15 (11), HD 2, #At 1, Dam 1d6 or by weapon, Mv 20' Unarmored 40', Sv F1, Ml 8",
		"1 Delver|5|2|0|18|8|[[1 × attack (1d6 or by weapon)]]",
	},
	{"terse", "a scree strider (HD 9 AC 2 1d8/1d8/1d12 F9 MV 18 ML 11 XP 900)",
		"1 scree strider|2|9|0|12|11|[[2 × attack (1d8) 1 × attack (1d12)]]"},
	{
		"a generator's",
		"SOOT DOG [AC: 6 | HD: 3** | MV: 120` (40`) | THAC0: 17 | ATK: 2 claws or weapon | DMG: 1d3/1d3 or weapon | " +
			"SV: Fighter 3 | ML: 10 ]\n-- There are 2 here [HIT POINTS: 12, 14]",
		"2 SOOT DOG|6|3**|0|17|10|[[2 × claw (1d3)] [1 × weapon (1d6 or by weapon)]]",
	},
	{
		"a level and a bonus",
		"Moss Ram\nLevel 2 AC 12 HP 2d8 (9) Saves D12 R13 H14 B15 S16 Att 2 hooves (+1, 1d4) Speed 80 Morale 7",
		"1 Moss Ram|8|2|9|19|7|[[2 × hoof (1d4)]]",
	},
	{
		"first edition, vertical",
		`REED HORROR

FREQUENCY: Rare
ARMOR CLASS: 4
MOVE: 9"/15"
HIT DICE: 5+2
% IN LAIR: 30%
NO. OF ATTACKS: 3
DAMAGE/ATTACK: 1-6/1-6/2-12
SPECIAL DEFENSES: +1 or better
weapon to hit
SIZE: L (8' tall)

It is ugly.

FEN HOPPER
FREQUENCY: Common
ARMOR CLASS: 7
HIT DICE: 3-4
NO. OF ATTACKS: 1
DAMAGE/ATTACK: 3-12`,
		"1 REED HORROR|4|5+2|0|15|12|[[2 × attack (1d6) 1 × attack (2d6)]]\n1 FEN HOPPER (3 HD)|7|3|0|16|12|[[1 × " +
			"attack (3d4)]]\n1 FEN HOPPER (4 HD)|7|4|0|15|12|[[1 × attack (3d4)]]",
	},
	{
		"columns that ran together",
		"Ridge Cat\nMOVE 90ft\nARMOUR CLASS 6 [14] 4 [16]\nHIT DICE 3+3 5+5\nMELEE ATTACKS 2 (1d3/1d3) 1 (1d8)\n" +
			"MORALE 55 85",
		"1 Ridge Cat (3 HD)|6|3+3|0|16|7|[[2 × attack (1d3)]]\n1 Ridge Cat (5 HD)|4|5+5|0|13|9|[[1 × attack (1d8)]]",
	},
	{
		"Labyrinth Lord",
		"Quarry Ape\nNo. Enc.: 1d6 (2d4)\nArmor Class: 6\nHit Dice: 4\nAttacks: 3 (claws, bite)\nDamage: " +
			"1d4/1d4/1d8\nSave: F2\nMorale: 7\nHoard Class: None",
		"1 Quarry Ape|6|4|0|16|7|[[2 × claw (1d4) 1 × bite (1d8)]]",
	},
	{
		"a list",
		"## Soot Wisp\n- **Hit Dice:** 3\n- **Armor Class:** 3 [16]\n- **Attack(s):** +1 lance (2d4+2) or longbow x2 " +
			"(1d6)\n- **Saving Throw:** 14\n- **Challenge Level/XP:** 5/240",
		"1 Soot Wisp|3|3|0|16|12|[[1 × +1 lance (2d4+2)] [2 × longbow (1d6)]]",
	},
	{
		"B/X in two columns",
		"Rock Louse\nArmor Class: 6 No. Appearing: 1-6 (2-12)\nHit Dice: 2* Save As: Fighter: 1\nMove: 90' (30') " +
			"Morale: 8\nAttacks: 2 claws/1 bite Treasure Type: B\nDamage: 1-3/1-3/1-6 + poison Alignment: Chaotic",
		"1 Rock Louse|6|2*|0|18|8|[[2 × claw (1d3) 1 × bite (1d6 + poison)]]",
	},
	{
		"amid prose",
		"12. GUARD ROOM. The door is stuck. Inside lurk three cave newts (AC 7, HD 1, hp 4 each, #AT 1, D 1-4, ML 7) " +
			"and their master, Grak the Bold (AC 4; F3; hp 17; #AT 1; D 1-8+1; ML 10). A statue here has AC 2 and " +
			"can be smashed.\n\n13. CELLAR. Nothing but a\ngiant slug (AC 8, HD 6,\nhp 30, #AT 1, D 1-12, ML 8) " +
			"lives here.",
		"3 cave newts|7|1|4|19|7|[[1 × attack (1d4)]]\n1 Grak the Bold|4|3|17|19|10|[[1 × attack (1d8+1)]]\n1 giant " +
			"slug|8|6|30|14|8|[[1 × attack (1d12)]]",
	},
	{
		"on one line",
		"Brutes (4): AC 6, HD 1, #AT 1, D 1d6, ML 8. Cur: AC7, HD2+2, #AT1, D1-6, ML8 Toad: AC 4, HD 1, Att bite 1d4",
		"4 Brutes|6|1|0|19|8|[[1 × attack (1d6)]]\n1 Cur|7|2+2|0|17|8|[[1 × attack (1d6)]]\n1 Toad|4|1|0|19|12|[[1 × " +
			"bite (1d4)]]",
	},
	{
		"a PDF's debris",
		"> Bog ImpBog Imp\n> Slimy things that live in the marsh and\n> eat travellers.\n> AC 6 [13], HD 2* (9hp), " +
			"Att 2 × claw (1d3\n> + para-\n> lysis), THAC0 18 [+1], SV D12 W13 P14 B15\n> S16 (2), ML 9",
		"1 Bog Imp|6|2*|9|18|9|[[2 × claw (1d3 + paralysis)]]",
	},
	{"values under their labels", "Mud Man\nArmor Class\n5 [14]\nHit Dice\n2 (9hp)\nAttacks\n1 × fist (1d6)\nMorale\n9",
		"1 Mud Man|5|2|9|18|9|[[1 × fist (1d6)]]"},
	{
		"HTML",
		"<table><tr><td>Armour Class</td><td>7 [12]</td></tr><tr><td>Hit " +
			"Dice</td><td>2+2*</td></tr><tr><td>Attacks</td><td>1 &times; touch (1d4)</td></tr></table>",
		"1 Monster|7|2+2*|0|17|12|[[1 × touch (1d4)]]",
	},
	{
		"a row each",
		"| Name | AC | HD | Attacks | Damage | ML |\n|---|---|---|---|---|---|\n| [[Newt]] | 7 | 1-1 | 1 bite | 1-6 " +
			"| 7 |\n| Toad | 5 | 2+2 | 2 | 1d4x2 | 8 |",
		"1 Newt|7|1-1|0|19|7|[[1 × bite (1d6)]]\n1 Toad|5|2+2|0|17|8|[[2 × attack (1d4)]]",
	},
	{
		"a column each",
		"# Wader\n| | Small | Large |\n|---|---|---|\n| Armor Class: | 13 | 15 |\n| Hit Dice: | 2 | 5* |\n| No. of " +
			"Attacks: | 1 beak | |\n| Damage: | 1d4 | 2d4 |\n| Save As: | Fighter: 2 | Fighter: 5 |",
		"1 Small Wader|7|2|0|18|12|[[1 × beak (1d4)]]\n1 Large Wader|5|5*|0|15|12|[[1 × beak (2d4)]]",
	},
	{
		"an Obsidian note",
		"---\nname: Note\n---\n\n```statblock\nname: Clay* Hen\nac: -1 [20]\nhit_dice: 3D8+3\nhp: 3\nthaco: 16 (+3)\n" +
			"attack: \"2 claws/1 peck\"\ndamage: \"1d4/1d4/1d8\"\njds: [12,13,14,15,16,(2)]\nmoral: \"9\"\nactions:\n" +
			"  - name: claws\n    desc: \"D20 to hit, \"\n```\n\nIts AC 3, HD 9, Att none cousin is prose.",
		"1 Clay Hen|-1|3+3|0|16|9|[[2 × claw (1d4) 1 × peck (1d8)]]",
	},
	{
		"a note with only actions",
		"```statblock\nname: Gull\nac: 7\nhit_dice: 1\nactions:\n  - name: Beak\n    desc: 1d4 + poison\n```",
		"1 Gull|7|1|0|19|12|[[1 × beak (1d4 + poison)]]",
	},
	{
		"AC is not first",
		"Marsh Shade (2) [AL C, MV 90' (30'), AC 5, HD 3, #AT 1, DG energy drain, SV F3, ML 12]\nBrute: Int low; AL " +
			"CE; AC 5; HD 3+1; THAC0 17; #AT 1; Dmg 2-8 (club); ML 13",
		"2 Marsh Shade|5|3|0|17|12|[[1 × attack (energy drain)]]\n1 Brute|5|3+1|0|17|8|[[1 × club (2d4)]]",
	},
	{"boxes to tick", "Delvers: AC 14, HD 1, #At 1 pick, Dam 1d8, Mv 30', Sv F1, Ml 8\nHP 5 ☐☐☐☐☐\n   3 ☐☐☐\n",
		"2 Delvers|6|1|0|19|8|[[1 × pick (1d8)]]"},
	{
		"attacks with no label",
		"Cur: AC 7, HD 2+2, 1 bite (1d6), ML 8\nBruin: HD 4, AC 6, claw/bite 1d3/1d6, ML 7\nOld Tam, 4th level " +
			"fighter: AC 3, hp 22, #AT 1, D 1-8, ML 9",
		"1 Cur|7|2+2|0|17|8|[[1 × bite (1d6)]]\n1 Bruin|6|4|0|16|7|[[1 × claw (1d3) 1 × bite (1d6)]]\n1 Old " +
			"Tam|3|4|22|17|9|[[1 × attack (1d8)]]",
	},
	{
		"choices of damage with no label",
		"**tor giant** HD 9 AC 4 4d6 or 2d6 F9 MV 12 ML 9\n\n**imp** AC 7 HD 1 MV 60' (20') 1d4 NM ML 6",
		"1 tor giant|4|9|0|12|9|[[1 × attack (4d6)] [1 × attack (2d6)]]\n1 imp|7|1|0|19|6|[[1 × attack (1d4)]]",
	},
	{
		"words between bars",
		"## Gull\n**HD 2 | AC 7 | HP 9** | Keen Eyes<br>\nAtk beak (d4) | Ml 6<br>\n",
		"1 Gull|7|2|9|18|6|[[1 × beak (1d4)]]",
	},
	{
		"a bonus before the attacks",
		"## Gull\n\n* HD: 2\n* AC: 7 [12]\n* Attack: +4, 2 × Claw (1d3)\n* Morale: 7\n",
		"1 Gull|7|2|0|15|7|[[2 × claw (1d3)]]",
	},
	{"stars are not emphasis", "Hen: AC 7, HD 2 or 4 (*), Att none\nIbex: AC 6*, HD 7**, Att none",
		"1 Hen (2 HD)|7|2*|0|18|12|[]\n1 Hen (4 HD)|7|4*|0|16|12|[]\n1 Ibex|6|7**|0|13|12|[]"},
	{
		"attack as a bonus",
		"```statblock\nname: Gull\nac: 7 [12]\nhit_dice: 2\nattack: \"+2\"\ndamage: 1d4\n```",
		"1 Gull|7|2|0|17|12|[[1 × attack (1d4)]]",
	},
	{
		"sizes with an armour class each",
		"Coil: AC 16 to 17, HD 5 to 6 (+6), #At 5 to 6 bites, Dam 1d10 per bite, Ml 1-5 HD: 7;6+ HD: 9",
		"1 Coil (5 HD)|4|5|0|15|7|[[5 × bite (1d10)]]\n1 Coil (6 HD)|3|6|0|14|9|[[6 × bite (1d10)]]",
	},
}

func TestLayouts(t *testing.T) {
	for _, l := range layouts {
		t.Run(l.name, func(t *testing.T) {
			if got := brief(read(t, l.text)); got != l.want {
				t.Errorf("got\n%s\nwant\n%s", got, l.want)
			}
		})
	}
}
