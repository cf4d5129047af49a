package library

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/web/draft"
	"github.com/riposte/riposte/internal/web/shelf"
	"github.com/riposte/riposte/internal/web/site"
)

// neededBy returns the other saved files that one needs.
func neededBy(f store.Saved, saved map[string]string) (map[string]string, error) {
	var d *draft.Draft
	var err error
	switch f.Kind {
	case store.Encounter, store.Party:
		d, err = draft.OpenParty(f.Text, f.FileName(), saved)
	case store.Ruleset:
		d, err = draft.FromTree(resolved.FromWords("", ""), saved)
		if err == nil {
			d.SetListed("include", f.FileName(), true)
		}
	case store.Expedition:
		held := files.Hold(saved)
		if _, err := dungeon.Parse(f.Text, f.FileName(), held); err != nil {
			return nil, err
		}
		return held.Read(), nil
	case store.Monsters, store.Table:
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	read, err := d.Named()
	delete(read, f.FileName())
	return read, err
}

type fileView struct {
	store.Saved             // as it is now
	Shown       store.Saved // that, or an earlier revision
	Problem     string
	History     []store.Revision
	Fights      map[string]store.Fight // by id; a revision's may be gone
	Needs       []string
	Mistake     error

	Reading   *report.Reading
	More      int // monsters that the reading leaves out
	Ascending bool
}

// Bring returns the address that brings a revision back.
func (v fileView) Bring(revision int) string {
	return shelf.RestoreAddress(v.Name, revision, v.Revision)
}

func (l library) file(w http.ResponseWriter, r *http.Request) error {
	revision, err := revisionIn(r, "revision", store.NoRevision)
	if err != nil {
		return err
	}
	return l.fileWith(w, r, revision, "")
}

func (l library) fileWith(w http.ResponseWriter, r *http.Request, revision int, problem string) error {
	f, err := l.Store.Saved(r.Context(), r.FormValue("name"))
	if err != nil {
		return err
	}
	c, err := l.collect(r)
	if err != nil {
		return err
	}
	v := fileView{Saved: f, Shown: f, Problem: problem, Ascending: site.Ascending(r)}
	if err := l.addHistory(r.Context(), &v, revision); err != nil {
		return err
	}
	if v.Shown == f {
		needs, mistake := neededBy(f, c.texts)
		v.Needs, v.Mistake = slices.Sorted(maps.Keys(needs)), mistake
	}
	if v.Shown.Kind == store.Monsters {
		v.read(c.workshop)
	}
	return pages.Page(w, r, frame(f.Name, "/saved"), "file", v)
}

func (v *fileView) read(workshop *draft.Draft) {
	const mostShown = 500
	b, _ := workshop.Bench()
	c, _ := shelf.Monsters(v.Shown, workshop.System()) // the reading lists what was skipped
	v.Reading = new(report.ReadingOf(c, b.Ruleset.Game))
	v.More = max(len(c.Monsters)-mostShown, 0)
	v.Reading.Monsters = v.Reading.Monsters[:len(c.Monsters)-v.More]
	v.Reading.Skipped = append(shelf.NotRead(v.Shown), v.Reading.Skipped...)
}

// download sends a revision of a file, or the latest in a zip archive with the files that it needs.
func (l library) download(w http.ResponseWriter, r *http.Request) error {
	f, err := l.Store.Saved(r.Context(), r.FormValue("name"))
	if err != nil {
		return err
	}
	if r.Form.Has("zip") {
		return l.downloadTogether(w, r, f)
	}
	revision, err := revisionIn(r, "revision", f.Revision)
	if err != nil {
		return err
	}
	shown, err := l.Store.SavedAt(r.Context(), f.Name, revision)
	if err != nil {
		return err
	}
	return site.Download(w, shown.FileName(), plainType, []byte(shown.Text))
}

func (l library) downloadTogether(w http.ResponseWriter, r *http.Request, f store.Saved) error {
	saved, err := l.Store.Files(r.Context())
	if err != nil {
		return err
	}
	needs, err := neededBy(f, saved)
	if err != nil {
		return err
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range append(slices.Sorted(maps.Keys(needs)), f.FileName()) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		if _, err := io.WriteString(entry, saved[name]); err != nil {
			return err
		}
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return site.Download(w, f.Name+".zip", zipType, data.Bytes())
}
