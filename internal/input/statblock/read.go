// Package statblock reads stat blocks: from text, from keys with values, and from rows of cells.
//
// Reading has two steps. [InText], [InKeys] and [InRows] each find where the monsters are, and give an [Entry] for
// each: text under known labels, and features, which are abilities in the book's own words. [Entry.Monsters] then reads
// those with one grammar, which serves every book; a [System] settles only what is ambiguous. A feature that is
// recognised becomes an ability or a trait, and one that is in usual-words.yaml becomes a power, or background.
//
// Each guess is recorded, and so is each feature that fights do not simulate. [Written] is the way back.
package statblock

import (
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/fault"
)

// Limits on what is read.
const (
	maxBlockBytes = 20_000
	maxLineBytes  = 100_000
	maxLines      = 2_000_000
	MaxHitDice    = 200
	MaxHitPoints  = 10_000
	MaxAttacks    = sheet.MaxAttacks
	maxCount      = 2000
	maxFeatures   = 100
	maxValueBytes = 1500
)

// Read returns every monster in a document, or the first fault. A block with several hit dice gives a monster for each.
func (s System) Read(document string, place fault.Place) ([]sheet.Monster, error) {
	return s.ReadWith(nil, document, place)
}

// ReadWith is Read for blocks that may borrow powers.
func (s System) ReadWith(lender Lender, document string, place fault.Place) (all []sheet.Monster, err error) {
	entries, err := InText(document, place)
	if err != nil {
		return nil, err
	}
	for _, e := range entries {
		e.Lender = lender
		monsters, err := e.Monsters(s)
		if err != nil {
			return nil, err
		}
		all = append(all, monsters...)
	}
	return all, nil
}

// InText finds the stat blocks in plain text or Markdown.
func InText(document string, place fault.Place) ([]*Entry, error) {
	if strings.Count(document, "\n") > maxLines {
		return nil, place.Errorf("a text has at most %d lines", maxLines)
	}
	for line := range strings.Lines(document) { // the Markdown reader slows down on such lines
		if len(line) > maxLineBytes ||
			len(line)-len(strings.TrimLeft(line, "> ")) > maxFeatures && strings.Count(line, ">") > maxFeatures/2 {
			return nil, place.Errorf("a line is at most %d characters long, and quoted at most %d deep",
				maxLineBytes, maxFeatures/2)
		}
	}
	g := gatherer{place: place}
	document, g.lines = joinPages(document)
	g.gather(flatten(document))
	if len(g.entries) == 0 {
		const example = "Bog Lurcher: AC 6 [13], HD 3+1, Att 2 × claw (1d3), ML 9"
		return nil, place.Errorf("no stat block found. One looks like %q", example)
	}
	for _, e := range g.entries {
		e.oneOfSeveral = g.hasTables && len(g.entries) > 1
	}
	return g.entries, nil
}
