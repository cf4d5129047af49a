package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/text/names"
)

// A Value is one label of a monster that is written out.
type Value struct {
	Label  string
	Lines  []string // none if the monster leaves it to the base game
	IsList bool
}

// Written returns a monster under every label, in words that are read back as the same monster.
func Written(m sheet.Monster) []Value {
	one := func(label, text string) Value {
		return Value{Label: label, Lines: slices.DeleteFunc([]string{text}, func(s string) bool { return s == "" })}
	}
	ac := itoa(m.AC)
	thac0 := ""
	morale := itoa(m.Morale)
	size := ""
	if m.Abilities.AlwaysHit {
		ac = "no hit roll required"
	} else if m.AC > 10 {
		ac = fmt.Sprintf("[%d]", 19-m.AC)
	}
	if m.THAC0 != nil {
		thac0 = itoa(*m.THAC0)
	}
	if m.MoralePercent > 0 {
		morale = itoa(m.MoralePercent) + "%"
	}
	if m.Size != 0 {
		size = m.Size.String()
	}
	return []Value{
		one("name", m.Name),
		one("count", itoa(m.Count)),
		one("ac", ac),
		one("hd", writtenHitDice(m)),
		one("hp", writtenHitPoints(m)),
		one("attacks", writtenRoutines(m.Routines)),
		one("thac0", thac0),
		one("move", itoa(m.Speed)),
		one("saves", writtenSaves(m)),
		one("morale", morale),
		one("size", size),
		one("alignment", strings.TrimSpace(string(m.Alignment)+" "+string(m.Morals))),
		{
			"abilities",
			slices.Concat(writtenDefences(&m.Abilities), writtenRiders(m), writtenPowers(&m.Abilities), traitList(&m),
				powerList(&m), writtenSheet(m.Classed)),
			true,
		},
		{"not_simulated", m.NotSimulated, true},
		{"background", m.Background, true},
		{"guesses", m.Guesses, true},
		one("system", string(Riposte)),
		{"warnings", m.Warnings, true},
	}
}

func writtenHitDice(m sheet.Monster) string {
	switch text := m.HitDice.String(); {
	case m.Classed != nil:
		return fmt.Sprint(m.Classed.Class, " ", m.Classed.Level)
	case m.HitDice.Bonus < 0 && m.HitDice.Dice >= 1:
		return strings.Replace(text, "-", "d8-", 1) // a spreadsheet would make a date of 1-1
	case strings.Contains(text, "/"):
		return text + " HD"
	default:
		return text
	}
}

func writtenHitPoints(m sheet.Monster) string {
	switch {
	case m.EachHP != nil:
		return strings.Join(names.Map(m.EachHP, itoa), ", ")
	case m.FixedHP:
		return "always " + itoa(m.HitPoints)
	case m.HitPoints > 0:
		return itoa(m.HitPoints)
	}
	return ""
}

func writtenSaves(m sheet.Monster) string {
	switch {
	case m.Saves != nil:
		return m.Saves.String()
	case m.SaveAs == nil || m.Classed != nil:
		return ""
	}
	return fmt.Sprint(cmp.Or(m.SaveAs.Class, "fighter"), " ", m.SaveAs.Level)
}

func writtenRoutines(routines [][]sheet.Attack) string {
	return cmp.Or(strings.Join(names.Map(routines, func(routine []sheet.Attack) string {
		text := strings.Join(names.Map(routine, writtenAttack), ", ")
		if len(routines) > 1 && len(routine) > 1 {
			return "[" + text + "]"
		}
		return text
	}), " or "), "none")
}

func writtenAttack(a sheet.Attack) string {
	var parts []string
	byWeapon := strings.TrimSuffix(fmt.Sprintf("by weapon %+d", a.WeaponBonus), " +0")
	if a.Unstated {
		parts = []string{byWeapon}
	} else if a.Damage != nil {
		parts = []string{a.Damage.String()}
	}
	for _, effect := range a.Effects {
		if slices.Contains(a.ByPower, effect) {
			effect += ", " + byPowerMark
		}
		if !has(effect, `^[a-z]+(?: [a-z]+)?$`) || has(effect, `\b(?:special|see|weapons?|or|and|plus)\b`) {
			effect = "[" + effect + "]"
		}
		parts = append(parts, effect)
	}
	switch {
	case a.Delivery == sheet.ByAbility && slices.Contains(a.ByPower, a.Name):
		parts = append(parts, byPowerMark)
	case a.Delivery == sheet.Unknown:
		parts = append(parts, notSimulatedMark)
	case a.Delivery == sheet.ByMissile && a.Volleys > 0:
		parts = append(parts, fmt.Sprintf("range %d', %d volleys", a.Range, a.Volleys))
	case a.Delivery == sheet.ByMissile:
		parts = append(parts, fmt.Sprintf("range %d'", a.Range))
	}
	text := strings.Join(parts, " + ")
	if a.ByWeapon && !a.Unstated {
		text += " or " + byWeapon
	}
	if text == "" && a.Delivery == sheet.ByAbility {
		return fmt.Sprintf("%d × %s", a.Count, a.Name)
	}
	return fmt.Sprintf("%d × %s (%s)", a.Count, a.Name, cmp.Or(text, "0"))
}

