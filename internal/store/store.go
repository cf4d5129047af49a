// Package store keeps what the web app saves, in one SQLite database.
//
// Nothing is overwritten. A save adds a revision to a name, and says which one it was made from, so that a stale one is
// refused with a ConflictError. Deleting a file is a revision too, and a deleted fight is only hidden.
//
// A fight is a row of steps, each stored whole, and a head that says which of them stands. Undo and redo only move the
// head. Every change names the fight's revision that it follows, and a stale one is refused with ErrStale.
//
// One connection writes, and a change is on the disk when its method returns. Readers have connections of their own,
// and hold up nobody. Export and Import move everything through a zip archive.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// ErrNotFound is wrapped by the error for a thing that is not stored.
var ErrNotFound = errors.New("it may have been deleted")

//go:embed migrations/*.sql
var migrations embed.FS

// A Store is an open database. It is safe to share.
type Store struct {
	db      *sql.DB // the one connection that writes
	readers *sql.DB
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return errors.New("a later version of Riposte made it; use that version")
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.db.Close()) }

// Secret returns the key of the referee's link. It is made once, so that bookmarks keep working, unless renew is set.
func (s *Store) Secret(ctx context.Context, renew bool) (string, error) {
	const query = `INSERT INTO settings (name, value) VALUES ('secret', ?)
		ON CONFLICT DO UPDATE SET value = iif(?, excluded.value, value) RETURNING value`
	var secret string
	err := s.db.QueryRowContext(ctx, query, rand.Text(), renew).Scan(&secret)
	return secret, err
}
