// Package statblock reads Old-School Essentials stat blocks: inline, or as the SRD's Markdown pages.
// It records each guess that it makes, and each ability that fights do not simulate.
package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/fault"
	"github.com/riposte/riposte/internal/sheet"
)

// Limits on what is read.
const (
	MaxBlockBytes = 20_000
	MaxHitDice    = 200
	MaxHitPoints  = 10_000
	MaxAttacks    = 100
	MaxCount      = 2000
)

// A block is a stat block's text, cut into fields.
type block struct {
	fault.Place
	title  string
	values map[field]string
	traits []trait
	inline []string // the lines of an inline block, until it is cut
}

type trait struct{ title, text string }

// Read returns every monster in a document. A block with several hit dice gives a monster for each.
func Read(document string, place fault.Place) ([]sheet.Monster, error) {
	g := gatherer{place: place}
	g.gather(flatten(document))
	if len(g.blocks) == 0 {
		return nil, place.Errorf(`no stat block found. One looks like "Bog Lurcher: AC 6 [13], HD 3+1, Att 2 × claw (1d3), ML 9"`)
	}
	var all []sheet.Monster
	for _, b := range g.blocks {
		if err := b.cut(); err != nil {
			return nil, b.Wrap(err)
		}
		monsters, err := b.monsters()
		if err != nil {
			return nil, b.Errorf("%s: %w", cmp.Or(b.title, "the stat block"), err)
		}
		for _, m := range monsters {
			m.OneOfSeveral = len(monsters) > 1 || g.hasTables && len(g.blocks) > 1
			all = append(all, m)
		}
	}
	return all, nil
}

// A gatherer sorts the pieces of a document into blocks and their traits.
type gatherer struct {
	place     fault.Place
	blocks    []*block
	current   *block
	title     string
	shared    []trait // those above the page's first block, which all its monsters have
	hasTables bool
}

var (
	titled       = regexp.MustCompile(`(?s)^([^:.]{1,60}):\s*(.*)$`)
	contentsLine = regexp.MustCompile(`^\d+(\.\d+)* \D`)
)

func (g *gatherer) gather(pieces []piece) {
	g.hasTables = slices.ContainsFunc(pieces, func(p piece) bool { return p.kind == tableRow })
	for _, p := range pieces {
		whole := strings.Join(p.lines, " ")
		isBlock := opensBlock.MatchString(whole) || hasHitDice.MatchString(whole)
		switch {
		case p.kind == tableRow:
			g.addRow(p)
		case p.kind == heading && !opensBlock.MatchString(whole):
			if g.title, g.current = whole, nil; p.level == 1 {
				g.shared = nil
			}
		case p.kind == bullet && (g.hasTables || !opensBlock.MatchString(whole) || !hasHitDice.MatchString(whole)):
			if !contentsLine.MatchString(whole) {
				g.addTrait(whole)
			}
		case isBlock && (!g.hasTables || opensBlock.MatchString(whole) && hasHitDice.MatchString(whole)):
			g.addLines(p)
		case titled.MatchString(whole):
			g.addTrait(whole)
		case len(whole) <= 40 && !strings.HasSuffix(whole, ".") && !g.hasTables:
			g.title = whole
		}
	}
}

func (g *gatherer) open(line int) {
	place := g.place
	if place.Line == 0 { // a block inside another file keeps that file's line
		place.Line = line
	}
	g.current = &block{Place: place, title: g.title, values: map[field]string{}, traits: slices.Clone(g.shared)}
	g.blocks = append(g.blocks, g.current)
}

func (g *gatherer) addRow(p piece) {
	f, ok := wholeLabel(p.lines[0])
	if !ok {
		g.addTrait(p.lines[0] + ": " + p.lines[1])
		return
	}
	if g.current == nil || g.current.values[f] != "" {
		g.open(p.line)
	}
	g.current.values[f] = strings.Trim(p.lines[1], " ,")
}

// addLines takes a paragraph of inline blocks, each of which may run over several lines.
func (g *gatherer) addLines(p piece) {
	hasAC, started := false, false
	for i, line := range p.lines {
		line = strings.TrimSpace(line)
		label := labelPattern.FindStringIndex(line)
		opens := opensBlock.MatchString(line) || strings.HasSuffix(strings.ToUpper(line), "AC")
		nextOpens := i+1 < len(p.lines) && startsWith(opensBlock, p.lines[i+1])
		switch {
		case line == "":
		case label == nil && (nextOpens || !started):
			g.title, started = strings.TrimSuffix(line, ":"), false
		case !started || opens && hasAC:
			g.open(p.line + i)
			g.current.inline, started, hasAC = []string{line}, true, opens
		case titled.MatchString(line) && (label == nil || label[0] > 0) && !opens:
			g.addTrait(line)
		default:
			g.current.inline, hasAC = append(g.current.inline, line), hasAC || opens
		}
	}
}

func startsWith(pattern *regexp.Regexp, text string) bool {
	m := pattern.FindStringIndex(strings.TrimSpace(text))
	return m != nil && m[0] == 0
}

func (g *gatherer) addTrait(text string) {
	if g.current == nil {
		g.shared = withTrait(g.shared, text)
	} else {
		g.current.traits = withTrait(g.current.traits, text)
	}
}

// withTrait adds a trait. A monster's own words go before those that the page has under the same title.
func withTrait(traits []trait, text string) []trait {
	t := trait{strings.Trim(text, " ."), text}
	if m := titled.FindStringSubmatch(text); m != nil {
		t = trait{strings.TrimSpace(m[1]), m[2]}
	}
	i := slices.IndexFunc(traits, func(other trait) bool { return strings.EqualFold(other.title, t.title) })
	switch {
	case t.title == "" || len(traits) > MaxAttacks || strings.HasPrefix(strings.ToLower(t.text), "see main entry"):
	case i >= 0:
		traits[i].text = t.text + " " + traits[i].text
	default:
		traits = append(traits, t)
	}
	return traits
}

var sentenceEnd = regexp.MustCompile(`;|\.(?:\s+|$)`)

// cut splits an inline block into its fields. Sentences after the last are traits.
func (b *block) cut() error {
	text := strings.Join(strings.Fields(strings.Join(b.inline, " ")), " ")
	switch {
	case len(text) > MaxBlockBytes:
		return fmt.Errorf("a stat block is at most %d characters long", MaxBlockBytes)
	case len(hasHitDice.FindAllString(text, 2)) > 1 && len(opensBlock.FindAllString(text, 2)) > 1:
		return errors.New("two stat blocks run together here; start each on a line of its own")
	case text != "":
		title, values := splitFields(text)
		b.title, b.values = cmp.Or(title, b.title), values
	}
	for f := range fields {
		sentences := splitOutside(b.values[f], sentenceEnd)
		if f != special && len(sentences) > 0 {
			b.values[f], sentences = sentences[0], sentences[1:]
		}
		for _, sentence := range sentences {
			b.traits = withTrait(b.traits, sentence)
		}
	}
	return nil
}
