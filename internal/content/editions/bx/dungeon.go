package bx

import (
	"slices"

	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/ruleset/tabular"
)

// DungeonTable returns one of this game's tables, for filling a dungeon under any ruleset. It has the user's changes if
// the ruleset is built on this game. The others have no such tables of their own.
func DungeonTable(set *rule.Ruleset, id string) tabular.Table {
	if set.Base == Base {
		return set.Game.Table(id)
	}
	return tables[slices.IndexFunc(tables, func(t tabular.Table) bool { return t.ID == id })]
}

// Wanderers returns the rows of the foes that may be met on a level of a dungeon. Each is as likely.
func Wanderers(set *rule.Ruleset, level int) []tabular.Row {
	return slices.DeleteFunc(DungeonTable(set, "wandering").All(), func(row tabular.Row) bool {
		return !tabular.InBand(row.Text("level"), level)
	})
}
