package bestiary

import (
	"errors"
	"fmt"
	"slices"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/names"
)

// A note may be built on a monster in any other note of its vault, so it waits until all have been read.

var errNoModel = errors.New("which is in none of the notes that were read; read its whole folder")

// mostModels is how many notes may each extend the next.
const mostModels = 20

// remember keeps an entry for others to be built on.
func (c *Collection) remember(e *statblock.Entry) {
	if c.models == nil {
		c.models = map[string]*statblock.Entry{}
	}
	if key := names.Key(e.Name); c.models[key] == nil {
		c.models[key] = e
	}
}

// settle reads the notes whose models are now known, and says why the rest cannot be.
func (c *Collection) settle() {
	for range mostModels {
		c.waiting = slices.DeleteFunc(c.waiting, c.inherit)
	}
	c.waiting = slices.DeleteFunc(c.waiting, func(e *statblock.Entry) bool {
		if !e.IsWhole() {
			c.skip(e.Name, e.Wrap(fmt.Errorf("%.60s: it is built on %.60s, %w", e.Name, e.Models[0], errNoModel)))
			return false
		}
		if names.Key(e.Name) != names.Key(e.Models[0]) {
			e.Warn("it is built on %.60s, which was not read, so it has only its own values", e.Models[0])
		}
		c.addEntry(e)
		return true
	})
}

// inherit reads a note if all its models are known.
func (c *Collection) inherit(e *statblock.Entry) bool {
	if slices.ContainsFunc(e.Models, func(name string) bool { return c.models[names.Key(name)] == nil }) {
		return false
	}
	if e.OnlyShows() {
		return true
	}
	for _, name := range e.Models {
		e.Inherit(c.models[names.Key(name)])
	}
	c.addEntry(e)
	return true
}

// lend finds a monster for a block that borrows its powers. An index keeps a large book from being searched for each.
func (c *Collection) lend(name string) *sheet.Monster {
	if c.named == nil {
		c.named = map[string]int{}
	}
	for ; c.indexed < len(c.Monsters); c.indexed++ {
		m := c.Monsters[c.indexed]
		for _, called := range []string{m.Name, plainName(m)} {
			key := names.Key(inReadingOrder(called))
			if _, taken := c.named[key]; !taken {
				c.named[key] = c.indexed
			}
		}
	}
	for _, key := range names.Singulars(name) {
		if i, ok := c.named[key]; ok {
			return &c.Monsters[i]
		}
	}
	return new(Bestiary).Lend(name)
}
