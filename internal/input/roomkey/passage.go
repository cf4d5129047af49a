package roomkey

import (
	"fmt"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
)

// A passage is a section while it is read.
type passage struct {
	section
	stated    []stated
	sentences []sentence // without the stat lines
	doubts    []string
}

// A sentence is as it was written, and what of it has not been understood.
type sentence struct{ whole, left string }

// use takes some words out of what is left.
func (s *sentence) use(words string) { s.left = strings.Replace(s.left, words, " ", 1) }

func (p *passage) doubt(format string, args ...any) {
	p.doubts = names.Add(p.doubts, fmt.Sprintf(format, args...))
}

var (
	sentenceEnd = lazy.MustCompile(`[.!?]["”]?(?:\s+|$)|\n\s*\n|\n\s*[-*•▶]\s`)
	shortened   = lazy.MustCompile(`(?i)\b(vs|ft|approx|no)\.`)
)

func (p *passage) addProse(prose string) {
	for _, words := range sentenceEnd.Split(shortened.ReplaceAllString(prose, "$1"), -1) {
		if words = strings.Join(strings.Fields(words), " "); words != "" {
			p.sentences = append(p.sentences, sentence{words, words})
		}
	}
}

var (
	measures = lazy.MustCompile(`(?i)\b\d+(?:\s*[x×]\s*\d+)?(?:['’′]|[ -](?:feet|foot|ft)\b)|` +
		`\b(?:room|area)s? \d+[a-z]?\b`)
	ruleWords = lazy.MustCompile(`(?i)\d|\b(?:sav(?:e|es|ing)|damage|attack\w*|poison\w*|trap\w*|surprise\w*|` +
		`ambush\w*|spells?|magic\w*|potions?|scrolls?|wands?|curse\w*|immune|paraly\w+|reinforce\w*|` +
		`lurks?|lurking|fights?|guards?|waits?|sleeps?|hides?|lairs?|lives?|nests?|worth|treasure|gems?|jewel\w*|` +
		`(?:ring|staff|rod|cloak|boots|amulet|helm|sword|gauntlets|girdle) of|` + numberWords + `)\b`)
)

// doubtTheRest lists the sentences that may matter, and of which some part was not understood.
func (p *passage) doubtTheRest() {
	for _, s := range p.sentences {
		if !ruleWords.MatchString(measures.ReplaceAllString(s.left, "")) {
			continue
		}
		if s.left == s.whole {
			p.doubt("not understood: “%s”", shorten(s.whole))
		} else {
			p.doubt("only partly understood: “%s”", shorten(s.whole))
		}
	}
}

func shorten(words string) string {
	const most = 160
	words = strings.Join(strings.Fields(words), " ")
	if letters := []rune(words); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return words
}
