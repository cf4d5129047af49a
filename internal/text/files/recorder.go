package files

import (
	"io"
	"io/fs"
	"slices"
	"sync"
)

// A Recorder is a source that notes which files and folders are read from another. It is safe to share.
type Recorder struct {
	Source
	lock  sync.Mutex
	paths []string
}

// Open implements Source.
func (r *Recorder) Open(path string) (io.ReadCloser, error) {
	file, err := r.Source.Open(path)
	if err == nil {
		r.note(path)
	}
	return file, err
}

// Folder implements Source.
func (r *Recorder) Folder(path string) fs.FS {
	folder := r.Source.Folder(path)
	if folder != nil {
		r.note(path)
	}
	return folder
}

func (r *Recorder) note(path string) {
	r.lock.Lock()
	defer r.lock.Unlock()
	if !slices.Contains(r.paths, path) {
		r.paths = append(r.paths, path)
	}
}

// Paths returns what has been read, in order.
func (r *Recorder) Paths() []string {
	r.lock.Lock()
	defer r.lock.Unlock()
	return slices.Clone(r.paths)
}
