package statblock

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/riposte/riposte/internal/input/spreadsheet"
	"github.com/riposte/riposte/internal/text/fault"
)

// bulletSign begins a line of a passage that was an item of a list.
const bulletSign = "\x01"

// A gatherer sorts the pieces of a document into entries and their features.
type gatherer struct {
	place       fault.Place
	entries     []*Entry
	current     []*Entry // those that the text which follows describes
	title       string
	headed      bool      // the title is a heading that no block has yet
	shared      []feature // those above the page's first block, which all its monsters have
	sections    []section // those that are open, outermost first
	hasTables   bool
	hasFences   bool
	passage     passage
	front       *Entry   // a note's front matter, while it waits for the fence that shows it
	frontStands bool     // it is a monster even if no fence does
	lines       []int    // the number that each line had before the pages were joined
	columns     []*Entry // those of the latest table, if it was a pasted one
	interrupted *Entry   // the monster before that table, whose description a page may go on with below it
	tableTitle  string
}

// A section is the text under a heading.
type section struct {
	level, entries int       // the second is how many came before it
	shared         []feature // as they were before it
}

// beginSection ends the sections of this level and below. What one of them shared among its monsters ends with it.
func (g *gatherer) beginSection(heading piece) {
	g.title, g.headed, g.current, g.columns = heading.text, true, nil, nil
	for len(g.sections) > 0 && g.sections[len(g.sections)-1].level >= heading.level {
		ended := g.sections[len(g.sections)-1]
		g.sections = g.sections[:len(g.sections)-1]
		if ended.entries < len(g.entries) {
			g.shared = ended.shared
		}
	}
	if heading.level == 1 {
		g.shared = nil
	}
	g.sections = append(g.sections, section{heading.level, len(g.entries), slices.Clone(g.shared)})
}

// A passage is the running text between headings and tables.
type passage struct {
	text           strings.Builder
	offsets, lines []int
}

func (p *passage) add(from piece) {
	for i, line := range strings.Split(from.text, "\n") {
		p.lines = append(p.lines, from.line+i)
		if i == 0 && from.kind == bullet {
			p.text.WriteString(bulletSign)
		}
		p.text.WriteString(oneLine(line) + "\n")
	}
	p.lines = append(p.lines, p.lines[len(p.lines)-1])
	p.text.WriteByte('\n')
}

// respelled returns the text with other games' blocks under the usual labels, and notes where its lines begin.
func (p *passage) respelled() string {
	text, at := respell(p.text.String()), 0
	for line := range strings.Lines(text) {
		p.offsets, at = append(p.offsets, at), at+len(line)
	}
	return text
}

func (p *passage) lineAt(offset int) int { return p.lines[sort.SearchInts(p.offsets, offset+1)-1] }

func (g *gatherer) gather(pieces []piece) {
	g.hasTables = slices.ContainsFunc(pieces, func(p piece) bool {
		return p.kind == table && hasLabelColumn(g.linesOf(p))
	})
	g.hasFences = slices.ContainsFunc(pieces, piece.definesMonster)
	for _, p := range pieces {
		if p.kind == bullet && g.hasTables && g.entries == nil &&
			!IsLabel(featureOf(p.text).title) { // shared by the page, whatever it quotes
			g.readPassage()
			g.readBetween(bulletSign+p.text, cut{}, false)
			continue
		}
		if p.kind == paragraph || p.kind == bullet || p.kind == heading && LooksLikeBlock(p.text) {
			g.passage.add(p)
			continue
		}
		g.readPassage()
		switch p.kind {
		case table:
			g.addTable(g.linesOf(p))
		case heading:
			g.beginSection(p)
		case frontMatter:
			g.addFrontMatter(p, slices.ContainsFunc(pieces, func(p piece) bool { return p.kind == fence }))
		default:
			g.addFence(p)
		}
	}
	g.readPassage()
	if g.front != nil && g.frontStands {
		g.open(g.front)
	}
}

func (g *gatherer) placeAt(line int) fault.Place {
	place := g.place
	if place.Line == 0 { // a block inside another file keeps that file's line
		place.Line = g.lines[min(line, len(g.lines))-1]
	}
	return place
}

