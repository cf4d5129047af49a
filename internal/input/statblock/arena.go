package statblock

import (
	"cmp"
	"slices"
	"strings"
)

// Arena writes each power as one word, such as EnergyDrain (2), and has columns of its own.

const (
	arenaRatingLabel = "ehd"
	arenaKindLabel   = "type"
	withNumber       = `^[a-z ]+ \(-?\d\)$`
	runTogether      = `^(?:[A-Z][a-z]+){2,}(?: \(-?\d+\))?$`
)

func (e *Entry) hasArenasWords() bool {
	return slices.Contains(e.keys, arenaRatingLabel) ||
		slices.ContainsFunc(e.features, func(t feature) bool { return t.isBare() && has(t.title, runTogether) })
}

// restate puts a block of Arena's in the form that other blocks have.
func (r *reading) restate() {
	e := *r.Entry
	r.Entry, e.features = &e, slices.Clone(e.features)
	if count := e.values[attacks]; has(count, `^[1-9]\d?$`) {
		e.values[attacks], e.values[damage] = count+" × attack ("+cmp.Or(e.values[damage], "0")+")", ""
	}
	for i, t := range e.features {
		e.features[i] = t.parted()
		if t = e.features[i].lower(); r.wordingOf(t) != nil {
			e.restateBy(r.wordingOf(t), t)
		}
	}
}

func (e *Entry) restateBy(w *wording, t feature) {
	for label, template := range w.restates {
		f, _ := fieldOf(label)
		value, _ := expand(template, whole(w.title), t.title)
		e.values[f] = strings.ReplaceAll(value, "$"+label, e.values[f])
	}
}

// parted returns a feature such as FireBreath in separate words.
func (t feature) parted() feature {
	if !has(t.title, runTogether) {
		return t
	}
	words := pattern(`([a-z])([A-Z])`).ReplaceAllString(t.title, "$1 $2")
	return feature{words, words}
}

// partWords lets a block of any other game have powers that are spelt in Arena's way.
func (r *reading) partWords() {
	e := *r.Entry
	r.Entry, e.features = &e, slices.Clone(e.features)
	for i, t := range e.features {
		if !t.isBare() || !has(t.title, runTogether) && !has(strings.ToLower(t.title), withNumber) {
			continue
		}
		e.features[i] = t.parted()
		words := e.features[i].lower()
		if e.features[i] != t {
			r.partedWords = append(r.partedWords, words.title)
		}
		if w := r.wordingOf(words); w != nil && !slices.Contains(usualWords(), w) {
			r.guess("%s is taken as Arena means it", t.title)
		}
	}
}
