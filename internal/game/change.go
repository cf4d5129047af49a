package game

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/setting"
	"github.com/riposte/riposte/internal/sheet"
	"github.com/riposte/riposte/internal/tabular"
)

// The functions here change a game's lists, for a user's ruleset. Each takes one fact as the user typed it.

// WeaponKeys are the facts of a weapon that can be changed.
var WeaponKeys = []string{"damage", "large", "gp", "coins", "length", "speed", "range", "qualities", "size", "heads"}

// WeaponToChange returns the weapon of this name. One that is new starts as a copy of another, or of a sword with no dice.
func (g *Game) WeaponToChange(name, like string) (*sheet.Weapon, error) {
	known, unknown := g.Weapon(name)
	if unknown == nil && like == "" {
		return known, nil
	}
	w := sheet.Weapon{Length: 2, Qualities: sheet.Melee, Like: "sword"}
	if like != "" {
		model, err := g.Weapon(like)
		if err != nil {
			return nil, err
		}
		w = *model
		w.Like = model.BaseName()
	}
	if w.Name, w.Aliases = strings.ToLower(name), nil; unknown == nil && names.Key(known.Name) == names.Key(name) {
		*known = w
		return known, nil
	}
	for i := range g.Weapons { // a name that was only another's alias is now its own
		g.Weapons[i].Aliases = slices.DeleteFunc(slices.Clone(g.Weapons[i].Aliases), func(alias string) bool { return names.Key(alias) == names.Key(name) })
	}
	g.Weapons = append(g.Weapons, w)
	return &g.Weapons[len(g.Weapons)-1], nil
}

func parts(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return c == ',' || c == '/' })
}

func bitsOf[T ~uint16 | ~uint32](kind, text string, known []string) (set T, err error) {
	for _, word := range parts(text) {
		i, err := names.Find(kind, word, known)
		if err != nil {
			return 0, err
		}
		set |= 1 << i
	}
	return set, nil
}

func price(text string) (float64, error) {
	gp, err := strconv.ParseFloat(text, 64)
	if err != nil || !(gp >= 0 && gp <= 1e6) {
		return 0, fmt.Errorf("gp must be a price from 0 to 1,000,000, not %.40q", text)
	}
	return gp, nil
}

// ChangeWeapon changes one of WeaponKeys.
func (g *Game) ChangeWeapon(w *sheet.Weapon, key, text string) (err error) {
	switch key {
	case "damage":
		w.Damage, err = dice.Parse(text)
	case "large":
		w.LargeDamage, err = dice.Parse(text)
	case "gp":
		w.Price, err = price(text)
	case "coins":
		w.Weight, err = setting.ParseNumber(key, text, 0, 100_000)
	case "length":
		w.Feet = 0
		w.Length, err = setting.ParseNumber(key, text, 0, 4)
	case "speed":
		w.SpeedFactor, err = setting.ParseNumber(key, text, 1, 20)
	case "range":
		w.Ranges, err = g.readRanges(text)
	case "qualities":
		w.Qualities, err = bitsOf[sheet.Quality]("quality", text, sheet.QualityNames)
	case "size":
		size, wrong := names.Find("size of a weapon", text, sheet.WeaponSizeNames)
		w.Build.Size, err = sheet.DaggerSized+sheet.WeaponSize(size), wrong
	case "heads":
		w.Build.Size = cmp.Or(w.Build.Size, sheet.MediumWeapon)
		w.Build.Heads, err = bitsOf[sheet.Head]("head", text, sheet.HeadNames)
	}
	return err
}

var rangeForm = regexp.MustCompile(`^\s*(\d{1,5})['’]?\s*([+-]\d\d?)?\s*$`)