func (g *gatherer) linesOf(p piece) (lines []spreadsheet.Line) {
	for i, cells := range p.rows {
		lines = append(lines, spreadsheet.Line{Place: g.placeAt(p.line + i + min(i, 1)), Cells: cells})
	}
	return lines
}

// mostShared is the most features that running text gives to a group of monsters. More are a chapter on something else.
const mostShared = 12

// open adds entries, with the title and the features that stand above them.
func (g *gatherer) open(entries ...*Entry) {
	if len(g.shared) > mostShared && !g.hasTables {
		g.shared = nil
	}
	for _, e := range entries {
		own := e.features
		e.counted = !e.StaleHP
		e.Name = cmp.Or(e.Name, g.title)
		e.features = slices.Clone(g.shared)
		for _, t := range own {
			e.features = withFeature(e.features, t)
		}
	}
	g.columns = nil
	g.entries, g.current, g.headed = append(g.entries, entries...), entries[:min(len(entries), maxFeatures)], false
}

func (g *gatherer) addTable(lines []spreadsheet.Line) {
	if entries, _ := InRows(lines, g.title); entries != nil {
		g.open(entries...)
		return
	}
	for _, line := range lines {
		g.addFeature(line.Cell(0) + ": " + line.Cell(max(len(line.Cells)-1, 0)))
	}
}

func (g *gatherer) addFeature(text string) {
	t := featureOf(oneLine(text))
	if g.current == nil {
		g.shared = withFeature(g.shared, t)
	}
	owners := g.current
	if len(owners) > 0 && g.columns != nil && g.interrupted != nil && g.interrupted.isSubjectOf(t.text) {
		owners = []*Entry{g.interrupted}
	}
	for _, e := range owners {
		e.features = withFeature(e.features, t)
	}
}

func (e *Entry) isSubjectOf(text string) bool {
	text = pattern(`^(?:the|an?) `).ReplaceAllString(strings.ToLower(text[:min(len(text), 80)]), "")
	return e.Name != "" && strings.HasPrefix(text, strings.ToLower(e.Name))
}

// readPassage finds the blocks in the text that has built up.
func (g *gatherer) readPassage() {
	text := g.passage.respelled()
	marks, done, tried := marksIn(text), 0, 0
	var last cut
	for i := 0; i < len(marks) && !g.hasFences; i++ {
		if marks[i].start < done || !marks[i].mayOpen() {
			continue
		}
		if marks[i].lineStart && marks[i].capital && marks[i].start >= tried {
			t, ok := cutTable(text, marks[i].start)
			tried = t.end
			if ok {
				g.addColumns(t, text[done:marks[i].start], text[t.end:], last, g.passage.lineAt(marks[i].start))
				done, last = t.end, cut{values: []labelled{}, vertical: true}
				continue
			}
		}
		c := cutBlock(text, marks[i:])
		if !c.isBlock(text[done:marks[i].start], g.hasTables) {
			continue
		}
		between, lead := splitLead(text[done:marks[i].start])
		g.readBetween(between, last, lead == "")
		e := c.entry(lead)
		e.Place = g.placeAt(g.passage.lineAt(marks[i].start))
		g.open(e)
		done, last = c.end, c
		if !g.hasTables {
			g.title = ""
		}
	}
	g.readBetween(text[done:], last, false)
	g.passage = passage{}
}

// addColumns takes a pasted table. One with no title of its own goes on from the table before.
func (g *gatherer) addColumns(t pastedTable, above, below string, last cut, line int) {
	above, title, headings := headingsAbove(above, t.width)
	earlier := g.columns
	g.readBetween(above, last, false)
	if title != "" || strings.TrimSpace(above) != "" || earlier == nil {
		g.tableTitle, earlier = cmp.Or(title, g.title), nil
	}
	if g.interrupted = nil; len(g.entries) > 0 && g.entries[len(g.entries)-1].column == "" {
		g.interrupted = g.entries[len(g.entries)-1]
	}
	entries := t.entries()
	nameColumns(entries, g.tableTitle, headings, below)
	for _, e := range entries {
		e.Place = g.placeAt(line)
	}
	g.open(entries...)
	for _, e := range entries {
		e.counted = false
	}
	g.columns = slices.Concat(earlier[max(len(earlier)-maxFeatures, 0):], entries)
	g.current, g.title = g.columns, ""
}
