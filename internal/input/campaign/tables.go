package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/content/editions/bx"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/ruleset/tabular"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// Tables are those that are the same on every level. Each slice has a place for each face of its die.
type Tables struct {
	Contents   []Contents
	Gems       []int // in gold pieces
	MagicKinds []string
	// Finds has, for each of those kinds, the words for what is found. There are none for what is of no use.
	Finds map[string][][]string
	// PrimeBonus is the percentage that a prime requisite adds to experience, by its score.
	PrimeBonus [19]int

	hoards []Hoard
}

// Contents is what a room has in it.
type Contents struct {
	Monster, Trap bool
	Treasure      int // its chance in 6
}

// A Hoard is a type of treasure.
type Hoard struct {
	name            string
	Each            bool // every foe has it
	Coins           []Coins
	Gems, Jewellery Part
	MagicPercent    int
	Magic           []Magic
}

// A Part is an amount that a hoard may have.
type Part struct {
	Percent int
	Amount  *dice.Expr
}

// Coins are a part of one metal.
type Coins struct {
	Part
	Worth float64 // in gold pieces
}

// Magic is so many items.
type Magic struct {
	Count *dice.Expr
	Kinds []string // nil for any
}

// Jewellery is what a piece is worth.
var Jewellery = dice.MustParse("3d6x100")

// byFace reads a table's row for each face of a die.
func byFace[T any](t tabular.Table, sides int, read func(tabular.Row) T) (all []T) {
	for face := 1; face <= sides; face++ {
		all = append(all, read(t.At(fmt.Sprint("d", sides), face)))
	}
	return all
}

// readTables panics at a cell that it cannot use: see tabular.Edits.Guard.
func readTables(set *rule.Ruleset) Tables {
	table := set.Game.Table
	t := Tables{
		Contents: byFace(table("stocking"), 6, func(row tabular.Row) Contents {
			return Contents{row.Text("contents") == "monster", row.Text("contents") == "trap", row.Int("treasure in 6")}
		}),
		Gems:       byFace(table("gems"), 20, func(row tabular.Row) int { return row.Int("gp") }),
		MagicKinds: byFace(table("magic-kinds"), 100, func(row tabular.Row) string { return row.Text("kind") }),
		Finds:      map[string][][]string{},
	}
	for _, kind := range names.Add(nil, t.MagicKinds...) {
		finds := table("magic-finds").Where("kind", kind)
		for face := 1; face <= 100; face++ {
			row, _ := finds.Band("d100", face)
			t.Finds[kind] = append(t.Finds[kind], row.List("found"))
		}
	}
	for score := 3; score <= 18; score++ {
		t.PrimeBonus[score] = bx.PrimeBonus(set.Game, score)
	}
	for _, row := range table("treasure").All() {
		t.hoards = append(t.hoards, t.readHoard(row))
	}
	return t
}

func (t *Tables) readHoard(row tabular.Row) Hoard {
	part := func(column string) Part {
		percent, amount := cutChance(row.Text(column))
		if amount == "" {
			return Part{}
		}
		return Part{percent, dice.MustParse(amount)}
	}
	h := Hoard{name: row.Text("type"), Each: row.Text("each") != "", Gems: part("gems"), Jewellery: part("jewellery")}
	for i, metal := range []string{"cp", "sp", "ep", "gp", "pp"} {
		h.Coins = append(h.Coins, Coins{part(metal), [...]float64{0.01, 0.1, 0.5, 1, 5}[i]})
	}
	var magic string
	h.MagicPercent, magic = cutChance(row.Text("magic"))
	for text := range strings.FieldsFuncSeq(magic, func(r rune) bool { return r == '/' }) {
		count, kinds, _ := strings.Cut(text, " ")
		m := Magic{Count: dice.MustParse(count)}
		if kinds != "any" {
			m.Kinds = strings.Split(kinds, " or ")
		}
		if i := slices.IndexFunc(m.Kinds, func(kind string) bool { return t.Finds[kind] == nil }); i >= 0 {
			panic(names.Unknown("kind of magic item", m.Kinds[i], names.Add(nil, t.MagicKinds...)))
		}
		h.Magic = append(h.Magic, m)
	}
	return h
}

// cutChance splits a cell such as "25% 1d6". One with no chance is certain.
func cutChance(cell string) (percent int, rest string) {
	before, after, _ := strings.Cut(cell, "% ")
	if percent, err := strconv.Atoi(before); err == nil && after != "" {
		return percent, after
	}
	return 100, cell
}

// unguarded returns the treasure of a room with no monster.
func (t *Tables) unguarded(level int) Hoard {
	for _, h := range t.hoards {
		if band, isLevel := strings.CutPrefix(h.name, "level "); isLevel && tabular.InBand(band, level) {
			return h
		}
	}
	return Hoard{}
}

// hoard reads a type of treasure, or gold pieces.
func (t *Tables) hoard(text string) (Hoard, error) {
	if i := slices.IndexFunc(t.hoards, func(h Hoard) bool { return strings.EqualFold(h.name, text) }); i >= 0 {
		return t.hoards[i], nil
	}
	gold, err := dungeon.ParseGold("treasure", text)
	if err != nil {
		return Hoard{}, fault.Errorf("treasure is a type such as D, or gold pieces such as 2d6x100, and not %.40q",
			text)
	}
	return Hoard{Coins: []Coins{{Part{100, gold}, 1}}}, nil
}
