package sheet

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/riposte/riposte/dice"
)

// HitDice is a creature's hit dice as a stat block writes them. Half a die is 0.5, and a creature with
// only a hit point or two has 0.
type HitDice struct {
	Dice  float64 `json:"dice"`
	Bonus int     `json:"bonus"`
	Stars int     `json:"stars"`
}

// Whole returns the number of dice, counting less than one as one.
func (h HitDice) Whole() int { return max(int(h.Dice), 1) }

// Rank returns the hit dice with a plus counted as one die more.
func (h HitDice) Rank() int {
	if h.Bonus > 0 && h.Dice >= 1 {
		return h.Whole() + 1
	}
	return h.Whole()
}

// AtMost reports whether these hit dice are no more than the others, by the dice first and then the plus.
func (h HitDice) AtMost(other HitDice) bool {
	return cmp.Or(cmp.Compare(h.Dice, other.Dice), h.Bonus-other.Bonus) <= 0
}

func (h HitDice) String() string {
	s := fmt.Sprint(h.Dice)
	if parts := math.Round(1 / h.Dice); parts > 2 && parts <= 8 && h.Dice == 1/parts {
		s = fmt.Sprint("1/", parts)
	} else if h.Dice == 0.5 {
		s = "½"
	}
	switch {
	case h.Dice == 0:
		s = fmt.Sprint(h.Bonus, "hp")
	case h.Bonus != 0:
		s += fmt.Sprintf("%+d", h.Bonus)
	}
	return s + strings.Repeat("*", h.Stars)
}

// A Delivery is how an entry of a stat block's attacks works.
type Delivery int

// The deliveries.
const (
	ByBlow    Delivery = iota
	ByMissile          // an attack roll at range
	ByAbility          // breath, gaze or spells, which Abilities describe
	Unknown            // not simulated
)

// An Attack is an entry of a stat block's attacks.
type Attack struct {
	Count       int
	Name        string
	Delivery    Delivery
	Damage      *dice.Expr
	ByWeapon    bool
	WeaponBonus int
	Unstated    bool // the block gives no damage, so Damage only stands in for that of its weapon
	Range       int
	Volleys     int // how often it can be shot; 0 for no limit
	Riders      Riders
	Effects     []string // as the block words them
	ByPower     []string // those of the effects that a power stands for; or its own name, if one stands for all of it
}

// SaveAs names the row of a table that a monster saves on.
type SaveAs struct {
	Class string // empty for the monsters' table
	Level int    // 0 for a normal human
}

// Classed is what a stat block says of a person with a class.
type Classed struct {
	Class       string
	Level       int
	Scores      Scores // 0 where it is silent
	Exceptional int    // the percentile of a Strength of 18
	Equipment   []string
	Warded      int // how much of its armour class comes of a ring or a cloak among those
}

// A Monster is a stat block as it was read. What the block leaves out is nil or zero, and the base
// game supplies it.
type Monster struct {
	Name          string
	Count         int
	BuiltIn       bool // it is a copy of a built-in monster, with at most other traits, so a base may adapt it likewise
	OneOfSeveral  bool // it is one size of a monster, or one of a page, and not part of a roster
	AC            int  // descending
	HitDice       HitDice
	HitPoints     int
	EachHP        []int // if the block gives those of each of its Count
	FixedHP       bool  // the hit points are the creature's nature, and never rolled
	THAC0         *int
	Saves         *Saves
	SaveAs        *SaveAs
	Classed       *Classed // if it has a class and level in place of hit dice
	MoralePercent int      // if the block gives a percentage; Morale is then the nearest score
	Morals        Morals
	Morale        int
	Speed         int
	Size          Size
	Alignment     Alignment
	Routines      [][]Attack
	Abilities     Abilities

	NotSimulated []string
	Background   []string // traits that have no bearing on a fight
	Guesses      []string
	Warnings     []string // why the reading makes no sense, and should be checked against the book
}
