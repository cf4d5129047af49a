package script

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/formula"
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/games/armory"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/sheet"
)

// A fact is a word about a fighter. Its says has %s for "the attacker" or the like.
type fact struct {
	name, says string
	kind       formula.Type
	choices    []string
	fixed      func(*game.Game, *sheet.Creature) value // nil if it can change in a fight
	live       func(s *scope, r role, name string) value
	takesName  bool
}

func number[T int | float64](name, says string, of func(*sheet.Creature) T) fact {
	return fact{name: name, says: says, fixed: func(_ *game.Game, c *sheet.Creature) value { return value{Number: float64(of(c))} }}
}

func flag(name, says string, of func(*sheet.Creature) bool) fact {
	f := number(name, says, func(c *sheet.Creature) float64 { return truth(of(c)) })
	f.kind = formula.Truth
	return f
}

func text(name, says string, choices []string, of func(*sheet.Creature) string) fact {
	return fact{name: name, says: says, kind: formula.Text, choices: choices, fixed: func(_ *game.Game, c *sheet.Creature) value { return value{Text: of(c)} }}
}

func live(name, says string, kind formula.Type, of func(f *combat.Fight, who combat.Who) float64) fact {
	return fact{name: name, says: says, kind: kind, live: func(_ *scope, r role, _ string) value {
		return value{Run: func(s scene) float64 { return of(s.f, s.who[r]) }}
	}}
}

var facts = slices.Concat([]fact{
	{name: "hp", says: "%s's hit points", live: func(_ *scope, r role, _ string) value {
		return value{Run: func(s scene) float64 { return float64(s.f.HP(s.who[r&1])) }}
	}},
	{name: "max_hp", says: "%s's full hit points", live: (*scope).maxHP},
	number("level", "%s's level", func(c *sheet.Creature) int { return cmp.Or(c.FighterLevel, c.Level) }),
	number("hit_dice", "%s's hit dice", func(c *sheet.Creature) float64 { return c.HitDice.Dice }),
	number("hit_dice_plus", "the plus on %s's hit dice", func(c *sheet.Creature) int { return c.HitDice.Bonus }),
	number("ac", "%s's descending armour class", (*sheet.Creature).AC),
	{name: "ascending_ac", says: "%s's ascending armour class", fixed: func(g *game.Game, c *sheet.Creature) value { return value{Number: float64(g.Unarmored + 10 - c.AC())} }},
	number("thac0", "%s's THAC0", func(c *sheet.Creature) int { return c.THAC0 }),
	number("morale", "%s's morale", func(c *sheet.Creature) int { return c.Morale }),
	number("speed", "%s's speed in a round", (*sheet.Creature).RoundSpeed),
	number("str_bonus", "%s's Strength bonus to damage", func(c *sheet.Creature) int { return c.Modifiers.Damage }),
	number("dex_bonus", "%s's Dexterity bonus to armour class", func(c *sheet.Creature) int { return c.Modifiers.AC }),
	number("con_bonus", "%s's Constitution bonus", func(c *sheet.Creature) int { return c.Modifiers.HitDie }),
	text("name", "%s's name", nil, func(c *sheet.Creature) string { return c.Name }),
	text("kind", "%s's class or kind of monster", nil, func(c *sheet.Creature) string { return c.Kind }),
	text("class", "%s's class", nil, func(c *sheet.Creature) string { return c.Class }),
	text("race", "%s's race", []string{"human", "dwarf", "elf", "halfling"}, func(c *sheet.Creature) string { return c.Race }),
	text("size", "%s's size", sheet.SizeNames, func(c *sheet.Creature) string { return c.Size.String() }),
	text("alignment", "%s's alignment", []string{"lawful", "neutral", "chaotic"}, func(c *sheet.Creature) string { return string(c.Alignment) }),
	text("armor", "the armour that %s wears", sheet.ArmorKindNames, func(c *sheet.Creature) string {
		if !c.Armor.Worn {
			return sheet.NoArmor.String()
		}
		return c.Armor.Kind.String()
	}),
	text("armor_or_hide", "what %s's armour or hide counts as", sheet.ArmorKindNames, func(c *sheet.Creature) string { return c.Armor.Kind.String() }),
	flag("character", "%s is a character", func(c *sheet.Creature) bool { return c.Character }),
	flag("monster", "%s is a monster", func(c *sheet.Creature) bool { return !c.Character }),
	{name: "warrior", says: "%s is of a class that fights as a fighter", kind: formula.Truth, fixed: func(g *game.Game, c *sheet.Creature) value {
		return value{Number: truth(g.ClassOf(c) != nil && g.ClassOf(c).Martial)}
	}},
	flag("caster", "%s is a spell caster", func(c *sheet.Creature) bool { return len(c.Spells) > 0 }),
	flag("large", "%s is large", (*sheet.Creature).IsLarge),
	flag("undead", "%s is undead", func(c *sheet.Creature) bool { return c.Abilities.Undead }),
	flag("mindless", "%s is mindless", func(c *sheet.Creature) bool { return c.Abilities.Mindless }),
	flag("evil", "%s is evil", (*sheet.Creature).IsEvil),
	flag("two_weapons", "%s is holding two weapons", func(c *sheet.Creature) bool {
		return slices.ContainsFunc(c.Weapons, func(w sheet.Weapon) bool { return w.OffHand })
	}),
	{name: "shield", says: "%s is using a shield", kind: formula.Truth, live: (*scope).shield},
	live("in_melee", "%s is in melee", formula.Truth, func(f *combat.Fight, who combat.Who) float64 { return truth(f.Engaged(who)) }),
	live("allies", "the number of %s's allies still fighting", formula.Number, func(f *combat.Fight, who combat.Who) float64 {
		return float64(len(f.Standing(f.SideOf(who)))) - truth(f.Up(who))
	}),
	live("foes", "the number of %s's foes still fighting", formula.Number, func(f *combat.Fight, who combat.Who) float64 {
		return float64(len(f.Standing(f.SideOf(who).Other())))
	}),
	{name: "is", says: "%s is %%s", kind: formula.Truth, takesName: true, live: (*scope).inCondition},
	{name: "carries", says: "%s is carrying a %%s", kind: formula.Truth, takesName: true, live: (*scope).carries},
}, scoreFacts())

