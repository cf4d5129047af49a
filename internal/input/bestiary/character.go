package bestiary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
)

// A Character is a sheet from Foundry. The ruleset gives it THAC0 and saves, by its class and level.
type Character struct {
	fault.Place `json:"-"`
	Name        string         `json:"name"`
	Class       string         `json:"class"`
	Level       int            `json:"level"`
	HitPoints   int            `json:"hp,omitempty"`
	Scores      map[string]int `json:"scores"`
	Alignment   string         `json:"alignment,omitempty"`
	// AC is in the API for programs that ask for it. No sheet gives one, for Foundry works it out from the armour.
	AC         *int     `json:"ac,omitempty"`
	Armor      string   `json:"armor"`
	Shield     bool     `json:"shield"`
	ShieldPlus int      `json:"shield_plus,omitempty"`
	Weapons    []Weapon `json:"weapons"`
	Spells     []string `json:"spells"`
	Abilities  []string `json:"abilities"`
	Bonuses    Bonuses  `json:"bonuses,omitzero"`
	Guesses    []string `json:"guesses"`
	THAC0      int      `json:"-"` // the sheet's own, to compare with the ruleset's
}

// Bonuses are what a sheet adds to its scores and gear.
type Bonuses struct {
	Melee   int `json:"melee"` // to hit and to damage
	Missile int `json:"missile"`
	AC      int `json:"ac"`
}

// A Weapon is one that a character carries, as its sheet names it.
type Weapon struct {
	Name   string `json:"name"`
	Plus   int    `json:"plus"`
	Damage string `json:"damage"`
}

func (c *Character) guess(format string, args ...any) {
	c.Guesses = append(c.Guesses, fmt.Sprintf(format, args...))
}

// characterOf reads a sheet of Old-School Essentials, which has no layout, or of Basic Fantasy.
func characterOf(actor document, l *layout) (c Character, err error) {
	if l != nil && l.system != statblock.BasicFantasy {
		return c, errors.New("the characters of its game are not read, for its classes are not those of any base game")
	}
	c = Character{
		Place:     actor.Place,
		Name:      actor.name(),
		Class:     strings.ToLower(statblock.Clean(actor.fill("{details.class|class}"))),
		THAC0:     actor.number("thac0"),
		Scores:    map[string]int{},
		Weapons:   []Weapon{},
		Spells:    []string{},
		Abilities: []string{},
		Guesses:   []string{},
	}
	if c.Name == "" || c.Class == "" {
		return c, errors.New("a character needs a name and a class")
	}
	c.Level, err = setting.ParseNumber("level", actor.fill("{details.level|level}"), 0, 36)
	if err != nil {
		return c, err
	}
	if hp := actor.fill("{hp.max|hp|hitPoints.max|hitPoints}"); hp != "" && hp != "0" {
		c.HitPoints, err = setting.ParseNumber("hit points", hp, 1, statblock.MaxHitPoints)
		if err != nil {
			return c, err
		}
		if now := actor.fill("{hp|hitPoints}"); now != "" && now != hp {
			c.guess("it starts with its full %s hit points, and not the %s that it has now", hp, now)
		}
	}
	for _, key := range sheet.AbilityKeys {
		score := cmp.Or(actor.text("scores", key), actor.text("abilities", key))
		if score == "" || score == "0" {
			c.guess("%s is not filled in, so it is 10", strings.ToUpper(key))
			continue
		}
		c.Scores[key], err = setting.ParseNumber(key, score, 3, 18)
		if err != nil {
			return c, err
		}
	}
	if _, _, ok := sheet.ReadAlignment(actor.text("details", "alignment")); ok {
		c.Alignment = actor.text("details", "alignment")
	}
	within := func(template string) int { return min(max(actor.fillNumber(template), -20), 20) }
	c.Bonuses = Bonuses{
		within("{thac0.mod.melee}"), within("{thac0.mod.missile}"), cmp.Or(within("{ac.mod}"), within("{aac.mod}")),
	}
	c.wear(actor)
	c.arm(actor)
	for _, spell := range actor.items("spell") {
		c.Spells = append(c.Spells, slices.Repeat([]string{spell.name()},
			min(max(spell.fillNumber("{memorized|prepared}"), 0), 9))...)
	}
	c.Abilities = append(c.Abilities, names.Map(actor.items("ability", "feature"), document.name)...)
	return c, nil
}

// inUse returns the items of a kind that are equipped, or all of them if the sheet marks none.
func inUse(actor document, kind string) (items []document, marked bool) {
	items = actor.items(kind)
	equipped := slices.DeleteFunc(slices.Clone(items), func(item document) bool {
		return item.text("equipped") != "true"
	})
	if len(equipped) > 0 {
		return equipped, true
	}
	return items, false
}

// usualArmor is the armour class that Foundry's items have before any enchantment.
var usualArmor = []struct {
	name string
	ac   int
}{{"plate", 3}, {"chain", 5}, {"leather", 7}}

// wear goes by the sheet's items alone. Foundry works armour class out from them as it runs, and what it stores is
// stale.
func (c *Character) wear(actor document) {
	c.Armor = "none"
	worn, marked := inUse(actor, "armor")
	if len(worn) > 0 && !marked {
		c.guess("none of its armour is marked as worn, so it wears what it carries")
	}
	for _, item := range worn {
		switch kind := item.text("type"); {
		case kind == "shield" || kind == "" && strings.Contains(strings.ToLower(item.name()), "shield"):
			c.Shield, c.ShieldPlus = true, min(max(shieldOf(item)-1, 0), 5)
		case kind != "unarmored":
			c.Armor = armorLike(item)
		}
	}
}

// What Foundry gives a new item of armour. A table that counts one way leaves the other as it is.
const (
	blankAC          = 9
	blankAscendingAC = 10
)

func shieldOf(item document) int {
	for _, bonus := range []int{item.number("ac"), item.number("aac"), item.number("armorClass")} {
		if bonus > 0 && bonus < blankAC {
			return bonus
		}
	}
	return 1
}

// armorClassOf returns an item's descending armour class, if it has one.
func armorClassOf(item document) (ac int, given bool) {
	switch ac, ascending := item.number("ac"), item.number("aac"); {
	case item.number("armorClass") > blankAscendingAC: // Basic Fantasy's
		return 20 - item.number("armorClass"), true
	case (item.text("ac") == "" || ac == blankAC) && ascending > blankAscendingAC:
		return 19 - ascending, true
	default:
		return ac, item.text("ac") != ""
	}
}

// armorLike names the usual armour that an item is, with the enchantment that its armour class shows.
func armorLike(item document) string {
	ac, given := armorClassOf(item)
	kind := usualArmor[min(max((ac-2)/2, 0), len(usualArmor)-1)]
	for _, usual := range usualArmor {
		if strings.Contains(strings.ToLower(item.name()), usual.name) {
			kind = usual
		}
	}
	if plus := kind.ac - ac; plus != 0 && given {
		return fmt.Sprintf("%s %+d", kind.name, min(max(plus, -9), 9))
	}
	return kind.name
}

func (c *Character) arm(actor document) {
	weapons := actor.items("weapon")
	inHandFirst := func(a, b document) int { return strings.Compare(b.text("equipped"), a.text("equipped")) }
	slices.SortStableFunc(weapons, inHandFirst)
	if weapons == nil {
		c.guess("its sheet has no weapons, so it fights with bare hands")
	}
	for _, weapon := range weapons {
		plus := min(max(weapon.fillNumber("{bonus|bonusAb}"), -9), 9)
		c.Weapons = append(c.Weapons, Weapon{weapon.name(), plus, weapon.text("damage")})
	}
}
