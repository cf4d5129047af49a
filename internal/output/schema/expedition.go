package schema

import (
	"maps"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/dungeon"
)

// Expedition describes an expedition's file.
func Expedition() *Schema {
	encounter := Encounter()
	side := encounter.Properties["sides"].Items
	foes := either(side, list("words or members", either(ref("member"), value("words, such as 2d4 kobolds"))))
	caution := keys{
		"reaction": value("true: there is no fight with foes who are friendly"),
		"evasion":  value("true: the party tries to evade"),
	}
	avoid := value("the share of its own hit dice above which the party backs away from foes", "never", "75%")
	shared, ofFight := keys{}, maps.Clone(encounter.Properties)
	delete(ofFight, "sides")
	for _, key := range dungeon.SharedKeys() {
		if ofFight[key] != nil {
			shared[key] = ofFight[key]
		}
	}
	room := joined(ofFight, caution, keys{
		"name":      value(""),
		"foes":      foes,
		"encounter": value("a file, whose second side is the foe"),
		"count":     value("how many there are of the first of the foes"),
		"chance":    value("that the foes are there", "50%", "2-in-6"),
		"avoid":     avoid,
		"treasure":  value("gold pieces, or dice of them"),
		"rest":      value("", "night", "day", "3 days"),
		"turns":     value("that the room takes"),
		"hazard": object("", keys{
			"chance": value("", "2-in-6"),
			"damage": value("dice"),
			"kills":  value("true, in place of damage"),
			"who":    oneOf("", "one", "all"),
			"save":   value("", sheet.SaveNames...),
			"half":   value("true: a save halves the damage"),
			"kind":   value("", sheet.HazardNames...),
		}),
	})
	table := list("a level of the book's, or foes", either(value("", "level 1"), foes))
	wandering := joined(ofFight, caution, keys{"table": table, "chance": value("", "1-in-6"), "every": value("turns")})
	maps.DeleteFunc(wandering, func(key string, _ *Schema) bool { return shared[key] != nil })
	turnBack := object("", keys{"hp": value("a share, such as 50%"), "deaths": value("")})
	s := document("A Riposte expedition", joined(shared, caution, keys{
		"name":              value(""),
		"party":             foes,
		"rooms":             {Type: []string{"array"}, Items: object("", room)},
		"wandering":         either(object("", wandering), table),
		"turn_back":         either(oneOf("", "never"), turnBack),
		"avoid":             avoid,
		dungeon.NextRoomKey: value("the room that a party which is under way comes to next, from 1"),
	}), "party", "rooms")
	s.Definitions = encounter.Definitions
	return s
}

func joined(all ...keys) keys {
	whole := keys{}
	for _, part := range all {
		maps.Copy(whole, part)
	}
	return whole
}
