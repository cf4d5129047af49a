package roomkey

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/yamltree"
)

const (
	numberWords = `two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|` +
		`seventeen|eighteen|nineteen|twenty`
	diceWords = `\d{0,2}d\d{1,2}(?:[+-]\d{1,2})?|\d{1,2}[-–]\d{1,3}`
	counts    = diceWords + `|\d{1,3}|` + numberWords
)

var (
	mention = lazy.MustCompile(`(?i)\b(` + counts + `|a pair of|a dozen|an?|one)\s*[x×]?\s+(\pL[\pL -]*)`)
	// rolledCount is dice beside a monster's name, which a stat block would take for part of that.
	rolledCount = lazy.MustCompile(`(?i)\(\s*(` + diceWords + `)\s*\)|\b(` + diceWords + `)\s`)
	lifeless    = lazy.MustCompile(`(?i)\b(?:dead|corpses?|bod(?:y|ies) of|statues?|bones|skulls?|remains|carv\w+|` +
		`paint\w+|murals?|tapestr\w+|stuffed|tracks|depict\w+|shaped?|prisoners?|captives?|friendly)\b`)
	bullet     = lazy.MustCompile(`^[-*•▶]\s`)
	firstLabel = lazy.MustCompile(`(?i)\b(?:AC|armou?r class|HD|hit dice)\b`)
	startsWith = lazy.MustCompile(`^([\pL#][\pL .#/]{0,24}?)\s*(?::|\s[\d+-])`)
)

// numberOf reads digits or a number's word. Anything else is 1.
func numberOf(word string) int {
	word = strings.ToLower(word)
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	words := strings.Split(numberWords, "|")
	return cmp.Or(map[string]int{"a pair of": 2, "other": 2, "a dozen": 12}[word], slices.Index(words, word)+2)
}

// A stated is a monster whose stat line is in the room.
type stated struct {
	statblock.Block
	count string // if that is not the block's own
}

// takeBlocks parts a section into its stat lines and its prose.
func (r *reader) takeBlocks(s section) *passage {
	p := &passage{section: s}
	for paragraph := range strings.SplitSeq(s.body, "\n\n") {
		p.addProse(r.takeLines(p, r.takeBracketed(p, paragraph)))
	}
	return p
}

// takeBracketed takes stat lines that stand in brackets within a sentence, each with the words before it.
func (r *reader) takeBracketed(p *passage, paragraph string) string {
	var prose strings.Builder
	depth, opened, done := 0, 0, 0
	for i, letter := range paragraph {
		switch {
		case letter == '(':
			if depth++; depth == 1 {
				opened = i
			}
		case letter == ')' && depth > 0:
			depth--
			inside := strings.Join(strings.Fields(paragraph[opened:i+1]), " ")
			if depth > 0 || !firstLabel.MatchString(inside) || !statblock.LooksLikeBlock(inside) {
				continue
			}
			begins := done + nameBegins(paragraph[done:opened])
			r.addBlock(p, strings.Join(strings.Fields(paragraph[begins:opened]), " ")+" "+inside)
			prose.WriteString(paragraph[done:begins] + "… ")
			done = i + 1
		}
	}
	return prose.String() + paragraph[done:]
}

// nameBegins returns where a monster's number and name begin, at the end of some words.
func nameBegins(words string) (begins int) {
	if ends := sentenceEnd.FindAllStringIndex(words, -1); ends != nil {
		begins = ends[len(ends)-1][1]
	}
	if counted := leadingCount.FindAllStringIndex(words[begins:], -1); counted != nil {
		begins += counted[len(counted)-1][0]
	}
	return begins
}

var leadingCount = lazy.MustCompile(`(?i)\b(?:` + counts + `|an?|one|the)\s+\pL`)

// takeLines takes stat blocks that have lines of their own, with the lines that carry them on.
func (r *reader) takeLines(p *passage, paragraph string) string {
	var prose, block []string
	flush := func() {
		if block != nil {
			r.addBlock(p, strings.Join(block, "\n"))
			prose = append(prose, "")
		}
		block = nil
	}
	for line := range strings.SplitSeq(paragraph, "\n") {
		label := firstLabel.FindStringIndex(line)
		switch {
		case block != nil && carriesOn(block[len(block)-1], line):
			block = append(block, line)
		case label != nil && statblock.LooksLikeBlock(line):
			flush()
			begins := 0
			if ends := sentenceEnd.FindAllStringIndex(line[:max(label[0]-2, 0)], -1); ends != nil {
				begins = ends[len(ends)-1][1]
				prose = append(prose, line[:begins])
			}
			block = []string{line[begins:]}
			if last := len(prose) - 1; label[0] == 0 && last >= 0 && len(prose[last]) < 60 { // its name is above it
				block, prose = []string{prose[last], line}, prose[:last]
			}
		default:
			flush()
			prose = append(prose, line)
		}
	}
	flush()
	return strings.Join(prose, "\n")
}

func carriesOn(last, line string) bool {
	if m := startsWith.FindStringSubmatch(line); m != nil && statblock.IsLabel(m[1]) {
		return true
	}
	isCut := strings.ContainsAny(last[max(len(last)-1, 0):], ",;") ||
		strings.Count(last, "(") > strings.Count(last, ")")
	return line != "" && (isCut || bullet.MatchString(line) && !firstLabel.MatchString(line) ||
		!strings.HasSuffix(last, ".") && line[:1] != strings.ToUpper(line[:1]) || strings.ContainsAny(line[:1], "([") ||
		endsInLabel(last))
}