// readRanges reads up to three distances, each with a modifier or else the base's.
func (g *Game) readRanges(text string) ([]sheet.Band, error) {
	var feet []int
	bonuses := g.RangeBonuses
	for i, part := range parts(text) {
		m := rangeForm.FindStringSubmatch(part)
		if m == nil || i >= len(bonuses) {
			return nil, fmt.Errorf("range must be up to three distances in feet, such as [20, 40, 60] or 20 +1 / 40 +0, not %.40q", text)
		}
		upTo, _ := strconv.Atoi(m[1])
		if feet = append(feet, upTo); m[2] != "" {
			bonuses[i], _ = strconv.Atoi(m[2])
		}
	}
	if !slices.IsSorted(feet) {
		return nil, fmt.Errorf("range must run from short to long, not %.40q", text)
	}
	return Bands(feet, bonuses), nil
}

func (g *Game) learnWeapon(row tabular.Row, column string) error {
	w, err := g.WeaponToChange(row.Text("weapon"), "")
	if err != nil {
		return err
	}
	if w.Damage == nil && row.Text("damage") == "" {
		return fmt.Errorf("the new weapon %s needs its damage", w.Name)
	}
	return g.ChangeWeapon(w, column, row.Text(column))
}

func (g *Game) learnAttack(row tabular.Row, column string) error {
	level, err := setting.ParseNumber("level", row.Text("level"), 0, 200)
	thac0, wrong := setting.ParseNumber("THAC0", row.Text(column), -10, 30)
	if err != nil || wrong != nil {
		return cmp.Or(err, wrong)
	}
	if class, err := g.Class(column); err == nil {
		if level >= len(class.Levels) {
			return fmt.Errorf("a %s has no level %d", class.Name, level)
		}
		class.Levels[level].THAC0 = thac0
		return nil
	}
	usual := g.MonsterTHAC0
	g.MonsterTHAC0 = func(hd sheet.HitDice) int {
		if plain := (sheet.HitDice{Dice: hd.Dice}); hd.Dice == float64(level) {
			return thac0 + usual(hd) - usual(plain)
		}
		return usual(hd)
	}
	return nil
}

// ArmorKeys are the facts of an armour that can be changed.
var ArmorKeys = []string{"ac", "gp", "coins", "speed", "kind"}

// ArmorToChange returns the armour of this name, which may be the shield. One that is new starts as a copy of another.
func (g *Game) ArmorToChange(name, like string) (*sheet.Armor, error) {
	if names.Key(name) == "shield" {
		return &g.Shield, nil
	}
	if known, err := g.Armor(name); err == nil {
		return known, nil
	}
	model, err := g.Armor(cmp.Or(like, "leather"))
	if err != nil {
		return nil, err
	}
	g.Armors = append(g.Armors, *model)
	added := &g.Armors[len(g.Armors)-1]
	added.Name, added.Aliases = strings.ToLower(name), nil
	return added, nil
}

// ChangeArmor changes one of ArmorKeys.
func ChangeArmor(a *sheet.Armor, key, text string) (err error) {
	switch key {
	case "ac":
		a.AC, err = setting.ParseNumber("ac, which is descending or what a shield gives,", text, -10, 10)
	case "gp":
		a.Price, err = price(text)
	case "coins":
		a.Weight, err = setting.ParseNumber(key, text, 0, 100_000)
	case "speed":
		a.Speed, err = setting.ParseNumber(key, text, 0, 1000)
	case "kind":
		kind, wrong := names.Find("kind of armour", text, sheet.ArmorKindNames)
		a.Kind, err = sheet.ArmorKind(kind), wrong
	}
	return err
}

// ClassKeys are the facts of a class that can be changed.
var ClassKeys = []string{"hit_die", "thac0", "save_bonus", "armor", "shield", "weapons", "kit", "traits", "spells"}

