package bestiary_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/output/report"
)

func readFolder(t *testing.T, files map[string]string) *bestiary.Collection {
	t.Helper()
	c := &bestiary.Collection{}
	if err := c.Add(folder(t, files)); err != nil {
		t.Fatal(err)
	}
	return c
}

func fence(keys string) string { return "```statblock\n" + keys + "\n```\n" }

func TestNotesAreBuiltOnEachOther(t *testing.T) {
	c := readFolder(t, map[string]string{
		"a-king.md":  fence("name: King\nextends: Chief\nac: 2\ntraits-:\n  - name: Undead"),
		"b-chief.md": fence("name: Chief\nmonster: Mire Orc\nhit_dice: 4"),
		"c-orc.md": fence("name: Mire Orc\nimage: [[orc.png]]\nac: 6\nhit_dice: 1\nattack: 1 spear (1d6)\n" +
			"traits:\n  - [Undead, It is silent]\n  - [Regeneration, 3hp after 3 rounds]"),
		"d-front.md": "--- \nstatblock: true\nname: Front\nac: 7\nhit_dice: 2\nattack: 1 bite (1d4)\n---\n" +
			fence("monster: Front\nmorale: 5"),
		"e-room.md": "- a room\n  ```statblock\n  name: Listed\n  ac: 8\n  hit_dice: 2\n  attack: 1 bite (1d3)\n  " +
			"```\n" +
			fence("monster: Mire Orc"),
		"f-lost.md": fence("name: Waif\nextends: Nobody"),
	})
	want := "Mire Orc|6|1|12|[[1 × spear (1d6)]]\nFront|7|2|5|[[1 × bite (1d4)]]\nListed|8|2|12|[[1 × bite (1d3)]]\n" +
		"Chief|6|4|12|[[1 × spear (1d6)]]\nKing|2|4|12|[[1 × spear (1d6)]]"
	if got := brief(c.Monsters); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	for i, undead := range map[int]bool{0: true, 3: true, 4: false} {
		a := c.Monsters[i].Abilities
		if strings.Contains(fmt.Sprint(a.Traits.Names()), "undead") != undead || a.Regeneration.Amount != 3 {
			t.Errorf("%s has %+v", c.Monsters[i].Name, a)
		}
	}
	if len(c.Skipped) != 1 || !strings.Contains(c.Skipped[0].Err.Error(), "built on Nobody") {
		t.Errorf("skipped: %v", c.Skipped)
	}
}

func TestVariantsHaveTheirMonstersNameAndKeys(t *testing.T) {
	c := readFolder(t, map[string]string{"a.json": `[{"name": "Hyena", "morale": 7, "variants": [
		{"type": "Giant", "ac": 5, "hd": "4 + 1d4+1", "attacks": "1 bite (2d6)", "mood": "dire"}]}]`})
	if got := brief(c.Monsters); got != "Hyena (Giant)|5|4+3|7|[[1 × bite (2d6)]]" ||
		!strings.Contains(fmt.Sprint(c.Monsters[0].Guesses), "not read: type, mood") {
		t.Errorf("got %s, with %q", got, c.Monsters[0].Guesses)
	}
}

func TestValuesWithBarsAreColumns(t *testing.T) {
	c := readFolder(t, map[string]string{"a.json": `{"Squid": {"ac": "6 | 5", "hd": "6 | 7*", "attacks": "– 1 bite –",
		"damage": "1d10 | 1d12", "morale": "8 | 9"}}`})
	if got := brief(c.Monsters); got != "Squid (6 HD)|6|6|8|[[1 × bite (1d10)]]\nSquid (7 HD)|5|7*|9|"+
		"[[1 × bite (1d12)]]" {
		t.Errorf("got %s", got)
	}
}

func TestWhatANameSaysIsNotLost(t *testing.T) {
	c := readFolder(t, map[string]string{"a.yml": `{name: Imp*, type: monster, system: {armorClass: {value: 14},
  hitDice: {size: d8, number: 2}}, items: [{name: 3/2 Sword, type: weapon, system: {damage: {value: 1d8}}}]}`})
	if got := fmt.Sprint(c.Monsters[0].NotSimulated); !strings.Contains(got, "3/2 Sword") ||
		!strings.Contains(got, "* marks") {
		t.Errorf("not simulated: %s", got)
	}
}

func TestValuesThatAProgramHasTakenApart(t *testing.T) {
	for _, attacks := range []string{`[{"raw": "2 Claws"}, {"raw": "1 Bite"}]`,
		`[{"type": "claw", "count": 2}, {"type": "bite"}]`} {
		c := readFolder(t, map[string]string{"a.json": `{"Cat": {"ac": 6, "hd": {"raw": "3+1"}, "attacks": ` + attacks +
			`, "damage": "1d3/1d3/1d6"}}`})
		if got := brief(c.Monsters); got != "Cat|6|3+1|12|[[2 × claw (1d3) 1 × bite (1d6)]]" {
			t.Errorf("got %s", got)
		}
	}
}

