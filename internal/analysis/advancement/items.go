package advancement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/party"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/names"
)

// MostItems is how many magic items a character carries, beside a weapon, armour and a shield.
const MostItems = 3

// A kit is a character's armour and magic items.
type kit struct {
	armor                 sheet.Armor
	hasShield             bool
	armorPlus, shieldPlus int
	weapon                item // its magic one, if it has one
	items                 []item
}

// An item is a magic one that is carried.
type item struct {
	sheet.Possession
	plus   int    // of a weapon
	lostAs string // its name among what is lost
}

// words gives the item as a member's file would, with what is left of it.
func (it item) words() string {
	switch {
	case it.Limit == sheet.Charged:
		return fmt.Sprintf("%s (%s)", it.Title, names.Count(it.Left, "charge"))
	case it.Amount > 1:
		return fmt.Sprint(it.Amount, " ", it.Title)
	}
	return it.Title
}

func (it item) isGone() bool { return it.Amount <= 0 || it.Limit != sheet.Endless && it.Left <= 0 }

// after returns the item as an expedition has left it.
func (it item) after(w party.Wear) item {
	it.Amount -= w.Lost[it.lostAs]
	it.Left -= w.Used[it.Title]
	if it.Limit == sheet.UsedUp {
		it.Amount = min(it.Amount, it.Left)
	}
	if it.isGone() {
		return item{}
	}
	return it
}

func withPlus(name string, plus int) string {
	if plus == 0 {
		return name
	}
	return fmt.Sprintf("%s %+d", name, plus)
}

func (k *kit) carried() []item {
	return slices.DeleteFunc(append([]item{k.weapon}, k.items...), item.isGone)
}

// belongings returns the words for all that is magic.
func (k *kit) belongings() []string {
	all := names.Map(k.carried(), item.words)
	if k.armorPlus > 0 {
		all = append(all, withPlus(party.Armor, k.armorPlus))
	}
	if k.shieldPlus > 0 {
		all = append(all, withPlus(party.Shield, k.shieldPlus))
	}
	return all
}

// member returns the character as it goes into a fight.
func (ch *character) member() game.Member {
	m := ch.Member
	m.Armor = &game.Word{Text: withPlus(ch.armor.Name, ch.armorPlus)}
	m.Shield, m.ShieldPlus = new(ch.hasShield), ch.shieldPlus
	for _, it := range ch.carried() {
		m.Items = append(m.Items, game.Word{Text: it.words()})
	}
	return m
}

// takeStock keeps what an expedition has done for good. Wounds heal in town, and plain gear is replaced.
func (ch *character) takeStock(w party.Wear) {
	ch.fullHP, ch.harm = w.FullHP, w.Harm
	if w.Lost[party.Armor] > 0 {
		ch.armorPlus = 0
	}
	if w.Lost[party.Shield] > 0 {
		ch.shieldPlus = 0
	}
	ch.weapon = ch.weapon.after(w)
	for i, it := range ch.items {
		ch.items[i] = it.after(w)
	}
	ch.items = slices.DeleteFunc(ch.items, item.isGone)
}

// shareOut gives each item to the one with fewest who gains by it, and hands on what that one gives up.
func (c *company) shareOut(found []string) error {
	for i := 0; i < len(found); i++ {
		takers := slices.DeleteFunc(slices.Clone(c.characters), func(ch *character) bool { return ch == nil })
		slices.SortStableFunc(takers, func(a, b *character) int {
			return cmp.Or(len(a.belongings())-len(b.belongings()), b.Level-a.Level)
		})
		for _, ch := range takers {
			taken, old, err := c.offer(ch, found[i])
			if err != nil {
				return err
			}
			if taken {
				c.say("%s takes the %s.", ch.Name, found[i])
				found = slices.Concat(found, old)
				break
			}
		}
	}
	return nil
}

// offer has a character take an item if it gains by that, and returns what it gives up.
func (c *company) offer(ch *character, words string) (taken bool, old []string, err error) {
	plus, name := game.PlusAndName(words)
	better := func(own *int, mayUse bool) bool {
		if !mayUse || plus <= *own {
			return false
		}
		if *own > 0 {
			old = []string{withPlus(name, *own)}
		}
		*own = plus
		return true
	}
	switch name {
	case party.Armor:
		taken = better(&ch.armorPlus, ch.armor.Kind > sheet.NoArmor)
		return taken, old, nil
	case party.Shield:
		taken = better(&ch.shieldPlus, ch.hasShield)
		return taken, old, nil
	}
	it, isWeapon, err := c.tryOut(ch, words)
	switch {
	case err != nil || it.isGone():
		return false, nil, err
	case !isWeapon:
		return ch.stow(it), nil, nil
	case ch.weapon.isGone():
	case it.plus > ch.weapon.plus:
		old = []string{ch.weapon.words()}
	default:
		return false, nil, nil
	}
	ch.weapon = it
	return true, old, nil
}

// tryOut returns the item that some words are to a character, which is none if it cannot use it.
func (c *company) tryOut(ch *character, words string) (it item, isWeapon bool, err error) {
	m := ch.member()
	m.Items = []game.Word{{Text: words}}
	creature, err := c.Game().BuildCreature(m)
	if err != nil {
		return item{}, false, err
	}
	if len(creature.Items) == 0 || creature.Items[0].Item+creature.Items[0].Weapon == "" {
		return item{}, false, nil
	}
	it = item{Possession: creature.Items[0], lostAs: creature.Items[0].Title}
	if it.ShotFrom != "" && !slices.ContainsFunc(creature.Weapons, func(w sheet.Weapon) bool { return w.Ammunition }) {
		return item{}, false, nil
	}
	if it.Weapon == "" || !strings.Contains(it.Weapon, "+") {
		return it, false, nil
	}
	w := &creature.Weapons[0] // the enchanted come first
	if !c.Game().MayUse(ch.class, w) || w.FillsHands() && w.Is(sheet.Melee) && ch.hasShield {
		return item{}, false, nil
	}
	it.plus, it.lostAs = w.Plus, w.Title()
	return it, w.Is(sheet.Melee), nil
}

// stow adds an item to its like, or to the others if there is room.
func (ch *character) stow(it item) bool {
	i := slices.IndexFunc(ch.items, func(own item) bool { return own.Title == it.Title })
	switch {
	case i >= 0 && (it.Limit != sheet.Endless || it.ShotFrom != ""):
		ch.items[i].Left += it.Left
		ch.items[i].Amount += it.Amount
	case i < 0 && len(ch.items) < MostItems:
		ch.items = append(ch.items, it)
	default:
		return false
	}
	return true
}
