package bestiary

import (
	"sync"

	"github.com/riposte/riposte/internal/files"
	"github.com/riposte/riposte/internal/statblock"
)

// The web app resolves an encounter several times at each edit, and would read its collections again each time.
var (
	recentLock sync.Mutex
	recent     = map[heldFile]*Collection{}
)

const mostRecent = 64

type heldFile struct {
	path, text string
	system     statblock.System
}

// Read returns what is in a file or a folder. The caller must not change it, for that of a held file is shared.
func Read(source files.Source, path string, system statblock.System) (*Collection, error) {
	c := &Collection{System: system}
	held, isHeld := source.(*files.Held)
	if !isHeld {
		return c, c.AddFrom(source, path)
	}
	text, err := held.Contents(path)
	if err != nil {
		return c, err
	}
	key := heldFile{path, text, system}
	recentLock.Lock()
	known := recent[key]
	recentLock.Unlock()
	if known != nil {
		return known, nil
	} else if err := c.AddFrom(source, path); err != nil {
		return c, err
	}
	recentLock.Lock()
	defer recentLock.Unlock()
	if len(recent) == mostRecent {
		clear(recent)
	}
	recent[key] = c
	return c, nil
}
