package statblock

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// maxMarks bounds the search for one block's labels, so that reading stays in step with the length of the text.
const maxMarks = 80

// A cut is one block of a passage.
type cut struct {
	values     []labelled
	asides     []string // lines among the labels, with labels of their own that are not known
	end        int
	lineStarts int
	vertical   bool // it has a label on each line
	enclosed   bool // it stands in brackets
	runsOn     bool
}

type labelled struct {
	mark
	label, value string
}

func (c *cut) add(text string, m mark, end int) {
	c.values, c.end = append(c.values, labelled{m, text[m.start:m.end], text[m.end:end]}), end
	c.lineStarts += btoi(m.lineStart)
	c.vertical = c.lineStarts >= 3 && 2*c.lineStarts >= len(c.values)
}

// cutBlock takes labels from the first mark on, for as long as they belong to one block.
func cutBlock(text string, marks []mark) (c cut) {
	current, seen := marks[0], map[string]bool{marks[0].id(): true}
	limit, another := min(current.end+maxValueBytes, len(text)), false
	for _, m := range marks[1:min(len(marks), maxMarks)] {
		if m.start > limit {
			break
		}
		between := text[current.end:m.start]
		if c.isOnlyWord(current, m, between, seen[m.id()]) {
			continue
		}
		end, asides, ok := joinTo(between, current, m)
		if !ok || seen[m.id()] {
			limit, another = m.start, m.isCore() || m.lineStart
			break
		}
		c.add(text, current, current.end+end)
		c.asides = append(c.asides, asides...)
		current, seen[m.id()], limit = m, true, min(m.end+maxValueBytes, len(text))
	}
	rest := text[current.end:limit]
	end := valueEnd(rest, current.field)
	if another {
		end, c.runsOn = beforeTitle(rest, end)
	}
	c.add(text, current, current.end+end)
	c.enclosed = end < len(rest) && strings.IndexByte(")]", rest[end]) >= 0
	return c
}

func (c *cut) isOnlyWord(current, m mark, between string, seen bool) bool {
	marked := m.lineStart && (m.colon || m.shaped)
	switch {
	case depths(between)[len(between)] > 0 && !marked:
		return valueEnd(between, current.field) == len(between)
	case strings.Trim(between, " ") == "":
		return true
	case seen && m.field == hitDice && m.colon && has(between, `\d(?:-\d+|\+) $`): // "1-3 HD: 7"
		return true
	case seen:
		return !(marked && (m.colon || m.capital) || m.isCore() && m.shaped && !c.vertical)
	case current.field == special:
		return !m.lineStart && !(m.capital && (m.colon || m.afterStop))
	}
	return c.vertical && !m.lineStart && !m.colon && !m.capital
}

const filler = " \n.,;|" + bulletSign

// joinTo reports whether the next label belongs to the same block, and where the value before it ends.
func joinTo(between string, current, next mark) (end int, asides []string, ok bool) {
	end = valueEnd(between, current.field)
	gap := between[end:]
	trimmed := strings.Trim(gap, filler)
	switch {
	case strings.HasSuffix(strings.TrimRight(between, " "), ":"): // a title
		return 0, nil, false
	case trimmed == "":
		return end, nil, true
	case gap[0] == '\n' && !has(gap, `\n\n|\.\s|:`) && (!next.lineStart || has(gap, `[,;]\s*$`)) && isBalanced(between):
		return len(between), nil, true // the line was wrapped
	}
	asides = strings.FieldsFunc(trimmed, func(r rune) bool { return r == '\n' || string(r) == bulletSign })
	listed := !slices.ContainsFunc(asides, func(line string) bool {
		return !has(line, `^[^:.]{1,40}: \S|^[A-Z/ ]{4,} [A-Z]?[a-z\d]|^\d+$`) || nameLine.MatchString(line)
	})
	return end, asides, listed && current.lineStart && next.lineStart && gap[0] == '\n'
}

var (
	unfinished = regexp.MustCompile(`(?i)(?:[,+/×-]|\b(?:or|and|by|to|x|plus))$`)
	goesOn     = regexp.MustCompile(`^(?:[a-z(+/×\[]|\d+ ?[×x] |\d*d\d|[WPBS]\d)`)
)

