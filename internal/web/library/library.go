// Package library is the pages for what the referee keeps and looks up: saved files and their history, the editor of
// rule files, every rule, the tables and the handout.
//
// The last three show the rules of a choice: the workshop's, a base's or a saved ruleset's. A mistake in those is a
// slip, which is shown with where to mend it, above as much of the page as is right. A page carries its own downloads,
// so that they are what is on the screen whatever has been saved since.
package library

import (
	"embed"
	"encoding/base64"
	"html/template"

	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/site"
)

//go:embed static templates
var own embed.FS

var pages = site.ParsePages(own, "templates/*.html", findings.Functions, template.FuncMap{
	"undelete": undeleteAddress,
	"linked":   func(text string, rules chosen) template.HTML { return linked(text, rules.choice) },
})

const (
	plainType    = "text/plain; charset=utf-8"
	csvType      = "text/csv; charset=utf-8"
	markdownType = "text/markdown; charset=utf-8"
	zipType      = "application/zip"
)

type library struct{ *site.Site }

// Add adds the routes under /saved and /rules.
func Add(s *site.Site) {
	l := library{s}
	s.Static("library", own)
	s.Handle("GET /saved", l.list)
	s.Handle("GET /saved/file", l.file)
	s.Handle("GET /saved/download", l.download)
	s.Handle("POST /saved/upload", l.upload)
	s.Handle("POST /saved/columns", l.columns)
	s.Handle("POST /saved/delete", l.remove)
	s.Handle("POST /saved/restore", l.restore)
	s.Handle("POST /saved/restore-fight", l.restoreFight)
	s.Handle("POST /saved/forget", l.forget)
	s.Handle("GET /saved/export", l.exportAll)
	s.Handle("POST /saved/import", l.importAll)
	s.Handle("GET /rules", l.editor)
	s.Handle("POST /rules/check", l.check)
	s.Handle("POST /rules/save", l.saveRuleset)
	s.Handle("GET /rules/all", l.reference)
	s.Handle("GET /rules/tables", l.tables)
	s.Handle("GET /rules/handout", l.handout)
}

func frame(title, section string, scripts ...string) site.Frame {
	return site.Frame{
		Title:   title,
		Section: section,
		Styles:  []string{findings.Style, Style},
		Scripts: scripts,
	}
}

// inPage returns an address that holds a file itself.
func inPage(contentType, text string) template.URL {
	return template.URL("data:" + contentType + ";base64," + base64.StdEncoding.EncodeToString([]byte(text)))
}