func endsInLabel(line string) bool { return statblock.IsLabel(line[strings.LastIndex(line, " ")+1:]) }

func (r *reader) addBlock(p *passage, block string) {
	count := ""
	head := firstLabel.FindStringIndex(block)[0]
	if m := rolledCount.FindStringSubmatch(block[:head]); m != nil {
		count, block = m[1]+m[2], strings.TrimSpace(strings.Replace(block, m[0], "", 1))
		block = strings.Replace(block, " :", ":", 1)
	}
	blocks, err := r.bestiary.System.Apart(r.bestiary.Lend, block, r.source)
	if err != nil {
		p.doubt("this stat line is left out, as %s: “%s”", causeOf(err), shorten(block))
		return
	}
	if blocks[0].OneOfSeveral && len(blocks) > 1 {
		p.doubt("%s comes in several sizes, and the first is taken", blocks[0].Name)
		blocks = blocks[:1]
	}
	for _, b := range blocks {
		p.stated = append(p.stated, stated{b, count})
	}
	r.blocks = append(r.blocks, blocks...)
}

func causeOf(err error) string {
	_, cause, _ := strings.Cut(err.Error(), ": ")
	return cmp.Or(cause, err.Error())
}

// foes returns a passage's monsters: those of its stat lines, and those that its prose counts.
func (r *reader) foes(p *passage) *yamltree.Node {
	foes := yamltree.NewList(fault.Place{}, "foes")
	foes.Layout.Block = true
	var named []string
	for i := range p.sentences {
		for _, m := range mentionsIn(p.sentences[i].left) {
			if member := r.mentioned(p, &p.sentences[i], m, &named); member != nil {
				foes.Items = append(foes.Items, member)
			}
		}
	}
	var own []*yamltree.Node
	for _, s := range p.stated {
		own = append(own, blockMember(s.Text, s.count))
		if len(s.Warnings) > 0 {
			p.doubt("check how %s was read: %s", s.Name, strings.Join(s.Warnings, "; "))
		}
		if len(s.NotSimulated) > 0 {
			p.doubt("not simulated for %s: %s", s.Name, strings.Join(s.NotSimulated, "; "))
		}
		if s.count == "" && s.Count == 1 && len(names.Singulars(s.Name)) > 0 && strings.HasSuffix(s.Name, "s") {
			p.doubt("no number was found for the %s, so there is one", s.Name)
		}
	}
	foes.Items = append(own, foes.Items...)
	return foes
}

func blockMember(block, count string) *yamltree.Node {
	member := yamltree.NewMap(fault.Place{}, "", text("statblock", block))
	member.Layout.Block = true
	if count != "" {
		member.Put(text("count", count))
	}
	return member
}

// A counted is a number, and the words after it.
type counted struct {
	number string
	words  []string
}

func mentionsIn(sentence string) (all []counted) {
	for {
		at := mention.FindStringSubmatchIndex(sentence)
		if at == nil {
			return all
		}
		words := strings.Fields(sentence[at[4]:min(at[5], at[4]+100)])
		all = append(all, counted{sentence[at[2]:at[3]], words[:min(len(words), 4)]})
		sentence = sentence[at[4]:]
	}
}

func (c counted) count() string {
	if strings.ContainsAny(c.number, "d-–") && strings.ContainsAny(c.number, "0123456789") {
		return c.number
	}
	return strconv.Itoa(numberOf(c.number))
}

func isCalled(b statblock.Block, name string) bool {
	return names.Index(name, []string{b.Name}) >= 0 || names.Index(b.Name, []string{name}) >= 0
}

// mentioned returns the member that some counted words name, or nil. named has those that the passage already has.
func (r *reader) mentioned(p *passage, s *sentence, c counted, named *[]string) *yamltree.Node {
	for skipped := range min(len(c.words), 2) { // as in "three hungry ghouls"
		for end := len(c.words); end > skipped; end-- {
			name := strings.ToLower(strings.Join(c.words[skipped:end], " "))
			own := slices.IndexFunc(p.stated, func(b stated) bool { return isCalled(b.Block, name) })
			other := slices.IndexFunc(r.blocks, func(b statblock.Block) bool { return isCalled(b, name) })
			listed := r.bestiary.Lend(name)
			if own < 0 && other < 0 && listed == nil {
				continue
			}
			if lifeless.MatchString(s.whole) && own < 0 {
				p.doubt("no foes are taken from “%s”", shorten(s.whole))
				s.left = ""
				return nil
			}
			s.use(c.number + " " + strings.Join(c.words[:end], " "))
			s.left = fighting.ReplaceAllString(s.left, "")
			switch key := names.Key(names.Plural(name)); {
			case own >= 0:
				if b := &p.stated[own]; b.count == "" && b.Count == 1 && c.count() != "1" {
					b.count = c.count()
				}
				return nil
			case names.Index(name, *named) >= 0 || slices.Contains(*named, key):
				p.doubt("the %s are counted once, though named again in “%s”", name, shorten(s.whole))
				return nil
			default:
				*named = append(*named, name, key)
			}
			if other >= 0 {
				p.doubt("“%s %s” has the stat line that the key gives elsewhere", c.number, name)
				return blockMember(r.blocks[other].Text, c.count())
			}
			p.doubt("“%s %s” has no stat line, so it is the bestiary's %s", c.number, name, listed.Name)
			return text("", c.count()+" "+name)
		}
	}
	return nil
}

// fighting is what goes without saying of foes.
var fighting = lazy.MustCompile(`(?i)\b(?:attacks?|lurks?|lurking|fights?|guards?|waits?|hides?|lives?|nests?)\b`)
