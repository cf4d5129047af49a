package store

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
)

// A Kind is what a saved file holds.
type Kind string

// The kinds.
const (
	Party      Kind = "party"
	Encounter  Kind = "encounter"
	Expedition Kind = "expedition"
	Ruleset    Kind = "ruleset"
	Monsters   Kind = "monsters"
	Table      Kind = "table" // one that a ruleset names
)

// Kinds lists them.
var Kinds = []Kind{Party, Encounter, Expedition, Ruleset, Monsters, Table}

// A Saved is a file that the referee has saved by name. All are as if in one folder, so no two share a name.
type Saved struct {
	Name     string `json:"name"`
	Kind     Kind   `json:"kind"`
	Text     string `json:"-"`
	Changed  string `json:"changed"`
	Revision int    `json:"revision"` // from 1; it grows with every change to the name
}

// FileName returns the name that other files know it by, and that it is exported under.
// Monsters and tables that are not YAML keep their ending in their name, for it says how they are read.
func (f Saved) FileName() string {
	if (f.Kind == Monsters || f.Kind == Table) && slices.Contains(otherEndings, strings.ToLower(path.Ext(f.Name))) {
		return f.Name
	}
	return f.Name + ".yaml"
}

var otherEndings = []string{".md", ".markdown", ".txt", ".json", ".jsonl", ".db", ".csv", ".tsv"}

func (f *Saved) columns() []any { return []any{&f.Name, &f.Kind, &f.Text, &f.Changed, &f.Revision} }

const selectSaved = `SELECT name, kind, text, changed, revision FROM saved `

// Save stores a file, in place of any of that name and kind. Revise is for one that somebody may have changed.
func (s *Store) Save(ctx context.Context, f Saved) error {
	_, err := s.Revise(ctx, Change{Name: f.Name, Kind: f.Kind, Text: f.Text, From: AnyRevision})
	return err
}

// Saved returns the file of this name, in any letter case.
func (s *Store) Saved(ctx context.Context, name string) (Saved, error) {
	what := fmt.Sprintf("saved file %.60q", name)
	return one(ctx, s.readers, what, (*Saved).columns, selectSaved+`WHERE key = ?`, keyOf(name))
}

// AllSaved returns every saved file, by name.
func (s *Store) AllSaved(ctx context.Context) ([]Saved, error) {
	return list(ctx, s.readers, (*Saved).columns, selectSaved+`ORDER BY key`)
}

// Files returns the text of every saved file, by its FileName.
func (s *Store) Files(ctx context.Context) (map[string]string, error) {
	all, err := s.AllSaved(ctx)
	return Texts(all), err
}

// Texts returns the text of each file, by its FileName.
func Texts(all []Saved) map[string]string {
	files := map[string]string{}
	for _, f := range all {
		files[f.FileName()] = f.Text
	}
	return files
}

// OfKind returns the files of one kind.
func OfKind(all []Saved, kind Kind) []Saved {
	return slices.DeleteFunc(slices.Clone(all), func(f Saved) bool { return f.Kind != kind })
}
