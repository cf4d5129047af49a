package statblock

import (
	"cmp"
	"slices"
	"strings"
)

// How the columns of a pasted table get their names, and their own parts of the text below.

// headingsAbove takes a table's title and the headings of its columns off the end of the text above it.
func headingsAbove(text string, width int) (rest, title, headings string) {
	const mostLines, longest = 12, 100
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	from := len(lines)
	for from > 0 && len(lines)-from < mostLines {
		line := lines[from-1]
		isCapitals := func(line string) bool { return !has(line, `\p{Ll}{2}`) }
		if len(line) > longest || !has(line, `^\(?[\p{Lu}\d]`) || has(line, `[.!?"]$|: |\p{Ll}{2} \p{Ll}+ \p{Ll}`) ||
			from < len(lines) && isCapitals(lines[from]) && !isCapitals(line) || has(line, `\d ?\+\d+/hp`) {
			break
		}
		from--
	}
	rest, lines = strings.Join(lines[:from], "\n"), lines[from:]
	if len(lines) == 0 {
		return rest, "", ""
	}
	// Two words alone are more often one name than two.
	if len(lines) == 1 && len(strings.Fields(lines[0])) >= max(width, 3) && !strings.Contains(lines[0], ", ") {
		return rest, "", lines[0]
	}
	return rest, lines[0], strings.Join(lines[1:], "\n")
}

// partHeadings gives each column its words. Two words are one name if the description has them together.
func partHeadings(headings string, width int, below string) (parted []string, sure bool) {
	if cells := strings.Split(headings, cellSign); len(cells) == width {
		for _, cell := range cells {
			parted = append(parted, oneLine(cell))
		}
		return parted, true
	}
	headings = strings.ReplaceAll(strings.ReplaceAll(headings, cellSign, ""), "-\n", "-")
	words := splitOutside(headings, pattern(`\s+`))
	if len(words) < width {
		return make([]string, width), false
	}
	ending := words[len(words)-1] // as in CLAY GOLEM IRON GOLEM
	if strings.Count(" "+strings.Join(words, " "), " "+ending) != width {
		ending = ""
	}
	bonds, rest := make([]gap, len(words)-1), headings
	for i := range bonds {
		_, rest, _ = strings.Cut(rest, words[i])
		next := words[i+1]
		bonds[i] = gap{i, 4*btoi(strings.Contains(below, strings.ToLower(words[i]+" "+next))) +
			8*btoi(next[0] == '(' || has(words[i], `,$|^\d+$|^(?i:of|or|the|type)$`) || has(next, `^(?i:of|or|hd)$`)) +
			btoi(has(words[i], `^(?i:giant|great|greater|lesser|dire|cave|large|small|huge|young)$`)) +
			btoi(strings.HasPrefix(rest, "\n")) - 16*btoi(words[i] == ending)}
	}
	slices.SortStableFunc(bonds, func(a, b gap) int { return a.likelihood - b.likelihood })
	sure = len(words) == width || bonds[width-2].likelihood < bonds[width-1].likelihood
	breaks, from := bonds[:width-1], 0
	slices.SortFunc(breaks, func(a, b gap) int { return a.at - b.at })
	for _, b := range breaks {
		parted, from = append(parted, strings.Join(words[from:b.at+1], " ")), b.at+1
	}
	return append(parted, strings.Join(words[from:], " ")), sure
}

// nameColumns names each entry by its heading, with the table's title where the heading needs it.
func nameColumns(entries []*Entry, title, headings, below string) {
	below = strings.ToLower(oneLine(below[:min(len(below), maxBlockBytes/2)]))
	parted, sure := partHeadings(headings, len(entries), below)
	kind, _, _ := strings.Cut(title, ", ")
	standsAlone := slices.ContainsFunc(parted, func(heading string) bool { return strings.EqualFold(heading, title) })
	for i, e := range entries {
		e.column, e.Name = strings.ToLower(parted[i]), parted[i]
		full := parted[i] + " " + inverted.ReplaceAllString(title, "$2 $1")
		switch {
		case parted[i] == "" && hitDiceDiffer(entries):
			e.Name = cmp.Or(title, Unnamed) + " (" + find(e.values[hitDice], `^[^-+* ]*`) + " HD)"
		case parted[i] == "":
			e.Name = cmp.Or(title, Unnamed) + " (column " + itoa(i+1) + ")"
		case standsAlone || title == "" || strings.Contains(e.column, singular(strings.ToLower(kind))):
		case strings.Contains(below, strings.ToLower(full)):
			e.Name = full
		case strings.Contains(below, strings.ToLower(parted[i]+" "+kind)):
			e.Name = parted[i] + " " + kind
		default:
			e.Name = inverted.ReplaceAllString(title, "$2 $1") + " (" + parted[i] + ")"
		}
		if !sure && parted[i] != "" {
			e.Warn("the headings of its table ran together, so its name may be wrong: %.80q", oneLine(headings))
		}
	}
}

func hitDiceDiffer(entries []*Entry) bool {
	seen := map[string]bool{}
	for _, e := range entries {
		seen[find(e.values[hitDice], `^[^-+* ]*`)] = true
	}
	return len(seen) == len(entries)
}

// columnsNamed returns the entries whose headings are in a text. The longest heading goes first.
func columnsNamed(entries []*Entry, text string) (named []*Entry) {
	words := " " + strings.Join(pattern(`[\pL\d]+`).FindAllString(strings.ToLower(text), maxFeatures), " ") + " "
	longestFirst := slices.Clone(entries)
	slices.SortStableFunc(longestFirst, func(a, b *Entry) int { return len(b.column) - len(a.column) })
	for _, e := range longestFirst {
		heading := " " + strings.Join(pattern(`[\pL\d]+`).FindAllString(e.column, maxFeatures), " ")
		for _, ending := range []string{" ", "s ", "es "} {
			if e.column != "" && strings.Contains(words, heading+ending) {
				named, words = append(named, e), strings.Replace(words, heading+ending, " ", 1)
				break
			}
		}
	}
	return named
}
