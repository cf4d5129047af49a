package statblock

import (
	"slices"
	"strings"
)

// A book's table with a row for each monster is pasted with only spaces between its cells.

// rosterHeader returns the labels of a line such as "Beasts HD AC Atk. Dmg. Move ML", or nil.
func rosterHeader(line string) (headings []string) {
	const fewest, longest = 5, 150
	if len(line) > longest || strings.ContainsAny(line, "|,;:") || !strings.Contains(line, "AC") {
		return nil
	}
	words, core := strings.Fields(line), 0
	for _, word := range slices.Backward(words) {
		label, _ := labelOf(word)
		f, ok := fieldOf(label)
		if !ok || f == monsterName {
			break
		}
		headings, core = slices.Insert(headings, 0, word), core+btoi(f.isCore())
	}
	if len(headings) < fewest || core < 2 || has(strings.Join(words[:len(words)-len(headings)], " "), `\d`) {
		return nil
	}
	return headings
}

// rosterRow parts a line into a name and a cell for each heading, or returns nil if they do not come out so.
func rosterRow(line string, headings []string) []string {
	var cells []string
	for _, word := range splitOutside(line, pattern(`\s+`)) {
		if last := len(cells) - 1; last > 0 && has(word, `^(?:[x×]\d$|[(\[])`) && has(cells[last], `\d`) {
			cells[last] += " " + word
		} else {
			cells = append(cells, word)
		}
	}
	nameWords := len(cells) - len(headings)
	if nameWords < 1 || strings.Contains(line, "|") {
		return nil
	}
	for i, heading := range headings {
		if f, ok := fieldOf(heading); ok && f.isCore() && !shapes[f].MatchString(cells[nameWords+i]) {
			return nil
		}
	}
	return append([]string{strings.Join(cells[:nameWords], " ")}, cells[nameWords:]...)
}

// tableRosters writes each such table as Markdown's. It keeps the number of each line.
func tableRosters(lines []string, numbers []int) (written []string, renumbered []int) {
	var headings []string
	write := func(i int, texts ...string) {
		for _, text := range texts {
			written, renumbered = append(written, text), append(renumbered, numbers[i])
		}
	}
	asRow := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
	for i, line := range lines {
		if found := rosterHeader(line); found != nil && i+1 < len(lines) && rosterRow(lines[i+1], found) != nil {
			headings = found
			write(i, "", asRow(append([]string{"Name"}, found...)), strings.Repeat("|-", len(found)+1)+"|")
		} else if headings == nil {
			write(i, line)
		} else if cells := rosterRow(line, headings); cells != nil {
			write(i, asRow(cells))
		} else if has(line, `^[^|.]*\d[^|.]* [^|.]*\d[^|.]* [^|.]*\d[^|]*$`) { // it is refused, and not lost
			write(i, asRow([]string{line, "?"}))
		} else {
			headings = nil
			write(i, "", line)
		}
	}
	return written, renumbered
}
