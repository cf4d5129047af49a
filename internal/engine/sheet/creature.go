// Package sheet describes who fights: the facts about a creature that do not change in a fight.
//
// A [Monster] is a stat block as it was read, with gaps where the book has them. A [Creature] is a character or a
// monster with everything worked out by package game, and is all that the engine and the rules see of either.
//
// A creature attacks with one [Routine] a round, which is a list of [Strike] values. Their modifiers are [Terms], each
// with a name, so that every total can be explained. What sets a class, a race or a kind of monster apart is a [Trait],
// and powers that have numbers are in [Abilities]. Armour class is always descending here.
package sheet

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/text/setting"
)

// NeverChecks is the morale of those who fight to the end.
const NeverChecks = 12

// A Creature is a character or a monster, ready to fight under a ruleset.
type Creature struct {
	Name         string
	Kind         string // the class or the monster's name
	Character    bool
	BuiltIn      bool   // a monster from the built-in bestiary
	Class        string // empty for a monster
	Level        int    // a monster's is its hit dice
	FighterLevel int    // of a monster that is played as a character
	Race         string
	Scores       Scores
	Exceptional  int // the percentile of a Strength of 18, from 1 to 100; else 0
	Modifiers    Modifiers
	Size         Size
	Alignment    Alignment
	Morals       Morals

	HitDice       HitDice
	HitPoints     *dice.Expr // as the fight begins
	THAC0         int
	Saves         Saves
	OwnMorale     bool // the score is from the encounter or a pasted block, and not from the bestiary
	Morale        int
	MoralePercent int  // if it was given as a percentage; Morale is then the nearest score
	Speed         int  // in feet; see RoundSpeed
	LongRounds    bool // a round is a minute, in which it covers its whole Speed and not a third

	Armor       Armor
	OwnAC       int // a monster's, as its stat block has it
	BareAC      int // descending, with armour or hide alone
	Shield      int // what the shield gives, magic included
	MagicAC     int // what the armour's enchantment gives
	LostAC      int // what armour that it has lost used to give
	Weapons     []Weapon
	DefaultArms bool // a monster that fights by weapon, and was given none
	Gear        []Item
	Items       []Possession
	Load        *Load // nil unless a rule counts it
	Routines    []Routine
	Spare       []*Strike // attacks that are made only when a rule calls for them

	Retainer bool // a hireling or an animal, and none of the party's own characters

	Spells    []string
	SpellList string
	Abilities Abilities
	// RaceTraits are those that its race has, and GivenTraits those of its own that the user asked for by name.
	RaceTraits, GivenTraits Traits

	Tactics setting.Values
	Details setting.Values // keys of the member that only some rule reads

	// Wear is what earlier fights have cost it. That is already taken off everything above.
	Wear party.Wear

	NotSimulated []string
	Guesses      []string // made in reading its stat block
	Warnings     []string // why that reading should be checked
	Notes        []string
}

// AC returns the descending armour class.
func (c *Creature) AC() int { return c.BareAC - c.Shield - c.MagicAC - c.Modifiers.AC }

// RoundSpeed returns how many feet it covers in a round.
func (c *Creature) RoundSpeed() int {
	if c.LongRounds {
		return c.Speed
	}
	return c.Speed / 3
}

// IsEvil reports whether the creature is evil. The chaotic are, unless they are said to be otherwise.
func (c *Creature) IsEvil() bool { return c.Morals == Evil || c.Morals == "" && c.Alignment == Chaotic }

// SameKind reports whether two creatures are of one class, or are one kind of monster.
func (c *Creature) SameKind(other *Creature) bool { return c.Kind == other.Kind }

// HasSpells reports whether the creature has spells, or had until it spent them.
func (c *Creature) HasSpells() bool { return len(c.Spells)+len(c.Wear.Spent) > 0 }

// IsLarge reports whether the creature is a "large foe".
func (c *Creature) IsLarge() bool { return c.Size >= Large }

// MainWeapon returns the first melee weapon listed, or nil.
func (c *Creature) MainWeapon() *Weapon {
	for i := range c.Weapons {
		if w := &c.Weapons[i]; w.Is(Melee) && !w.OffHand {
			return w
		}
	}
	return nil
}

// Strikes returns every distinct attack that the creature can make.
func (c *Creature) Strikes() []*Strike {
	var all []*Strike
	for _, r := range c.Routines {
		all = append(all, r.Strikes...)
	}
	return slices.Compact(append(all, c.Spare...))
}

// SpareFor returns the spare attack with this role, or nil.
func (c *Creature) SpareFor(role Role) *Strike {
	for _, s := range c.Spare {
		if s.Role == role {
			return s
		}
	}
	return nil
}

// Note records something that the user should know about this creature.
func (c *Creature) Note(format string, args ...any) {
	c.Notes = append(c.Notes, c.Name+" "+fmt.Sprintf(format, args...))
}

// Wields reports whether the creature carries a weapon with any of these qualities.
func (c *Creature) Wields(q Quality) bool {
	return slices.ContainsFunc(c.Weapons, func(w Weapon) bool { return w.Is(q) })
}

// SetWeaponDice gives every weapon the same damage, but for flasks.
func (c *Creature) SetWeaponDice(damage *dice.Expr) {
	for i := range c.Weapons {
		if !c.Weapons[i].Is(Splash) {
			c.Weapons[i].SetDamage(damage)
		}
	}
}

// FightsLike reports whether two creatures are the same in all that a fight uses.
func (c *Creature) FightsLike(other *Creature) bool {
	a, b := *c, *other
	a.Notes, b.Notes, a.Load, b.Load, a.Scores, b.Scores = nil, nil, nil, nil, Scores{}, Scores{}
	return reflect.DeepEqual(a, b)
}

// HasLauncher reports whether the creature has a bow, a sling or the like, as opposed to something to throw.
func (c *Creature) HasLauncher() bool {
	return slices.ContainsFunc(c.Routines, func(r Routine) bool { return r.First().Missile() && r.Uses == 0 })
}

// WarningNotes words the doubts about the reading of its stat block, as every result must give them.
func (c *Creature) WarningNotes() []string {
	if len(c.Warnings) == 0 {
		return nil
	}
	return []string{"check how " + c.Kind + " was read: " + strings.Join(c.Warnings, "; ")}
}
