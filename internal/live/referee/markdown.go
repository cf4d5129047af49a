package referee

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/output/narrate"
	"github.com/riposte/riposte/internal/text/names"
)

// Markdown returns the referee's log of a fight, with its rules and its summary.
func Markdown(title string, rules Ruleset, board Board, log []Told) string {
	var b strings.Builder
	plain := narrate.Markdown
	fmt.Fprintf(&b, "# %s\n\nWe played %s.\n", plain(title), plain(rules.BaseName))
	list := func(heading string, items []string) {
		if len(items) > 0 {
			fmt.Fprintf(&b, "\n## %s\n\n- %s\n", heading, strings.Join(names.Map(items, plain), "\n- "))
		}
	}
	var house []string
	for _, r := range rules.Rules {
		if r.House {
			house = append(house, r.Title()+": "+r.Summary)
		}
	}
	list("House rules", house)
	list("To check", rules.Warnings)
	list("Not simulated", rules.NotSimulated)
	b.WriteString("\n## The start\n\n")
	for _, s := range log {
		for _, e := range s.Events {
			fmt.Fprintf(&b, cmp.Or(markdownForms[e.Kind], "- %s\n"), plain(e.Text))
		}
	}
	if s := board.Summary; s != nil {
		result := []string{s.Result, "It took " + names.Count(s.Rounds, "round") + "."}
		list("Summary", slices.Concat(result, s.Fates, s.Carried, s.Experience()))
	}
	return b.String()
}

var markdownForms = map[EventKind]string{
	RoundEvent:  "\n## %s\n\n",
	RulingEvent: "- *%s*\n",
	NoteEvent:   "- Note: %s\n",
	EndEvent:    "- **%s**\n",
}

var idBreaks = strings.NewReplacer("-", " ", "_", " ")

// Called returns the rule's name, which for an older step is its id in words.
func (r Rule) Called() string { return cmp.Or(r.Name, names.Sentence(idBreaks.Replace(r.ID))) }

// Title returns the rule's name with its settings.
func (r Rule) Title() string {
	var settings []string
	for _, name := range slices.Sorted(maps.Keys(r.Settings)) {
		settings = append(settings, idBreaks.Replace(name)+" "+r.Settings[name])
	}
	if len(settings) == 0 {
		return r.Called()
	}
	return r.Called() + " (" + strings.Join(settings, ", ") + ")"
}

// Experience words the experience points, with their working.
func (s *Summary) Experience() (lines []string) {
	for _, d := range s.Defeated {
		lines = append(lines, fmt.Sprintf("%d × %s, at %d XP each.", d.Count, d.Kind, d.Each))
	}
	total := fmt.Sprintf("%d XP for the foes defeated", s.XP)
	if s.Sharers > 1 && s.XP > 0 {
		total += fmt.Sprintf(": %d for each of the %d characters who lived", s.XPEach, s.Sharers)
	}
	return append(lines, total+".")
}
