package bestiary

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/input/statblock"
	"github.com/riposte/riposte/internal/text/lazy"
	"github.com/riposte/riposte/internal/text/yamltree"
)

// A layout is where one of Foundry's game systems keeps a monster's values. Each is a template, in which {a.b|c} is
// the first of those paths that has a value. What the system works out as it runs is left to the game's own tables.
type layout struct {
	system statblock.System
	sign   string      // a path that the actors of no other system have
	values [][2]string // by label
	stars  string      // how many special abilities it is counted as having
	notes  string      // its description
	weapon weaponLayout
	powers []string // the kinds of item that are abilities
}

type weaponLayout struct {
	kinds                        []string
	count, damage, bonus, effect string
	more                         string // what is added to its damage
	shock                        string
	// wholeBonus says that the bonus is all that is added to the roll, and not an addition to the monster's own.
	wholeBonus bool
}

var layouts = []*layout{
	{
		system: statblock.BasicFantasy, sign: "armorClass",
		values: [][2]string{
			{"ac", "{armorClass}"}, {"hd", "{hitDice.number}{hitDice.size}+{hitDice.mod}"}, {"hp", "{hitPoints.max}"},
			{"move", "{move}"}, {"morale", "{morale}"}, {"initiative modifier", "{initBonus}"},
			{"saves", "D{saves.death} W{saves.wands} P{saves.paralysis} B{saves.breath} S{saves.spells}"},
		},
		stars: "{specialAbility}", notes: "{biography}", powers: []string{"feature"},
		weapon: weaponLayout{kinds: []string{"weapon"}, damage: "{damage}", bonus: "{bonusAb}"},
	},
	{
		system: statblock.WWN, sign: "details.instinct",
		values: [][2]string{
			{"ac", "{combat.acManual.melee|aac}"}, {"hd", "{hd|hp.hd}"}, {"hp", "{hp.max}"},
			{"attack bonus", "{combat.ab|thac0.bba}"}, {"move", "{movement.base}"}, {"morale", "{details.morale}"},
			{"alignment", "{details.alignment}"},
		},
		notes: "{biography|details.biography}", powers: []string{"power", "ability", "art", "focus"},
		weapon: weaponLayout{
			kinds: []string{"weapon"}, count: "{counter.max}", damage: "{damage}", bonus: "{bonus}",
			shock: "{shock.damage}",
		},
	},
	{
		system: statblock.Shadowdark, sign: "darkAdapted",
		values: [][2]string{
			{"ac", "{attributes.ac}"}, {"level", "{level}"}, {"hp", "{attributes.hp.max}"}, {"move",
				"{move} ({moveNote})"},
			{"alignment", "{alignment}"},
			{"ability modifiers", "{abilities.str.mod} {abilities.dex.mod} {abilities.con.mod} {abilities.int.mod} " +
				"{abilities.wis.mod} {abilities.cha.mod}"},
		},
		notes: "{notes}", powers: []string{"NPC Feature", "NPC Special Attack", "NPC Spell"},
		weapon: weaponLayout{
			kinds: []string{"NPC Attack"}, count: "{attack.num}", damage: "{damage}", more: "{bonuses.damageBonus}",
			bonus: "{bonuses.attackBonus}", wholeBonus: true, effect: "{damage.special}",
		},
	},
	{
		system: statblock.Hyperborea, sign: "saves.sorcery",
		values: [][2]string{
			{"ac", "{ac}"}, {"hd", "{hd}"}, {"hp", "{hp.max}"}, {"fighting ability", "{fa}"}, {"move",
				"{movement.base}"},
			{"saves", "D{saves.death} W{saves.device} P{saves.transformation} B{saves.avoidance} S{saves.sorcery}"},
			{"morale", "{morale}"}, {"alignment", "{alignment}"}, {"size", "{size}"}, {"damage reduction", "{ac.dr}"},
		},
		notes: "{biography}", powers: []string{"feature"},
		weapon: weaponLayout{kinds: []string{"weapon"}, damage: "{damage}", more: "{dmgMod}", bonus: "{atkMod}"},
	},
}

func layoutOf(actor document) *layout {
	for _, l := range layouts {
		if n := actor.node(strings.Split(l.sign, ".")...); n.Text != "" || n.Kind == yamltree.Map {
			return l
		}
	}
	return nil
}

var (
	placeholder = lazy.MustCompile(`\{[^}]*\}`)
	leftEmpty   = lazy.MustCompile(`\+0?$| \(\)$`)
	runTogether = lazy.MustCompile(`^(double|triple)Near`)
	inlineRoll  = lazy.MustCompile(`\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{[^}]*\})?|@\w+\[[^\]]*\]\{([^}]*)\}`)
)

