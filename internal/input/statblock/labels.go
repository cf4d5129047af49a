package statblock

import (
	"strings"
	"unicode"
)

// A field is one labelled part of a stat block.
type field int

const (
	armorClass field = iota
	ascendingAC
	hitDice
	level
	hitPoints
	attacks
	damage
	thac0
	attackBonus
	movement
	saves
	morale
	alignment
	size
	actionDice
	attackThrow
	attributes    // another game's, as a list of numbers
	abilityScores // it has no label, and is known by its form
	special
	otherPower // a power that is named by its label, such as magic resistance
	unused     // known, and with no bearing on a fight
	// The rest are keys and headings of columns. In running text they are only words.
	monsterName
	headcount
	ofSystem
	layout
	description
	notSimulated
	backgroundFeatures
	guesses
	warnings
	fields
)

// vocabulary is every book's labels, as labelKey spells them.
var vocabulary = [fields]string{
	armorClass: "ac, armor class, armour class, ca, dac, descending ac, ac descending, armor value, " +
		"armor defense",
	ascendingAC: "aac, ascending ac, ac ascending, ascending armor class, ascending armour class",
	hitDice:     "hd, hit dice, hit die, dv",
	level:       "level, lvl",
	hitPoints:   "hp, hit points, hps, pv, hit protection",
	attacks: "att, atk, atks, atq, attack, attacks, # at, # att, # atk, # attacks, # of attacks, no of attacks, " +
		"no attacks, number of attacks, melee attacks, attack rate",
	damage:      "d, dg, dam, dmg, damage, damage attack, damage attacks, damage per attack",
	thac0:       "thac0, thaco, thac 0",
	attackBonus: "ab, bhb, bab, attack bonus, base attack bonus, fighting ability",
	attackThrow: "attack throw",
	actionDice:  "action dice",
	attributes:  "ability modifiers, str dex wil",
	movement:    "mv, move, movement, speed, movement rate",
	saves:       "sv, save, saves, save as, saves as, saving throw, saving throws, jds",
	morale:      "ml, morale, moral, morale rating",
	alignment:   "al, alignment, align",
	size:        "size, sz",
	special: "special, sa, sd, special attacks, special attack, special defenses, special defences, special " +
		"abilities, abilities",
	otherPower: "magic resistance, mr, psionic ability, missile attacks, ranged attacks, class, initiative " +
		"modifier, shock damage, casting ability, damage reduction",
	unused: "xp, exp, xp value, experience, experience points, cl xp, hde xp, challenge level, challenge level xp, " +
		"level xp, level xp value, level x p value, na, # app, enc, nbr, no enc, no appearing, number appearing, no " +
		"encountered, number encountered, tt, treasure, treasure type, loot, hoard, hoard class, hc, frequency, % in " +
		"lair, in lair, lair probability, int, intelligence, attack defense modes, climate terrain, organization, " +
		"activity cycle, diet, senses, ehd, lair chance, dungeon enc, wilderness enc, wandering group, lair group, " +
		"habitat, treasure class, dexterity score, instinct score, skill bonus, critical table",
	monsterName:        "name, monster, monster name, creature, creature name, nom",
	headcount:          "count, qty, quantity",
	ofSystem:           "system",
	layout:             "layout",
	description:        "description, desc, notes, text",
	notSimulated:       "not simulated",
	backgroundFeatures: "background",
	guesses:            "guesses",
	warnings:           "warnings",
}

// labels gives the field of each label, and openings holds every label's first words.
var labels, openings = func() (map[string]field, map[string]bool) {
	labels, openings := map[string]field{}, map[string]bool{}
	for f, list := range vocabulary {
		for label := range strings.SplitSeq(list, ", ") {
			key := ""
			for word := range strings.FieldsSeq(label) {
				key += word
				openings[key] = true
			}
			if key != "" {
				labels[key] = field(f)
			}
		}
	}
	return labels, openings
}()

func labelKey(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '#' || r == '%' {
			return unicode.ToLower(r)
		}
		return -1
	}, label)
}

// fieldOf reads a key or a cell that is nothing but a label, with perhaps a remark in brackets.
func fieldOf(label string) (field, bool) {
	f, ok := labels[labelKey(label)]
	if i := strings.IndexAny(label, "(["); !ok && i > 0 {
		f, ok = labels[labelKey(label[:i])]
	}
	return f, ok
}

// IsLabel reports whether a key or a heading names a part of a stat block.
func IsLabel(label string) bool {
	_, ok := fieldOf(label)
	return ok
}

func (f field) isDefence() bool { return f == armorClass || f == ascendingAC }

// isCore reports whether the field is one that every stat block has, once.
func (f field) isCore() bool { return f.isDefence() || f == hitDice || f == attributes }

// IsDescription reports whether a key is that of a monster's description.
func IsDescription(label string) bool {
	f, ok := fieldOf(label)
	return ok && f == description
}