// valueEnd returns where a value stops: at a full stop, a line that does not go on with it, or the block's closing bracket.
func valueEnd(text string, f field) int {
	depth, begun := 0, false
	for i := range len(text) {
		switch c := text[i]; {
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			if depth--; depth < 0 {
				return i
			}
		case c == '.' && depth == 0 && f != special && endsSentence(text, i):
			return i
		case c == '\n' && begun && endsLine(text[:i], text[i+1:], depth, f):
			return i
		}
		begun = begun || text[i] != ' ' && text[i] != '\n'
	}
	return len(text)
}

func endsLine(before, after string, depth int, f field) bool {
	last, next := before[max(len(before)-5, 0):], after[:min(len(after), 8)]
	wraps := f == attacks || f == damage || f == special || f == movement || f == saves
	switch {
	case strings.HasPrefix(after, "\n"):
		return true
	case depth > 0 || unfinished.MatchString(last) && !strings.HasSuffix(last, " -"):
		return false
	}
	return !strings.HasPrefix(next, "(") && !strings.HasPrefix(next, "[") && !(wraps && goesOn.MatchString(next))
}

var titleInTail = regexp.MustCompile(`^(?s:.*[\d)\]'"][,;]? |.*[,;] |\s*(?:[A-Z]{1,2}|Lawful|Neutral|Chaotic) )(\p{Lu}[^:,;]*)[:(]\s*$`)

// beforeTitle shortens a block's last value so that it leaves out the next block's title. It reports if the two cannot be parted.
func beforeTitle(rest string, end int) (_ int, runsOn bool) {
	body := strings.TrimRight(rest, filler)
	if line := strings.LastIndexByte(body, '\n'); line >= 0 && strings.TrimSpace(body[:line]) != "" && (line >= end || isBalanced(rest[:line])) {
		return min(end, line), false
	}
	if end < len(rest) || strings.Contains(rest[len(body):], "\n") {
		return end, false
	}
	if m := titleInTail.FindStringSubmatchIndex(rest); m != nil {
		return m[2], false
	}
	return end, true
}

// isBlock tells a stat block from a sentence that mentions an armour class.
func (c *cut) isBlock(before string, amidTables bool) bool {
	core := 0
	for _, v := range c.values {
		core += btoi(v.isCore())
	}
	if core == 0 || len(c.values) < 2 || has(c.values[0].value, `(?i)\b(?:and|with|or|to|of|is|are|have|has) *$`) && len(c.values) < 4 {
		return false
	}
	announced := c.values[0].lineStart || has(before[max(len(before)-3, 0):], `[:(\[-] ?$`)
	return len(c.values) >= 3 || announced && !amidTables
}

// splitLead parts the text before a block into what is done with and the words that lead up to it on its own line.
func splitLead(before string) (done, lead string) {
	start := strings.LastIndexByte(before, '\n') + 1
	if line := before[start:]; start > 1 && line != "" && has(line, `^[a-z(]`) && !strings.HasSuffix(line, ": ") {
		if above := strings.LastIndexByte(before[:start-1], '\n') + 1; above > 0 || !has(before, `^[\n.]`) {
			start = above // the sentence was wrapped
		}
	}
	for i := len(before) - 3; i > start; i-- {
		if endsSentence(before, i) || strings.IndexByte("!?", before[i]) >= 0 {
			start = i + 1
			break
		}
	}
	return before[:start], strings.TrimRight(strings.TrimLeft(oneLine(before[start:]), filler+"-)]"), filler+":([-")
}

var (
	plainTitle = regexp.MustCompile(`^(?:\d+ ?[x×]? )?(?:(?:[\p{Lu}(\d×x]\S*|of|the|de|von) ?){1,7}$`)
	lastPhrase = regexp.MustCompile(`(?i)^(?:.*\s)?(an?|the|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|\d+) ((?:\S+ ){0,3}\S+)$`)
)

const epithet = `\p{Lu}\S* (?:the|of) \p{Lu}\S*$`

