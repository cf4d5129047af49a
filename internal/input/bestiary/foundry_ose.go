package bestiary

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/lazy"
)

// The monsters of Foundry's Old-School Essentials system.

var (
	starsInBiography = lazy.MustCompile(`(?i)hit dice [\d½+ /to-]+(\*+)`)
	usualHitDice     = lazy.MustCompile(`^\d+(?:d\d+[ +/\d-]*)?$`)
)

func isOSE(actor document) bool {
	return actor.node("hp").Get("hd") != nil || actor.node("details").Get("morale") != nil
}

func monsterOf(actor document) *statblock.Entry {
	e := &statblock.Entry{Place: actor.Place, Name: actor.name()}
	hitDice := actor.text("hp", "hd")
	hitPoints := actor.text("hp", "max")
	switch {
	case hitDice == "1" && hitPoints == "1": // it is the formula for hit points
		hitDice = "1hp"
	case hitDice != "" && !usualHitDice.MatchString(hitDice):
		e.Guess("its hit dice are written %q, which Foundry cannot roll", hitDice)
	}
	if m := starsInBiography.FindStringSubmatch(statblock.Clean(actor.text("details", "biography"))); m != nil &&
		hitDice != "" {
		hitDice += m[1]
	}
	if actor.text("ac") != "" && actor.text("aac") != "" && actor.number("ac")+actor.number("aac") != 19 {
		e.Guess("its armour classes, %s and ascending %s, disagree, and the first is taken", actor.text("ac"),
			actor.text("aac"))
	}
	ac := cmp.Or(actor.text("ac"), "["+actor.text("aac")+"]")
	if actor.number("ac") >= 20 && actor.number("aac") < 0 {
		ac = "no hit roll required"
		e.Guess("AC %s is taken to mean that it is hit with no roll", actor.text("ac"))
	} else if actor.number("ac") > 10 && actor.number("ac")+actor.number("aac") == 19 {
		ac = "[" + actor.text("aac") + "]"
	}
	for _, value := range [][2]string{
		{"system", string(statblock.OSE)},
		{"ac", strings.TrimPrefix(ac, "[]")},
		{"hd", hitDice},
		{"hp", hitPoints},
		{"thac0", thac0Of(actor)},
		{"saves", savesOf(actor)},
		{"morale", actor.text("details", "morale")},
		{"alignment", actor.text("details", "alignment")},
		{"move", actor.text("movement", "base") + "' " + flightOf(actor)}, {"attacks", attacksOf(actor, e)},
	} {
		e.Set(value[0], value[1])
	}
	if actor.number("ac", "mod") != 0 || actor.number("thac0", "mod", "melee") != 0 ||
		actor.number("thac0", "mod", "missile") != 0 {
		e.Guess("the modifiers among its tweaks are left out, as Foundry leaves them out for a monster")
	}
	for _, ability := range actor.items("ability") {
		e.AddFeature(ability.name(), ability.fill("{description}"))
	}
	if spells := actor.items("spell"); spells != nil {
		e.Set("not simulated", "spells")
	}
	return e
}

// sharedBonus returns the bonus that all of a monster's weapons have, if they have the same.
func sharedBonus(actor document) int {
	weapons := actor.items("weapon")
	differs := func(w document) bool { return w.number("bonus") != weapons[0].number("bonus") }
	if weapons == nil || slices.ContainsFunc(weapons, differs) {
		return 0
	}
	return weapons[0].number("bonus")
}

func thac0Of(actor document) string {
	if bonus := sharedBonus(actor); bonus != 0 && actor.text("thac0") != "" {
		return strconv.Itoa(actor.number("thac0") - bonus)
	}
	return actor.text("thac0")
}

func flightOf(actor document) string {
	other := cmp.Or(actor.text("movement", "value"), actor.text("details", "movement"))
	if !strings.Contains(strings.ToLower(other), "fly") {
		return ""
	}
	return other
}

func savesOf(actor document) (saves string) {
	for _, kind := range []string{"death", "wand", "paralysis", "breath", "spell"} {
		if actor.number("saves", kind) < 1 {
			return ""
		}
		saves += fmt.Sprintf("%s%d ", kind[:1], actor.number("saves", kind))
	}
	return saves
}

// attacksOf writes an actor's weapons as an attacks line. Those of one colour are one routine.
func attacksOf(actor document, e *statblock.Entry) string {
	var colours []string
	routines := map[string][]string{}
	for _, weapon := range actor.items("weapon") {
		colour := weapon.text("pattern")
		if !slices.Contains(colours, colour) {
			colours = append(colours, colour)
		}
		routines[colour] = append(routines[colour], attackOf(weapon, sharedBonus(actor), e))
	}
	if len(colours) > 1 {
		e.Guess("weapons of one colour are taken as one routine, and each colour as a choice")
	}
	if colours == nil {
		e.Guess("it has no weapons in Foundry, so it makes no attacks")
		return "none"
	}
	var line []string
	for _, colour := range colours {
		line = append(line, "["+strings.Join(routines[colour], ", ")+"]")
	}
	return strings.Join(line, " or ")
}

var (
	notInName      = lazy.MustCompile(`\(.*\)|[^\pL' -]`)
	damageAndMore  = lazy.MustCompile(`(?i)^\d+(?:d\d+|hp)? ?(?:[+-] ?\d+ )?((?:\+|or) ?[a-z][^.:]*)\.?$`)
	effectByItself = lazy.MustCompile(`^[\pL ]{1,30}\.?$`)
	saysNothing    = lazy.MustCompile(`(?i)^(?:melee|missile|blunt|slow|two-handed)\b|^[\dd+ .-]*$`)
)

func attackOf(weapon document, counted int, e *statblock.Entry) string {
	name := attackName(weapon)
	amount := plus(weapon.text("damage"), weapon.number("bonus")) // Foundry adds it to both rolls
	words := statblock.Clean(weapon.text("description"))
	if amount == "0" {
		amount = ""
	}
	switch m := damageAndMore.FindStringSubmatch(words); {
	case m != nil:
		amount += " " + m[1]
	case effectByItself.MatchString(words):
		amount += " + " + words
	case words != "" && !saysNothing.MatchString(words):
		e.AddFeature(name, words)
	}
	if weapon.text("missile") == "true" && weapon.text("melee") != "true" && weapon.number("range", "long") > 0 {
		amount += fmt.Sprintf(", range %d'", weapon.number("range", "long"))
	}
	if bonus := weapon.number("bonus"); bonus != 0 {
		e.Guess("the %+d of its %s is on its damage too, as Foundry rolls it", bonus, strings.ToLower(name))
	}
	if bonus := weapon.number("bonus"); bonus != counted {
		e.Set("not simulated", fmt.Sprintf("the %+d to hit of its %s", bonus, strings.ToLower(name)))
	}
	text := fmt.Sprintf("%d × %s", max(weapon.number("counter", "max"), 1), name)
	if damage := weapon.text("damage"); damage == "" || damage == "0" {
		e.Guess("the %s has no damage in Foundry", strings.ToLower(name))
		return text + " (" + cmp.Or(strings.TrimLeft(amount, " +,"), "0") + ")"
	}
	return text + " (" + amount + ")"
}
