// Package odnd is the 1974 base game, as Delving Deeper has it.
package odnd

import (
	"regexp"
	"slices"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/combat"
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/games/common"
	"github.com/riposte/riposte/internal/games/magic"
	"github.com/riposte/riposte/internal/games/monsters"
	"github.com/riposte/riposte/internal/games/status"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/rule"
	"github.com/riposte/riposte/internal/sheet"
)

// Base is the game.
var Base = &rule.Base{
	ID: "odnd", Name: "OD&D", Aliases: []string{"od&d", "0e", "delving deeper"}, NewGame: newGame,
	// Rules that can part the fighters come before those that ask whether they can be apart.
	Parts: []*rule.Record{surprise, common.Retreat, leastNumber, burden, folk, heroes, missiles, riders, common.Shields, common.Cover, morale, common.Saves,
		backstab, common.Splash, monsters.Abilities, magic.Spells, spellsInMelee, magic.Turning, common.Helpless, subduing, overbearing, parley},
	Defaults: []string{"reach-initiative", "parry", "set-spear", "frontage", "many-blows"},
}

var leastNumber = &rule.Record{
	ID: "least-number", Summary: "An attack never needs less than 2.", Credit: rule.DelvingDeeper,
	Text: "The matrix alone decides: a natural 1 or 20 means nothing. `riposte lookup matrix --base odnd` gives it. " +
		"A monster from the bestiary has d6 hit dice and one attack, for 1d6, or 2d6 if it is of giant size. A pasted stat block keeps its own numbers.",
	Needs:   "an attack that would need less than 2",
	Example: rule.Example{Party: `statblock: "Titan: AC 9, HD 1 (4hp), Att 1 × fist (1d6), THAC0 5"`, Foes: "class: fighter, hp: 6, armor: none, weapons: [sword]"},
	Attach: func(b *combat.Builder, _ rule.Use) {
		for m := range b.Matchups() {
			m.SetMatrix(func(need int) int { return max(need, 2) })
		}
	},
}

var burden = &rule.Record{
	ID: "burden", Summary: "Speed goes by the pounds carried, against Strength.", Credit: rule.DelvingDeeper,
	Text:    "Arms, armour, coins at 20 to the pound, and `gear: {pounds: 10}` count. `riposte lookup abilities --base odnd` gives the limits.",
	Needs:   "a laden character, and a distance to cross",
	Slot:    rule.Encumbrance,
	Keys:    rule.Keys{Member: rule.Specs(game.GearKey)},
	Example: rule.Example{Party: "class: fighter, hp: 6, armor: plate, shield: true, weapons: [sword]", Foes: "class: thief, hp: 4, tactics: {opening: hold}", Also: "distance: 120"},
	Prepare: func(u rule.Use) {
		u.Change(game.AtSheet, func(c *sheet.Creature) {
			if c.Class != "" {
				c.Load = poundsCarried(u.Game, c)
				c.Speed = c.Load.SpeedWith(0)
			}
		})
	},
}

func poundsCarried(g *game.Game, c *sheet.Creature) *sheet.Load {
	load := &sheet.Load{Unit: "pounds"}
	load.Add(c.Armor.Name+" armour", float64(c.Armor.Weight)/10)
	load.Add("shield", float64(min(c.Shield, 1)*g.Shield.Weight)/10)
	for _, w := range c.Weapons {
		load.Add(w.Title(), float64(w.Weight*w.Count)/10)
	}
	for _, item := range c.Gear {
		if i := names.Index(item.Name, []string{"coin", "pound"}); i >= 0 {
			load.Add(item.String(), float64(item.Amount)/[...]float64{20, 1}[i])
		}
	}
	limits := g.Table("abilities").At("score", c.Scores[sheet.Strength]).Ints("loads")
	load.SpeedWith = func(coins int) int {
		band, _ := slices.BinarySearch(limits, load.Total+coins/10)
		return 120 - 30*band
	}
	return load
}

var folk = &rule.Record{
	ID: "demi-humans", Summary: "Dwarves take half damage from giants, elves deal more with magic, and halflings throw well.", Credit: rule.DelvingDeeper,
	Text:    "A dwarf takes half damage from ogres, trolls and giants. An elf has +1 damage with a magic weapon. A halfling has +3 to hit with what it throws or slings.",
	Needs:   "a dwarf against a giant, an elf with a magic weapon, or a halfling with something to throw",
	Example: rule.Example{Party: "class: dwarf, level: 4, hp: 14", Foes: "monster: ogre, hp: 15"},
	Attach: func(b *combat.Builder, _ rule.Use) {
		giantKind := regexp.MustCompile(`(?i)\b(ogre|troll|giant|cyclops)$`)
		for m := range b.Matchups() {
			switch w := m.Strike.Weapon; {
			case m.Defender.Class == "dwarf" && giantKind.MatchString(m.Attacker.Kind):
				m.On(combat.Caps, func(_ *combat.Fight, a *combat.Attack) { a.Cap("a dwarf takes half", max(a.Damage/2, 1)) })
			case w == nil:
			case m.Attacker.Class == "elf" && w.Plus > 0:
				m.AddDamage("elf", 1)
			case m.Attacker.Class == "halfling" && m.Strike.Missile() && (w.Thrown() || w.BaseName() == "sling"):
				m.AddToHit("halfling", 3)
			}
		}
	},
}

