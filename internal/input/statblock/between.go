package statblock

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

// The text between one block and the next: features, description, and the headings that say whose they are.

var (
	contentsLine = lazy.MustCompile(`^\d+(\.\d+)* \D`)
	nameLine     = lazy.MustCompile(`(?i)^(?:name|monster|creature): *(.+)$`)
	rolledHP     = lazy.MustCompile(`(?i)\[hit points: ([\d, ]+)\]`)
)

// readBetween takes the text after one block and before the next: features, description and perhaps a title.
func (g *gatherer) readBetween(text string, after cut, beforeBlock bool) {
	if m := rolledHP.FindStringSubmatch(text); m != nil && after.values != nil && g.current[0].values[hitPoints] == "" {
		g.current[0].values[hitPoints], text = m[1], text[strings.Index(text, m[0])+len(m[0]):]
	}
	text, title := cutTitle(text, after.values != nil, beforeBlock)
	for i, paragraph := range strings.Split(text, "\n\n") {
		paragraph = strings.Trim(paragraph, "\n .,;)]|")
		item, isBullet := strings.CutPrefix(paragraph, bulletSign)
		switch {
		case i == 0 && after.values != nil && !after.vertical && !after.enclosed:
			for _, lines := range splitAtTitles(paragraph) {
				g.current[0].addSpecial(lines)
			}
		case isBullet && !contentsLine.MatchString(item) && !after.enclosed &&
			(g.hasTables || g.current != nil || titled.MatchString(item)):
			g.addFeature(item)
		case !isBullet:
			g.readParagraph(paragraph, after)
		}
	}
	if title != "" {
		g.title, g.headed = title, false
	}
}

func (g *gatherer) readParagraph(text string, after cut) {
	groups := splitAtTitles(text)
	for _, lines := range groups {
		switch {
		case g.current != nil && after.vertical && isHeading(lines) && (len(groups) > 1 || g.columns != nil):
			g.beginPart(lines)
		case g.addToColumn(lines):
		case g.current == nil && onlyDescribes(lines):
		case titled.MatchString(lines) && !after.enclosed && (g.hasTables || g.current != nil):
			g.addFeature(lines)
		case isTitle(lines) && !g.hasTables && !g.headed && !g.hasFences:
			g.title = lines
			for _, e := range g.current { // it may as well be a short sentence
				if after.vertical && strings.Count(lines, " ") > 2 {
					e.addProse(lines)
				}
			}
		case after.values == nil || after.vertical:
			for _, e := range g.current {
				e.addProse(lines)
			}
		}
	}
}

// onlyDescribes reports whether a text with a colon is a sentence of description, and no feature with a title.
func onlyDescribes(text string) bool {
	return has(text, `^(?:[^ :.]+ ){2}[^:.]*:`) && !has(strings.ToLower(text), fightWords+`|immun`)
}

// sectionWords head a part of one monster's description.
const sectionWords = `(?i)^(?:special|immunit|resist|combat|descri|language|treasure|ecology|habitat|tactics|` +
	`surprise|` +
	`abilities|spell|notes?\b)`

// beginPart follows a heading in a description. It may name one column, or begin something else altogether.
func (g *gatherer) beginPart(heading string) {
	isOwn := func(e *Entry) bool { return mentions(strings.ToLower(heading), strings.ToLower(e.Name)) > 0 }
	switch named := columnsNamed(g.columns, heading); {
	case named != nil:
		g.current = named
	case has(heading, sectionWords) || has(heading, `\p{Ll}`):
	case !slices.ContainsFunc(g.current, isOwn):
		g.title, g.columns = heading, nil
		g.current = []*Entry{} // and not nil, for then what follows would be shared by all
	case g.columns != nil:
		g.current = g.columns
	}
}

// addToColumn gives a feature or a paragraph to the columns that its title or first words name, if there are any.
func (g *gatherer) addToColumn(text string) bool {
	t := featureOf(text)
	named := columnsNamed(g.columns, t.title)
	if !titled.MatchString(text) || named == nil {
		return false
	}
	title, remarks := cutBrackets(t.title)
	for _, e := range named {
		if remarks == nil && mentions(strings.ToLower(e.Name), strings.ToLower(title)) > 1 {
			e.addProse(t.text)
		} else {
			e.AddFeature(title, t.text)
		}
	}
	return true
}

const titleWords = `\p{Lu}[\pL'-]+(?: (?:[\p{Lu}(+\d][\pL\d'/)-]*|to|as|of|and|the|in|from|by|on|with)){0,4}`

var (
	// runIn is a title that has a full stop in place of a colon.
	runIn = lazy.MustCompile(`^(?:(?:Melee |Missile |Special )?Attack: )?(` + titleWords + `)\. ([\p{Lu}\d+])`)
	heads = lazy.MustCompile(`^` + strings.Replace(titleWords, `(?: (?:`, `(?:,? (?:`, 1) + `$`)
)

func isHeading(line string) bool { return len(line) <= 50 && heads.MatchString(line) }

// splitAtTitles joins a paragraph's lines, and parts them at each heading and before each line with a title.
func splitAtTitles(paragraph string) (groups []string) {
	var group []string
	lines, inRunIn := strings.Split(paragraph, "\n"), false
	for i, line := range lines {
		line = strings.TrimPrefix(line, "+ ")
		afterEnd := i == 0 || has(lines[i-1], `^$|[.!?)"]$`) || isHeading(lines[i-1])
		if afterEnd && !abbreviation.MatchString(find(line, `^[^.]*`)) {
			inRunIn = runIn.MatchString(line) || inRunIn && !isHeading(line)
			line = runIn.ReplaceAllString(line, "$1: $2")
		}
		hasTitle := has(line, `^[A-Z][^:.]{0,40}:`) && (afterEnd || !inRunIn)
		isHead := afterEnd && isHeading(line) && i+1 < len(lines) && has(lines[i+1], `^\p{Lu}`)
		if (isHead || hasTitle) && group != nil {
			groups, group = append(groups, strings.Join(group, " ")), nil
		}
		if isHead {
			groups = append(groups, line)
		} else {
			group = append(group, line)
		}
	}
	return append(groups, strings.Join(group, " "))
}
