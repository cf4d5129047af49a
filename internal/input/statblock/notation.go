package statblock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/names"
)

// A notation is how one game's stat blocks differ from the usual. It is data: the steps in this file put a block in
// the usual form, and the one grammar then reads it.
type notation struct {
	system  System
	title   string
	aliases []string // as names.Key spells them

	// Where it is found.
	printed   string    // a pattern that its running text has, and no other game's
	spellings []rewrite // put such a text under labels. They keep its line breaks
	tally     tally
	signs     []sign

	// What its numbers mean.
	armour     scale // gives descending armour class
	pace       int   // feet a turn for each foot of its movement
	singleSave bool
	nerve      nerve
	onlyHP     bool // it may have hit points in place of hit dice
	// listsDescription says that its description is a list, of which only some items bear on a fight.
	listsDescription bool
	rewrites         []rewrite
	guesses          []string // for every block
}

// A rewrite replaces what a pattern finds, in a text or in one field of a block. Its guess may quote the old value.
type rewrite struct {
	field
	from, to string
	guess    string
}

// A sign shows which game a block is from: a label that it has, a form that one of its values has, or both.
type sign struct {
	label string
	field
	form string
	what string
}

// A scale turns one game's number into another's. The zero scale is none.
type scale struct{ atZero, step int }

func (s scale) of(n int) int { return s.atZero + s.step*n }

// A nerve is where a game with no morale on 2d6 keeps what stands for it.
type nerve struct {
	field
	number  string // a pattern whose group is the number
	percent bool
	scale
	what string
}

// respell puts the stat blocks of other games in a text under labels.
func respell(text string) string {
	for _, n := range notations {
		if n.printed != "" && has(text, n.printed) {
			text = n.tally.respell(text)
			for _, s := range n.spellings {
				text = pattern(s.from).ReplaceAllString(text, s.to)
			}
		}
	}
	return text
}

// signed returns the first game of which a block has a sign, and what that is.
func (e *Entry) signed() (System, string) {
	for _, n := range notations {
		for _, s := range n.signs {
			if (s.label == "" || slices.Contains(e.keys, s.label)) && (s.form == "" || has(e.values[s.field], s.form)) {
				return n.system, s.what
			}
		}
	}
	return Unstated, ""
}

// isConverted reports whether the game's numbers are on scales of its own, and no table here gives them.
func (n *notation) isConverted() bool { return n.signs != nil }

// convert puts a block's values in the usual form.
func (r *reading) convert(n *notation) {
	e := *r.Entry
	r.Entry, e.features = &e, slices.Clone(e.features)
	for _, guess := range n.guesses {
		r.guess("%s", guess)
	}
	for _, w := range n.rewrites {
		if old := e.values[w.field]; has(old, w.from) {
			e.values[w.field] = pattern(w.from).ReplaceAllString(old, w.to)
			if w.guess != "" {
				r.guess("%s", strings.Replace(w.guess, "$old", old, 1))
			}
		}
	}
	if hp := numberIn(e.values[hitPoints], `^\d+`); n.onlyHP && hp > 0 && e.values[hitDice] == "" {
		e.values[hitDice] = itoa(max((2*hp+4)/9, 1))
		r.guess("%d hit points are taken as HD %s, at 4½ to the die", hp, e.values[hitDice])
	}
	if n.listsDescription {
		r.dropDescription()
	}
	r.convertMorale(n.nerve)
	r.takeBonuses()
	r.spendActions()
	if e.values[attributes] != "" {
		r.Background = append(slices.Clip(r.Background), "ability scores")
	}
}

func (r *reading) dropDescription() {
	const ofFights = `(?i)damage|attack|\bsave|immun|impair|enhanc|\bd\d|\b(?:STR|DEX|WIL|HP)\b|spell|regenerat|` +
		`poison|` +
		`paraly|unaffected|harm|kill|stone`
	r.features = slices.DeleteFunc(r.features, func(t feature) bool {
		describes := t.isBare() && strings.Count(t.title, " ") > 3 && !has(t.title, ofFights)
		if describes {
			r.Background = names.Add(slices.Clip(r.Background), "its description")
		}
		return describes
	})
}

func (r *reading) convertMorale(n nerve) {
	if n.number == "" || n.field != morale && r.values[morale] != "" {
		return
	}
	isFearless := func(t feature) bool { return has(t.text, `(?i)immune to morale|never (?:checks|tests) morale`) }
	switch written := find(r.values[n.field], n.number); {
	case slices.ContainsFunc(r.features, isFearless):
		r.values[morale] = "never"
	case written != "":
		score := n.of(number(written))
		if n.percent {
			score = sheet.MoraleAsScore(score)
		}
		score = min(max(score, 2), sheet.NeverChecks)
		r.guess("morale %d, from its %s of %s", score, n.what, written)
		r.values[morale] = itoa(score)
	}
}

// bonusInLine is an attack's bonus to hit, between its name and its damage.
const bonusInLine = `(?i)([a-z)]) ([+-]\d\d?)(?: (?:melee|to hit))?( ?\(| or | and |[,;]|$)`

// takeBonuses takes the bonuses and throws out of an attacks line. A monster has one THAC0, so the first serves for
// all.
func (r *reading) takeBonuses() {
	const throwInLine = `,? (\d\d?)\+($|[,;)])`
	r.values[attackThrow] = cmp.Or(r.values[attackThrow], find(r.values[attacks], throwInLine))
	line := pattern(throwInLine).ReplaceAllString(r.values[attacks], "$2")
	r.values[attacks] = line
	for _, m := range pattern(bonusInLine).FindAllStringSubmatchIndex(line, maxFeatures) {
		if strings.Count(line[:m[4]], "(") > strings.Count(line[:m[4]], ")") { // it is part of the damage
			continue
		}
		bonus := line[m[4]:m[5]]
		name := strings.ToLower(find(line[:m[3]], `(?i)(?:^|\d | or | and |[,;] )((?:[a-z'-]+ ?)+)$`))
		if r.values[attackBonus] == "" {
			r.values[attackBonus] = bonus
		} else if number(r.values[attackBonus]) != number(bonus) {
			r.guess("its %s has %s to hit like its first attack, and not %s",
				pattern(`^.*\b(?:or|and) `).ReplaceAllString(name, ""), r.values[attackBonus], bonus)
		}
		r.values[attacks] = strings.Replace(r.values[attacks], line[m[0]:m[1]], line[m[2]:m[3]]+line[m[6]:m[7]], 1)
	}
}

// spendActions gives an attack for each action die, where the attacks line has fewer.
func (r *reading) spendActions() {
	given, actions := r.values[actionDice], 0
	for _, m := range pattern(`(\d*)d\d+`).FindAllStringSubmatch(given, maxFeatures) {
		actions += max(number(m[1]), 1)
	}
	if given != "" && !has(given, `^\d*d20$`) {
		r.guess("its action dice, %s, are each taken as a d20", given)
	}
	if actions < 2 {
		return
	}
	choices := splitOutside(r.values[attacks], orWord)
	for i, choice := range choices {
		if len(splitOutside(choice, pattern(` and |[,;]`))) == 1 && !has(choice, `^\d|(?i)breath|gaze|spell|special`) {
			choices[i] = itoa(actions) + " × " + choice
		}
	}
	r.values[attacks] = strings.Join(choices, " or ")
	r.guess("its action dice, %s, are taken as the attacks %s", given, r.values[attacks])
}