const heroLevel, superheroLevel = 4, 8

func isNormal(g *combat.Group) bool { return g.HitDice.Dice < 3 }

func isFighterOf(g *combat.Group, level int) bool { return g.Class == "fighter" && g.Level >= level }

var heroes = &rule.Record{
	ID: "heroes", Summary: "Normal foes attack others before a fighter of level 4 or more.", Credit: rule.DelvingDeeper,
	Text:    "A foe of under 3 hit dice leaves such a fighter alone in melee for as long as another of under 3 hit dice is in its reach.",
	Needs:   "a fighter of level 4 or more, with a companion and foes of under 3 hit dice",
	Example: rule.Example{Party: "class: fighter, level: 4\nclass: fighter, count: 2", Foes: "monster: orc, count: 8"},
	Attach: func(b *combat.Builder, _ rule.Use) {
		for m := range b.Matchups() {
			if isNormal(m.Attacker) && isFighterOf(m.Defender, heroLevel) && !m.Strike.Missile() && slices.ContainsFunc(b.Foes(m.Attacker), isNormal) {
				arm := m.Attacker.Arm(m.Strike)
				m.Bar(func(f *combat.Fight, by, on combat.Who) bool {
					return slices.ContainsFunc(f.Standing(f.SideOf(on)), func(other combat.Who) bool { return isNormal(f.Of(other)) && f.CanAttack(by, arm, other) })
				})
			}
		}
	},
}

var missiles = &rule.Record{
	ID: "archery", Summary: "A bow shoots twice from a stand, and nobody shoots into melee.", Credit: rule.DelvingDeeper,
	Text:    "An archer who does not move that round shoots twice. Anyone who shoots on the move has −2, except an elf with a bow. No missile is aimed at one who is in melee.",
	Needs:   "a missile weapon, and a distance to shoot over",
	Example: rule.Example{Party: "class: fighter, hp: 6, armor: leather, weapons: [long bow, sword], tactics: {opening: hold}", Foes: "monster: ogre, hp: 15", Also: "distance: 150"},
	Attach: func(b *combat.Builder, _ rule.Use) {
		if !b.MayPart() {
			return
		}
		moved := b.Condition(combat.ConditionSpec{Name: "has moved", ThisRound: true, Hidden: true})
		isBow := func(s *sheet.Strike) bool { return s.Weapon != nil && strings.HasSuffix(s.Weapon.BaseName(), " bow") }
		for _, g := range b.Groups {
			if !slices.ContainsFunc(g.Strikes(), (*sheet.Strike).Missile) {
				continue
			}
			g.OnMove(func(f *combat.Fight, m combat.Move) { f.Mark(m.Who, moved, true) })
			g.OnRoutine(func(f *combat.Fight, r *combat.Routine) {
				if isBow(r.Of.First()) && !f.WillWalk() && !f.Has(r.Who, moved) {
					f.Fire()
					r.Extra++
				}
			})
		}
		for m := range b.Matchups() {
			if !m.Strike.Missile() {
				continue
			}
			m.Bar(func(f *combat.Fight, _, on combat.Who) bool { return f.Engaged(on) })
			if m.Strike.Weapon != nil && !m.Strike.Weapon.Thrown() && (m.Attacker.Class != "elf" || !isBow(m.Strike)) {
				m.On(combat.Aiming, func(f *combat.Fight, a *combat.Attack) {
					if f.WillWalk() || f.Has(a.By, moved) {
						a.AddToHit("on the move", -2)
					}
				})
			}
		}
	},
}

var riders = &rule.Record{
	ID: "riders", Summary: "Riders have +2 against foot, and foot −2 against riders.", Credit: rule.DelvingDeeper,
	Text:    "That is in melee. A lance at the end of a charge of 60' has +4 in all.",
	Needs:   "a member marked mounted",
	Keys:    rule.Keys{Member: rule.Specs(status.Mounted.Spec)},
	Example: rule.Example{Party: "class: fighter, hp: 6, mounted: true", Foes: "class: fighter, hp: 6"},
	Attach: func(b *combat.Builder, _ rule.Use) {
		height := func(g *combat.Group) int {
			if status.Mounted.In(g.Details) {
				return 2
			}
			return 0
		}
		for m := range b.Matchups() {
			if !m.Strike.Missile() {
				m.AddToHit("saddle", height(m.Attacker)-height(m.Defender))
			}
		}
		common.OnLanceCharge(b, combat.Aiming, func(a *combat.Attack) { a.AddToHit("charge", 2+height(a.Matchup.Defender)) })
	},
}

