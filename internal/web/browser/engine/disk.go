//go:build js

package main

import (
	"errors"
	"io"
	"slices"
	"sync"
	"syscall/js"

	"github.com/ncruces/go-sqlite3"
	"github.com/ncruces/go-sqlite3/vfs"
)

const blockSize = 4096 // SQLite's page, so that no read or write spans two

// A snapshot is the database's file after some commit. Its blocks are never changed, so snapshots share them.
type snapshot struct {
	version int
	size    int64
	blocks  [][]byte
}

// A disk is SQLite's file system in a browser. It has one file, which disk.js keeps. Every worker of every tab has a
// copy in memory, and brings that up to date as a transaction begins.
type disk struct {
	kept   js.Value
	lock   sync.Mutex
	latest snapshot
	frozen bool
}

// refresh reads the blocks that have changed.
func (d *disk) refresh() (snapshot, error) {
	d.lock.Lock()
	defer d.lock.Unlock()
	if d.frozen {
		return d.latest, nil
	}
	news, err := await(d.kept.Call("since", d.latest.version))
	if err != nil || news.IsNull() {
		return d.latest, err
	}
	next := snapshot{news.Get("version").Int(), int64(news.Get("size").Int()), slices.Clone(d.latest.blocks)}
	changed := news.Get("blocks")
	for i := range changed.Length() {
		next.put(changed.Index(i).Get("number").Int(), fromJS(changed.Index(i).Get("bytes")))
	}
	d.latest = next
	return next, nil
}

func (s *snapshot) put(number int, block []byte) {
	for len(s.blocks) <= number {
		s.blocks = append(s.blocks, make([]byte, blockSize))
	}
	s.blocks[number] = block
}

// freeze keeps to the file as it now is, so that all of a crew read the same.
func (d *disk) freeze() (version int, err error) {
	d.thaw()
	now, err := d.refresh()
	d.frozen = true
	return now.version, err
}

func (d *disk) thaw() { d.frozen = false }

// Open gives the database. The flag OPEN_MEMORY has SQLite keep its journal in memory.
func (d *disk) Open(_ string, flags vfs.OpenFlag) (vfs.File, vfs.OpenFlag, error) {
	if flags&vfs.OPEN_MAIN_DB == 0 {
		return nil, flags, sqlite3.CANTOPEN
	}
	return &file{disk: d, writes: flags&vfs.OPEN_READONLY == 0}, flags | vfs.OPEN_MEMORY, nil
}

func (*disk) Delete(string, bool) error                   { return sqlite3.IOERR_DELETE_NOENT }
func (*disk) Access(string, vfs.AccessFlag) (bool, error) { return false, nil }
func (*disk) FullPathname(name string) (string, error)    { return name, nil }

// A file is one connection's view of the database. Readers wait for nobody.
type file struct {
	snapshot
	disk    *disk
	writes  bool
	locked  bool
	release js.Value     // gives up the one writer's turn
	changed map[int]bool // blocks
	refused bool         // the browser did not take the commit, so SQLite's rolling back has nothing to undo
}

func (f *file) Lock(vfs.LockLevel) (err error) {
	if f.locked {
		return nil
	}
	if f.writes {
		if f.release, err = await(f.disk.kept.Call("lock")); err != nil {
			return err
		}
	}
	f.locked = true
	if f.snapshot, err = f.disk.refresh(); err != nil {
		return errors.Join(err, f.Unlock(vfs.LOCK_NONE))
	}
	return nil
}

func (f *file) Unlock(level vfs.LockLevel) error {
	if level != vfs.LOCK_NONE || !f.locked {
		return nil
	}
	if f.writes {
		f.release.Invoke()
	}
	f.locked, f.refused, f.changed = false, false, nil
	return nil
}

func (f *file) ReadAt(p []byte, offset int64) (int, error) {
	if offset >= f.size {
		return 0, io.EOF
	}
	return copy(p, f.blocks[offset/blockSize][offset%blockSize:]), nil
}

func (f *file) WriteAt(p []byte, offset int64) (int, error) {
	if len(p) != blockSize || offset%blockSize != 0 {
		return 0, sqlite3.IOERR_WRITE
	}
	if f.changed == nil {
		f.changed, f.blocks = map[int]bool{}, slices.Clone(f.blocks)
	}
	number := int(offset / blockSize)
	f.put(number, slices.Clone(p))
	f.changed[number] = true
	f.size = max(f.size, offset+blockSize)
	return len(p), nil
}

// Sync is the commit: the browser takes every changed block, or none.
func (f *file) Sync(vfs.SyncFlag) error {
	if f.refused || f.changed == nil {
		return nil
	}
	blocks := newArray()
	for number := range f.changed {
		blocks.Call("push", map[string]any{"number": number, "bytes": toJS(f.blocks[number])})
	}
	_, err := await(f.disk.kept.Call("commit", f.version+1, f.size, blocks))
	if err == nil {
		f.version++
		f.changed = nil
		return nil
	}
	f.refused = true
	if failure, ok := errors.AsType[js.Error](err); ok && failure.Get("name").String() == "QuotaExceededError" {
		return sqlite3.FULL
	}
	return err
}

func (f *file) Truncate(size int64) error {
	f.size = min(f.size, size)
	return nil
}

func (f *file) Size() (int64, error)                          { return f.size, nil }
func (f *file) Close() error                                  { return f.Unlock(vfs.LOCK_NONE) }
func (*file) CheckReservedLock() (bool, error)                { return false, nil }
func (*file) SectorSize() int                                 { return blockSize }
func (*file) DeviceCharacteristics() vfs.DeviceCharacteristic { return vfs.IOCAP_POWERSAFE_OVERWRITE }
