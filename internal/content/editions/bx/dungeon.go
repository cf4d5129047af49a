package bx

import (
	"slices"

	"github.com/riposte/riposte/internal/ruleset/game"
	"github.com/riposte/riposte/internal/ruleset/tabular"
)

var dungeonTables = []string{"gems", "magic-finds", "magic-kinds", "stocking", "traps", "treasure", "wandering"}

// WithDungeonTables adds this game's tables for filling a dungeon to those of a game that has none.
func WithDungeonTables(own []tabular.Table) []tabular.Table {
	all := slices.Clone(own)
	for _, t := range tables {
		if slices.Contains(dungeonTables, t.ID) {
			t.Title += ", from B/X"
			all = append(all, t)
		}
	}
	return all
}

// PrimeBonus returns the percentage that a prime requisite adds to experience. Other games borrow the book's.
func PrimeBonus(g *game.Game, score int) int {
	const column = "prime XP %"
	hasIt := func(t tabular.Table) bool { return slices.Contains(t.Columns, column) }
	all := slices.Concat(g.Tables, tables)
	return all[slices.IndexFunc(all, hasIt)].At("score", score).Int(column)
}

// Wanderers returns the rows of the foes that may be met on a level of a dungeon. Each is as likely.
func Wanderers(g *game.Game, level int) []tabular.Row {
	return slices.DeleteFunc(g.Table("wandering").All(), func(row tabular.Row) bool {
		return !tabular.InBand(row.Text("level"), level)
	})
}
