package statblock

import (
	"regexp"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/names"
	"github.com/riposte/riposte/internal/sheet"
)

// A recogniser turns traits with a certain title into abilities. It reports false if it cannot.
type recogniser struct {
	title *regexp.Regexp
	read  func(r *reading, text string) bool
}

func on(title string, read func(*reading, string) bool) recogniser {
	return recogniser{regexp.MustCompile(`^(?:` + title + `)`), read}
}

// flag recognises a trait that only has to be there.
func flag(title string, set func(*sheet.Abilities)) recogniser {
	return on(title, func(r *reading, _ string) bool { set(&r.Abilities); return true })
}

// alongWith recognises a trait that only adds detail to an ability which is honoured.
func alongWith(title string, has func(*reading) bool) recogniser {
	return on(title, func(r *reading, _ string) bool { return has(r) })
}

// The recognisers run in this order, so later ones can build on earlier ones.
var recognisers = []recogniser{
	flag(`undead$`, func(a *sheet.Abilities) {
		a.Undead = true
		a.Immune |= sheet.Poison | sheet.Gas | sheet.Paralysis | sheet.Sleep | sheet.Charm | sheet.Hold | sheet.Drain
	}),
	flag(`mindless$`, func(a *sheet.Abilities) { a.Mindless = true }),
	flag(`intelligent$`, func(a *sheet.Abilities) { a.Intelligent = true }),
	flag(`person$`, func(a *sheet.Abilities) { a.Person = true }),
	flag(`fiend$`, func(a *sheet.Abilities) { a.Fiend = true }),
	flag(`enchanted$`, func(a *sheet.Abilities) { a.Enchanted = true }),
	on(`(?:fire |petrifying )?breath(?: weapon)?$`, (*reading).readBreath),
	on(`attack pattern`, (*reading).readBreathPattern),
	on(`mundane damage immunity|only (?:harmed|hit) by (?:silver|magic|\+\d)|\+\d (?:or better )?(?:magic )?weapons? (?:or better |needed )?to hit`, (*reading).readProof),
	on(`(?:\w+ )?immunity$|immune|only harmed|unharmed`, (*reading).readImmunity),
	on(`regenerat`, (*reading).readRegeneration),
	on(`return from death`, (*reading).readReturn),
	alongWith(`fire and acid`, func(r *reading) bool {
		r.Abilities.Regeneration.Except = sheet.Fire | sheet.Acid
		return r.Abilities.Regeneration.Amount > 0
	}),
	on(`poison$`, (*reading).readPoison),
	on(`paralysis$`, func(r *reading, text string) bool {
		r.Abilities.GhoulParalysis = strings.Contains(text, "elves")
		return r.rides(func(rider *sheet.Riders) bool { return rider.Paralysis })
	}),
	on(`petrif`, func(r *reading, text string) bool {
		gaze := strings.Contains(text, "gaze") || strings.Contains(text, "looks at")
		r.Abilities.Gaze = r.Abilities.Gaze || gaze
		return gaze || r.rides(func(rider *sheet.Riders) bool { return rider.Petrify })
	}),
	alongWith(`averting eyes`, func(r *reading) bool { return r.Abilities.Gaze }),
	on(`energy drain`, (*reading).readDrain),
	on(`blood (?:drain|sucking)|constriction`, (*reading).readHold),
	alongWith(`detach$`, func(r *reading) bool { return r.rides(func(rider *sheet.Riders) bool { return rider.Hold != nil }) }),
	on(`(?:bear )?hug|rend`, (*reading).readHug),
	on(`charge$`, func(r *reading, text string) bool {
		r.Abilities.Charge = !strings.Contains(text, "rider")
		return r.Abilities.Charge
	}),
	on(`surprise|keen|alert`, (*reading).readSurprise),
	on(`initiative`, (*reading).readInitiative),
	on(`(?:language and )?spells$`, (*reading).readSpells),
	on(`disabling heads`, func(r *reading, text string) bool {
		r.Abilities.HitsPerHead = numberIn(text, `(\d+) ?hp`)
		return r.Abilities.HitsPerHead > 0
	}),
	on(`(?:boulder|rock) throwing|tail spikes|range$`, (*reading).readRange),
}

// background is traits that have no bearing on how a fight goes once it has begun.
var background = regexp.MustCompile(`^(?:behaviour|pride|age|lairs?|lair treasure|treasure|hoard|languages?|infravision|size|heads|` +
	`guardians|pursuit|train(?:ing|able)|taming|domestic|carry loads|carrying capacity|castle|camps|fortified camps|havens|pets|` +
	`ivory|eggs|honey|tracking|scent|sense of smell|echolocation|weapons|arms(?: \(\w+\))?|armour|aggressive|defensive|territorial|` +
	`hate .*s|ambush|constructing|other materials|variants|power level|lesser|intermediate|greater|ships and crew|reversion|` +
	`human form|females and young|males|tribal|traders|prisoners|wagons|mercenaries|mounts?|camp raids|swimming|coffins)$`)

