package statblock

import (
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

// What a book's pages leave in a text that is copied from them.

// cellSign stands for the tabs between the cells of a table with a column for each monster.
const cellSign = "\ue001"

var (
	runningHead = lazy.MustCompile(`^(?:[-=]* ?(?i:page) \d+(?: of \d+)? ?[-=]*|` +
		`\d{1,3} [|•·] \P{Ll}{6,}|\P{Ll}{6,} [|•·] \d{1,3}|` +
		`(?:\d{1,3} +(?:[|•·] )?)?(?:CHAPTER|PART|APPENDIX|BOOK) \w+\b\P{Ll}*|` +
		`\d{1,3} +(?:[|•·] )?(?:Chapter|Part|Appendix|Book) \w+\b[^.]{0,50}|` +
		`(?:Chapter|Part|Appendix|Book) \w+\b[^.]{0,50} \d{1,3})$`)
	labelledLine = lazy.MustCompile(`^[A-Z][\w ./]{1,20}: `)
	markup       = lazy.MustCompile(`\x1b\[[\d;]*m|\[\]\{#[^{}\n]*\}|\{(?:width|` +
		`height)="[^{}]*\}`) // a terminal's, Pandoc's
	cellBreak  = lazy.MustCompile(`\s*\t\s*| {3,}`)
	brokenWord = lazy.MustCompile(`([a-z]) -(\n[a-z])`)
)

// joinPages takes out running heads, and the blank lines within a value. It returns the number that each line had.
func joinPages(document string) (joined string, numbers []int) {
	document = markup.ReplaceAllStringFunc(document, func(found string) string {
		return strings.Repeat("\n", strings.Count(found, "\n"))
	})
	lines := strings.Split(strings.NewReplacer("\r", "", "\f", "\n", cellSign, "").Replace(document), "\n")
	var kept []string
	afterHead, inFence, last := false, false, -1 // last is the latest kept line that is not blank
	for i, line := range lines {
		bare := strings.TrimSpace(line)
		inFence = inFence != strings.HasPrefix(bare, "```")
		switch {
		case inFence:
		case bare == "" && afterHead:
			continue
		case len(bare) < 100 && runningHead.MatchString(bare) && !LooksLikeBlock(bare):
			kept, numbers, afterHead = kept[:last+1], numbers[:last+1], true
			continue
		case bare != "" && last >= 0 && last < len(kept)-1 && goesOnBelow(kept[last], bare):
			kept, numbers = kept[:last+1], numbers[:last+1]
		case strings.Contains(bare, "\t") || strings.Contains(bare, "   ") && !strings.Contains(bare, "|"):
			line = markCells(line, lines[min(i+1, len(lines)-1)])
		}
		if bare != "" {
			last = len(kept)
		}
		kept, numbers, afterHead = append(kept, line), append(numbers, i+1), false
	}
	kept, numbers = tableRosters(kept, numbers)
	return brokenWord.ReplaceAllString(strings.Join(kept, "\n"), "$1-$2"), numbers
}

// goesOnBelow reports whether a line's value is finished only by the next, though a blank line is between them.
func goesOnBelow(line, next string) bool {
	if line = strings.TrimSpace(line); !labelledLine.MatchString(line) || labelledLine.MatchString(next) {
		return false
	}
	return !isBalanced(line) || strings.HasPrefix(next, "(") || has(line, `(?:[,+]| or| and)$`)
}

// markCells keeps the tabs of a row that has a label and several values, or of the headings above such a row.
func markCells(line, below string) string {
	cells := cellBreak.Split(strings.TrimSpace(line), -1)
	for _, cell := range cells[1:] {
		if f, ok := fieldOf(cell); ok && f < special {
			return line
		}
	}
	if IsLabel(cells[0]) {
		return cells[0] + " " + strings.Join(cells[1:], " "+cellSign+" ")
	}
	if row := cellBreak.Split(strings.TrimSpace(below), 2); len(row) == 2 && IsLabel(row[0]) {
		return strings.Join(cells, " "+cellSign+" ")
	}
	return line
}
