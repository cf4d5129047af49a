package statblock

import (
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
)

// proofWords say that ordinary weapons do no harm.
const proofWords = `only (?:be )?(?:hit|harmed|hurt|damaged|wounded|injured|struck) (?:by|with) [^.;]*(?:silver|` +
	`magic|\+\d)[^.;]*|` +
	`(?:hit|harmed|hurt|damaged|wounded|struck) only (?:by|with) [^.;]*(?:silver|magic|\+\d)[^.;]*|` +
	`(?:silver|magic|\+\d)[^.;:]* weapons? (?:or better |(?:are |is )?(?:needed|required) )?to (?:be )?hit|` +
	`immun\w+ to (?:all )?(?:non-?magical|normal|mundane|ordinary) weapons[^.;]*`

func (r *reading) readProof(text string) bool {
	r.Abilities.LeastPlus = numberIn(text, `\+([2-5])`)
	r.Abilities.Proof = sheet.MagicOnly
	if strings.Contains(text, "silver") && !has(text, `not (?:even )?silver|including silver`) {
		r.Abilities.Proof = sheet.SilverOrMagic
	}
	return true
}

// readProofWords finds in any feature that ordinary weapons do no harm, unless that holds only at times.
func (r *reading) readProofWords(text string) bool {
	for _, sentence := range sentences(text, "") {
		if words := find(sentence, proofWords); words != "" &&
			!has(sentence, `\b(?:while|when|if|unless|form|half)\b`) {
			if strings.HasPrefix(words, "immun") { // what is listed with the weapons does no harm either
				r.Abilities.Immune |= immunitiesIn(pattern(`(?:non-?magical|normal|mundane|ordinary) weapons`).
					ReplaceAllString(words, "weapons"))
			} else {
				r.Abilities.DespiteProof |= hazardsIn(words) & sheet.Elements
			}
			return r.readProof(words)
		}
	}
	return false
}

// immunitiesIn reads only the clauses that say "immune", so that "half damage from fire" is not taken for one.
func immunitiesIn(text string) (all sheet.Hazard) {
	const limits = `\b(?:half|double|extra|except|but|however|takes?|suffers?|resist\w*|vulnerab\w+|only|heal\w*|` +
		`slow\w*|non-?magical|normal|ordinary|own)\b`
	const ofOthers = `\b(?:elves|victims?|characters?|those|creatures?) (?:are|is) (?:immune|unaffected)[^.;]*|` +
		`immune to (?:this|these|such) [^.;]*`
	text = pattern(ofOthers).ReplaceAllString(text, "only others are")
	const immunity = `(?:immun\w+ to|un(?:affected|harmed) by|not (?:be )?(?:affected|harmed) by|impervious to|` +
		`no damage from)[^.;]*`
	clauses := pattern(immunity).FindAllString(text, -1)
	if clauses == nil && !has(text, limits) {
		return hazardsIn(text)
	}
	for _, clause := range clauses {
		const bothKinds = `(?:normal|non-?magical) (?:and|or) magical|magical (?:and|or) (?:normal|non-?magical)`
		clause = pattern(bothKinds).ReplaceAllString(clause, "")
		all |= hazardsIn(pattern(limits).Split(clause, 2)[0])
	}
	return all
}

func (r *reading) readImmunity(text string) bool {
	a := &r.Abilities
	title, text, _ := strings.Cut(text, ": ")
	if has(title, `^immun\w+$`) && has(text, `^(?:non-?magical|normal|mundane|ordinary) weapons`) {
		text = "immune to " + text
	}
	only := find(text, `(?:only harmed by|all attacks (?:but|except)) ([^.(]*)`)
	switch {
	case strings.Contains(text, "own breath"):
		if a.Breath != nil {
			a.Resists |= a.Breath.Element
		}
	case strings.Contains(only, "magic"):
		a.Proof = sheet.MagicOnly
		a.DespiteProof = hazardsIn(only)
		a.HalfDamage = strings.Contains(text, "half")
	case only != "":
		a.HarmedBy = hazardsIn(only) & sheet.Elements
		return a.HarmedBy != 0
	case strings.Contains(text, "' poison"):
		return false // narrower than any immunity that a fight knows
	default:
		immune := immunitiesIn(text)
		a.Immune |= immune
		found := r.readProofWords(text) || immune != 0
		if found && has(text, `\b(?:half|double|resist|vulnerab|spells except|all spells|most spells)`) {
			r.skip("part of " + title)
		}
		return found
	}
	return true
}

func (r *reading) readRegeneration(text string) bool {
	const notEveryRound = `(?:per|each|every|a|/) ?(?:turn|hour|day|minute)\b|every (?:other|\d+|two|three) rounds?|` +
		`\b(?:while|whenever|as long as|only)\b`
	if has(text, notEveryRound) && !has(text, `rounds after|alive`) {
		return false // too slow for a fight, or only at times
	}
	regeneration := &r.Abilities.Regeneration
	regeneration.Amount = numberIn(text, `(?:^|[^d\d-])(\d+) ?(?:hp|hit points?|points?|/round)`)
	regeneration.Delay = numberIn(text, `(\d+) rounds after|after (\d+) rounds`)
	if regeneration.Amount > 0 && has(text, `fire (?:and|or) acid|acid (?:and|or) fire`) {
		regeneration.Except = sheet.Fire | sheet.Acid
	}
	return regeneration.Amount > 0
}

func (r *reading) readReturn(text string) bool {
	r.Abilities.Regeneration.Returns = diceIn(text, `(`+anyDice+`) rounds`)
	return r.Abilities.Regeneration.Returns != nil && r.Abilities.Regeneration.Amount > 0
}
