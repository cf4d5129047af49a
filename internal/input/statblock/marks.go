package statblock

import (
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

func startsAs(words string) *lazy.Regexp {
	return lazy.MustCompile(`(?i)^(?:[-+\[]? ?\.?[\d½¼]|` + words + `)`)
}

// shapes say how each field's value begins, which tells a label from the same word in a sentence.
var shapes = func() (shapes [unused + 1]*lazy.Regexp) {
	for f := range shapes {
		shapes[f] = startsAs(`n/a\b`)
	}
	shapes[armorClass] = startsAs(`no hit|can always|varies|usually|by arm|n/a`)
	shapes[hitDice] = startsAs(`special|varies|;`)
	shapes[attacks] = startsAs(`none|nil|special|(?:by )?weapon|[a-z]+(?: [a-z]+)? ?\(`)
	shapes[damage] = startsAs(`d\d+\b|by |weapon|special|none|nil\b`)
	shapes[thac0] = startsAs(`by |varies`)
	shapes[movement] = startsAs(`(?:fly|swim|burrow|climb) ?\d|none`)
	shapes[saves] = startsAs(`\(?[a-z]{1,2} ?\d|nh\b|nm\b|normal|as |by hd|see |varies|` +
		`(?:fighter|cleric|thief|magic.user|dwarf|elf|halfling)[: ]`)
	shapes[morale] = startsAs(`n/a|never|none|varies|special`)
	shapes[alignment] = lazy.MustCompile(`(?i)^(?:law|chao|neut|any\b|good|evil|[lnc][gne]?\b)`)
	shapes[size] = lazy.MustCompile(`(?i)^(?:tiny|small|medium|large|giant|huge|[tsmlhg]\b)`)
	shapes[special] = lazy.MustCompile(`(?i)^(?:nil|none)\b`)
	return shapes
}()

// A mark is a place in a text where a label may stand.
type mark struct {
	field
	key        string
	start, end int // end is past any colon
	colon      bool
	capital    bool
	lineStart  bool
	afterStop  bool // it follows a comma or the like
	announced  bool // it follows a colon or an opening bracket
	shaped     bool
}

// id is the same for two labels that one block cannot both have.
func (m mark) id() string {
	if m.field >= abilityScores {
		return m.key
	}
	return vocabulary[m.field]
}

func (m mark) mayOpen() bool {
	return m.isCore() || m.lineStart || m.announced || m.field == level || m.field == hitPoints
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9'
}

// wordAt returns the end of the word that starts here. # and % are words by themselves.
func wordAt(text string, start int) (end int) {
	if start < len(text) && (text[start] == '#' || text[start] == '%') {
		return start + 1
	}
	for end = start; end < len(text) && isWordByte(text[end]); {
		end++
	}
	return end
}

// labelAt returns the longest label that starts here, and its end, or 0.
func labelAt(text string, start int) (key string, end int) {
	sofar := ""
	for at := start; ; {
		to := wordAt(text, at)
		word := strings.ToLower(text[at:to])
		if bare := strings.TrimRight(word, "0123456789"); !openings[sofar+word] && len(sofar+bare) > 1 { // AC5
			word, to = bare, at+len(bare)
			// D1-6
		} else if sofar == "" && at < len(text) && text[at] == 'D' &&
			has(text[at:min(at+6, len(text))], `^D\d\d?[-d]\d`) {
			word, to = "d", at+1
		}
		sofar += word
		if word == "" || !openings[sofar] {
			return key, end
		}
		if f, ok := labels[sofar]; ok && f <= unused {
			key, end = sofar, to
		}
		for at = to; at < min(to+2, len(text)) && strings.IndexByte(" ./\n", text[at]) >= 0; {
			at++
		}
	}
}

// marksIn finds the labels of a text, leaving out those that read as words of a sentence.
func marksIn(text string) (marks []mark) {
	before, lineStart := byte(0), true
	for at := 0; at < len(text); {
		next := max(wordAt(text, at), at+1)
		if length := scoresAt(text, at, before); length > 0 {
			marks = append(marks, mark{field: abilityScores, start: at, end: at, lineStart: lineStart, afterStop: true,
				capital: true, colon: true, shaped: true})
			next = at + length
		} else if key, end := labelAt(text, at); end > 0 && (at == 0 || text[at-1] < 0x80) {
			m := mark{
				field:     labels[key],
				key:       key,
				start:     at,
				end:       end,
				lineStart: lineStart,
				afterStop: strings.IndexByte(",;|.", before) >= 0,
				announced: strings.IndexByte(":([", before) >= 0,
			}
			if m.read(text) {
				marks, next = append(marks, m), m.end
			}
		}
		if c := text[next-1]; c != ' ' && c != bulletSign[0] {
			before, lineStart = c, c == '\n'
		}
		at = next
	}
	return marks
}

var labelTail = lazy.MustCompile(`^(?:\(s\))?\.?( ?[:=])?`)

// read fills in what surrounds the label, and reports whether it may be one.
func (m *mark) read(text string) bool {
	written, tail := text[m.start:m.end], labelTail.FindStringSubmatch(text[m.end:min(m.end+6, len(text))])
	m.end += len(tail[0])
	m.colon, m.capital = tail[1] != "", written[0] < 'a'
	value := strings.TrimLeft(text[m.end:min(m.end+40, len(text))], " \n")
	m.shaped = shapes[m.field].MatchString(value)
	short, shouted := len(m.key) <= 3 || m.key[0] == '#', written == strings.ToUpper(written)
	switch {
	case !m.colon && shouted && has(text[m.end:min(m.end+4, len(text))], `^/[A-Z]{3}`): // half of some other label
		return false
	case m.key == "d":
		return m.colon || m.shaped && (m.capital || m.afterStop) ||
			m.capital && m.afterStop && has(text[m.end:min(m.end+4, len(text))], `^ [a-z]{3}`)
	case m.colon || m.shaped:
		return true
	case m.field == hitPoints || m.field == level || value == "" || strings.IndexByte(",;.)", value[0]) >= 0:
		return false
	case short && (m.field == attacks || m.field >= special && shouted):
		return true
	}
	return m.lineStart && (shouted || strings.Contains(written, " ") && m.capital) ||
		m.afterStop && (short || shouted || m.capital && m.field <= special) ||
		m.announced && short && m.capital
}

// LooksLikeBlock reports whether a text holds a stat block, and is not just a name.
func LooksLikeBlock(text string) bool {
	for _, m := range marksIn(debris.Replace(text)) {
		if m.isCore() && m.shaped {
			return true
		}
	}
	return strings.Contains(text, "\n")
}
