package bestiary

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// A document is an actor or an item of Foundry.
type document struct{ *yamltree.Node }

// text returns a value of the document's game data, which older files keep under another key.
func (d document) text(path ...string) string {
	n := d.node(path...)
	return strings.TrimSpace(cmp.Or(n.Text, at(n, "value").Text))
}

func (d document) node(path ...string) *yamltree.Node {
	data := at(d.Node, "system")
	if data.Kind != yamltree.Map {
		data = at(d.Node, "data")
	}
	return at(data, path...)
}

// number is text for a whole number, which is 0 if it is not one.
func (d document) number(path ...string) int {
	n, _ := strconv.Atoi(d.text(path...))
	return n
}

func (d document) name() string { return statblock.Clean(at(d.Node, "name").Text) }

func (d document) items(kinds ...string) (items []document) {
	for _, n := range at(d.Node, "items").Items {
		if slices.Contains(kinds, at(n, "type").Text) {
			items = append(items, document{n})
		}
	}
	return items
}

var errNoActor = errors.New("no stat block found. It is from Foundry, but is no monster or character")

func isActor(n *yamltree.Node) bool {
	return slices.Contains([]string{"monster", "npc", "character", "player"}, strings.ToLower(at(n, "type").Text)) &&
		document{n}.node().Kind == yamltree.Map
}

// isOtherDocument reports whether a value is one of Foundry's items, folders or scenes.
func isOtherDocument(n *yamltree.Node) bool {
	return n.Get("_id") != nil && n.Get("type") != nil && !isActor(n) && !statblock.IsBlock(n)
}

func (c *Collection) addActor(n *yamltree.Node) {
	actor := document{n}
	layout := layoutOf(actor)
	kind := strings.ToLower(at(n, "type").Text)
	switch isMonster := kind == "monster" || kind == "npc"; {
	case isMonster && layout != nil:
		c.addEntries(layout.monsterOf(actor))
	case kind == "monster" && isOSE(actor):
		c.addEntries(monsterOf(actor))
	case isMonster:
		c.addEntries(otherMonster(actor))
	case kind == "player":
		c.skip(actor.name(), n.Errorf("%.60s: the characters of its game are not read", actor.name()))
	default:
		character, err := characterOf(actor, layout)
		if err != nil {
			c.skip(actor.name(), n.Errorf("%.60s: %w", actor.name(), err))
			return
		}
		c.Characters = append(c.Characters, character)
	}
}
