//go:build !js

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/rogpeppe/go-internal/lockedfile"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/riposte/riposte/internal/text/fault"
)

// FileName is the database's name within the data folder.
const FileName = "riposte.db"

// IsBusy reports whether a change gave up waiting for another program to finish its own.
func IsBusy(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code() == sqlite3.SQLITE_BUSY
}

// IsFull reports whether a change was refused for want of room.
func IsFull(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code() == sqlite3.SQLITE_FULL
}

// UsualFolder returns the user's own data folder for Riposte.
func UsualFolder() string { return filepath.Join(xdg.DataHome, "riposte") }

const (
	// A commit reaches the disk before it returns. Taking the write lock at once lets a second process wait for it.
	// The write-ahead log shrinks again after a large import.
	writerOptions = "_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)&_pragma=synchronous(EXTRA)" +
		"&_pragma=journal_size_limit(16777216)&_txlock=immediate"
	readerOptions = "_pragma=busy_timeout(10000)&_pragma=query_only(1)"
)

// Open opens the database in a folder, making either if it is not there, and brings it up to this version.
func Open(ctx context.Context, folder string) (*Store, error) {
	file, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fault.Errorf("the data folder cannot be used: %w", err)
	}
	db, err := connect(file, writerOptions)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := prepare(ctx, db, file); err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w", file, err), db.Close())
	}
	readers, err := connect(file, readerOptions)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &Store{db, readers}, nil
}

func connect(file, options string) (*sql.DB, error) {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/"), RawQuery: options}
	return sql.Open("sqlite", address.String())
}

// prepare takes a lock of its own, because SQLite's covers one transaction and migrating takes several.
func prepare(ctx context.Context, db *sql.DB, file string) error {
	unlock, err := lockedfile.MutexAt(file + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if err := migrate(ctx, db); err != nil {
		return err
	}
	// With a write-ahead log, no reader holds up a writer. It comes last, to leave alone a file that is refused.
	return run(ctx, db, `PRAGMA journal_mode = WAL`)
}
