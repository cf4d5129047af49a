package game

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// A stat block with a class and level is built as that character. Its armour class, hit points, speed, morale and dice
// of damage stand as they are written.

// classOf returns the class that a block names or its stand-in, or nil.
func (g *Game) classOf(c *sheet.Classed) *Class {
	if c == nil {
		return nil
	}
	class, _ := findOrStandIn(&sheet.Creature{}, "class", c.Class, g.Class)
	return class
}

func wordsAt(place fault.Place, texts []string) []Word {
	words := make([]Word, len(texts))
	for i, text := range texts {
		words[i] = Word{text, place}
	}
	return words
}

// asCharacter gives a member with such a block each key that it does not give itself.
func (g *Game) asCharacter(m Member) Member {
	if m.Monster == nil {
		return m
	}
	block, person := m.Monster, m.Monster.Classed
	class := g.classOf(person)
	if class == nil || person.Level >= len(class.Levels) || class.Levels[person.Level].HitDice.Dice == 0 {
		return m
	}
	m.Monster, m.block = nil, block
	m.Class, m.Level = Word{person.Class, m.Place}, person.Level
	m.Scores, m.Exceptional = person.Scores, person.Exceptional
	m.Name, m.Size = cmp.Or(m.Name, block.Name), cmp.Or(m.Size, block.Size)
	if m.Morale == 0 {
		m.Morale, m.MoralePercent = block.Morale, block.MoralePercent
	}
	if m.Alignment == "" {
		m.Alignment, m.Morals = block.Alignment, block.Morals
	}
	if block.HitPoints > 0 && m.HPMode == UsualHP {
		m.HPMode, m.HP = FixedHP, block.HitPoints
	}
	m.AC = cmp.Or(m.AC, new(block.AC+person.Warded))
	m.Armor = cmp.Or(m.Armor, &Word{g.armorFor(class, *m.AC), m.Place})
	m.Items = slices.Concat(wordsAt(m.Place, person.Equipment), m.Items)
	m.Powers = block.Abilities.Powers.With(m.Powers)
	m.NotSimulated = slices.Concat(block.NotSimulated, m.NotSimulated)
	if m.Weapons == nil {
		m.Weapons = wordsAt(m.Place, g.weaponsIn(block, class))
	} else {
		m.block = new(*block)
		m.block.Routines = nil
	}
	return m
}

// armorFor returns the best armour that a class may wear and that gives no better than an armour class.
func (g *Game) armorFor(class *Class, ac int) string {
	best := sheet.Armor{Name: "none", AC: g.Unarmored}
	for _, armor := range g.Armors {
		if armor.Kind <= class.Heaviest && armor.AC >= ac && armor.AC < best.AC {
			best = armor
		}
	}
	return best.Name
}

// isAnyWeapon reports whether an attack is by a weapon that the block does not name.
func (g *Game) isAnyWeapon(a sheet.Attack) bool {
	return !g.IsWeapon(a.Name) && (a.ByWeapon || a.Name == "attack" || a.Name == "weapon")
}

// weaponsIn returns the weapons that a block's attacks need, beyond those of its equipment.
func (g *Game) weaponsIn(block *sheet.Monster, class *Class) (weapons []string) {
	carried := slices.DeleteFunc(slices.Clone(block.Classed.Equipment), func(s string) bool { return !g.IsWeapon(s) })
	attacks := slices.Concat(block.Routines...)
	for _, a := range attacks {
		if g.IsWeapon(a.Name) && !strings.Contains(strings.Join(carried, ","), a.Name) {
			weapons = names.Add(weapons, a.Name)
		}
	}
	if len(weapons)+len(carried) == 0 && slices.ContainsFunc(attacks, g.isAnyWeapon) && len(class.Kit.Weapons) > 0 {
		return class.Kit.Weapons[:1]
	}
	return weapons
}

func (g *Game) buildClassed(c *sheet.Creature, m Member) error {
	block, named := m.block, m.block.Abilities.Casting.Named
	listsSpells := m.Spells == nil && named != nil
	if listsSpells {
		m.Spells = []Word{}
	}
	c.Abilities = block.Abilities
	if err := g.buildCharacter(c, m); err != nil {
		return err
	}
	c.Speed = block.Speed
	if !m.BuiltIn {
		c.Guesses, c.Warnings = block.Guesses, block.Warnings
	}
	if block.THAC0 != nil && *block.THAC0 != c.THAC0 {
		c.Note("has THAC0 %d in its stat block; that of its class and level, %d, is used", *block.THAC0, c.THAC0)
	}
	if block.Saves != nil {
		c.Saves = *block.Saves
	}
	g.takeAttacks(c, block.Routines)
	if !listsSpells {
		return nil
	}
	anySlots := slices.Repeat([]int{1 << 20}, 9) // the block has said what it can cast
	return g.prepareSpells(c, cmp.Or(c.SpellList, AnyList), anySlots, wordsAt(m.Place, named))
}

// takeAttacks puts a block's dice on the character's weapons. What is more than one blow of a weapon stands as written.
func (g *Game) takeAttacks(c *sheet.Creature, routines [][]sheet.Attack) {
	var own []sheet.Routine
	for _, routine := range routines {
		a := routine[0]
		w := g.weaponOf(c, a)
		switch {
		case w == nil || len(routine) > 1 || a.Count > 1 || a.Riders != sheet.Riders{}:
			own = append(own, monsterRoutines(c, routine)...)
		case !a.ByWeapon && a.Damage != nil:
			g.takeDamage(c, w, a)
		}
	}
	c.Routines = slices.Concat(own, weaponRoutines(c, 0, true), []sheet.Routine{g.bareHands(c)})
}

// weaponOf returns the weapon that an attack is made with, or nil.
func (g *Game) weaponOf(c *sheet.Creature, a sheet.Attack) *sheet.Weapon {
	if g.isAnyWeapon(a) {
		return c.MainWeapon()
	}
	named, err := g.readWeapon(&sheet.Creature{}, Word{Text: a.Name})
	i := slices.IndexFunc(c.Weapons, func(w sheet.Weapon) bool { return w.BaseName() == named.BaseName() })
	if err != nil || i < 0 {
		return nil
	}
	return &c.Weapons[i]
}

// takeDamage gives a weapon an attack's dice. Books differ on whether those include Strength and magic, so of their
// bonus only what is more than those two counts.
func (g *Game) takeDamage(c *sheet.Creature, w *sheet.Weapon, a sheet.Attack) {
	bonus := w.Plus
	if w.Is(sheet.Melee) {
		bonus += c.Modifiers.Damage
	}
	written := a.Damage
	if listed, err := g.readWeapon(&sheet.Creature{}, Word{Text: w.Name}); err == nil &&
		slices.Contains([]string{written.String(), written.Plus(-bonus).String()}, listed.Damage.String()) {
		return
	}
	w.SetDamage(written.Plus(-max(min(written.Bonus(), bonus), 0)))
}
