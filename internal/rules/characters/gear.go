package characters

import (
	"github.com/riposte/riposte/internal/game"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/sheet"
)

// treasureWeights are in coins. "pound" lets a user give anything else by its weight.
var treasureWeights = map[string]int{"coin": 1, "gp": 1, "sp": 1, "cp": 1, "gold": 1, "gem": 1, "scroll": 1,
	"jewellery": 10, "jewelry": 10, "potion": 10, "wand": 10, "rod": 20, "pound": 10, "lb": 10}

// isA reports whether an item has any of these names.
func isA(item sheet.Item, kinds ...string) bool { return names.Index(item.Name, kinds) >= 0 }

// weightOf returns the weight in coins of gear that is treasure or a spare weapon.
func weightOf(g *game.Game, item sheet.Item) (coins int, ok bool) {
	for kind, each := range treasureWeights {
		if isA(item, kind) {
			return each * item.Amount, true
		}
	}
	if w, err := g.Weapon(item.Name); err == nil && w.Weight > 0 {
		return w.Weight * item.Amount, true
	}
	return 0, false
}
