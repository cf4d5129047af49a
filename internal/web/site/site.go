// Package site is what all parts of the web app share: the layout, errors, the JSON API and the gate on heavy work.
//
// A part adds pages with Handle, and operations of the API with Operation. Its handlers only return their errors: Fail
// gives each a status, and sends it as a page or as JSON, whichever the client will show. In the browser, site.js does
// the asking for every page, so that messages, offers to undo and a lost server look the same everywhere.
package site

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/textfile"
)

// Limits on a request's body. An upload is a request whose path ends in /upload or /import.
const (
	MaxBodyBytes   = 1 << 20
	MaxUploadBytes = textfile.MaxBytes + MaxBodyBytes
	MaxSendingTime = time.Minute
)

// A Site is the web app while its parts add their routes.
type Site struct {
	Store *store.Store
	API   huma.API
	Gate  *Gate
	// Shared is the address at which other devices reach the server, or empty if they cannot.
	Shared string

	mux   *http.ServeMux
	heavy map[string]bool // by pattern
}

// Files has the styles and scripts of every page, under static/.
//
//go:embed static
var Files embed.FS

// New returns a site with no pages.
func New(s *store.Store) *Site {
	mux := http.NewServeMux()
	site := &Site{Store: s, API: newAPI(mux), Gate: NewGate(), mux: mux, heavy: map[string]bool{}}
	site.Static("site", Files)
	site.Handle("/", site.unrouted)
	return site
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.mux.ServeHTTP(w, r) }

// Handle adds a route. An error that the handler returns is shown to the user: see Fail.
func (s *Site) Handle(pattern string, handle func(http.ResponseWriter, *http.Request) error) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		err := parseForm(r)
		if err == nil {
			err = handle(w, r)
		}
		if err != nil {
			Fail(w, r, err)
		}
	})
}

// parseForm reads the form first, because FormValue hides a body that is cut short or too large.
func parseForm(r *http.Request) error {
	err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(MaxUploadBytes))
	if err == nil || errors.Is(err, http.ErrNotMultipart) {
		return nil
	}
	return fault.Errorf("the form cannot be read: %w", err)
}

// Windows' registry, which the mime package consults, may have other types for these.
var staticTypes = map[string]string{".js": "text/javascript", ".css": "text/css"}

// Static serves the folder named static within files, under /static/part/. Anybody may read it.
func (s *Site) Static(part string, files fs.FS) {
	s.mux.HandleFunc("GET /static/"+part+"/{name}", func(w http.ResponseWriter, r *http.Request) {
		if kind, ok := staticTypes[path.Ext(r.URL.Path)]; ok {
			w.Header().Set("Content-Type", kind+"; charset=utf-8")
		}
		http.ServeFileFS(w, r, files, "static/"+r.PathValue("name"))
	})
}

// Download sends a file to be saved under a name.
func Download(w http.ResponseWriter, name, contentType string, data []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_, err := w.Write(data)
	return err
}
