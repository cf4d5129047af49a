package statblock

import (
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/names"
)

// proseClues are what a description may say that bears on a fight. Those with a title can be read as that feature, if
// the sentence speaks of the monster alone. A feature with the hint in it has dealt with the matter already.
var proseClues = []struct{ ability, hint, words, title string }{
	{"undead", "undead", `(?:like|as with|as) (?:all|other|most) undead|\b(?:is|are) (?:an? )?undead\b`, "undead"},
	{"regeneration", "regenerat", `\bregenerat`, "regeneration"},
	{"immunity to ordinary weapons", "weapon", proofWords, "weapon defence"},
	{"immunities", "immun", `\b(?:is|are) (?:also |completely )?immune to`, "immunity"},
	{"hug", "hug", `\bhugs?\b`, "hug"},
	{
		"poison", "poison",
		`poison(?:ous)? (?:bite|sting)|(?:save|saving throw) (?:vs\.?|versus|against) poison`, "poison",
	},
	{"paralysis", "paraly", `paraly[sz]ed\b|paraly[sz]es\b`, "paralysis"},
	{"petrification", "petrif", `petrifie[ds]`, ""},
	{"energy drain", "drain", `energy drain|drains? (?:one|two|[12]) (?:life |energy |experience )*levels?`,
		"energy drain"},
	{"breath", "breath", `\bbreathes? (?:a |an |out )?(?:\w+ ){0,4}(?:fire|flames?|frost|acid|lightning|gas)\b`,
		"breath"},
	{"surprise", "surpris", `\bsurpris\w+ (?:\w+ ){0,4}on (?:a roll of |a )?1-\d`, "surprise"},
	{"swallowing", "swallow", `\bswallow`, ""},
	{"spells", "cast", `\bcasts? (?:[\w'-]+ ){0,6}(?:spells?|magic)|\b(?:can|may|to) cast |spellcast`, ""},
	{"half damage", "half", `half damage`, ""},
	{"magic resistance", "resist", `magic resist`, ""},
}

// readProse finds the abilities that a block gives only in its description. It reads the surest, and lists the others.
func (r *reading) readProse() {
	if r.prose == nil {
		return
	}
	text := strings.ToLower(strings.Join(r.prose, " "))
	text = text[:min(len(text), maxBlockBytes)]
	all := sentences(text, "")
	texts := names.Map(r.features, func(t feature) string { return t.title + ": " + t.text })
	described := strings.ToLower(strings.Join(texts, ". "))
	unread := slices.Clone(all)
	for _, clue := range proseClues {
		if !strings.Contains(text, clue.hint) || !has(text, clue.words) || strings.Contains(described, clue.hint) {
			continue
		}
		hasClue := func(sentence string) bool { return has(sentence, clue.words) }
		unread = slices.DeleteFunc(unread, hasClue)
		first := slices.IndexFunc(all, hasClue)
		i := slices.IndexFunc(all, func(sentence string) bool {
			// Only the first says what a poison is; the rest are its details.
			return hasClue(sentence) && (clue.title != "poison" || sentence == all[first]) &&
				r.readSentence(clue.title, sentence)
		})
		if i >= 0 {
			r.guess("%s, from its description: %.100q", clue.ability, all[i])
		} else if !r.hasRider(clue.ability) && !r.hasAlready(clue.title) {
			r.skip(clue.ability + ", in its description")
		}
	}
	r.doubtProse(unread)
	if described == "" && r.HitDice.Stars > 0 {
		r.guess("its description was searched only for common abilities, and its hit dice mark %d", r.HitDice.Stars)
	}
}

func (r *reading) readSentence(title, sentence string) bool {
	ofOthers := has(sentence, `\b(?:not (?:true |truly |actually )?undead|leaders?|chief\w*|kings?|queens?|some|`+
		`rare\w*|variant|wearer|saves? (?:is|are)|who|if)\b`)
	switch {
	case title == "" || title == "breath" || ofOthers && title != "poison" && title != "paralysis" && title != "hug":
		return false
	case slices.Contains([]string{"poison", "paralysis", "energy drain"}, title) && !r.hasRider(title) &&
		(r.hasRider("poison") || r.hasRider("paraly") || !statesPlainly(title, sentence)):
		return false
	}
	return slices.ContainsFunc(recognisers, func(recognise recogniser) bool {
		return recognise.title.MatchString(title) && recognise.read(r, title+": "+sentence)
	})
}

// statesPlainly reports whether a sentence says outright that a hit has an effect, and hedges it in no way.
func statesPlainly(effect, sentence string) bool {
	const hedges = `\b(?:leaders?|chief\w*|kings?|queens?|some|rare\w*|variant|not|no|never|immune|unlike|` +
		`except(?: for)? [^e]|` +
		`greater|larger|largest|elder|once|per day|instead|spells?|chance|may|can)\b|%`
	return has(sentence, `\b(?:hits?|struck|touch\w*|bit(?:e|es|ten)|st[iu]ng\w*|claws?)\b`) &&
		!has(sentence, hedges) &&
		(effect != "poison" || has(sentence, `\bor (?:\w+ ){0,2}(?:die|dies|killed|slain|death)\b`))
}

// doubtProse points out a sentence that seems to give a power, and has none of the clues.
func (r *reading) doubtProse(all []string) {
	i := slices.IndexFunc(all, func(sentence string) bool {
		return has(sentence, `saving throw|\bsaves? (?:vs|versus|against)|\dd\d+ (?:points|damage|hit points|hp)`)
	})
	if i >= 0 {
		r.guess("its description may give it a power that is not simulated: %.100q", all[i])
	}
}

// hasAlready reports whether the block's numbers have given what a clue's title would.
func (r *reading) hasAlready(title string) bool {
	return title == "weapon defence" && r.Abilities.Proof != sheet.AnyWeapon ||
		(title == "hug" || title == "breath") && r.attacksCalled(`.*`+title+`.*`) != nil
}

func (r *reading) hasRider(ability string) (found bool) {
	for _, attack := range slices.Concat(r.Routines...) {
		found = found ||
			slices.ContainsFunc(attack.Effects, func(effect string) bool { return strings.Contains(effect, ability) })
	}
	return found
}

// Describe takes a description in HTML, which may have a printed stat block or some of its lines. If asked, it takes
// the attacks from those, and reports whether it could.
func (e *Entry) Describe(html string, takeAttacks bool) (took bool) {
	text := withoutHTML(html[:min(len(html), maxBlockBytes)])
	printed := &Entry{}
	if blocks, _ := InText(text, e.Place); len(blocks) == 1 && blocks[0].IsWhole() {
		printed = blocks[0]
		if e.features == nil {
			e.features = printed.features
		}
	} else {
		for line := range strings.Lines(text) {
			label, value, _ := strings.Cut(line, ":")
			if f, ok := fieldOf(label); ok && (f == attacks || f == damage) && printed.values[f] == "" {
				printed.set(f, label, strings.TrimSpace(value))
			} else {
				e.addProse(line)
			}
		}
	}
	if !takeAttacks || printed.values[attacks] == "" {
		return false
	}
	trial := *e
	trial.values[attacks], trial.values[damage] = printed.values[attacks], printed.values[damage]
	if _, err := trial.monsters(Unstated); err != nil {
		e.Guess("the attacks in its description, %.60q, could not be read", printed.values[attacks])
		return false
	}
	e.values = trial.values
	return true
}
