// Package post writes a result as a page to pass on: one HTML file that needs no other, or Markdown for a forum.
//
// It words no figure itself. A post is a finding of package report, the rules as package handout gives them, and a
// Recipe for getting the same figures again.
package post

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/output/handout"
	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/names"
)

// A Post is a result with all that a stranger needs to judge it.
type Post struct {
	report.Finding
	Rules *rule.Ruleset
	Fight *combat.Plan // nil if the result is of many different ones
	Recipe
}

// A Recipe says how to get the same figures again. Any part may be missing.
type Recipe struct {
	Link    string // it opens the fight, with its rules
	Steps   string // what to do in the web app
	Command string
	Files   []File // those that the steps or the command need
}

// A File has no text if it is too long to show, or is not text.
type File struct{ Name, Text string }

// MaxFileBytes is the longest file that a post shows.
const MaxFileBytes = 20 << 10

// FileOf returns a file as a post shows it.
func FileOf(name, text string) File {
	if len(text) > MaxFileBytes {
		text = ""
	}
	return File{name, strings.TrimRight(text, "\n")}
}

// A Format is a kind of page.
type Format string

// The formats.
const (
	HTML     Format = "html"
	Markdown Format = "md"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".html", ".htm":
		return HTML, nil
	case ".md", ".markdown":
		return Markdown, nil
	}
	return "", fault.Errorf("the name of a page must end in .html or .md, and %.60q does not", path)
}

// Render returns the page.
func (p Post) Render(format Format) ([]byte, error) {
	if format == Markdown {
		return []byte(p.sections().markdown()), nil
	}
	return p.sections().html()
}

// sections are a post in the order of its page.
type sections struct {
	Post
	Headline         string
	Figures, Assumed []report.Block
	Handout          handout.Handout
}

func (p Post) sections() sections {
	s := sections{Post: p, Handout: handout.Of(p.Rules, "")}
	blocks := p.Blocks
	if blocks == nil { // a story
		for line := range strings.Lines(p.Text) {
			if line = strings.TrimSpace(line); line != "" {
				blocks = append(blocks, report.Block{Role: report.Paragraph, Text: line})
			}
		}
	}
	if len(blocks) > 0 && blocks[0].Rows == nil {
		s.Headline, blocks = blocks[0].Text, blocks[1:]
	}
	isAssumed := func(b report.Block) bool { return b.Role == report.Method || b.Role == report.Caveat }
	end := len(blocks)
	for end > 0 && isAssumed(blocks[end-1]) { // those among the figures are of the table above them
		end--
	}
	s.Figures, s.Assumed = slices.Clone(blocks[:end]), blocks[end:]
	return s
}

// Sides says who fights, if it is always the same.
func (s sections) Sides() string {
	if s.Fight == nil {
		return ""
	}
	side := func(which combat.Side) string {
		return names.List(names.Map(s.Fight.ListedGroups(which), groupInWords), "and")
	}
	return "The fight is " + side(0) + ", against " + side(1) + "."
}

func groupInWords(g *combat.Group) string {
	words := g.Name
	if g.Count > 1 {
		words = fmt.Sprintf("%d × %s", g.Count, g.Name)
	}
	if g.Character {
		return fmt.Sprintf("%s (level %d)", words, g.Level)
	}
	return fmt.Sprintf("%s (HD %v)", words, g.HitDice)
}

// Game says what is played, before the house rules are listed.
func (s sections) Game() string {
	words := "The game is " + s.Handout.Base
	if s.Handout.TurnedOff != nil {
		words += ", without its rules for " + strings.Join(s.Handout.TurnedOff, ", ")
	}
	if s.Handout.Rules == nil {
		return words + ". There are no house rules."
	}
	return words + ". These rules are in play."
}

const (
	linkWords    = "Open this fight in Riposte"
	linkHelp     = "The link holds the fight, its rules and its dice. It can also be pasted under Open in any Riposte."
	commandWords = "This command gives the same figures:"
	notShown     = "It also needs this file, which is too long to show, or is not text:"
)

func leadOf(b report.Block) string {
	lead := strings.TrimSuffix(b.Lead, ":")
	if lead == "" {
		return ""
	}
	return names.Sentence(lead) + ":"
}