func TestActorsOfFoundrysOtherSystems(t *testing.T) {
	c := readFolder(t, map[string]string{
		"a-folder.yml": "name: Undead\ntype: Actor\n_id: f1\n",
		"b-basic.yml": `{_id: a1, name: Crypt Ape, type: monster, system: {armorClass: {value: 14},
  attackBonus: {value: 1},
  hitDice: {size: d8, number: 3, mod: 1}, specialAbility: {value: 1}, morale: {value: 9},
  biography: "<p>No. of Attacks: 2 claws/1 bite</p><p>Damage: 1d4/1d4/1d6</p>"},
  items: [{name: Claw, type: weapon, system: {damage: {value: 1d4}}}]}`,
		"c-worlds.json": `{"name": "Reaver", "type": "monster", "system": {"hd": "2d8", "details": {"morale": 8,
  "instinct": 3},
  "combat": {"ab": 4, "damageBonus": 1, "acManual": {"melee": 15}}}, "items": [
  {"name": "Axe", "type": "weapon", "system": {"damage": "1d8", "counter": {"max": 2}}},
  {"name": "Bow", "type": "weapon", "system": {"damage": "1d6"}}]}`,
		"d-dark.json": `{"name": "Lurker", "type": "NPC", "system": {"darkAdapted": true, "level": {"value": 3},
  "move": "doubleNear", "attributes": {"ac": {"value": 12}, "hp": {"max": 14}}}, "items": [
  {"name": "Claw", "type": "NPC Attack", "system": {"attack": {"num": 2}, "bonuses": {"attackBonus": 3},
   "damage": {"value": "1d6", "special": "Paralyze"}}}]}`,
		"e-north.json": `{"name": "Ice Toad", "type": "npc", "system": {"hd": "5d8", "fa": 5, "ac": {"value": 4},
  "morale": 7,
  "saves": {"sorcery": {"value": 14}}}, "items": [{"name": "Bite", "type": "weapon", "system": {"damage": "3d4"}}]}`,
		"f-unknown.json": `{"name": "Grue", "type": "npc", "system": {"ac": {"value": 6, "max": 28}, "hd": "2",
  "tHAC0": 17},
  "items": [{"name": "2 claws", "type": "weapon", "system": {"damageFormula": "1d3"}}]}`,
		"g-ose.json": `{"name": "Newt", "type": "monster", "system": {"hp": {"hd": "2d8"}, "ac": {"value": 6},
  "thac0": {"value": 18}}, "items": [{"name": "Sword", "type": "weapon", "system": {"damage": "1d8", "bonus": 2}}]}`,
	})
	want := "Crypt Ape|6|3+1*|9|[[2 × claw (1d4) 1 × bite (1d6)]]\nReaver|4|2|8|" +
		"[[2 × axe (1d8+1)] [1 × bow (1d6+1)]]\n" +
		"Lurker|7|3|12|[[2 × claw (1d6 + paralyze)]]\nIce Toad|4|5|7|[[1 × bite (3d4)]]\n" +
		"Grue|6|2|12|[[2 × claws (1d3)]]\nNewt|6|2|12|[[1 × sword (1d8+2)]]"
	if got := brief(c.Monsters); got != want || c.Skipped != nil {
		t.Fatalf("got\n%s\nwant\n%s\nskipped: %v", got, want, c.Skipped)
	}
	for i, thac0 := range []int{20 - 3, 19 - 4, 19 - 3, 19 - 5, 17, 18 - 2} {
		if got := *c.Monsters[i].THAC0; got != thac0 {
			t.Errorf("%s has THAC0 %d, want %d", c.Monsters[i].Name, got, thac0)
		}
	}
}

func sheetOf(system, items string) string {
	return `{"name": "Mira", "type": "character", "system": {"hp": {"max": 4}, ` + system + `}, "items": [
		{"name": "Dagger", "type": "weapon", "system": {"damage": "1d4"}}` + items + `]}`
}

// Foundry stores 0 for a character's armour class, and works it out as it runs.
func TestACharactersArmourComesFromItsItems(t *testing.T) {
	const ose = `"ac": {"value": 0}, "aac": {"value": 0}, "details": {"class": "Fighter", "level": 1}`
	const basicFantasy = `"armorClass": {"value": 11}, "class": {"value": "Fighter"}, "level": {"value": 1}`
	armour := func(name, values string) string {
		return `, {"name": "` + name + `", "type": "armor", "system": {` + values + `}}`
	}
	for text, want := range map[string]string{
		sheetOf(ose, ""): "armour none",
		sheetOf(ose, armour("Plate", `"ac": {"value": 9}, "aac": {"value": 16}, "type": "heavy"`)): "armour plate",
		sheetOf(ose, armour("Mail", `"ac": {"value": 5}, "aac": {"value": 10}, "type": "heavy"`)+
			armour("Targe", `"ac": {"value": 9}, "aac": {"value": 2}, "type": "shield"`)): "armour chain, shield +1",
		sheetOf(basicFantasy, armour("Chain Mail", `"armorClass": {"value": 15}`)+
			armour("Shield", `"armorClass": {"value": 1}`)): "armour chain, shield",
	} {
		c := readFolder(t, map[string]string{"mira.json": text})
		if got := strings.Join(report.FactsOf(c.Characters[0]), ", "); !strings.HasSuffix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