// nameInSentence finds the name and the number in words such as "Here lurk three cave newts".
func nameInSentence(lead string) string {
	lead = strings.TrimSuffix(lead, ":")
	if _, after, ok := strings.Cut(lead, ": "); ok {
		lead = after
	}
	m, words := lastPhrase.FindStringSubmatch(lead), strings.Fields(lead)
	switch {
	case plainTitle.MatchString(lead) && (m == nil || m[1]+" "+m[2] != lead || numberWords[strings.ToLower(m[1])] < 2):
		return lead
	case has(lead, epithet):
		return find(lead, epithet)
	case m != nil && numberOrWord(m[1]) > 1:
		return itoa(numberOrWord(m[1])) + " " + m[2]
	case m != nil:
		return m[2]
	case len(words) <= 4:
		return strings.TrimPrefix(lead, "and ")
	}
	if proper := find(lead, `(?: \p{Lu}\S*)+$`); proper != "" {
		return proper[1:]
	}
	return strings.Join(words[len(words)-2:], " ")
}

func (c *cut) entry(lead string) *Entry {
	e := &Entry{Name: nameInSentence(lead)}
	if len(strings.Fields(lead)) > len(strings.Fields(e.Name))+1 {
		e.Guess("its name and number are taken from %.80q", lead)
	}
	if c.runsOn {
		e.Refuse(errors.New("two stat blocks run together here; start each on a line of its own"))
	}
	for _, v := range c.values {
		value := strings.Trim(oneLine(strings.ReplaceAll(v.value, bulletSign, "")), " |")
		if i := asideIn(value); i >= 0 && !c.vertical && v.field != special {
			value, c.asides = value[:i], append(c.asides, value[i+1:])
		}
		e.set(v.field, v.label, value)
	}
	for _, aside := range c.asides {
		if aside = Clean(aside); !e.takeUnlabelled(aside) && !has(aside, `^\d+$`) {
			e.addSpecial(aside)
		}
	}
	e.findUnlabelled()
	return e
}

// asideIn returns the place of a semicolon that ends an inline value, or -1.
func asideIn(value string) int {
	depth := depths(value)
	for i := range len(value) {
		if value[i] == ';' && depth[i] == 0 && !has(value[i+1:], `^ ?(?:\d|or )`) {
			return i
		}
	}
	return -1
}

var (
	bareDamage = regexp.MustCompile(`(?i)^(.*?[\d\])*])[,;]? ((?:\d*d\d+|\d+-\d+)(?:[-+/x×]\d*d?\d+)*(?: or by weapon| ?\+ ?[a-z]+)?)(?:[,;]? ([a-z]{1,2}\d\d?))?$`)
	bareClass  = regexp.MustCompile(`^(.*?[\d\])*"'])[,;]? ([A-Z][A-Za-z]{0,2} ?\d\d?)$`)
)

// takeUnlabelled reads a class and level, which stands for hit dice or else for saves.
func (e *Entry) takeUnlabelled(text string) bool {
	_, isClass := classAndLevel(text)
	switch {
	case !isClass:
		return false
	case e.values[hitDice] == "":
		e.values[hitDice] = text
	case e.values[saves] == "":
		e.values[saves] = text
	default:
		return false
	}
	return true
}

// findUnlabelled reads what terse blocks give with no label: damage, and a class and level.
func (e *Entry) findUnlabelled() {
	for _, f := range []field{armorClass, hitDice, hitPoints, movement} {
		if m := bareDamage.FindStringSubmatch(e.values[f]); m != nil && e.values[attacks]+e.values[damage] == "" {
			e.values[f], e.values[damage] = m[1], m[2]
			e.takeUnlabelled(m[3])
		} else if m := bareClass.FindStringSubmatch(e.values[f]); m != nil && e.takeUnlabelled(m[2]) {
			e.values[f] = m[1]
		}
	}
	if m := pattern(`^(.*?),? \(?([A-Za-z-]+ ?\d\d?)\)?$`).FindStringSubmatch(e.Name); m != nil && e.values[hitDice] == "" && e.takeUnlabelled(m[2]) {
		e.Name = m[1]
	}
}
