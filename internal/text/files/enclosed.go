package files

import (
	"io"
	"io/fs"
	"path"
	"strings"
)

// Name returns the last part of a path, whichever slashes it has.
func Name(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }

// Enclose returns a source in which some texts come first. They are found by name alone, for they have left their
// folders behind.
func Enclose(outer Source, texts map[string]string) Source {
	if len(texts) == 0 {
		return outer
	}
	return enclosing{outer, texts}
}

type enclosing struct {
	Source
	texts map[string]string
}

func (e enclosing) Open(path string) (io.ReadCloser, error) {
	if text, ok := e.texts[Name(path)]; ok {
		return io.NopCloser(strings.NewReader(text)), nil
	}
	return e.Source.Open(path)
}

func (e enclosing) Folder(path string) fs.FS {
	if _, ok := e.texts[Name(path)]; ok {
		return nil
	}
	return e.Source.Folder(path)
}

func (e enclosing) Whole(path string) (string, error) {
	if _, ok := e.texts[Name(path)]; ok {
		return "(enclosed)/" + Name(path), nil
	}
	return e.Source.Whole(path)
}
