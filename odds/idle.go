package odds

import (
	"slices"

	"github.com/riposte/riposte/internal/input/resolved"
)

// An IdleEffect is one effect of a rule, a spell, an item or a power, that happened in no fight.
type IdleEffect struct {
	// Of is the id of its rule, or the name of its spell, item or power.
	Of string `json:"of"`
	// Effect is what it does, in plain words.
	Effect string `json:"effect"`
	// File and Line say where it is written, if that is in a file of the user's.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// idleEffects leaves out those of the rules that the base has on, which nobody asked for.
func (t *tally) idleEffects(e *resolved.Encounter) (idle []IdleEffect) {
	var all []IdleEffect
	leftOut := map[IdleEffect]bool{} // a spell's effect is a part once for each of its casters
	for i, part := range e.Plan.Parts {
		effect := IdleEffect{Of: part.Of, Effect: part.Words(), File: part.Place.Source, Line: part.Place.Line}
		if u, isRule := e.Ruleset.Use(part.Of); isRule && u.Source != "" {
			if slices.Contains(e.Ruleset.Base.Parts, u.Record) || slices.Contains(e.Ruleset.Base.Defaults, u.ID) {
				continue
			}
			effect.File, effect.Line = "", 0
		}
		all = append(all, effect)
		leftOut[effect] = leftOut[effect] || t.RulesUsed[len(e.Plan.Rules)+i]
	}
	for _, effect := range all {
		if !leftOut[effect] {
			idle, leftOut[effect] = append(idle, effect), true
		}
	}
	return idle
}
