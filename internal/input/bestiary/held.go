package bestiary

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/files"
)

// The web app looks through every saved collection at each search, and would read them all again each time. Each name
// has one entry, for its latest text, so the cache grows with what is saved and not with how often.
var recent, _ = lru.New[heldFile, reading](maxFiles) // it fails only for a size under 1

type heldFile struct {
	path   string
	system statblock.System
}

type reading struct {
	text       string
	collection *Collection
	err        error
}

// Read returns what is in a file or a folder. The caller must not change it, for that of a held file is shared.
func Read(source files.Source, path string, options Options) (*Collection, error) {
	c := &Collection{Options: options}
	held, isHeld := source.(*files.Held)
	if !isHeld || options.Columns != nil {
		return c, c.AddFrom(source, path)
	}
	text, err := held.Contents(path)
	if err != nil {
		return c, err
	}
	key := heldFile{path, options.System}
	known, ok := recent.Get(key)
	if !ok || known.text != text {
		known = reading{text, c, c.AddFrom(source, path)}
		recent.Add(key, known)
	}
	return known.collection, known.err
}
