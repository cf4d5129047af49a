package statblock

import (
	"cmp"
	"html"
	"strconv"
	"strings"
	"sync"

	"github.com/riposte/riposte/internal/text/lazy"
)

var debris = strings.NewReplacer(
	"’",
	"'",
	"‘",
	"'",
	"′",
	"'",
	"´",
	"'",
	"“",
	`"`,
	"”",
	`"`,
	"″",
	`"`,
	"−",
	"-",
	"–",
	"-",
	"—",
	"-",
	"‑",
	"-",
	"‐",
	"-",
	"\u00a0",
	" ",
	"\u2009",
	" ",
	"\u202f",
	" ",
	"\t",
	" ",
	"\f",
	"\n",
	"\r",
	"",
	bulletSign,
	"",
	"\u200e",
	"",
	"\u200f",
	"",
	"\u200b",
	"",
	"\u00ad",
	"",
	"\ufeff",
	"",
	"▶",
	"- ",
	"•",
	"- ",
	"☐",
	"",
	"□",
	"",
	"❏",
	"",
	"⁄",
	"/",
	"ﬁ",
	"fi",
	"ﬂ",
	"fl",
	"ﬀ",
	"ff",
	"Ø",
	"0",
	`\minus `,
	"-",
	`\minus`,
	"-",
	`\half`,
	"½",
)

var (
	wikiLink    = lazy.MustCompile(`\[\[(?:[^\[\]|\n]*\|)?([^\[\]|\n]*)\]\]`)
	webLink     = lazy.MustCompile(`\[([^\[\]\n]*)\]\((?:/|https?:|#)[^)\n]*\)`)
	lineTag     = lazy.MustCompile(`(?i)<br ?/?>|</(?:p|tr|li|div|h\d)>`)
	cellTag     = lazy.MustCompile(`(?i)</t[dh]>\s*`)
	otherTag    = lazy.MustCompile(`(?i)</?[a-z][^<>]*>`)
	boldWords   = lazy.MustCompile(`\*\*(\w[^*\n]*)\*\*`)
	unprintable = lazy.MustCompile(`\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\x{e001}]`)
)

// withoutHTML takes the tags off a text, and keeps its lines.
func withoutHTML(text string) string {
	if strings.Contains(text, "<") {
		text = otherTag.ReplaceAllString(lineTag.ReplaceAllString(cellTag.ReplaceAllString(text, " "), "\n"), "")
	}
	return debris.Replace(html.UnescapeString(text))
}

// Clean returns a value on one line, without the debris of PDFs, HTML and Markdown.
func Clean(value string) string {
	value = withoutHTML(value)
	if strings.Contains(value, "[[") || strings.Contains(value, "](") || strings.Contains(value, "**") {
		value = boldWords.ReplaceAllString(webLink.ReplaceAllString(wikiLink.ReplaceAllString(value, "$1"), "$1"), "$1")
	}
	value = oneLine(unprintable.ReplaceAllString(strings.ReplaceAll(value, "`", "'"), ""))
	if inner, wrapped := strings.CutSuffix(value, " -"); wrapped {
		value = strings.TrimPrefix(inner, "- ")
	}
	return strings.TrimSuffix(strings.Trim(value, " ,;|"), " /")
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// patterns holds the package's small regular expressions, compiled once.
var patterns sync.Map

func pattern(source string) *lazy.Regexp {
	compiled, ok := patterns.Load(source)
	if !ok {
		compiled, _ = patterns.LoadOrStore(source, lazy.MustCompile(source))
	}
	return compiled.(*lazy.Regexp)
}

func has(text, source string) bool { return pattern(source).MatchString(text) }

// find returns the first group of the first match that took part, or the whole match if it has no groups.
func find(text, source string) string {
	m := pattern(source).FindStringSubmatch(text)
	if len(m) > 1 {
		return cmp.Or(m[1:]...)
	}
	return cmp.Or(m...)
}

func number(digits string) int {
	n, _ := strconv.Atoi(strings.ReplaceAll(digits, " ", ""))
	return max(min(n, 1e8), -1e8) // past every limit, and too small to overflow
}

var numberWords = map[string]int{
	"a":      1,
	"an":     1,
	"one":    1,
	"once":   1,
	"two":    2,
	"twice":  2,
	"three":  3,
	"four":   4,
	"five":   5,
	"six":    6,
	"seven":  7,
	"eight":  8,
	"nine":   9,
	"ten":    10,
	"eleven": 11,
	"twelve": 12,
	"twenty": 20,
}

func numberOrWord(text string) int { return cmp.Or(numberWords[strings.ToLower(text)], number(text)) }

// isBlank reports whether a value only says that there is none.
func isBlank(value string) bool { return has(value, `(?i)^(?:-*|none|nil|n/a|no|standard|0%?)\.?$`) }
