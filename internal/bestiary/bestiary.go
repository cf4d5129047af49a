// Package bestiary finds monsters by name: the user's own first, and then the built-in ones.
package bestiary

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/sheet"
	"github.com/riposte/riposte/internal/statblock"
	"github.com/riposte/riposte/internal/textfile"
)

//go:embed monsters.txt
var builtInText string

// BuiltIn returns the monsters that ship with Riposte.
var BuiltIn = sync.OnceValue(func() []sheet.Monster {
	monsters, err := statblock.Read(builtInText, fault.Place{Source: "the built-in bestiary"})
	if err != nil {
		panic(err)
	}
	return monsters
})

// A Bestiary is the user's own monsters. The zero value has none.
type Bestiary struct{ own []sheet.Monster }

// Add reads the stat blocks in a file, or in the .md and .txt files of a folder.
func (b *Bestiary) Add(path string) error {
	files := []string{path}
	if entries, err := os.ReadDir(path); err == nil {
		files = nil
		for _, entry := range entries {
			if ext := strings.ToLower(filepath.Ext(entry.Name())); ext == ".md" || ext == ".txt" {
				files = append(files, filepath.Join(path, entry.Name()))
			}
		}
	}
	if files == nil {
		return fault.Place{Source: path}.Errorf("the folder has no .md or .txt files")
	}
	for _, file := range files {
		text, err := textfile.Open(file)
		if err != nil {
			return err
		}
		monsters, err := statblock.Read(text, fault.Place{Source: file})
		if err != nil {
			return err
		}
		b.own = append(b.own, monsters...)
	}
	return nil
}

// Own returns the user's monsters, in order.
func (b *Bestiary) Own() []sheet.Monster { return b.own }

// Prefer puts monsters ahead of those that are there.
func (b *Bestiary) Prefer(monsters []sheet.Monster) { b.own = slices.Concat(monsters, b.own) }

// Find returns the monster with this name, and whether it is a built-in one.
func (b *Bestiary) Find(name string) (monster *sheet.Monster, builtIn bool, err error) {
	if m := Among(b.own, name); m != nil {
		return m, false, nil
	}
	if m := Among(BuiltIn(), name); m != nil {
		return m, true, nil
	}
	return nil, false, names.Unknown("monster", name, b.Names())
}

// Names returns every name that Find knows, with one for all the sizes of a monster.
func (b *Bestiary) Names() []string {
	return slices.Compact(names.Map(slices.Concat(b.own, BuiltIn()), plainName))
}

var (
	hitDiceSuffix = regexp.MustCompile(`(?i)^(.*?)[ (]+(\d+) ?(?:hd)?\)?$`)
	inverted      = regexp.MustCompile(`^([^,]+), *(.+)$`)
)

func plainName(m sheet.Monster) string { return hitDiceSuffix.ReplaceAllString(m.Name, "$1") }

// Among finds a monster in a list, or returns nil. Of one that comes in sizes, "hydra 8" is that size,
// and "hydra" the smallest.
func Among(monsters []sheet.Monster, name string) *sheet.Monster {
	name = inverted.ReplaceAllString(name, "$2 $1")
	if i := names.Index(name, names.Map(monsters, func(m sheet.Monster) string { return m.Name })); i >= 0 {
		return &monsters[i]
	}
	plain, hitDice := names.Map(monsters, plainName), ""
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