func scoreFacts() (scores []fact) {
	for i, name := range []string{"Strength", "Intelligence", "Wisdom", "Dexterity", "Constitution", "Charisma"} {
		scores = append(scores, number(sheet.AbilityKeys[i], "%s's "+name, func(c *sheet.Creature) int { return cmp.Or(c.Scores[i], 10) }))
	}
	return scores
}

// A trait is a word about the attack's weapon.
type trait struct {
	name, says string
	kind       formula.Type
	of         func(*combat.Matchup) value
}

func weaponIs(name, says string, of func(*sheet.Strike) bool) trait {
	return trait{name, says, formula.Truth, func(m *combat.Matchup) value { return value{Number: truth(of(m.Strike))} }}
}

func quality(name string, q sheet.Quality) trait {
	return weaponIs(name, "the weapon is "+name, func(s *sheet.Strike) bool { return s.Weapon.Is(q) })
}

func weaponHas(name, says string, of func(*combat.Matchup) int) trait {
	return trait{name, says, formula.Number, func(m *combat.Matchup) value { return value{Number: float64(of(m))} }}
}

// weaponOf returns an attack's weapon, or a blank one named after it.
func weaponOf(m *combat.Matchup) *sheet.Weapon {
	return cmp.Or(m.Strike.Weapon, &sheet.Weapon{Name: m.Strike.Name})
}

var traits = []trait{
	{"name", "the weapon's name", formula.Text, func(m *combat.Matchup) value { return value{Text: weaponOf(m).Name} }},
	{"kind", "the weapon's usual name", formula.Text, func(m *combat.Matchup) value { return value{Text: weaponOf(m).BaseName()} }},
	weaponIs("melee", "the attack is in melee", func(s *sheet.Strike) bool { return !s.Missile() }),
	weaponIs("missile", "the attack is shot or thrown", (*sheet.Strike).Missile),
	weaponIs("natural", "the attack is by tooth, claw or the like", func(s *sheet.Strike) bool { return s.Weapon == nil && s.Role != sheet.Unarmed && !s.Spell }),
	weaponIs("unarmed", "the attack is with bare hands", func(s *sheet.Strike) bool { return s.Role == sheet.Unarmed }),
	weaponIs("spell", "the attack is a spell's touch", func(s *sheet.Strike) bool { return s.Spell }),
	weaponIs("magic", "the weapon is magic", func(s *sheet.Strike) bool { return s.Magic }),
	weaponIs("two_handed", "the weapon is in both hands", func(s *sheet.Strike) bool { return s.Weapon.FillsHands() }),
	quality("blunt", sheet.Blunt), quality("edged", sheet.Edged), quality("silver", sheet.Silver),
	weaponHas("plus", "the weapon's magic plus", func(m *combat.Matchup) int { return weaponOf(m).Plus }),
	weaponHas("length", "the weapon's length class", func(m *combat.Matchup) int { return m.Strike.Length }),
	weaponHas("coins", "the weapon's weight in coins", func(m *combat.Matchup) int { return weaponOf(m).Weight }),
	weaponHas("speed", "the weapon's speed factor", func(m *combat.Matchup) int { return armory.SpeedFactor(m.Strike, 5) }),
	weaponHas("max_damage", "the most that the weapon's dice can show", func(m *combat.Matchup) int { return cmp.Or(m.Dice(), dice.New(0, 0, 0)).Max() }),
}