var surprise = &rule.Record{
	ID: "surprise", Summary: "A surprised side loses the first round, is hit at +2, and may drop its weapons.", Credit: rule.DelvingDeeper,
	Text: "With `surprise: roll` each side is surprised 2 times in 6, or 4 by thieves; if both are, neither is. `surprise:` and a side's name means that side is surprised. " +
		"A surprised victim who is hit drops its weapon on 1 or 2 on a d6. `distance: dungeon` rolls 2d6 × 10 feet, or 1d6 × 10 with surprise; `outdoors` is the same in yards.",
	Rulings: []string{"The lost round is counted as round 1.", "One who drops a weapon draws another, or spends a round picking it up."},
	Needs:   "surprise or a rolled distance in the encounter",
	Keys:    rule.Keys{Encounter: rule.Specs(status.Surprise.Spec, common.RolledDistance.Spec)},
	Example: rule.Example{Party: "class: fighter, count: 3", Foes: "monster: bugbear", Also: "surprise: Party"},
	Attach: func(b *combat.Builder, u rule.Use) {
		common.OpenEncounter(b, u, common.Distances{common.Dungeon: {dice.MustParse("2d6x10"), dice.MustParse("1d6x10")},
			common.Outdoors: {dice.MustParse("2d6x30"), dice.MustParse("1d6x30")}}, common.LosesFirstRound)
		if !status.Surprise.Given(b.Details) {
			return
		}
		surprised := b.Condition(status.Surprised)
		status.ToHitWhile(b.Matchups(), status.Defender, surprised, "surprise", 2)
		for m := range b.Matchups() {
			drop := status.DroppableArms(b, m.Defender)
			m.On(combat.Hitting, func(f *combat.Fight, a *combat.Attack) {
				if f.Has(a.On, surprised) && status.Held(f, a.On) != nil && !f.Try(combat.Test{Who: a.On, Against: a.By, Purpose: chance.Effect,
					Name: "to keep hold of the weapon", Dice: common.D6, Need: 3}) {
					drop(f, a.On, status.Held(f, a.On))
				}
			})
		}
	},
}

var backstabDice = [...]*dice.Expr{common.TwoD6, dice.New(4, 6, 0), dice.New(6, 6, 0)}

var backstab = common.Backstab{Deals: "2d6, or 4d6 from level 5 and 6d6 from level 11", Rear: 2, Stage: combat.DamageDice, Damage: func(a *combat.Attack) {
	a.UseDice("backstab", backstabDice[(a.Matchup.Attacker.Level+1)/6])
}}.Record()

var spellsInMelee = &rule.Record{
	ID: "spells-in-melee", Summary: "Nobody casts while in melee.", Credit: rule.DelvingDeeper,
	Text: "In the round in which melee begins, a spell is lost if the caster's side loses the initiative. After that none can be cast. " +
		"The save against a lightning bolt is that for wands, against a fire ball that for breath, and against hold person that for paralysis.",
	Rulings: []string{"The spells' levels, ranges and effects are those of bx."},
	Needs:   "a caster in melee",
	Example: rule.Example{Party: "class: fighter, count: 3\nclass: magic-user, level: 4, hp: 12", Foes: "monster: orc, count: 20, morale: 12"},
	Attach: func(b *combat.Builder, _ rule.Use) {
		if !slices.ContainsFunc(b.Groups, func(g *combat.Group) bool { return len(g.Spells) > 0 }) {
			return
		}
		closing := status.Closing(b)
		beaten := b.Condition(combat.ConditionSpec{Name: "has lost initiative", ThisRound: true, Hidden: true})
		for _, g := range b.Groups {
			g.Forbid(func(f *combat.Fight, who combat.Who, a *combat.Action) bool {
				return a.Spell > 0 && !closing(f, who) && f.Engaged(who)
			})
			if len(g.Spells) > 0 {
				g.OnOrder(func(f *combat.Fight, o *combat.Order) { f.Mark(o.Who, beaten, o.Lead == combat.LeadOf(g.Side.Other())) })
				g.OnTurn(func(f *combat.Fight, who combat.Who) {
					if f.Has(who, beaten) && f.Engaged(who) {
						magic.Spoil(f, who)
					}
				})
			}
		}
	},
}

var parley = &rule.Record{
	ID: "reaction", Summary: "The reaction roll, which comes before a fight.", Credit: rule.DelvingDeeper,
	Text:   "`riposte check reaction --base odnd` rolls it. It changes no fight. From 9 up counts as a success.",
	Attach: func(b *combat.Builder, u rule.Use) { b.Provide(common.Reaction(u.Game.Table("reaction"))) },
}
