package game

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/sheet"
	"github.com/riposte/riposte/internal/tabular"
)

// The functions here read the kinds of table that every base has.

// ReadWeapons reads a weapon list. bonuses are the modifiers at short, medium and long range.
func ReadWeapons(t tabular.Table, bonuses [3]int) (weapons []sheet.Weapon) {
	for _, row := range t.All() {
		w := sheet.Weapon{Name: row.Text("weapon"), Aliases: row.List("also called"), Price: row.Float("gp"),
			Weight: weight(row), Damage: row.Dice("damage"), Length: row.Int("length")}
		w.Like, w.Ranges = row.Text("counts as"), Bands(row.Ints("range"), bonuses)
		w.Advanced = sheet.Advanced{LargeDamage: row.Dice("large"), SpeedFactor: row.Int("speed"), Feet: row.Float("feet"), Shots: row.Float("shots")}
		for _, word := range row.List("qualities") {
			w.Qualities |= 1 << slices.Index(sheet.QualityNames, word)
		}
		weapons = append(weapons, w)
	}
	return weapons
}

// weight reads a weight in coins, which are ten to the pound, from either column.
func weight(row tabular.Row) int { return row.Int("coins") + int(10*row.Float("lb")) }

// Bands returns the short, medium and long range that end at these distances. One that ends at 0 is left out.
func Bands(feet []int, bonuses [3]int) (bands []sheet.Band) {
	for i, upTo := range feet {
		if upTo > 0 {
			bands = append(bands, sheet.Band{Name: [...]string{"short range", "medium range", "long range"}[i], UpTo: upTo, Bonus: bonuses[i]})
		}
	}
	return bands
}

// ReadArmors reads an armour list, whose last row is the shield.
func ReadArmors(t tabular.Table) (armors []sheet.Armor, shield sheet.Armor) {
	for _, row := range t.All() {
		armors = append(armors, sheet.Armor{Name: row.Text("armour"), Aliases: row.List("also called"), AC: row.Int("AC"),
			Kind: sheet.ArmorKindFor(row.Int("AC")), Price: row.Float("gp"), Weight: weight(row), Speed: row.Int("speed"), Worn: true})
	}
	return armors[:len(armors)-1], armors[len(armors)-1]
}

// ReadSaves reads the five columns of saving throws.
func ReadSaves(row tabular.Row) (saves sheet.Saves) {
	for kind, name := range sheet.SaveNames {
		saves[kind] = row.Int(name)
	}
	return saves
}

// ReadClass reads a row of a class table, all but the levels.
func ReadClass(row tabular.Row) Class {
	c := Class{Name: row.Text("class"), Aliases: row.List("also called"), Race: row.Text("race"), HitDie: row.Int("hit die"),
		SpellList: row.Text("spells"), Shield: row.Text("shield") == "yes", MayUse: readWeaponLimit(row),
		Heaviest: sheet.ArmorKind(slices.Index(sheet.ArmorKindNames, row.Text("armour")))}
	for _, key := range row.List("prime") {
		c.Prime = append(c.Prime, sheet.Ability(slices.Index(sheet.AbilityKeys, key)))
	}
	for _, key := range row.List("needs 9") {
		c.Needs[slices.Index(sheet.AbilityKeys, key)] = 9
	}
	for ability, least := range row.Ints("least scores") {
		c.Needs[ability] = least
	}
	c.NotSimulated = row.List("not simulated")
	kit := row.List("usual kit")
	c.Kit = Kit{Armor: kit[0], Shield: slices.Contains(kit, "shield")}
	c.Kit.Weapons = slices.DeleteFunc(kit[1:], func(item string) bool { return item == "shield" })
	traits := row.List("traits")
	c.Martial = slices.Contains(traits, "martial")
	c.Abilities = sheet.Abilities{Intelligent: true, Person: true, Backstab: slices.Contains(traits, "backstab"),
		Turning: slices.Contains(traits, "turning"), GhoulProof: slices.Contains(traits, "ghoul-proof")}
	return c
}

// readWeaponLimit reads "any", a list of what is allowed, or a list of what is not, each led by "no".
func readWeaponLimit(row tabular.Row) func(*sheet.Weapon) bool {
	limits := row.List("weapons")
	forbids := limits[0] == "any" || strings.HasPrefix(limits[0], "no ")
	return func(w *sheet.Weapon) bool {
		listed := slices.ContainsFunc(limits, func(limit string) bool {
			limit = strings.TrimPrefix(limit, "no ")
			return limit == w.BaseName() || limit == w.Name || slices.Contains(w.Qualities.Words(), limit)
		})
		return listed != forbids || w.Is(sheet.Splash|sheet.Burning)
	}
}
