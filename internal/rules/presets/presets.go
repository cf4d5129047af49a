// Package presets holds the sets of rules that are turned on together.
package presets

import (
	"github.com/riposte/riposte/internal/rule"
)

// Family lists the presets.
var Family = &rule.Family{Name: "Presets"}

var _ = Family.Add(&rule.Record{
	ID: "methods-and-madness", Summary: "All the rules from Methods & Madness.", Credit: rule.MethodsAndMadness,
	Text: "For a natural 20 the author offers both weapon-crits and critical-hits. This takes weapon-crits, which belongs with his weapon list. " +
		"Grappling and knockouts are used only by those whose tactics say so.",
	Includes: rule.Requests("slots", "minimalist-weapons", "weapon-crits", "weapon-tiebreak", "dual-wield", "long-shots", "damage-types",
		"speed-initiative", "surprise-segments", "striking", "grappling", "knockout", "wounds-at-zero", "mixed-undead",
		"fighter-every-level", "monsters-as-fighters", "parting-blow", "charge"),
	Example: rule.Example{Party: "class: fighter, level: 3\nclass: cleric, level: 3\nclass: thief, level: 3", Foes: "monster: gnoll, count: 5"},
})

var _ = Family.Add(&rule.Record{
	ID: "strange-magic", Summary: "All the rules from Strange Magic.", Credit: rule.StrangeMagic,
	Text: "The author gives longer weapons the first blow in two ways: by reach in low-damage-weapons, and by length-initiative. " +
		"With both on, length-initiative decides. Calls for surrender are made only by those whose tactics say so.",
	Includes: rule.Requests("age", "monster-pc", "low-damage-weapons", "weapon-vs-armor", "length-initiative", "wound-cap", "surrender"),
	Example:  rule.Example{Party: "class: fighter, count: 4", Foes: "monster: orc, count: 6"},
})