type phrases []string

func (p *phrases) say(has bool, format string, args ...any) {
	if has {
		*p = append(*p, fmt.Sprintf(format, args...))
	}
}

func listOf(h sheet.Hazard) string { return strings.Join(h.Words(), ", ") }

func traitList(m *sheet.Monster) (p phrases) {
	changes := writtenTraits(m)
	p.say(changes != nil, "traits: %s", strings.Join(names.Map(changes, sheet.TraitChange.String), ", "))
	return p
}

func writtenDefences(a *sheet.Abilities) (p phrases) {
	for _, nature := range sheet.Natures {
		p.say(a.Has(nature), "%s", nature)
	}
	weapons := map[sheet.Proof]string{sheet.SilverOrMagic: "silver or magic", sheet.MagicOnly: "magic"}[a.Proof]
	if a.LeastPlus > 0 {
		weapons += fmt.Sprintf(" of %+d", a.LeastPlus)
	}
	if a.DespiteProof != 0 {
		weapons += " or " + listOf(a.DespiteProof)
	}
	p.say(a.Proof != sheet.AnyWeapon && !a.HalfDamage, "weapon defence: only harmed by %s", weapons)
	p.say(a.HalfDamage, "damage immunity: only harmed by %s, for half", weapons)
	p.say(a.HarmedBy != 0, "only harmed by %s", listOf(a.HarmedBy))
	p.say(a.Immune != 0, "immune to %s", listOf(a.Immune))
	p.say(a.Resists != 0, "breath immunity: own breath")
	r := a.Regeneration
	p.say(r.Amount > 0, "regeneration: %dhp after %d rounds", r.Amount, r.Delay)
	p.say(r.Amount > 0 && r.Except != 0, "fire and acid")
	p.say(r.Amount > 0 && r.Returns != nil, "return from death: %v rounds", r.Returns)
	return p
}

func writtenRiders(m sheet.Monster) (p phrases) {
	var all sheet.Riders
	alike := true
	for _, attack := range slices.Concat(m.Routines...) {
		r := attack.Riders
		alike = alike && (all.Hold == nil || r.Hold == nil || all.Hold.String() == r.Hold.String())
		all = sheet.Riders{
			Poison:       all.Poison || r.Poison,
			Paralysis:    all.Paralysis || r.Paralysis,
			DrainsLevels: max(all.DrainsLevels, r.DrainsLevels),
			Hold:         cmp.Or(all.Hold, r.Hold),
		}
	}
	a := &m.Abilities
	p.say(all.Poison, "poison: %s, save at %+d",
		[...]string{"kills", "kills in 1 turn", "disables"}[a.Poison], a.PoisonSave)
	p.say(all.Paralysis && a.GhoulParalysis, "paralysis: not of elves")
	p.say(all.DrainsLevels == 2, "energy drain: 2 levels")
	if all.Hold != nil && alike && has(all.Hold.String(), `^`+anyDice+`$`) {
		p.say(!a.SqueezesAtOnce, "constriction: %v", all.Hold)
		p.say(a.SqueezesAtOnce, "constriction: %v immediately", all.Hold)
	}
	return p
}

func writtenPowers(a *sheet.Abilities) (p phrases) {
	if b := a.Breath; b != nil {
		p.say(true, "breath: %s", strings.Join(writtenBreath(b), ", "))
		p.say(b.OpensWith, "attack pattern: first, then 50%%")
	}
	p.say(a.Gaze, "petrifying gaze")
	p.say(a.Hug != nil, "hug %v", a.Hug)
	p.say(a.Charge, "charge")
	p.say(a.HitsPerHead > 0, "disabling heads: %dhp", a.HitsPerHead)
	p.say(a.Surprises > 0, "surprise 1-%d", a.Surprises)
	p.say(a.SurprisedOn > 0, "alert: surprised on a 1")
	p.say(a.Initiative > 0, "initiative: always wins")
	p.say(a.Initiative < 0, "initiative: always loses")
	var spells phrases
	spells.say(a.Casting.Percent > 0, "%d%%", a.Casting.Percent)
	for i, slots := range a.Casting.Slots {
		spells.say(true, "%d × %d%s level", slots, i+1, [...]string{"st", "nd", "rd", "th"}[min(i, 3)])
	}
	p.say(a.Casting.Named != nil, "spells: %s", cmp.Or(strings.Join(a.Casting.Named, ", "), "none"))
	p.say(a.Casting.Slots != nil, "spells: %s", strings.Join(spells, ", "))
	return p
}

func writtenBreath(b *sheet.Breath) (p phrases) {
	p.say(b.Shape == sheet.Single, "one target, %d' range", b.Range)
	p.say(b.Shape != sheet.Single, "%d' %s", b.Range, b.Shape)
	p.say(b.Element != 0, "%s", listOf(b.Element))
	p.say(b.Damage != nil, "%v damage", b.Damage)
	p.say(b.Petrifies, "petrifies")
	p.say(b.Kills, "save or die")
	p.say(b.Damage == nil && !b.Petrifies && !b.Kills, "its hit points")
	p.say(b.Uses > 0, "%d times", b.Uses)
	p.say(b.InSix > 0, "%d-in-6", b.InSix)
	return p
}
