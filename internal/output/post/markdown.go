package post

import (
	"fmt"
	"strings"

	"github.com/riposte/riposte/internal/output/handout"
	"github.com/riposte/riposte/internal/output/narrate"
	"github.com/riposte/riposte/internal/output/report"
)

// A document is Markdown of the kind that forums take: no HTML, and no picture.
type document struct{ strings.Builder }

func (d *document) add(format string, args ...any) { fmt.Fprintf(&d.Builder, format+"\n\n", args...) }

// code has a fence longer than any in the text, so that the text cannot end it.
func (d *document) code(text string) {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	d.add("%s\n%s\n%s", fence, text, fence)
}

func plain(text string) string { return narrate.Markdown(strings.Join(strings.Fields(text), " ")) }

func (d *document) block(b report.Block) {
	switch b.Role {
	case report.Heading:
		d.add("**%s**", plain(b.Text))
	case report.Headed:
		d.WriteString(handout.MarkdownTable(b.Rows[0], b.Rows[1:]) + "\n")
	case report.Pairs:
		for _, row := range b.Rows {
			fmt.Fprintf(&d.Builder, "- %s: %s\n", plain(row[0]), plain(strings.Join(row[1:], " ")))
		}
		d.WriteString("\n")
	default:
		d.add("%s", plain(leadOf(b)+" "+b.Text))
	}
}

var inAddress = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E")

func (s sections) markdown() string {
	var d document
	if s.Headline != "" {
		d.add("**%s**", plain(s.Headline))
	}
	if sides := s.Sides(); sides != "" {
		d.add("%s", plain(sides))
	}
	if lines := s.Figure.Letters(); lines != nil {
		d.code(strings.Join(lines, "\n"))
	}
	for _, b := range s.Figures {
		d.block(b)
	}
	d.add("### The rules\n\n%s", s.Game())
	for _, r := range s.Handout.Rules {
		d.add("%s", strings.TrimSpace(r.Markdown("####")))
	}
	if len(s.Assumed) > 0 {
		d.add("### What was assumed")
	}
	for _, b := range s.Assumed {
		d.block(b)
	}
	d.add("### Try it yourself")
	if s.Link != "" {
		d.add("[%s](%s). %s", linkWords, inAddress.Replace(s.Link), linkHelp)
	}
	if s.Steps != "" {
		d.add("%s", plain(s.Steps))
	}
	if s.Command != "" {
		d.add(commandWords)
		d.code(s.Command)
	}
	for _, f := range s.Files {
		if f.Text == "" {
			d.add("%s %s.", notShown, plain(f.Name))
			continue
		}
		d.add("The file %s:", plain(f.Name))
		d.code(f.Text)
	}
	return d.String() + "*Made with Riposte.*\n"
}
