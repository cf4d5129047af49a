// Package bestiary reads users' files of monsters and characters, finds them by name, and writes monsters out.
//
// A [Collection] is what some files hold. Each format, from a spreadsheet to a Foundry export, is only turned into
// labelled values here; package statblock gives them their meaning. An entry that cannot be read is listed as
// [Skipped], and the rest are still read. A [Bestiary] looks for a name among the user's monsters first, and then among
// the built-in ones of monsters.txt.
package bestiary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
)

// A Bestiary is the user's own monsters and characters. The zero value has none.
type Bestiary struct {
	Options // for the files which are added

	own        []sheet.Monster
	characters []Character
	skipped    []Skipped
	notes      []string
}

// Add reads a file or a folder, as Collection.Add does.
func (b *Bestiary) Add(path string) error { return b.AddFrom(files.Disk, path) }

// AddFrom is Add for a path in any source.
func (b *Bestiary) AddFrom(source files.Source, path string) error {
	c, err := Read(source, path, b.Options)
	if err != nil {
		return err
	}
	if len(b.own)+len(c.Monsters) > MaxMonsters {
		return fault.Place{Source: path}.Errorf("with it the bestiary has more than %d monsters", MaxMonsters)
	}
	b.own = append(b.own, c.Monsters...)
	b.characters = append(b.characters, c.Characters...)
	b.skipped = append(b.skipped, c.Skipped...)
	b.notes = append(b.notes, c.Notes...)
	if len(c.Skipped) > 0 {
		const note = "%d of the entries in %s could not be read, and riposte read lists them. The first: %v"
		b.notes = append(b.notes, fmt.Sprintf(note, len(c.Skipped), path, c.Skipped[0].Err))
	}
	return nil
}

// Own returns the user's monsters, in order.
func (b *Bestiary) Own() []sheet.Monster { return b.own }

// Notes says what was left out of the files.
func (b *Bestiary) Notes() []string { return b.notes }

// Character returns the character with this name, or the only one with this first name.
func (b *Bestiary) Character(name string) (*Character, error) {
	all := b.CharacterNames()
	first := names.Map(all, func(whole string) string { return names.Key(strings.Split(whole, " ")[0]) })
	i := slices.IndexFunc(all, func(whole string) bool { return names.Key(whole) == names.Key(name) })
	if only := slices.Index(first, names.Key(name)); i < 0 && only >= 0 &&
		!slices.Contains(first[only+1:], first[only]) {
		if _, _, err := b.Find(name); err != nil { // "Wolf" is still the monster, beside a Wolf Haraldson
			i = only
		}
	}
	if i < 0 {
		return nil, cmp.Or(b.whySkipped(name), names.Unknown("character", name, all))
	}
	return &b.characters[i], nil
}

// CharacterNames returns the name of each character.
func (b *Bestiary) CharacterNames() []string {
	return names.Map(b.characters, func(c Character) string { return c.Name })
}

// whySkipped returns the fault of the user's own entry of this name, if there is one.
func (b *Bestiary) whySkipped(name string) error {
	skipped := names.Map(b.skipped, func(s Skipped) string { return inReadingOrder(s.Name) })
	if i := names.Index(inReadingOrder(name), skipped); i >= 0 {
		return b.skipped[i].Err
	}
	return nil
}

// IsFaulty reports whether a name is that of an entry which could not be read.
func (b *Bestiary) IsFaulty(name string) bool { return b.whySkipped(name) != nil }

// Prefer puts monsters ahead of those that are there.
func (b *Bestiary) Prefer(monsters []sheet.Monster) { b.own = slices.Concat(monsters, b.own) }

// Find returns the monster with this name, and whether it is a built-in one.
func (b *Bestiary) Find(name string) (monster *sheet.Monster, builtIn bool, err error) {
	monster, builtIn, found := b.lookUp(name)
	if !found {
		return nil, false, cmp.Or(b.whySkipped(name), names.Unknown("monster", name, b.Names()))
	}
	return monster, builtIn, nil
}

// Lend returns the monster with this name or nil, for a stat block that borrows its powers.
func (b *Bestiary) Lend(name string) *sheet.Monster {
	monster, _, _ := b.lookUp(name)
	return monster
}

func (b *Bestiary) lookUp(name string) (monster *sheet.Monster, builtIn, found bool) {
	if m := Among(b.own, name); m != nil {
		return m, false, true
	}
	if b.IsFaulty(name) { // the built-in one must not take its place unseen
		return nil, false, false
	}
	name = usualName(name)
	monster = Among(builtInCalled(name), name)
	return monster, monster != nil, monster != nil
}

// Names returns every name that Find knows, with one for all the sizes of a monster.
func (b *Bestiary) Names() []string {
	return slices.Compact(names.Map(slices.Concat(b.own, BuiltIn()), plainName))
}

var (
	hitDiceSuffix = lazy.MustCompile(`(?i)^(.*?)[ (]+(\d+) ?(?:hd)?\)?$`)
	inverted      = lazy.MustCompile(`^([^,]+), *(.+?)( \(\d+ HD\))?$`)
)

// inReadingOrder turns "Beetle, Giant Oil" into "Giant Oil Beetle".
func inReadingOrder(name string) string {
	if !strings.Contains(name, ",") {
		return name
	}
	return inverted.ReplaceAllString(name, "$2 $1$3")
}

func plainName(m sheet.Monster) string {
	if !strings.ContainsAny(m.Name, "0123456789") { // most have none, and every search asks about all
		return m.Name
	}
	return hitDiceSuffix.ReplaceAllString(m.Name, "$1")
}

// Among finds a monster in a list, or returns nil. Of one that comes in sizes, "hydra 8" is that size,
// and "hydra" the smallest.
func Among(monsters []sheet.Monster, name string) *sheet.Monster {
	name = inReadingOrder(name)
	turned := names.Map(monsters, func(m sheet.Monster) string { return inReadingOrder(m.Name) })
	if i := names.Index(name, turned); i >= 0 {
		return &monsters[i]
	}
	plain, hitDice := names.Map(names.Map(monsters, plainName), inReadingOrder), ""
	if m := hitDiceSuffix.FindStringSubmatch(name); m != nil {
		name, hitDice = m[1], m[2]
	}
	for first, i := names.Index(name, plain), 0; first >= 0 && i < len(monsters); i++ {
		if plain[i] == plain[first] && (hitDice == "" || hitDice == fmt.Sprint(monsters[i].HitDice.Dice)) {
			return &monsters[i]
		}
	}
	return nil
}
