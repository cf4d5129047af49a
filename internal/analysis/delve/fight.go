package delve

import (
	"slices"

	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/state"
	"github.com/riposte/riposte/internal/input/dungeon"
)

// An outcome is how a meeting has ended for the party.
type outcome uint8

const (
	won    outcome = iota
	passed         // there was no fight, or neither could harm the other
	routed         // the run has its Ending
)

func (d *Delver) meet(m *dungeon.Meeting, visit *Visit) (outcome, error) {
	f, err := d.begin(m.Encounter, false)
	if err != nil {
		return routed, err
	}
	if m.Reaction && d.tries(f, "reaction") || m.Evasion && d.tries(f, "evade") {
		d.say("There is no fight.")
		return passed, nil
	}
	if m.Avoid > 0 && d.backsAway(f, m) {
		return passed, nil
	}
	d.Fights++
	d.Work += f.Finish() * f.StepCost()
	if d.teller != nil {
		d.teller.Fought(f.Fight)
	}
	result := routed
	switch f.Outcome() {
	case state.WinFor(dungeon.Party):
		result = won
		d.countBeaten(f.Fight, m, visit)
	case state.Stalemate:
		result = passed
	}
	gotAway := result == routed && d.someGotAway(f.Fight)
	d.takeStock(f, leadingFoe(f.Plan), visit)
	switch {
	case d.isWipedOut() || result == routed && !gotAway:
		d.Ending, result = Beaten, routed
		d.loseAll(leadingFoe(f.Plan), visit)
	case gotAway:
		d.Ending = TurnedBack
		d.say("Those who got away turn back.")
	}
	return result, nil
}

// backsAway has the party size up its foes, and reports whether it leaves them alone. It cannot if it is surprised, and
// those who have come upon it must be surprised themselves.
func (d *Delver) backsAway(f *stage, m *dungeon.Meeting) bool {
	f.Open()
	var strength [2]float64
	var isAlert [2]bool
	for side := range combat.Side(2) {
		for _, who := range f.Standing(side) {
			hd := f.GroupOf(who).HitDice
			strength[side] += hd.Dice + float64(hd.Stars)
			isAlert[side] = isAlert[side] || f.CanAct(who)
		}
	}
	if f.Over() || strength[dungeon.Foes] <= m.Avoid*strength[dungeon.Party] {
		return false
	}
	if !isAlert[dungeon.Party] || m.Wanders && isAlert[dungeon.Foes] {
		d.say("The foes look too strong, but there is no time to back away.")
		return false
	}
	d.say("With %g hit dice against its %g, the party backs away.", strength[dungeon.Foes], strength[dungeon.Party])
	return true
}

// tries has the first of the party try one of the base's procedures, and reports whether that spares it the fight.
func (d *Delver) tries(f *stage, name string) bool {
	all := f.Procedures()
	i := slices.IndexFunc(all, func(p combat.Procedure) bool { return p.Name == name })
	if i < 0 {
		return false
	}
	verdict := all[i].Run(f.Fight, f.Standing(dungeon.Party)[0], f.First(dungeon.Foes),
		combat.ProcedureInput{Dungeon: true})
	if name == "reaction" {
		d.say("Their reaction: %s.", verdict.Result)
	} else {
		d.say("The party %s.", verdict.Result)
	}
	return verdict.Success
}

func (d *Delver) countBeaten(f *combat.Fight, m *dungeon.Meeting, visit *Visit) {
	for _, g := range f.ListedGroups(dungeon.Foes) {
		for who := range g.Fighters() {
			if f.TakesPart(who) {
				d.Experience += m.Ruleset.Game.Experience(g.HitDice)
				visit.Foes++
			}
		}
	}
}

// leadingFoe is the kind that a fight's deaths are put down to.
func leadingFoe(p *combat.Plan) string { return p.ListedGroups(dungeon.Foes)[0].Kind }

// isOwn reports whether a member is one of those whose expedition it is, as opposed to a retainer.
func (d *Delver) isOwn(place int) bool { return !d.hasOwn || !d.members[place].Retainer }

func (d *Delver) someGotAway(f *combat.Fight) bool {
	for place := range d.Party {
		who := combat.FighterID(place)
		if fate := f.FateOf(f.Self(who)); d.isOwn(place) && fate != nil && fate.Escaped && !f.Died(who) {
			return true
		}
	}
	return false
}

func (d *Delver) isWipedOut() bool {
	for place, m := range d.Party {
		if !m.Dead && d.isOwn(place) {
			return false
		}
	}
	return true
}

// loseAll gives up any of a beaten party's own who are still alive, as in a draw. Retainers who ran find their way.
func (d *Delver) loseAll(to string, visit *Visit) {
	for place := range d.Party {
		if m := &d.Party[place]; !m.Dead && d.isOwn(place) {
			m.Dead, d.Fates[place] = true, Fate{To: to}
			visit.Lost++
		}
	}
}

// takeStock counts what a fight or a hazard has cost, has the party heal, and takes its state.
func (d *Delver) takeStock(f *stage, cause string, visit *Visit) {
	for place, m := range d.Party {
		if who := f.Self(combat.FighterID(place)); !m.Dead && (!f.Gone(who) || f.Died(who)) {
			visit.Harm += max(m.HP()-max(f.HP(who), 0), 0)
		}
	}
	if f.HasWon(dungeon.Party) {
		f.Tend(dungeon.Party)
	}
	for place, m := range d.Party {
		if who := combat.FighterID(place); !m.Dead && f.Lost(who) {
			d.Fates[place] = Fate{To: cause, Died: f.Died(who)}
			visit.Lost++
			if d.Fates[place].Died {
				visit.Deaths++
			}
		}
	}
	d.takeState(f)
}

func (d *Delver) takeState(f *stage) {
	for place, after := range f.Aftermath(dungeon.Party) {
		if m := &d.Party[place]; after.Dead || d.Fates[place].To != "" {
			m.Dead = true // and it keeps the full hit points that it had
		} else {
			m.Wear = after.Wear
		}
	}
}
