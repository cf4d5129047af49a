// Package builder is the page on which a rule is made from sentences with blanks.
//
// The server keeps nothing. A request has the text that the page's sentences were made from, and the edits made to
// them since; package blanks turns those into the new text. While somebody types, the page takes only the file, the
// words and the mistakes from an answer. It takes new sentences when a choice is made or a box is left.
package builder

import (
	"cmp"
	"embed"
	"encoding/json"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/riposte/riposte/internal/content/catalog"
	"github.com/riposte/riposte/internal/content/shared/trait"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/grammar"
	"github.com/riposte/riposte/internal/ruleset/script"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/web/builder/blanks"
	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/library"
	"github.com/riposte/riposte/internal/web/site"
)

//go:embed static templates
var own embed.FS

var pages = site.ParsePages(own, "templates/*.html", findings.Functions)

type builder struct{ *site.Site }

// Add adds the routes under /rules/builder.
func Add(s *site.Site) {
	b := builder{s}
	s.Static("builder", own)
	s.Handle("GET /rules/builder", b.page)
	s.Handle("POST /rules/builder/edit", b.edit)
	s.Handle("POST /rules/builder/choices", b.choices)
	s.HandleHeavy("POST /rules/builder/odds", b.odds)
}

// Form returns the sentences of a ruleset file.
var Form = sync.OnceValue(func() grammar.Form {
	setup := script.Setup{Traits: trait.All()}
	var lists []string
	for _, base := range catalog.All.Bases {
		setup.Bases = append(setup.Bases, grammar.Choice{Value: base.ID, Says: base.Name})
		if set, err := resolved.Ruleset(resolved.Changes{Base: base.ID}); err == nil {
			for _, spell := range set.Game.Spells {
				lists = names.Add(lists, spell.List)
			}
		}
	}
	setup.SpellLists = grammar.Plain(lists...)
	return script.Sentences(setup)
})

// newFile returns a file with one new rule, spell, item or power.
func newFile(kind string) (string, error) {
	p, err := blanks.Open("", "", Form())
	if err != nil {
		return "", err
	}
	menu := p.Blanks()[0]
	for _, choice := range menu.Choices() {
		if strings.HasSuffix(choice.Says, " "+kind) {
			err := p.Make(blanks.Edit{Blank: menu.ID, Value: choice.Says})
			return p.Text(), err
		}
	}
	return "", fault.Errorf("the builder makes a rule, a spell, an item or a power, and not %.40q", kind)
}

func (b builder) page(w http.ResponseWriter, r *http.Request) error {
	view := struct {
		library.Opened
		Tabs template.HTML
	}{}
	var err error
	if view.Opened, err = library.Open(b.Site, r); err != nil {
		return err
	}
	if r.FormValue("name") == "" && r.FormValue("from") == "" {
		if view.File.Text, err = newFile(cmp.Or(r.FormValue("new"), "rule")); err != nil {
			return err
		}
	}
	if view.Tabs, err = library.Tabs("builder"); err != nil {
		return err
	}
	return pages.Page(w, r, site.Frame{
		Title:   cmp.Or(view.File.Name, "Build a rule"),
		Section: "/rules",
		Styles:  []string{findings.Style, library.Style, "builder/builder.css"},
		Scripts: []string{"builder/builder.js"},
	}, "builder", view)
}

const mostEdits = 200

// A sitting is a file with the edits that a page has sent.
type sitting struct {
	*blanks.Page
	file    store.Saved
	refused []blanks.Mistake
}

// sent returns a sitting with no Page, and why, if the file cannot be shown.
func sent(r *http.Request) (s sitting, unshown, err error) {
	var edits []blanks.Edit
	if err := json.Unmarshal([]byte(cmp.Or(r.FormValue("edits"), "[]")), &edits); err != nil || len(edits) > mostEdits {
		return s, nil, fault.Errorf("the edits cannot be read")
	}
	s.file = library.ToCheck(r)
	if s.Page, unshown = blanks.Open(s.file.Text, s.file.FileName(), Form()); unshown != nil {
		return s, unshown, nil
	}
	for _, e := range edits {
		switch err, blank := s.Make(e), s.Blank(e.Blank); {
		case err == nil:
		case blank != nil && blank.IsTyped():
			s.refused = append(s.refused, blank.At(names.Sentence(err.Error())+"."))
		default:
			s.Notices = append(s.Notices, names.Sentence(err.Error())+".")
		}
	}
	s.file.Text = s.Text()
	return s, nil, nil
}

type group struct {
	Name    string
	Choices []blanks.Choice
}

func (b builder) choices(w http.ResponseWriter, r *http.Request) error {
	s, unshown, err := sent(r)
	if err := cmp.Or(err, unshown); err != nil {
		return err
	}
	blank := s.Blank(r.FormValue("blank"))
	if blank == nil || blank.Choices == nil {
		return fault.Errorf("that blank is no longer on the page")
	}
	var groups []*group
	known := map[string]*group{}
	for _, choice := range blank.Choices() {
		if known[choice.Group] == nil {
			known[choice.Group] = &group{Name: choice.Group}
			groups = append(groups, known[choice.Group])
		}
		known[choice.Group].Choices = append(known[choice.Group].Choices, choice)
	}
	return pages.Fragment(w, "choices", groups)
}
