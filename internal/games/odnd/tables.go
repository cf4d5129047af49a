package odnd

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/games/bx"
	"github.com/riposte/riposte/internal/games/common"
	"github.com/riposte/riposte/internal/sheet"
	"github.com/riposte/riposte/internal/tabular"
)

//go:embed data/*.csv
var data embed.FS

func load(name string) tabular.Table { return tabular.Load(data, "data/"+name+".csv") }

var (
	abilities, classes, progress = load("abilities"), load("classes"), load("progress")
	matrix, turning, reaction    = load("matrix"), load("turning"), load("reaction")
	weapons, armor               = load("weapons"), load("armor")
	rangeBonuses                 = [3]int{2, 1, 0}
)

const topLevel = 12

// spellSaves are the saves that differ from those of B/X, whose spells these otherwise are.
var spellSaves = map[string]sheet.SaveKind{"lightning bolt": sheet.SaveWands, "fire ball": sheet.SaveBreath, "hold person": sheet.SaveParalysis}

func newGame() *game.Game {
	basic := bx.Base.NewGame()
	g := &game.Game{
		Unarmored: 9, HitDie: 6, Fist: basic.Fist, Spells: basic.Spells,
		Weapons: game.ReadWeapons(weapons, rangeBonuses), RangeBonuses: rangeBonuses, WeaponNotes: weapons.Notes,
		Turning: game.Turning{Cell: turningCell, Dice: common.TwoD6, ByHead: true}, SpellNumbers: basic.SpellNumbers,
		Modifiers: modifiers, MonsterTHAC0: monsterTHAC0, Adapt: adapt,
		MonsterSaves: func(hitDice int) sheet.Saves { return levelOf("fighter", min(max(hitDice, 1), topLevel)).Saves },
		Experience:   func(hd sheet.HitDice) int { return int(100 * hd.Dice) },
		Tables:       []tabular.Table{armor, classes, abilities, matrix, turning, reaction},
	}
	g.Armors, g.Shield = game.ReadArmors(armor)
	for i, spell := range g.Spells {
		if save, differs := spellSaves[spell.Name]; differs {
			g.Spells[i].Save = save
		}
	}
	for _, row := range classes.All() {
		g.Classes = append(g.Classes, readClass(row))
	}
	return g
}

func levelOf(class string, level int) game.Level {
	row := progress.Where("class", class).At("level", level)
	return game.Level{XP: row.Int("XP"), HitDice: sheet.HitDice{Dice: row.Float("hit dice"), Bonus: row.Int("plus")},
		THAC0: matrix.At(class, level).Int("THAC0"), Saves: game.ReadSaves(row), Slots: row.Ints("spell slots")}
}

func readClass(row tabular.Row) game.Class {
	c := game.ReadClass(row)
	c.Levels = make([]game.Level, row.Int("top level")+1)
	for level := 1; level < len(c.Levels); level++ {
		switch c.Race {
		case "human":
			c.Levels[level] = levelOf(c.Name, level)
		case "elf":
			c.Levels[level] = elfLevel(level)
		default:
			c.Levels[level] = levelOf("fighter", level)
			c.Levels[level].Saves = levelOf("fighter", level+4).Saves
		}
	}
	if c.Name == "fighter" {
		c.Levels[0] = game.Level{HitDice: sheet.HitDice{Dice: 1}, THAC0: 19, Saves: c.Levels[1].Saves}
	}
	if c.Abilities.Backstab {
		c.Abilities.Surprises = 4
	}
	return c
}

func elfLevel(level int) game.Level {
	best, mage := levelOf("fighter", min(level, 4)), levelOf("magic-user", level)
	best.XP, best.Slots, best.THAC0 = best.XP+mage.XP, mage.Slots, min(best.THAC0, mage.THAC0)
	if mage.HitDice.Dice > best.HitDice.Dice {
		best.HitDice = mage.HitDice
	}
	for kind, need := range mage.Saves {
		best.Saves[kind] = min(best.Saves[kind], need)
	}
	return best
}

func modifiers(c *sheet.Creature) sheet.Modifiers {
	of := func(ability sheet.Ability, column string) int {
		return abilities.At("score", c.Scores[ability]).Int(column)
	}
	m := sheet.Modifiers{Missile: of(sheet.Dexterity, "dexterity missiles"), Initiative: of(sheet.Dexterity, "dexterity initiative"),
		HitDie: of(sheet.Constitution, "constitution"), Reaction: of(sheet.Charisma, "charisma")}
	if row, _ := classes.Named(c.Class); slices.Contains(row.List("traits"), "martial") {
		m.Damage = of(sheet.Strength, "strength damage")
	}
	return m
}

func monsterTHAC0(hd sheet.HitDice) int {
	if hd.Dice == 1 && hd.Bonus > 0 {
		return matrix.Where("monster", "1 and a plus").All()[0].Int("THAC0")
	}
	return matrix.At("monster", int(hd.Dice)).Int("THAC0")
}

func turningCell(cleric, undead *sheet.Creature) game.TurnCell {
	if !undead.Abilities.Undead {
		return game.TurnCell{}
	}
	name, _, _ := strings.Cut(undead.Kind, " (")
	row, found := turning.Named(name)
	if !found || !undead.Standard {
		if row, found = turning.Band("hit dice", int(undead.HitDice.Dice)); !found {
			return game.TurnCell{}
		}
	}
	return game.ReadTurning(row.Text(strconv.Itoa(min(cleric.HitDice.Whole(), 8))), common.TwoD6)
}

// adapt gives a monster one attack a round, which carries all the effects of its routine.
func adapt(m sheet.Monster) (sheet.Monster, string) {
	damage := common.D6
	if m.Size == sheet.Giant {
		damage = common.TwoD6
	}
	m.Routines, m.Abilities.Hug, m.Abilities.HitsPerHead = slices.Clone(m.Routines), nil, m.Abilities.HitsPerHead*6/8
	if m.FixedHP {
		m.HitPoints = 6 * m.HitDice.Whole()
	}
	for i, routine := range m.Routines {
		attack := routine[max(slices.IndexFunc(routine, func(a sheet.Attack) bool { return a.ByWeapon || a.Riders != sheet.Riders{} }), 0)]
		if attack.Delivery == sheet.ByBlow && m.Abilities.HitsPerHead == 0 {
			attack.Count = 1
		}
		if attack.WeaponBonus = 0; attack.Damage != nil {
			attack.Damage = damage
		}
		m.Routines[i] = []sheet.Attack{attack}
	}
	return m, "on odnd a monster from the bestiary has d6 hit dice and one attack, for 1d6, or 2d6 if it is of giant size; a pasted stat block keeps its own numbers"
}
