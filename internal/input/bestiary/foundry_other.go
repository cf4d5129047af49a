package bestiary

import (
	"cmp"
	"strings"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// anyLayout is where most of Foundry's systems keep what is not one of a monster's numbers.
var anyLayout = layout{
	notes:  "{description|biography|details.biography|notes}",
	powers: []string{"feature", "ability", "power", "trait", "special"},
	weapon: weaponLayout{
		kinds:  []string{"weapon", "attack"},
		count:  "{counter.max|attacks|count}",
		damage: "{damage|damageFormula|dmg}",
		bonus:  "{bonus|modifier|toHit}",
		effect: "{specialDamage|special|effect}",
	},
}

// otherMonster reads an actor of a system that has no layout here, by the names of its keys.
func otherMonster(actor document) *statblock.Entry {
	flat := &yamltree.Node{Place: actor.Place, Kind: yamltree.Map}
	flatten(actor.node(), flat)
	e := statblock.InKeys(flat)
	e.Name, e.StaleHP = actor.name(), true
	e.Guess("it is from a game system of Foundry that is not known, so it is read by the names of its values")
	for _, power := range actor.items(anyLayout.powers...) {
		e.AddFeature(power.name(), power.fill("{description}"))
	}
	if !e.Describe(actor.fill(anyLayout.notes), true) && (!e.HasAttacks() ||
		actor.items(anyLayout.weapon.kinds...) != nil) {
		e.Set("damage", "")
		e.Set("attacks", anyLayout.weapon.attacksOf(actor, e))
	}
	return e
}

// flatten lifts the values that have a stat block's labels out of the groups that they are kept in.
func flatten(group, into *yamltree.Node) {
	for _, n := range group.Items {
		value := cmp.Or(at(n, "value").Text, n.Text)
		if strings.EqualFold(n.Key, "hp") || strings.EqualFold(n.Key, "hitPoints") { // elsewhere max is only a bound
			value = cmp.Or(at(n, "max").Text, value)
		}
		switch {
		case statblock.IsHeading(n.Key) && value != "" && into.Get(n.Key) == nil && !statblock.IsDescription(n.Key):
			into.Items = append(into.Items, yamltree.NewText(n.Place, n.Key, value))
		case n.Kind == yamltree.Map:
			flatten(n, into)
		}
	}
}
