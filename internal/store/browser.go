//go:build js

package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/ncruces/go-sqlite3"
	_ "github.com/ncruces/go-sqlite3/driver" // the only SQLite that builds for a browser
)

// IsBusy reports whether a change gave up waiting for another program to finish its own.
func IsBusy(err error) bool { return errors.Is(err, sqlite3.BUSY) }

// IsFull reports whether a change was refused for want of room.
func IsFull(err error) bool { return errors.Is(err, sqlite3.FULL) }

// OpenOn opens the database on a file system that has been registered with SQLite, and brings it up to this version.
// That file system must let one connection write at a time, and keep a commit whole or not at all.
func OpenOn(ctx context.Context, vfs string) (*Store, error) {
	address := "file:riposte?vfs=" + vfs + "&_pragma=temp_store(memory)"
	db, err := sql.Open("sqlite3", address+"&_pragma=foreign_keys(1)&_txlock=immediate")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := migrate(ctx, db); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	readers, err := sql.Open("sqlite3", address+"&mode=ro")
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db, readers}, nil
}
