package schema

import (
	"maps"

	"github.com/riposte/riposte/internal/content/catalog"
	"github.com/riposte/riposte/internal/content/shared/trait"
	"github.com/riposte/riposte/internal/engine/sheet"
)

// Encounter describes an encounter file.
func Encounter() *Schema {
	known := catalog.All.Keys()
	tactics := object("how they fight when simulated; a rule of your own that has a choice adds a key",
		with(keys{}, known.Tactics))
	tactics.Others = oneOf("", "sensible", "always", "never")
	member := keys{
		"name":       value(""),
		"count":      value("how many are alike"),
		"class":      value(""),
		"level":      value(""),
		"monster":    value("a name from the bestiary"),
		"character":  value("a character from the bestiary's files"),
		"statblock":  value("a pasted stat block"),
		"hp":         value("a number, or how it is found", "roll", "average", "max"),
		"ac":         list("descending as 5, or ascending as [14]", value("")),
		"morale":     value("2 to 12, a percentage, or never"),
		"race":       value("one of the ruleset's races", trait.Races.Column("race")...),
		"traits":     ref("traits"),
		"like":       value("a monster whose powers it borrows"),
		"powers":     ref("givenPowers"),
		"alignment":  value("", "lawful", "neutral", "chaotic"),
		"size":       value("", sheet.SizeNames...),
		"armor":      value("", "none", "leather", "chain", "plate"),
		"shield":     value("true, false, or a magic bonus"),
		"two_handed": value(""),
		"wounds":     value("hit points lost before the fight"),
		"spent":      list("spells cast before the fight", value("")),
		"lost":       named("weapons, gear or the shield that it no longer has, with amounts", value("")),
		"used":       named("what rules have counted in earlier fights, such as wand charges", value("")),
		"drained":    value("levels lost before the fight"),
		"harm":       list("lasting harm, such as maimed", value("")),
		"weapons":    list("", value("")),
		"spells":     list("", value("")),
		"items":      list("magic items, such as 2 potions of healing", either(value(""), named("", value("")))),
		"gear":       named("things with amounts", value("")),
		"retainer":   value("true for a hireling or an animal, who is counted apart from the characters"),
		"tactics":    ref("tactics"),
	}
	for _, key := range sheet.AbilityKeys {
		member[key] = value("3 to 18")
	}
	side := keys{
		"name":    value(""),
		"play":    value("how well it makes the choices that its tactics leave open", "simple", "sensible", "expert"),
		"tactics": ref("tactics"),
		"members": list("", either(ref("member"), value("words, such as 4 fighter 1"))),
		"dead":    list("members who have died, and take no part", ref("member")),
	}
	top := rulesetKeys()
	maps.Copy(top, keys{
		"sides": {
			Description: "exactly two",
			Type:        []string{"array"},
			Items:       object("", with(side, known.Side), "members"),
		},
		"max_rounds": value("after so many the fight is a stalemate"),
		"distance":   value("feet, or where it is rolled", "dungeon", "wilderness"),
		"seed":       value("the seed of the dice, unless another is asked for"),
		"system":     value("the game that stat blocks are from", "ose", "basic-fantasy", "osric", "swords-wizardry"),
		"bestiary":   list("files or folders of your own monsters", value("")),
	})
	s := document("A Riposte encounter", with(top, known.Encounter), "sides")
	s.Definitions["member"], s.Definitions["tactics"] = object("", with(member, known.Member)), tactics
	return s
}
