package statblock

import (
	"strings"

	"github.com/riposte/riposte/internal/content/shared/trait"
	"github.com/riposte/riposte/internal/text/lazy"
)

const (
	usualSpeed       = 120
	fastest          = 9999
	roundsOfMovement = 3 // a turn's speed is three times a round's
)

var (
	speedForm = lazy.MustCompile(
		`(?i)((?:[a-z]+[, ]*)?)(\d+) ?(''|'|"|ft\b\.?|feet|m\b)?( ?[a-z]+ing\b| fly\b| in [a-z]+)?`,
	)
	speedPair = lazy.MustCompile(`^(\d+) ?'? ?\((\d+) ?'?\)`)
)

// givesTurnAndRound reports whether a movement is like 120' (40').
func givesTurnAndRound(value string) bool {
	m := speedPair.FindStringSubmatch(value)
	return m != nil && number(m[1]) == 3*number(m[2])
}

// readMovement takes the first speed, or the flying one if that is faster, in feet a turn.
func (r *reading) readMovement() error {
	value := strings.ToLower(r.ownColumn(r.values[movement]))
	if !strings.Contains(value, "fly") && !r.system.isAdvanced() {
		value = r.own(value)
	}
	if perRound := find(value, `^\((\d+)'?\)$`); perRound != "" {
		r.Speed = min(roundsOfMovement*number(perRound), fastest)
		return nil
	}
	outside, _ := cutBrackets(pattern(`\((\d+\S* fly\w*|fly\w* \d+\S*)\)`).ReplaceAllString(value, "/ $1"))
	outside = pattern(`(fly|[a-z]+ing) (\d)`).ReplaceAllString(outside, "; $1 $2")
	// the word goes with the number after it
	speeds := speedForm.FindAllStringSubmatchIndex(outside, maxFeatures)
	if speeds == nil {
		r.Speed = usualSpeed
		switch {
		case has(value, `^(?:none|nil|immobile)`):
			r.Speed = 0
		case isBlank(value):
			r.guess("no movement, so 120' (40')")
		default:
			r.guess("no distance in the movement %.40q, so 120' (40')", value)
		}
		if has(value, `\bfl(?:y|ying|ies)\b`) {
			r.Abilities.Give(trait.Flies)
		}
		return nil
	}
	group := func(m []int, i int) string { return outside[max(m[2*i], 0):max(m[2*i+1], 0)] }
	scale := r.speedScale(number(group(speeds[0], 2)), group(speeds[0], 3), value)
	for i, m := range speeds {
		afterOneSlash := i == 1 && r.system.isAdvanced() && has(outside[:m[0]], `[^/]/ ?$`) &&
			group(m, 1)+group(m, 4) == ""
		flies := has(group(m, 1)+group(m, 4), `\bfl(?:y|ying|ight|ies)?\b`) || afterOneSlash
		if i == 0 || flies {
			r.Speed = max(r.Speed, int(float64(min(number(group(m, 2)), fastest))*scale+0.5))
		}
		if flies {
			r.Abilities.Give(trait.Flies)
		}
	}
	r.Speed = min(r.Speed, fastest)
	return nil
}

// speedScale returns the feet a turn in one unit of a movement.
func (r *reading) speedScale(first int, unit, value string) float64 {
	const feetToTheInch, feetToTheMetre = 10, 10.0 / 3
	inInches := r.system.isAdvanced() || r.system == SwordsWizardry || r.system == Arena
	switch {
	case unit == "m":
		return feetToTheMetre
	case r.system.notation().pace > 0 && !givesTurnAndRound(value):
		return float64(r.system.notation().pace)
	case r.system.countsUp():
		return roundsOfMovement
	case has(value, `\d ?sq(?:uares?)?\b`) && first <= 60: // a battle mat's squares are counted by the round
		r.guess("a move of %d' is taken as a round's, so %d' a turn", first, first*roundsOfMovement)
		return roundsOfMovement
	case unit == `"` || unit == "''" || unit == "" && inInches && first < 60:
		return feetToTheInch
	case unit == "" && r.system == Unstated && first > 0 && first <= 24 && first%3 == 0 && !givesTurnAndRound(value):
		r.guess("a move of %d is taken as inches: %d' a turn", first, first*feetToTheInch)
		return feetToTheInch
	}
	return 1
}
