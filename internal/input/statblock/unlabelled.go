package statblock

import "github.com/riposte/riposte/internal/text/lazy"

var (
	bareDamage = lazy.MustCompile(
		`(?i)^(.*?[\d\])*])[,;]? ((?:\d*d\d+|\d+-\d+)(?:[-+/x×]\d*d?\d+)*(?: or by weapon|` +
			` ?\+ ?[a-z]+| (?:or|\+) [^,;]+?)?)(?:[,;]? ([a-z]{1,2}\d\d?|nm))?$`,
	)
	bareAttacks = lazy.MustCompile(`(?i)^(.*?[\d\])*])[,;] ?(\[?(?:\d[\d-]* ?(?:x |× ?)?)?[a-z][\pL/' -]+` +
		`(?:\(?(?:\d+-|\d*d)\d|\((?:\d\)|poison|paraly|petrif)).*)$`)
	levelInTitle = lazy.MustCompile(`(?i)^(.+?),? \(?(?:an? )?(\d\d?)(?:st|nd|rd|th)[ -]level ([a-z-]+)\)?$`)
	bareClass    = lazy.MustCompile(`^(.*?[\d\])*"'])[,;]? ([A-Z][A-Za-z]{0,2} ?\d\d?)$`)
)

// takeUnlabelled reads a class and level, which stands for hit dice or else for saves.
func (e *Entry) takeUnlabelled(text string) bool {
	_, isClass := classAndLevel(text)
	switch {
	case !isClass:
		return false
	case e.values[hitDice] == "":
		e.values[hitDice] = text
	case e.values[saves] == "":
		e.values[saves] = text
	default:
		return false
	}
	return true
}

// findUnlabelled reads what terse blocks give with no label: damage, and a class and level.
func (e *Entry) findUnlabelled() {
	for _, f := range []field{armorClass, hitDice, hitPoints, movement, attributes, level} {
		if m := bareDamage.FindStringSubmatch(e.values[f]); m != nil && e.values[attacks]+e.values[damage] == "" {
			e.values[f], e.values[damage] = m[1], m[2]
			e.takeUnlabelled(m[3])
		} else if m := bareAttacks.FindStringSubmatch(e.values[f]); m != nil &&
			e.values[attacks]+e.values[damage] == "" {
			e.values[f], e.values[attacks] = m[1], m[2]
		} else if m := bareClass.FindStringSubmatch(e.values[f]); m != nil && e.takeUnlabelled(m[2]) {
			e.values[f] = m[1]
		}
	}
	named := pattern(`^(.*?),? \(?([A-Za-z-]+ ?\d\d?)\)?$`)
	if m := named.FindStringSubmatch(e.Name); m != nil && e.values[hitDice] == "" && e.takeUnlabelled(m[2]) {
		e.Name = m[1]
	}
}