var (
	mindlessName  = regexp.MustCompile(`(?i)\b(skeleton|zombie|golem|statue)s?\b`)
	fiendName     = regexp.MustCompile(`(?i)\b(demon|devil|daemon|imp|quasit|night hag)s?\b`)
	enchantedName = regexp.MustCompile(`(?i)\b(golem|statue|elemental|gargoyle|djinni|efreeti|stalker)s?\b`)
)

func (r *reading) readTraits() {
	r.readRiders()
	honoured := make([]bool, len(r.traits))
	for _, recognise := range recognisers {
		for i, t := range r.traits {
			if !honoured[i] && recognise.title.MatchString(strings.ToLower(t.title)) {
				honoured[i] = recognise.read(r, strings.ToLower(t.title+": "+t.text))
			}
		}
	}
	for i, t := range r.traits {
		if title := strings.ToLower(t.title); !honoured[i] && background.MatchString(title) {
			r.Background = names.Add(r.Background, title)
		} else if !honoured[i] {
			r.NotSimulated = names.Add(r.NotSimulated, title)
		}
	}
	r.checkAttacks()
	r.inferNature()
}

func (r *reading) inferNature() {
	a := &r.Abilities
	armed := slices.ContainsFunc(slices.Concat(r.Routines...), func(attack sheet.Attack) bool { return attack.ByWeapon })
	a.Mindless = a.Mindless || mindlessName.MatchString(r.Name)
	a.Fiend = a.Fiend || fiendName.MatchString(r.Name)
	a.Enchanted = a.Enchanted || enchantedName.MatchString(r.Name)
	a.Person = a.Person || armed && !a.Mindless && !a.Enchanted && r.HitDice.Dice < 4
	a.Intelligent = !a.Mindless && (a.Intelligent || a.Person || armed || a.Casting.Slots != nil || r.Alignment != sheet.Neutral)
}

func (r *reading) eachAttack(visit func(*sheet.Attack)) {
	for _, routine := range r.Routines {
		for i := range routine {
			visit(&routine[i])
		}
	}
}

// rides reports whether the test holds for the riders of any attack. The test sees them all, and may change them.
func (r *reading) rides(test func(*sheet.Riders) bool) (found bool) {
	r.eachAttack(func(a *sheet.Attack) { found = test(&a.Riders) || found })
	return found
}

// readRiders takes the effects in the attacks line at their usual meaning. Traits may refine them.
func (r *reading) readRiders() {
	r.eachAttack(func(a *sheet.Attack) {
		for _, effect := range a.Effects {
			has := func(words ...string) bool {
				return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(effect, word) })
			}
			switch {
			case a.Delivery == sheet.ByAbility:
				r.Abilities.Gaze = r.Abilities.Gaze || strings.Contains(a.Name, "gaze") && has("petrif")
				continue
			case a.Delivery == sheet.Unknown:
				continue
			case has("poison"):
				a.Riders.Poison = true
			case has("paraly"):
				a.Riders.Paralysis = true
			case has("petrif"):
				a.Riders.Petrify = true
			case has("energy drain", "level drain"):
				a.Riders.DrainsLevels = 1
			case has("blood", "constrict") && a.Damage != nil:
				a.Riders.Hold = a.Damage
			default:
				r.NotSimulated = names.Add(r.NotSimulated, effect)
				continue
			}
			if !slices.ContainsFunc(r.traits, func(t trait) bool { return strings.EqualFold(t.title, effect) }) && !a.Riders.Petrify {
				r.guess("%s is not described, so it works in the usual way", effect)
			}
		}
	})
}

// checkAttacks lists the entries of the attacks line that no ability has accounted for.
func (r *reading) checkAttacks() {
	r.eachAttack(func(a *sheet.Attack) {
		if a.Delivery == sheet.ByAbility && strings.Contains(a.Name, "breath") && r.Abilities.Breath == nil && r.readBreath("three times") {
			r.guess("its breath is not described, so it is a 60' cone, three times a day, with a save for half")
		}
		works := strings.Contains(a.Name, "breath") && r.Abilities.Breath != nil || strings.Contains(a.Name, "gaze") && r.Abilities.Gaze ||
			a.Name == "spell" && r.Abilities.Casting.Slots != nil
		if a.Delivery == sheet.ByAbility && !works {
			a.Delivery = sheet.Unknown
		}
		if a.Delivery == sheet.Unknown {
			r.NotSimulated = names.Add(r.NotSimulated, a.Name)
			if strings.Contains(strings.Join(a.Effects, " "), "charm") {
				r.Abilities.Charm = sheet.Charmer{With: a.Name, Save: numberIn(strings.Join(a.Effects, " "), `save at ([+-]\d)`)}
			}
		}
		if a.Delivery == sheet.ByMissile && a.Range == usualRange {
			r.guess("the %s is a missile with a range of %d'", a.Name, usualRange)
		}
	})
}
