package schema

import (
	"maps"
	"slices"

	"github.com/riposte/riposte/internal/content/catalog"
	"github.com/riposte/riposte/internal/content/shared/trait"
	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/output/example"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/names"
)

// Ruleset describes a ruleset file.
func Ruleset() *Schema { return document("A Riposte ruleset", rulesetKeys()) }

// exampleSchema leaves sides loose, for they have several forms and a ruleset's schema has no members.
func exampleSchema() *Schema {
	all, expect := keys{}, keys{}
	for _, name := range resolved.EncounterKeys() {
		if !slices.Contains(example.Barred, name) {
			all[name] = &Schema{Description: "as in an encounter"}
		}
	}
	for _, key := range example.Keys() {
		all[key.Name] = &Schema{Description: key.Help}
	}
	for _, key := range example.Expectations() {
		expect[key.Name] = &Schema{Description: key.Help}
	}
	return object("", shaped(all, keys{"expect": object("", expect)}), "name", "party", "foes", "expect")
}

func rulesetKeys() keys {
	top := dataKeys()
	maps.Copy(top, keys{
		"base":     oneOf("the base game", names.Map(catalog.All.Bases, func(b *rule.Base) string { return b.ID })...),
		"rules":    list("the rules and presets that are on", ref("request")),
		"without":  list("rules to turn off", ref("request")),
		"define":   list("rules of your own", ref("rule")),
		"examples": list("small fights with what should follow, which a check of the file runs", ref("example")),
		"files":    named("the texts of files that this one names, by name, so that it needs no others", value("")),
		"include":  list("files and presets to build on", value("")),
	})
	return top
}

var listed = map[string][]string{
	"weapons":  game.WeaponKeys,
	"armor":    game.ArmorKeys,
	"races":    game.RaceKeys,
	"classes":  game.ClassKeys,
	"monsters": bestiary.YAMLKeys(),
}

func dataKeys() keys {
	rows := list("", either(value(""), named("", &Schema{})))
	all := keys{"tables": named("for each table, a CSV file that replaces it or rows that change it", rows)}
	for name := range listed {
		all[name] = list("those to add or change", ref(name))
	}
	for _, kind := range rule.HeldKinds {
		all[kind.String()+"s"] = list("those of your own", ref(kind.String()))
	}
	return all
}

// shaped gives keys other forms than a single value, and keeps their help.
func shaped(all, forms keys) keys {
	for name, form := range forms {
		if plain := all[name]; plain != nil {
			form.Description = plain.Description
		}
		all[name] = form
	}
	return all
}

func definitions() keys {
	settings, ids := keys{}, []string{}
	for _, base := range catalog.All.Bases {
		for _, r := range catalog.All.Records(base) {
			settings[r.ID] = object(r.Summary, with(keys{}, r.AllSettings()))
			ids = names.Add(ids, r.ID)
		}
	}
	all := keys{
		"request": either(value("a rule", ids...), &Schema{Type: []string{"object"}, Properties: settings}),
		"example": exampleSchema(),
		"traits":  list("traits to give, or after no to take away", value("", trait.All().Names()...)),
		"givenPowers": list("powers, each a name or a name with settings; with names the attacks that it goes with",
			either(value("a power"), named("", named("", ref("values"))))),
		"values": list("", value("")),
	}
	maps.Copy(all, language())
	for name, facts := range listed {
		entry := keys{
			"name": value("one that is known is changed, and any other is added"),
			"like": value("the one that it starts as a copy of"),
		}
		for _, fact := range facts {
			entry[fact] = ref("values")
		}
		if entry["traits"] != nil {
			entry["traits"] = ref("traits")
		}
		if entry["powers"] != nil {
			entry["powers"] = ref("givenPowers")
		}
		all[name] = object("", entry, "name")
	}
	all["monsters"] = either(all["monsters"], value("a stat block"))
	return all
}