// fill puts a document's values in a template. With none of them it is empty.
func (d document) fill(template string) string {
	found := false
	text := placeholder.ReplaceAllStringFunc(template, func(paths string) (value string) {
		for path := range strings.SplitSeq(strings.Trim(paths, "{}"), "|") {
			value = cmp.Or(value, d.text(strings.Split(path, ".")...))
		}
		found = found || value != ""
		return value
	})
	if !found {
		return ""
	}
	text = runTogether.ReplaceAllString(leftEmpty.ReplaceAllString(text, ""), "$1 near")
	return inlineRoll.ReplaceAllString(text, "$1$2")
}

func (d document) fillNumber(template string) int {
	n, _ := strconv.Atoi(d.fill(template))
	return n
}

func (l *layout) monsterOf(actor document) *statblock.Entry {
	e := &statblock.Entry{Place: actor.Place, Name: actor.name(), StaleHP: l.system != statblock.Shadowdark}
	e.Set("system", string(l.system))
	for _, value := range l.values {
		text := actor.fill(value[1])
		if value[0] == "hd" && text != "" {
			text += strings.Repeat("*", min(max(actor.fillNumber(l.stars), 0), 9))
		}
		e.Set(value[0], text)
	}
	for _, power := range actor.items(l.powers...) {
		e.AddFeature(power.name(), power.fill("{description}"))
	}
	if actor.items("spell") != nil {
		e.Set("not simulated", "spells")
	}
	// Its description says how its attacks go together, which its items do not.
	if !e.Describe(actor.fill(l.notes), len(actor.items(l.weapon.kinds...)) == 0 || l.weapon.count == "") {
		e.Set("attacks", l.weapon.attacksOf(actor, e))
	}
	return e
}

// attacksOf writes an actor's weapons as an attacks line. Claws and teeth go together, and each made weapon is a
// choice.
func (l weaponLayout) attacksOf(actor document, e *statblock.Entry) string {
	var natural, choices []string
	uncounted := false
	for _, weapon := range actor.items(l.kinds...) {
		name, isChoice := strings.CutPrefix(attackName(weapon), "or ")
		amount := cmp.Or(weapon.fill(l.damage), "0")
		amount = plus(amount, weapon.fillNumber(l.more)+actor.fillNumber("{combat.damageBonus|damageBonus}"))
		if remarkInName.MatchString(weapon.name()) {
			e.Set("not simulated", "what the name "+weapon.name()+" adds to its attack")
		}
		uncounted = uncounted || l.count == "" && countIn(weapon.name()) == 0
		if effect := weapon.fill(l.effect); effect != "" {
			amount += " + " + strings.ReplaceAll(effect, ",", " +")
		}
		if shock := weapon.fill(l.shock); shock != "" && shock != "0" {
			e.Set("not simulated", "shock damage")
		}
		if title, _, ok := strings.Cut(statblock.Clean(weapon.fill("{description}")), ":"); ok && len(title) < 25 &&
			!statblock.IsLabel(title) {
			amount += " + " + notInName.ReplaceAllString(title, "")
		}
		switch bonus := weapon.fillNumber(l.bonus); {
		case l.wholeBonus:
			name += fmt.Sprintf(" %+d", bonus)
		case bonus != 0:
			e.Set("not simulated", fmt.Sprintf("the %+d to hit of its %s", bonus, strings.ToLower(name)))
		}
		text := fmt.Sprintf("%d × %s (%s)", max(weapon.fillNumber(l.count), countIn(weapon.name()), 1), name, amount)
		if isChoice || statblock.IsWeapon(name) {
			choices = append(choices, text)
		} else {
			natural = append(natural, text)
		}
	}
	if len(natural)+len(choices) > 1 {
		e.Guess("Foundry does not say which attacks go together, so those of its body do, and each weapon is a choice")
	}
	if uncounted {
		e.Guess("Foundry does not say how many of each attack it makes, so it makes one")
	}
	if natural != nil {
		choices = slices.Insert(choices, 0, "["+strings.Join(natural, ", ")+"]")
	}
	if choices == nil {
		e.Guess("it has no weapons in Foundry, so it makes no attacks")
		return "none"
	}
	return strings.Join(choices, " or ")
}

var (
	countInName  = lazy.MustCompile(`^(\d\d?) ?[x×]? |[x×] ?(\d\d?)\)?$|\((\d\d?)\)$`)
	remarkInName = lazy.MustCompile(`^\d+[-/d]\d|\([^)]*\pL{3}`)
)

// countIn reads a name such as "2 claws" or "Claw (x2)".
func countIn(name string) (count int) {
	if m := countInName.FindStringSubmatch(name); m != nil {
		count, _ = strconv.Atoi(m[1] + m[2] + m[3])
	}
	return count
}

func attackName(weapon document) string {
	return strings.TrimSpace(notInName.ReplaceAllString(countInName.ReplaceAllString(weapon.name(), ""), ""))
}

// plus adds a bonus to an amount of damage, if there is one of each.
func plus(amount string, bonus int) string {
	if e, err := dice.Parse(amount); err == nil && bonus != 0 && amount != "0" {
		return e.Plus(bonus).String()
	}
	return amount
}
