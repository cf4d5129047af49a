package statblock

import (
	"maps"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/internal/text/setting"
)

// How a monster gets powers from its usual words.

// byPowerMark, in an attack's brackets, says that a power stands for the attack, or for the effect before it.
const byPowerMark = "by a power"

func (t feature) lower() feature {
	return feature{strings.ToLower(t.title), strings.ToLower(t.text)}
}

// isBare reports whether a feature is only a name.
func (t feature) isBare() bool { return t.text == "" || strings.Trim(t.text, " .") == t.title }

// words returns all that a feature says, once.
func (t feature) words() string {
	if t.isBare() {
		return t.title
	}
	return t.title + ": " + t.text
}

func (r *reading) wordings() []*wording {
	if r.system == Arena {
		return arenaWords()
	}
	return usualWords()
}

// wordingOf returns the wording that a feature has, or nil. What Riposte itself has written needs none, which spares
// the built-in monsters the reading of them all.
func (r *reading) wordingOf(t feature) *wording {
	knows := func(c recogniser) bool { return c.title.MatchString(t.title) }
	if r.system == Riposte && slices.ContainsFunc(recognisers, knows) {
		return nil
	}
	name := strings.ToLower(r.Entry.Name)
	wordings := r.wordings()
	if t.isBare() && r.system != Riposte && (has(t.title, withNumber) || slices.Contains(r.partedWords, t.title)) {
		wordings = arenaWords()
	}
	for _, w := range wordings {
		if w.fits(name, t) && (!w.needsAttack || r.attacksCalled(w.with) != nil) {
			return w
		}
	}
	return nil
}

// readUsualWords marks the features that it has dealt with. Background waits until nothing else has read it.
func (r *reading) readUsualWords(done []bool) {
	for i, t := range r.features {
		if done[i] {
			continue
		}
		t = t.lower()
		w := r.wordingOf(t)
		if w == nil || w.background {
			continue
		}
		r.take(w, t, r.attacksCalled(w.with))
		done[i] = !w.also
		for j, part := range r.features {
			if part = part.lower(); is(part.title, w.parts) {
				done[j] = true
				r.checkNumbers(w, part)
			}
		}
	}
}

// readBackground reports whether a feature has no bearing on a fight.
func (r *reading) readBackground(t feature) bool {
	w := r.wordingOf(t)
	if w == nil || !w.background {
		return false
	}
	r.Background = names.Add(r.Background, t.title)
	r.eachAttack(func(a *sheet.Attack) {
		if a.Delivery == sheet.Unknown && is(a.Name, w.replaces) {
			standFor(a)
		}
	})
	return true
}

// readEffectWords gives the power that an attack's effect names, if no feature describes it.
func (r *reading) readEffectWords(a *sheet.Attack, effect string) bool {
	i := slices.IndexFunc(r.wordings(), func(w *wording) bool { return is(effect, w.called) })
	if i < 0 || r.describes(effect) || slices.Contains(r.NotSimulated, effect) {
		return false
	}
	w := r.wordings()[i]
	var with []string
	if len(slices.Concat(r.Routines...)) > 1 {
		with = []string{a.Name}
		if had := r.Abilities.Powers.Index(w.powers[0].Name); had >= 0 {
			with = names.Add(slices.Clone(r.Abilities.Powers[had].With), a.Name)
		}
	}
	r.give(w, feature{title: effect}, with)
	a.ByPower = names.Add(slices.Clip(a.ByPower), effect)
	return true
}

// readMoraleWords gives the power that a remark on morale stands for.
func (r *reading) readMoraleWords(value string) bool {
	i := slices.IndexFunc(r.wordings(), func(w *wording) bool { return is(strings.ToLower(value), w.morale) })
	if i >= 0 {
		r.give(r.wordings()[i], feature{}, nil)
	}
	return i >= 0
}

func (r *reading) take(w *wording, t feature, with []string) {
	if w.lastAttack {
		with = r.partLastBlow()
	}
	r.give(w, t, with)
	r.checkNumbers(w, t)
	if means, _ := expand(w.means, whole(w.title), t.title); means != "" {
		r.readPhrase(means)
	}
	r.eachAttack(func(a *sheet.Attack) {
		if is(a.Name, w.replaces) {
			standFor(a)
		} else if a.Delivery == sheet.Unknown && (is(a.Name, w.with) || is(a.Name, w.blows)) {
			a.Delivery = sheet.ByBlow
		}
		for _, effect := range a.Effects {
			if is(effect, w.effect) || is(effect, w.called) {
				a.ByPower = names.Add(slices.Clip(a.ByPower), effect)
			}
		}
	})
	if w.first {
		others := func(routine []sheet.Attack) int { return btoi(!is(routine[0].Name, w.with)) }
		slices.SortStableFunc(r.Routines, func(a, b []sheet.Attack) int { return others(a) - others(b) })
	}
}

func standFor(a *sheet.Attack) {
	a.Delivery, a.ByPower = sheet.ByAbility, []string{a.Name}
}

// give adds a wording's powers, with the settings that a feature gives.
func (r *reading) give(w *wording, t feature, with []string) {
	powers := slices.Clone(w.powers)
	for i := range powers {
		powers[i].Place = r.Place
	}
	if len(powers) > 0 {
		powers[0].With, powers[0].Settings = with, r.settingsIn(w, t)
	}
	r.Abilities.Powers = r.Abilities.Powers.With(powers)
	if t.isBare() && is(t.title, w.called) && r.system != Riposte {
		r.guess("%s is not described, so it works in the usual way", t.title)
	}
	if w.guess != "" {
		r.guess("%s", w.guess)
	}
	if w.lacks != "" {
		r.skip(w.lacks)
	}
}

func (r *reading) settingsIn(w *wording, t feature) setting.Values {
	settings := maps.Clone(w.powers[0].Settings)
	for name, value := range settings {
		if value == "$damage" {
			settings[name] = r.firstDamage()
		}
	}
	subject := strings.ToLower(r.Entry.Name) + "; " + t.title + ": " + t.text
	for _, c := range w.settings {
		for name, template := range c.settings {
			if value, found := expand(template, c.pattern, subject); found {
				settings[name] = value
			}
		}
	}
	return settings
}

func (r *reading) firstDamage() string {
	if len(r.Routines) == 0 || r.Routines[0][0].Damage == nil {
		return "0"
	}
	return r.Routines[0][0].Damage.String()
}

func (r *reading) checkNumbers(w *wording, t feature) {
	if w.text != "" && !w.also && w.leavesNumbers(t) {
		r.skip("part of " + t.title)
	}
}

// readPhrase reads an ability that is in Riposte's own words.
func (r *reading) readPhrase(phrase string) bool {
	t := featureOf(phrase)
	return slices.ContainsFunc(recognisers, func(c recogniser) bool {
		return c.title.MatchString(t.title) && c.read(r, t.title+": "+t.text)
	})
}

func (r *reading) attacksCalled(source string) (found []string) {
	r.eachAttack(func(a *sheet.Attack) {
		if is(a.Name, source) {
			found = names.Add(found, a.Name)
		}
	})
	return found
}

// partLastBlow makes the last of several like blows an attack of its own, and returns its name, or else nil.
func (r *reading) partLastBlow() []string {
	if len(r.Routines) == 0 || len(r.Routines[0]) > 1 || r.Routines[0][0].Count == 1 {
		return nil
	}
	last := r.Routines[0][0]
	last.Count, last.Name = 1, "last "+last.Name
	r.Routines[0][0].Count--
	r.Routines[0] = append(r.Routines[0], last)
	return []string{last.Name}
}