// A circumstance is a word about the moment itself.
type circumstance struct {
	name, says string
	kind       formula.Type
	at         moment
	of         func(*scope) value
}

func ofAttack(read func(scene) float64) func(*scope) value {
	return func(*scope) value { return value{Run: read} }
}

var circumstances = []circumstance{
	{"round", "the number of the round", formula.Number, inFight, (*scope).round},
	{"die", "the natural roll", formula.Number, inAttack &^ atArmorClass, func(*scope) value { return value{Versus: dieVersus} }},
	{"hits", "the roll is a hit", formula.Truth, atAttack, ofAttack(func(s scene) float64 { return truth(s.a.WouldHitWith(0)) })},
	{"damage", "the damage", formula.Number, atDamage | atHit | atKill, ofAttack(func(s scene) float64 { return float64(s.a.Damage) })},
	{"extra", "the attack is an extra one", formula.Truth, inAttack, ofAttack(func(s scene) float64 { return truth(s.a.Extra) })},
	{"distance", "the distance in feet", formula.Number, inAttack, ofAttack(func(s scene) float64 { return float64(s.f.Between(s.a.By, s.a.On)) })},
	{"against", "what the save is against", formula.Text, atSave, func(s *scope) value { return value{Text: s.save.String()} }},
}

// dieVersus asks the die only whether it is under, at or over a limit, which costs the solver three branches and not twenty.
func dieVersus(limit float64) func(scene) float64 {
	if math.IsInf(limit, 0) || limit != math.Floor(limit) || limit < 1 || limit > mostAmount {
		return func(s scene) float64 { return float64(s.a.Die()) }
	}
	return func(s scene) float64 {
		if !s.a.DieAtLeast(int(limit)) {
			return limit - 1
		}
		return limit + truth(s.a.DieAtLeast(int(limit)+1) && (limit != 20 || !s.a.Matchup.Die().Explodes()))
	}
}

// owners returns the names for fighters at a moment. foe is for the key against.
func (m moment) owners(foe bool) []string {
	switch {
	case m&inAttack != 0:
		return roleNames
	case foe:
		return []string{"fighter", "attacker", "foe"}
	case m&(atFalling|atSave) != 0:
		return []string{"fighter", "defender"}
	}
	return []string{"fighter", "attacker"}
}

// vocabulary returns the words of a rule's expressions at a moment.
func (d *definition) vocabulary(at moment, foe bool) map[string]formula.Word {
	words, notHere := make(map[string]formula.Word, 5*len(facts)), "is not known at "+at.String()
	all := slices.Concat(facts, d.counterFacts())
	for _, owner := range []string{"attacker", "defender", "fighter", "foe"} {
		barred := ""
		if !slices.Contains(at.owners(foe), owner) {
			barred = fmt.Sprintf("%s; write %s", notHere, names.List(at.owners(foe), "or"))
		}
		for _, f := range all {
			if barred != "" {
				words[owner+"."+f.name] = formula.Word{Barred: barred}
				continue
			}
			word := formula.Word{Type: f.kind, Says: fmt.Sprintf(f.says, "the "+owner), Choices: f.choices, TakesName: f.takesName}
			if f.name == "is" {
				word.Choices = slices.Concat(conditionNames(), slices.Sorted(maps.Keys(d.conditions)))
			}
			if at == atHitPoints && f.fixed == nil {
				word.Barred = notHere
			}
			words[owner+"."+f.name] = word
		}
	}
	for _, t := range traits {
		words["weapon."+t.name] = formula.Word{Type: t.kind, Says: t.says, Barred: strings.Repeat(notHere, int(truth(at&inAttack == 0)))}
	}
	for _, c := range circumstances {
		word := formula.Word{Type: c.kind, Says: c.says}
		if c.name == "against" {
			word.Choices = sheet.SaveNames
		}
		if at&c.at == 0 {
			word.Barred = notHere + "; it is at " + c.at.String()
		}
		words[c.name] = word
	}
	for _, s := range d.settings {
		words[s.Name] = formula.Word{Type: s.kind, Says: s.Name, Choices: s.choices}
	}
	return words
}

// Words describes every word that expressions know, but for a rule's own settings and counters.
func Words() (fighter, weapon, others []Entry) {
	for _, f := range facts {
		name, says := f.name, strings.ReplaceAll(fmt.Sprintf(f.says, "the fighter"), "%s", "NAME")
		if f.takesName {
			name += `("NAME")`
		}
		if f.choices != nil {
			says += ": " + strings.Join(f.choices, ", ")
		}
		fighter = append(fighter, Entry{Name: name, Help: says})
	}
	for _, t := range traits {
		weapon = append(weapon, Entry{Name: t.name, Help: t.says})
	}
	for _, c := range circumstances {
		others = append(others, Entry{c.name, c.says, c.at.String()})
	}
	return fighter, weapon, others
}
