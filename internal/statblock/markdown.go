package statblock

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A piece is one part of a document, with its Markdown taken off. Plain text is all paragraphs.
type piece struct {
	kind  pieceKind
	lines []string // a table row has its two cells here
	line  int
	level int // of a heading
}

type pieceKind int

const (
	paragraph pieceKind = iota
	heading
	bullet
	tableRow
)

var debris = strings.NewReplacer("’", "'", "‘", "'", "′", "'", "´", "'", "“", `"`, "”", `"`, "−", "-", "–", "-", "—", "-",
	"\u00a0", " ", "\u2009", " ", "\u202f", " ", "\t", " ", "\u200e", "", "\u200f", "", "\u200b", "", "\u00ad", "", "\ufeff", "", "▶", "- ", "•", "- ")

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table))

func flatten(document string) (pieces []piece) {
	source := []byte(debris.Replace(document))
	seen, line := 0, 1
	add := func(kind pieceKind, n ast.Node, lines ...string) {
		if n.Lines().Len() > 0 && n.Lines().At(0).Start > seen {
			line += bytes.Count(source[seen:n.Lines().At(0).Start], []byte("\n"))
			seen = n.Lines().At(0).Start
		}
		pieces = append(pieces, piece{kind: kind, lines: lines, line: line})
	}
	_ = ast.Walk(markdown.Parser().Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Heading:
			add(heading, n, strings.Split(plain(n, source), "\n")...)
			pieces[len(pieces)-1].level = n.Level
		case *ast.ListItem:
			if n.HasChildren() {
				add(bullet, n.FirstChild(), plain(n, source))
			}
		case *tables.TableHeader, *tables.TableRow:
			add(tableRow, n.FirstChild(), plain(n.FirstChild(), source), plain(n.LastChild(), source))
		case *ast.Paragraph:
			add(paragraph, n, strings.Split(plain(n, source), "\n")...)
		case *ast.CodeBlock, *ast.FencedCodeBlock, *ast.HTMLBlock:
			add(paragraph, n, strings.Split(string(n.Lines().Value(source)), "\n")...)
		default:
			return ast.WalkContinue, nil
		}
		return ast.WalkSkipChildren, nil
	})
	return pieces
}

// plain returns a node's words without links or emphasis.
func plain(node ast.Node, source []byte) string {
	var b strings.Builder
	_ = ast.Walk(node, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, ok := n.(*ast.Text); ok && entering {
			b.Write(util.ResolveEntityNames(util.UnescapePunctuations(t.Segment.Value(source))))
			if t.SoftLineBreak() || t.HardLineBreak() {
				b.WriteByte('\n')
			}
		} else if !entering && n.Type() == ast.TypeBlock {
			b.WriteByte(' ')
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(b.String())
}
