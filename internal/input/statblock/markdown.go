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

	"github.com/riposte/riposte/internal/text/lazy"
)

// A piece is one part of a document, with its Markdown taken off. Plain text is all paragraphs.
type piece struct {
	kind  pieceKind
	text  string
	rows  [][]string // of a table
	line  int
	level int // of a heading
}

type pieceKind int

const (
	paragraph pieceKind = iota
	heading
	bullet
	table
	fence // YAML, for Obsidian's statblock plugin
	frontMatter
)

var (
	markdown   = goldmark.New(goldmark.WithExtensions(extension.Table))
	frontForm  = lazy.MustCompile(`(?s)^--- *\n([\w-]+:.*?\n)--- *(?:\n|$)`)
	hyphenated = lazy.MustCompile(`([a-z])-\n([a-z]\S*)[ \n]?`)
	// Stars after a number are not emphasis, unless they close a bold title, and a wrapped sum is not a list.
	starsOfDice = lazy.MustCompile(`(?i)\b(?:hd|hit dice|ac)(?:[*_:| ]*[ |])[\d½][\d/+ -]{0,6}\*+|\(\*+\)`)
	wrappedSum  = lazy.MustCompile(`(\n[> ]*)\+ `)
	backticks   = strings.NewReplacer("```", "```", "`", "'")
)

func flatten(document string) (pieces []piece) {
	document = wikiLink.ReplaceAllString(debris.Replace(document), "$1")
	if m := frontForm.FindStringSubmatch(document); m != nil {
		pieces = append(pieces, piece{kind: frontMatter, text: m[1], line: 2})
		document = strings.Repeat("\n", strings.Count(m[0], "\n")) + document[len(m[0]):]
	}
	f := flattener{pieces: pieces, line: 1}
	f.source = []byte(backticks.Replace(protectStars(wrappedSum.ReplaceAllString(document, `$1\+ `))))
	_ = ast.Walk(markdown.Parser().Parse(text.NewReader(f.source)), f.visit) // visit gives no error
	return f.pieces
}

// star stands for the asterisk of hit dice while the Markdown is read.
const star = "\ue000"

// protectStars keeps the stars of hit dice from pairing with others as emphasis.
func protectStars(document string) string {
	return starsOfDice.ReplaceAllStringFunc(document, func(found string) string {
		if found[0] == '(' {
			return strings.ReplaceAll(found, "*", star)
		}
		bare := strings.TrimRight(found, "*")
		if strings.HasSuffix(bare, " ") { // they open the next label
			return found
		}
		return bare + strings.Repeat(star, len(found)-len(bare))
	})
}

type flattener struct {
	source     []byte
	pieces     []piece
	seen, line int
}

func (f *flattener) add(p piece, n ast.Node) {
	for n.Lines().Len() == 0 && n.HasChildren() && n.FirstChild().Type() == ast.TypeBlock {
		n = n.FirstChild()
	}
	if n.Lines().Len() > 0 && n.Lines().At(0).Start > f.seen {
		f.line += bytes.Count(f.source[f.seen:n.Lines().At(0).Start], []byte("\n"))
		f.seen = n.Lines().At(0).Start
	}
	p.line, p.text = f.line, strings.ReplaceAll(p.text, star, "*")
	if p.kind != fence {
		p.text = strings.TrimSpace(hyphenated.ReplaceAllString(p.text, "$1$2\n"))
	}
	f.pieces = append(f.pieces, p)
}

func (f *flattener) visit(n ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	switch n := n.(type) {
	case *ast.Heading:
		f.add(piece{kind: heading, text: f.plain(n), level: n.Level}, n)
	case *ast.ListItem:
		if list, ok := n.Parent().(*ast.List); ok && list.IsOrdered() || f.holdsFence(n) { // the rooms of an adventure
			return ast.WalkContinue, nil
		}
		f.add(piece{kind: bullet, text: f.plain(n)}, n)
	case *tables.Table:
		p := piece{kind: table}
		for row := n.FirstChild(); row != nil; row = row.NextSibling() {
			var cells []string
			for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
				cells = append(cells, strings.ReplaceAll(f.plain(cell), star, "*"))
			}
			p.rows = append(p.rows, cells)
		}
		f.add(p, n)
	case *ast.Paragraph, *ast.TextBlock:
		f.add(piece{text: f.plain(n)}, n)
	case *ast.FencedCodeBlock:
		p := piece{text: string(n.Lines().Value(f.source))}
		if f.isFence(n) {
			p.kind = fence
		}
		f.add(p, n)
	case *ast.CodeBlock, *ast.HTMLBlock:
		f.add(piece{text: withoutHTML(string(n.Lines().Value(f.source)))}, n)
	default:
		return ast.WalkContinue, nil
	}
	return ast.WalkSkipChildren, nil
}

func (f *flattener) isFence(n ast.Node) bool {
	code, ok := n.(*ast.FencedCodeBlock)
	return ok && strings.EqualFold(string(code.Language(f.source)), "statblock")
}

func (f *flattener) holdsFence(n ast.Node) bool {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if f.isFence(child) || child.Type() == ast.TypeBlock && f.holdsFence(child) {
			return true
		}
	}
	return false
}

// plain returns a node's words without links or emphasis.
func (f *flattener) plain(node ast.Node) string {
	var b strings.Builder
	_ = ast.Walk(node, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		t, isText := n.(*ast.Text)
		tag, isTag := n.(*ast.RawHTML)
		switch {
		case isText && entering:
			unescaped := util.UnescapePunctuations(t.Segment.Value(f.source))
			b.Write(util.ResolveNumericReferences(util.ResolveEntityNames(unescaped)))
			if t.SoftLineBreak() || t.HardLineBreak() {
				b.WriteByte('\n')
			}
		case isTag && entering && lineTag.MatchString(string(tag.Segments.Value(f.source))):
			b.WriteByte('\n')
		case !entering && n.Type() == ast.TypeBlock && !strings.HasSuffix(b.String(), "\n"):
			if n.IsRaw() {
				b.Write(n.Lines().Value(f.source))
			}
			b.WriteByte('\n')
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(debris.Replace(b.String()))
}
