package game

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/sheet"
)

// Complete returns a stat block with what it left out taken from the game's tables, and says so in its guesses.
func (g *Game) Complete(block sheet.Monster) sheet.Monster {
	guess := func(format string, args ...any) {
		block.Guesses = append(slices.Clip(block.Guesses), fmt.Sprintf(format, args...))
	}
	if class := g.classOf(block.Classed); class != nil && block.THAC0 == nil {
		block.THAC0 = new(class.At(max(block.Classed.Level, 1)).THAC0)
		guess("THAC0 %d, from its class and level", *block.THAC0)
	}
	if block.THAC0 == nil {
		block.THAC0 = new(g.MonsterTHAC0(block.HitDice))
		guess("THAC0 %d, from its hit dice", *block.THAC0)
	}
	if block.Saves == nil {
		as := cmp.Or(block.SaveAs, &sheet.SaveAs{Level: int(block.HitDice.Dice)})
		block.Saves = new(g.MonsterSaves(as.Level))
		if block.SaveAs == nil && g.BlockSaves != nil {
			block.Saves = new(g.BlockSaves(block))
		}
		if class, err := g.Class(as.Class); err == nil {
			block.Saves = new(class.At(max(as.Level, 1)).Saves)
		}
		if block.SaveAs == nil {
			guess("saves %v, from its hit dice", *block.Saves)
		}
	}
	if block.Size == 0 {
		block.Size = sheet.Medium
		if block.HitDice.Dice >= 4 {
			block.Size = sheet.Large
		}
	}
	return block
}

func (g *Game) buildMonster(c *sheet.Creature, m Member) error {
	block := *m.Monster
	g.giveTraits(c, &block.Abilities, &Class{}, m.Traits)
	block = g.Complete(block)
	if m.BuiltIn && g.Adapt != nil {
		adapted, how := g.Adapt(block)
		block = g.Complete(adapted)
		c.Notes = append(c.Notes, how)
	}
	c.Name, c.Kind, c.Level, c.HitDice = cmp.Or(c.Name, block.Name), block.Name, block.HitDice.Whole(), block.HitDice
	if c.Morale == 0 {
		c.MoralePercent = block.MoralePercent
	}
	if c.Alignment == "" {
		c.Morals = block.Morals
	}
	c.Size = cmp.Or(c.Size, block.Size)
	c.Alignment = cmp.Or(c.Alignment, block.Alignment)
	c.Morale = cmp.Or(c.Morale, block.Morale)
	c.THAC0, c.Saves, c.Speed, c.Abilities = *block.THAC0, *block.Saves, block.Speed, block.Abilities
	c.NotSimulated, c.BuiltIn = slices.Clone(block.NotSimulated), m.BuiltIn
	if block.Classed != nil {
		c.Note("fights as a monster, without its scores and equipment, for these rules have no %s of level %d",
			block.Classed.Class, block.Classed.Level)
	}
	if !m.BuiltIn {
		c.Guesses, c.Warnings = block.Guesses, block.Warnings
	}
	if err := g.run(c, AtScores, AtScores); err != nil {
		return err
	}
	c.HitPoints = HitPointDice(block.HitDice, g.HitDie, 0)
	if block.FixedHP || block.HitPoints > 0 && m.HPMode == UsualHP {
		c.HitPoints = dice.New(0, 0, block.HitPoints)
	}
	if err := g.equipMonster(c, &block, m); err != nil {
		return err
	}
	if m.Spells != nil {
		c.Abilities.Casting.Percent = 0
		return g.prepareSpells(c, AnyList, nil, m.Spells)
	}
	if named := c.Abilities.Casting.Named; named != nil {
		return g.prepareSpells(c, AnyList, nil, wordsAt(m.Place, named))
	}
	return g.prepareSpells(c, "magic-user", c.Abilities.Casting.Slots, nil)
}

func (g *Game) equipMonster(c *sheet.Creature, block *sheet.Monster, m Member) error {
	c.Armor = sheet.Armor{Name: "hide", Kind: sheet.ArmorKindFor(block.AC), AC: block.AC}
	if m.Armor != nil {
		if err := g.readArmor(c, *m.Armor); err != nil {
			return err
		}
	}
	if m.Shield != nil && *m.Shield {
		c.Shield = g.Shield.AC + m.ShieldPlus
	}
	// Stated armour only says what the block's armour class is made of.
	c.OwnAC, c.BareAC = block.AC, block.AC+c.Shield+c.MagicAC
	armed := slices.IndexFunc(slices.Concat(block.Routines...), func(a sheet.Attack) bool { return a.ByWeapon })
	var byWeapon sheet.Attack
	words := m.Weapons
	if armed >= 0 {
		byWeapon = slices.Concat(block.Routines...)[armed]
		if _, err := g.Weapon(byWeapon.Name); err == nil && words == nil {
			words = []Word{{Text: byWeapon.Name}}
		}
	}
	if err := g.readWeapons(c, words, m); err != nil {
		return err
	}
	c.DefaultArms = m.Weapons == nil && armed >= 0
	g.dropLostGear(c)
	if err := g.run(c, AtGear, AtDamage); err != nil {
		return err
	}
	if armed < 0 && len(c.Weapons) > 0 {
		c.Note("does not fight by weapon in its stat block, but uses those that it is given ahead of its own attacks")
		c.Routines = weaponRoutines(c, 0, true)
	}
	for _, attacks := range block.Routines {
		c.Routines = append(c.Routines, monsterRoutines(c, attacks)...)
	}
	if armed >= 0 {
		c.Routines = append(c.Routines, weaponRoutines(c, byWeapon.WeaponBonus, false)...)
		c.Routines = append(c.Routines, g.bareHands(c))
	}
	return nil
}

// monsterRoutines turns one routine of a stat block into its melee part and its missile part.
func monsterRoutines(c *sheet.Creature, attacks []sheet.Attack) (routines []sheet.Routine) {
	var melee, missile sheet.Routine
	for _, a := range attacks {
		s := &sheet.Strike{Name: a.Name, Damage: a.Damage, Riders: a.Riders}
		if c.IsLarge() {
			s.Length = 2
		}
		if w := c.MainWeapon(); a.ByWeapon && w != nil {
			s = weaponStrike(c, w, false, a.WeaponBonus)
			s.Riders = a.Riders
		}
		switch a.Delivery {
		case sheet.ByBlow:
			melee.Strikes = append(melee.Strikes, slices.Repeat([]*sheet.Strike{s}, a.Count)...)
		case sheet.ByMissile:
			s.Ranges, missile.Uses = []sheet.Band{{Name: "in range", UpTo: a.Range}}, a.Volleys
			missile.Strikes = append(missile.Strikes, slices.Repeat([]*sheet.Strike{s}, a.Count)...)
		}
	}
	return slices.DeleteFunc([]sheet.Routine{melee, missile}, func(r sheet.Routine) bool { return len(r.Strikes) == 0 })
}
