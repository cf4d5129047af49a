// Package shelf stands between the pages and the store, for the files that the referee saves.
//
// Every page saves through Keep, which checks a file's size and refuses to overwrite what the page has not seen.
// An upload has no kind of its own: Upload tells that by what the file holds.
package shelf

import (
	"context"
	"maps"
	"net/http"
	"path"
	"strings"

	"github.com/riposte/riposte/internal/input/bestiary"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/web/site"
)

// Limits on what is saved. A file that is edited in a page must fit in a form, however it is encoded.
const (
	maxMonsterBytes = 5 << 20
	MaxOtherBytes   = 250 << 10
	maxMonsters     = 5000 // in one file
)

// Name returns the name that a file is saved under, for one that was typed or uploaded.
func Name(typed string) string {
	typed = strings.TrimSpace(typed)
	if ending := path.Ext(typed); strings.EqualFold(ending, ".yaml") || strings.EqualFold(ending, ".yml") {
		return strings.TrimSuffix(typed, ending)
	}
	return typed
}

// Keep saves a file that was made from its Revision, or that is new if it has none. Unless replace is set it refuses
// to overwrite any other revision, with a *store.ConflictError: pages then ask first.
func Keep(ctx context.Context, s *store.Store, f store.Saved, replace bool) (store.Saved, error) {
	limit := MaxOtherBytes
	if f.Kind == store.Monsters {
		limit = maxMonsterBytes
	}
	if err := checkSize(f.FileName(), len(f.Text), limit); err != nil {
		return f, err
	}
	change := store.Change{Name: f.Name, Kind: f.Kind, Text: f.Text, From: f.Revision}
	if replace {
		change.From = store.AnyRevision
	}
	return s.Revise(ctx, change)
}

func checkSize(name string, size, most int) error {
	if size > most {
		return site.Refuse(http.StatusRequestEntityTooLarge,
			"%.80q is larger than the limit of %d kB; part it into smaller files", name, most>>10)
	}
	return nil
}

// With returns the saved files as they would be with one more.
func With(saved map[string]string, f store.Saved) map[string]string {
	more := maps.Clone(saved)
	more[f.FileName()] = f.Text
	return more
}

// Monsters reads a file of monsters and characters.
func Monsters(f store.Saved, system statblock.System) (*bestiary.Collection, error) {
	return bestiary.Read(files.Hold(map[string]string{f.FileName(): f.Text}), f.FileName(),
		bestiary.Options{System: system})
}
