// Package handout writes a ruleset for players: each rule in plain words, and the weapon and attack tables.
//
// Of gathers what there is to say, leaving out what is about the program. HTML and Markdown only lay that out.
package handout

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/ruleset/script"
	"github.com/riposte/riposte/internal/ruleset/tabular"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
)

// A Handout is what players need to know of a ruleset.
type Handout struct {
	Title, Base string
	TurnedOff   []string
	Rules       []Rule
	Tables      []tabular.Table
}

// A Rule is one house rule, with its settings filled in.
type Rule struct {
	Name, Summary, Text, Credit string
	Points                      []string // its effects, if they are several and it is read back from them
	Rulings                     []string
	Tables                      []tabular.Table
}

var (
	aboutProgram = lazy.MustCompile("`|(?i:simulated|\\btactic|the encounter|in the log)")
	seeCommand   = lazy.MustCompile("(: see| \\() ?`riposte [^`]*`\\)?")
	sentence     = lazy.MustCompile(`(?s).*?(?:[.!?](?:\s+|$)|$)`)
)

// forPlayers leaves out the sentences that are about the program.
func forPlayers(text string) string {
	sentences := sentence.FindAllString(seeCommand.ReplaceAllString(text, ""), -1)
	sentences = slices.DeleteFunc(sentences, aboutProgram.MatchString)
	return strings.TrimSpace(strings.Join(sentences, ""))
}

// Of makes the handout of a ruleset.
func Of(set *rule.Ruleset, title string) Handout {
	h := Handout{
		Title:  title,
		Base:   set.Base.Name,
		Tables: []tabular.Table{set.Game.WeaponTable(), set.Game.AttackTable()},
	}
	for _, part := range set.Base.Parts {
		u, on := set.Use(part.ID)
		if !on {
			h.TurnedOff = append(h.TurnedOff, strings.ReplaceAll(part.ID, "-", " "))
		} else if len(u.Values) > 0 {
			h.Rules = append(h.Rules, ruleOf(u))
		}
	}
	for _, u := range set.HouseRules() {
		h.Rules = append(h.Rules, ruleOf(u))
	}
	return h
}

func ruleOf(u rule.Use) Rule {
	r := Rule{
		Name:    u.Name(),
		Summary: u.Fill(u.Summary),
		Text:    u.Words(),
		Credit:  strings.TrimPrefix(u.Credit, script.NoCredit),
	}
	r.Summary = strings.TrimPrefix(r.Summary, r.Name+".")
	own := u.IsUsers() // the referee's own words stand as they are
	switch {
	case u.Handout != "":
		r.Summary, r.Text = "", u.Fill(u.Handout)
	case !own:
		r.Text = forPlayers(r.Text)
	}
	if points := pointsOf(r.Text); u.IsReadBack() && u.Handout == "" && r.Text != points[0] {
		r.Text, r.Points = "", points
	}
	if !u.FromFile && u.Handout == "" {
		for _, s := range u.Settings {
			value := cmp.Or(u.Values[s.Name], s.Default)
			r.Rulings = append(r.Rulings, fmt.Sprintf("%s: %s.", names.Sentence(s.Help), value))
		}
	}
	if scope := u.Scope(); scope != rule.Scopes[0] {
		r.Text += " This is for " + scope + " only."
	}
	if note := u.AuthorsNote(); note != "" {
		r.Rulings = append(r.Rulings, "The author's note: "+note)
	}
	for _, ruling := range u.Rulings {
		ruling = u.Fill(ruling)
		if own || !aboutProgram.MatchString(ruling) {
			r.Rulings = append(r.Rulings, ruling)
		}
	}
	if u.Tables != nil {
		r.Tables = u.Tables(u)
	}
	return r
}

//go:embed handout.html
var page string

// HTML returns one page that needs no other file, for printing.
func (h Handout) HTML() (string, error) { return h.render("") }

// Body returns what that page shows, to be put in another.
func (h Handout) Body() (template.HTML, error) { return h.part("body") }

// RulesAlone is Body with only the house rules.
func (h Handout) RulesAlone() (template.HTML, error) { return h.part("rules") }

func (h Handout) part(name string) (template.HTML, error) {
	body, err := h.render(name)
	return template.HTML(body), err //nolint:gosec // a template wrote it
}

func (h Handout) render(part string) (string, error) {
	var b strings.Builder
	err := template.Must(template.New("").Parse(page)).ExecuteTemplate(&b, part, h)
	return b.String(), err
}