// ClassToChange returns the class of this name. One that is new starts as a copy of another.
func (g *Game) ClassToChange(name, like string) (*Class, error) {
	known, unknown := g.Class(name)
	if unknown == nil && (like == "" || names.Key(known.Name) == names.Key(name)) {
		return known, nil
	}
	if like == "" {
		return nil, fmt.Errorf("%w. A new class needs like, and the name of one to build on", unknown)
	}
	model, err := g.Class(like)
	if err != nil {
		return nil, err
	}
	added := *model
	added.Name, added.Aliases, added.Like, added.Levels = strings.ToLower(name), nil, cmp.Or(model.Like, model.Name), slices.Clone(model.Levels)
	g.Classes = slices.Insert(g.Classes, 0, added) // ahead of any alias
	return &g.Classes[0], nil
}

// ChangeClass changes one of ClassKeys.
func (g *Game) ChangeClass(c *Class, key, text string) (err error) {
	switch key {
	case "hit_die":
		c.HitDie, err = setting.ParseNumber(key, strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(text), "1d"), "d"), 1, 100)
	case "thac0":
		err = c.changeTHAC0(parts(text))
	case "save_bonus":
		bonus, wrong := setting.ParseNumber(key, text, -10, 10)
		for level := range c.Levels {
			for kind := range sheet.SaveNames {
				c.Levels[level].Saves[kind] -= bonus
			}
		}
		err = wrong
	case "armor":
		kind, wrong := names.Find("kind of armour", text, sheet.ArmorKindNames)
		c.Heaviest, err = sheet.ArmorKind(kind), wrong
	case "shield":
		c.Shield, err = setting.ParseFlag(key, text)
	case "weapons":
		c.MayUse = weaponLimit(names.Map(parts(strings.ToLower(text)), strings.TrimSpace))
	case "kit":
		c.Kit = kitOf(names.Map(parts(text), strings.TrimSpace))
		_, err = g.Muster(Member{Class: Word{Text: c.Name}, Level: 1})
	case "traits":
		if _, err = bitsOf[uint16]("trait of a class", text, classTraits); err == nil {
			c.setTraits(names.Map(parts(strings.ToLower(text)), strings.TrimSpace))
		}
	case "spells":
		err = g.changeSpells(c, text)
	}
	if key != "kit" {
		g.legalizeKit(c)
	}
	return err
}

// legalizeKit puts the nearest that a class may use in place of whatever in its usual kit it may not.
func (g *Game) legalizeKit(c *Class) {
	if armor, err := g.Armor(c.Kit.Armor); err == nil && armor.Kind > c.Heaviest {
		c.Kit.Armor = c.Heaviest.String()
	}
	c.Kit.Shield = c.Kit.Shield && c.Shield
	c.Kit.Weapons = slices.DeleteFunc(slices.Clone(c.Kit.Weapons), func(name string) bool { w, err := g.Weapon(name); return err == nil && !c.MayUse(w) })
	legal := slices.DeleteFunc(slices.Clone(g.Weapons), func(w sheet.Weapon) bool {
		return !w.Is(sheet.Melee) || w.Is(sheet.Burning) || w.Damage == nil || !c.MayUse(&w)
	})
	if len(c.Kit.Weapons) == 0 && len(legal) > 0 {
		c.Kit.Weapons = []string{slices.MaxFunc(legal, func(a, b sheet.Weapon) int { return a.Damage.Max() - b.Damage.Max() }).Name}
	}
}

// changeTHAC0 takes a number for each level from 1. The last stands for those after it.
func (c *Class) changeTHAC0(numbers []string) (err error) {
	for level := 1; level < len(c.Levels) && err == nil; level++ {
		c.Levels[level].THAC0, err = setting.ParseNumber("thac0", numbers[min(level, len(numbers))-1], -10, 30)
	}
	return err
}

// changeSpells gives a class the spells of another.
func (g *Game) changeSpells(c *Class, from string) error {
	model := &Class{Levels: make([]Level, 1)}
	if !strings.EqualFold(from, "none") {
		var err error
		if model, err = g.Class(from); err != nil {
			return err
		}
	}
	c.SpellList = model.SpellList
	for level := range c.Levels {
		c.Levels[level].Slots = model.At(level).Slots
	}
	return nil
}
