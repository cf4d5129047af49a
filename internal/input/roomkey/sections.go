package roomkey

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/names"
)

// A section is a room, an entry of a table, or what comes before them.
type section struct {
	name, body string
	line       int
	faces      int // of its table's die
}

// sections are the parts of a key.
type sections struct {
	preface, wanderingTitle section
	rooms, wandering        []section
}

var (
	// numbered is a line's marks, its word for a room, its number and letter, its stop, and the rest.
	numbered = lazy.MustCompile(`(?i)^(#*)\s*(?:(room|area|location|cave)\s+)?(\d{1,4})([a-z]?)` +
		`(?:\s*([.):—–]|-\s)\s*|\s+|$)(.*)$`)
	newLevel       = lazy.MustCompile(`(?i)^#*\s*(?:the )?(?:dungeon |\w+ )?level\b.{0,40}$`)
	wanderingTitle = lazy.MustCompile(`(?i)^#*\s*(?:wandering monsters?|random encounters?)\b`)
	tableEntry     = lazy.MustCompile(`^\|?\s*(\d{1,2})(?:[-–](\d{1,2}))?(?:[.):]\s*|\s*\|\s*|\s+)(.+?)[\s|]*$`)
	titleEnd       = lazy.MustCompile(`[.:!]\s|[.:!]$|\s[—–-]\s|\s\(`)
	emphasis       = lazy.MustCompile(`\*\*([^*\n]*[^*\s][.:]?)\*\*|__`)
)

// A heading is a line that may begin a room.
type heading struct {
	number        int
	letter, title string
	isMarked      bool // as a heading, or with a word such as Room
	hasStop       bool
}

func headingOf(line string) (h heading, ok bool) {
	m := numbered.FindStringSubmatch(line)
	if m == nil || m[5] != "" && m[6] != "" && m[6][0] >= '0' && m[6][0] <= '9' && !strings.Contains(line, m[5]+" ") {
		return h, false // the second is such as 2.5 or 1–6
	}
	h.number, _ = strconv.Atoi(m[3]) // they are digits
	h.letter, h.title = strings.ToLower(m[4]), m[6]
	h.isMarked, h.hasStop = m[1] != "" || m[2] != "" && (m[5] != "" || isTitle(m[6])), m[5] != ""
	return h, true
}

// isTitle reports whether words with no stop before them are a room's name, and not such as "4 orcs sit here."
func isTitle(words string) bool {
	return len(words) < 50 && !strings.ContainsAny(words, ".:(") && words[:min(len(words), 1)] ==
		strings.ToUpper(words[:min(len(words), 1)])
}

// A splitter goes through a key line by line.
type splitter struct {
	sections
	onlyMarked bool    // the key marks its rooms, so plain numbers are lists
	last       heading // of the last room
	listed     int     // the number of the line before, if that is of a list within a room
	inTable    bool
	open       *section
}

func split(key string) sections {
	lines := strings.Split(emphasis.ReplaceAllString(key, "$1"), "\n")
	s := &splitter{}
	s.open = &s.preface
	for i := range lines {
		lines[i] = strings.TrimSpace(strings.ReplaceAll(lines[i], "\u00a0", " "))
	}
	marked := slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		h, _ := headingOf(line)
		return !h.isMarked
	})
	s.onlyMarked = len(marked) > 1
	var body strings.Builder
	for i, line := range lines {
		was := s.open
		begun, rest := s.take(line, i+1)
		if begun != nil {
			was.body += body.String()
			body.Reset()
			s.open = begun()
		}
		body.WriteString(rest + "\n")
	}
	s.open.body += body.String()
	return s.sections
}

// take returns a line's text, and if it begins a section, a function that adds that.
func (s *splitter) take(line string, number int) (begin func() *section, rest string) {
	add := func(to *[]section, begun section) func() *section {
		return func() *section {
			*to = append(*to, begun)
			return &(*to)[len(*to)-1]
		}
	}
	h, isNumbered := headingOf(line)
	entry := tableEntry.FindStringSubmatch(line)
	switch {
	case wanderingTitle.MatchString(line) && s.wandering == nil && !strings.HasSuffix(line, ","):
		s.inTable, s.wanderingTitle = true, section{name: "Wandering monsters", line: number}
		return func() *section { return &s.wanderingTitle }, line
	case s.inTable && entry != nil && !h.isMarked && s.continuesTable(entry):
		first, _ := strconv.Atoi(entry[1]) // they are digits
		s.listed, _ = strconv.Atoi(cmp.Or(entry[2], entry[1]))
		words := strings.ReplaceAll(entry[3], "|", " ")
		return add(&s.wandering, section{line: number, faces: s.listed - first + 1}), words
	case newLevel.MatchString(line) && !statblock.LooksLikeBlock(line):
		s.last, s.listed = heading{}, 0
		return nil, ""
	case !isNumbered:
		if line == "" && !s.inTable {
			s.listed = 0
		}
		return nil, line
	case !s.beginsRoom(h):
		return nil, line
	}
	s.last, s.listed, s.inTable = h, 0, false
	name, rest := nameOf(h, len(s.rooms)+1)
	return add(&s.rooms, section{name: name, line: number}), rest
}

// continuesTable reports whether a numbered line is the next entry, which a room that follows the table is not.
func (s *splitter) continuesTable(entry []string) bool {
	first, _ := strconv.Atoi(entry[1]) // they are digits
	if s.wandering == nil {
		return first <= 2 && mention.MatchString(entry[3]) || statblock.LooksLikeBlock(entry[3])
	}
	return first == s.listed+1
}

func (s *splitter) beginsRoom(h heading) bool {
	isLater := cmp.Or(h.number-s.last.number, cmp.Compare(h.letter, s.last.letter)) > 0
	switch {
	case h.isMarked:
		return true
	case s.onlyMarked:
		return false
	case !h.hasStop:
		return h.number == s.last.number+1 && h.title != "" && isTitle(h.title)
	case !s.inTable && s.last.number > 0 && h.letter == "" && h.number == s.listed+1 && (s.listed > 0 || !isLater):
		s.listed++
		return false
	}
	return isLater
}

// nameOf returns a room's name, and the rest of its line. The name has the key's number if that is not its place.
func nameOf(h heading, place int) (name, rest string) {
	const longest = 45
	label := strconv.Itoa(h.number) + h.letter
	title, rest := h.title, ""
	if at := titleEnd.FindStringIndex(title); at != nil {
		title, rest = title[:at[0]], strings.TrimLeft(title[at[0]:], ".:! —–-")
	}
	if title == "" || len([]rune(title)) > longest || mention.MatchString(title) && !isTitle(title) ||
		strings.HasPrefix(rest, "(") && statblock.LooksLikeBlock(rest) || leadsWithNumber.MatchString(title) {
		return "Room " + label, h.title
	}
	if title == strings.ToUpper(title) {
		title = names.Sentence(strings.ToLower(title))
	}
	if label != strconv.Itoa(place) {
		title += " (" + label + ")"
	}
	return title, rest
}

var leadsWithNumber = lazy.MustCompile(`(?i)^(?:` + counts + `)\s`)
