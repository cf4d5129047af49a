package resolved

import (
	"maps"
	"strconv"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// Member resolves one member on its own, as the first of an encounter. The changes' Set apply to the member.
func Member(member *yamltree.Node, changes Changes) (*Encounter, error) {
	if _, err := ApplySets(member, []Changes{changes}); err != nil {
		return nil, err
	}
	rules, err := Ruleset(changes)
	if err != nil {
		return nil, err
	}
	if member.Kind == yamltree.Map && member.Get("level") == nil && rules.Reads(game.MonsterLevelKey.Spec) {
		member.Items = append(member.Items, yamltree.NewText(member.Place, "level", "1"))
	}
	changes.Set = nil
	tree := FromWords("", "fighter")
	tree.Get("sides").Items[0].Get("members").Items = []*yamltree.Node{member}
	return Resolve(tree, files.Here, []Changes{changes})
}

// AtLevel returns the encounter's first member as it would be at another level, with its hit points rolled.
func (e *Encounter) AtLevel(level int) (*sheet.Creature, error) {
	m := e.members[0][0]
	m.Level = level
	m.HPMode = game.RolledHP
	m.Details = maps.Clone(m.Details)
	if m.Monster != nil {
		m.Details[game.MonsterLevelKey.Name] = strconv.Itoa(level)
	}
	return e.Ruleset.Game.BuildCreature(m)
}
