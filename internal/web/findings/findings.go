// Package findings lays out results for the web app: the same words and figures that the commands give.
//
// It words nothing itself. Package report gives a finding as blocks and a chart, and the template [Functions] here set
// those as HTML, for any page that shows a result. Where the words name a flag or a line of the draft, [Plain] and
// [Mistakes] put them into the terms of the pages.
package findings

import (
	"embed"
	"html/template"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/riposte/riposte/internal/output/chart"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/web/site"
)

// Files has the style sheet, under static/.
//
//go:embed static templates
var Files embed.FS

// Style is the style sheet of a page that shows findings.
const Style = "findings/findings.css"

// Add serves the style sheet.
func Add(s *site.Site) { s.Static("findings", Files) }

// Functions are for templates that show findings.
var Functions = template.FuncMap{"finding": inFull, "brief": inBrief, "reading": layOutReading, "code": withCode}

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"plain":    Plain,
		"unbroken": unbroken,
		"lead":     func(text string) string { return strings.TrimSuffix(text, ":") },
		"sentence": names.Sentence,
		"facts":    report.FactsOf,
		"join":     strings.Join,
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(Files, "templates/*"))
})

var itsChance = lazy.MustCompile(`(\d) ([<>]?\d+%)`)

// unbroken keeps a chance on the line of the number that it belongs to.
func unbroken(text string) string { return itsChance.ReplaceAllString(text, "$1\u00a0$2") }

// inFull lays out a finding: its headline, its chart, and then the rest.
func inFull(f report.Finding) (template.HTML, error) {
	_, shaded := f.Figure.Body.(chart.Heat) // its cells have the figures
	return layOut(f, shaded)
}

// inBrief is inFull with the tables folded away, so that the method and the caveats stay in sight.
func inBrief(f report.Finding) (template.HTML, error) { return layOut(f, true) }

func layOut(f report.Finding, folded bool) (template.HTML, error) {
	var view struct {
		Headline       string
		Chart          template.HTML
		Blocks, Folded []report.Block
	}
	view.Blocks = f.Blocks
	if f.Figure.Body != nil {
		view.Chart = f.Figure.HTML()
		view.Headline, view.Blocks = f.Blocks[0].Text, f.Blocks[1:]
	}
	if folded {
		isTable := func(b report.Block) bool { return b.Role == report.Headed }
		view.Folded = slices.DeleteFunc(slices.Clone(view.Blocks), func(b report.Block) bool { return !isTable(b) })
		view.Blocks = slices.DeleteFunc(slices.Clone(view.Blocks), isTable)
	}
	return render("finding", view)
}

// layOutReading lays out how stat blocks and sheets were read.
func layOutReading(r report.Reading, ascending bool) (template.HTML, error) {
	return render("reading", struct {
		report.Reading
		Ascending bool
	}{r, ascending})
}

func render[T any](name string, view T) (template.HTML, error) {
	var b strings.Builder
	err := templates().ExecuteTemplate(&b, name, view)
	return template.HTML(b.String()), err //nolint:gosec // a template wrote it
}

var (
	quoted = lazy.MustCompile("`([^`]*)`")
	lookup = lazy.MustCompile("`riposte lookup ([a-z0-9-]+)(?: --base ([a-z]+))?`")
)

// WithCode shows what a record has in backquotes as code, and a command that looks up a table as a link to it. The
// base is empty unless the command names one.
func WithCode(text string, table func(id, base string) (address, title string)) template.HTML {
	escape := template.HTMLEscapeString
	text = quoted.ReplaceAllStringFunc(escape(text), func(code string) string {
		command := lookup.FindStringSubmatch(code)
		if command == nil {
			return "<code>" + strings.Trim(code, "`") + "</code>"
		}
		address, title := table(command[1], command[2])
		return `<a href="` + escape(address) + `">the table “` + escape(title) + `”</a>`
	})
	return template.HTML(text) //nolint:gosec // it is escaped first
}

// withCode links to tables as the workshop's rules make them, unless a base is named.
func withCode(text string) template.HTML {
	return WithCode(text, func(id, base string) (address, title string) {
		return "/rules/tables?" + url.Values{"table": {id}, "base": {base}}.Encode(), id
	})
}
