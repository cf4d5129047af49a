package combat

import (
	"slices"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/sheet"
)

// A Lead says which side has the initiative.
type Lead uint8

// Tied is the lead of neither side.
const Tied Lead = 0

// LeadOf returns the lead that is this side's.
func LeadOf(s Side) Lead { return Lead(s + 1) }

// Side returns the side that leads, or NoSide.
func (l Lead) Side() Side { return Side(l) - 1 }

// sides is a set of sides, with a bit for each.
type sides uint8

const bothSides sides = 3

// waiting returns the side that does not lead, or none.
func (l Lead) waiting() sides { return sides(l>>1 | l<<1&2) }

// Initiative is the sides' roll for the round.
type Initiative struct {
	Lead    Lead
	Settled bool // set before the roll: Lead stands and nobody rolls
	Again   bool // set after the roll: it is made again
	dice    [2]chance.Roll
}

// Die returns what a side rolled. Asking multiplies the solver's states.
func (in *Initiative) Die(s Side) int { return in.dice[s].Total() }

const initiativeDie = 6

var d6 = dice.New(1, initiativeDie, 0)

// leadOf is given whether the second side's die has reached the first's, and whether it has passed it.
func leadOf(reached, passed bool) Lead {
	return Lead(bit(!reached))*LeadOf(0) + Lead(bit(passed))*LeadOf(1)
}

func (f *Fight) rollInitiative(Who) {
	in := &f.initiative
	*in = Initiative{}
	runHooks(f, f.beforeInitiative, in)
	if f.idle != 0 {
		for side := range Side(2) {
			if !in.Settled && f.allIdle(side) {
				in.Lead, in.Settled = LeadOf(side.Other()), true
			}
		}
	}
	if !in.Settled {
		f.rollSideDice(in)
	}
	if in.Again {
		f.at.task--
	} else {
		f.setLead(in.Lead)
	}
}

func (f *Fight) rollSideDice(in *Initiative) {
	mine, theirs := f.Roll(0, chance.Initiative, d6), f.Roll(f.sideStart[1], chance.Initiative, d6)
	if f.Listener == nil && f.sideDice[0] == 0 && len(f.afterInitiative) == 0 {
		in.Lead = leadOf(theirs.Against(mine))
		return
	}
	first := mine.Total()
	in.Lead = leadOf(theirs.AtLeast(first), theirs.AtLeast(first+1))
	if f.Listener != nil {
		f.Listener(InitiativeRolled{[2]int{first, theirs.Total()}, in.Lead})
	}
	if f.sideDice[0] != 0 {
		f.sideDice[0].Set(f, first)
		f.sideDice[1].Set(f, theirs.Total())
	}
	in.dice = [2]chance.Roll{mine, theirs}
	runHooks(f, f.afterInitiative, in)
}

func (f *Fight) setLead(lead Lead) {
	if f.at.lead = lead; !f.alwaysPlaced && (f.pace == 0 || lead != Tied) {
		f.at.task = int32(f.acting)
	}
}

func (f *Fight) allIdle(s Side) bool {
	for _, who := range f.up[s] {
		if !f.Has(who, f.idle) {
			return false
		}
	}
	return true
}

// An Order is one fighter's place in a round. A higher Band acts first; within a band, a higher Roll;
// then a higher Edge. Foes with the same place act simultaneously. Each is from -100 to 100.
type Order struct {
	Who    Who
	Lead   Lead
	Strike *sheet.Strike // what it means to attack with, or nil
	Action *Action       // what it has declared, or nil

	Band int
	Roll int // at first, 1 for the side that won initiative and else 0; see KeepSideDice
	Edge int

	reason    Noted
	explained int // the pace that the reason is for
}

// Explain gives a note on the place as it now stands, with {who} and {n}. It is dropped if a later rule moves the fighter.
func (o *Order) Explain(phrase string, n int) {
	o.reason, o.explained = Noted{phrase, o.Who, Nobody, n}, o.pace()
}

// Length returns the length class of the weapon that the fighter means to use, or 0.
func (o *Order) Length() int {
	if o.Strike == nil || o.Strike.Missile() {
		return 0
	}
	return o.Strike.Length
}

// FromAfar reports whether the fighter means to shoot, cast or use a wand, and is not in melee.
func (o *Order) FromAfar(f *Fight) bool {
	return (o.Strike != nil && o.Strike.Missile() || o.Action != nil && o.Action.Spell+o.Action.Segments > 0) && !f.Engaged(o.Who)
}

func (o *Order) pace() int { return (o.Band+128)<<16 | (o.Roll+128)<<8 | (o.Edge + 128) }

func (f *Fight) takePlace(who Who) {
	g, o := f.Of(who), &f.order
	if *o = (Order{Who: who, Lead: f.at.lead}); !f.alwaysPlaced {
		f.at.pace = placing
	}
	if f.sideDice[0] != 0 && f.sideDice[g.Side].Get(f) != 0 {
		o.Roll = f.sideDice[g.Side].Get(f)
	} else if o.Lead == LeadOf(g.Side) {
		o.Roll = 1
	}
	if len(g.onOrder) > 0 {
		if o.Action = f.Declared(who); o.Action == nil || o.Action.Armed {
			o.Strike = f.InHand(who)
		}
	}
	pace := o.pace()
	for _, h := range g.onOrder {
		before := pace
		f.cause = h.rule
		h.run(f, o)
		if pace = o.pace(); pace != before {
			if f.Fire(); f.Listener != nil {
				f.shifts = append(slices.Clip(f.shifts), shift{h.rule, who, pace - before})
			}
		}
	}
	if f.Listener != nil && o.explained == pace {
		f.Listener(o.reason)
	}
	f.pace.Set(f, who, pace)
}

func (f *Fight) beginTurns() {
	if f.Listener != nil && f.placed() && !f.at.prelude {
		f.tellOrder()
	}
	if f.sideDice[0] != 0 {
		f.sideDice[0].Set(f, 0)
		f.sideDice[1].Set(f, 0)
	}
}

// nextBeat starts the next beat: all those who share the foremost place that is left.
func (f *Fight) nextBeat() {
	switch due := f.dueNext(); due {
	case bothSides:
		f.beginTie()
		f.beginBeat(0)
	case 1, 2:
		f.beginBeat(Side(due >> 1))
	default:
		f.endTurns()
		f.nextTask()
	}
}

// dueNext returns the sides that have a part in the next beat.
func (f *Fight) dueNext() sides {
	due := bothSides &^ (f.at.begun | f.at.lead.waiting())
	if f.at.lead = Tied; f.placed() {
		return f.foremost()
	}
	return due
}

func (f *Fight) endTurns() {
	if f.placed() {
		f.pace.Clear(f)
	}
	at, next := &f.at, f.acting+1
	if at.prelude {
		next = len(f.tasks)
	}
	*at = cursor{task: int32(next), stirred: at.stirred, prelude: at.prelude}
}

func (f *Fight) foremost() sides {
	var best [2]int
	for side, up := range f.up {
		for _, who := range up {
			best[side] = max(best[side], f.pace.Get(f, who))
		}
	}
	pace := max(best[0], best[1], 1)
	f.at.pace = int32(pace)
	return sides(bit(best[0] == pace) | bit(best[1] == pace)<<1)
}

func (f *Fight) beginBeat(s Side) {
	if f.openBeat(s); f.at.phase == inTurn {
		f.nextActor()
	}
}

func (f *Fight) openBeat(s Side) {
	at := &f.at
	at.side, at.actor, at.phase = s, Nobody, inTurn
	first := at.begun>>(s&1)&1 == 0
	at.begun |= 1 << (s & 1)
	if f.Listener != nil && at.tie != noTie {
		f.Listener(TieTurn{s})
	}
	if len(f.sideTurn) > 0 && first {
		at.phase = beforeSideTurn
	}
}

// beginSideTurn reports whether it has decided the fight.
func (f *Fight) beginSideTurn() bool {
	runHooks(f, f.sideTurn, f.at.side)
	f.at.phase = inTurn
	return f.decided()
}

// nextActor gives the turn to the next in this beat, or ends the beat.
func (f *Fight) nextActor() {
	if !f.findActor() {
		f.endBeat()
	}
}

func (f *Fight) findActor() bool {
	p, at, placed := f.Plan, &f.at, f.placed()
	up, next := f.up[at.side&1], f.actorPlace+1
	if at.actor == Nobody {
		next = 0
	} else if uint(f.actorPlace) >= uint(len(up)) || up[f.actorPlace] != at.actor {
		next = 0
		for next < len(up) && up[next] <= at.actor {
			next++
		}
	}
	for ; next < len(up); next++ {
		who := up[next]
		if placed {
			if p.pace.Get(f, who) != int(at.pace) {
				continue
			}
			p.pace.Set(f, who, 0)
		}
		if p.idle == 0 || !f.Has(who, p.idle) {
			at.actor, f.actorPlace = who, next
			return true
		}
		at.stirred = true // it is only idle for now
	}
	return false
}

func (f *Fight) endBeat() {
	switch f.at.tie {
	case firstHalf:
		f.switchTie()
		f.beginBeat(1)
		return
	case secondHalf:
		f.mergeTie()
	}
	if !f.decided() {
		f.nextBeat()
	}
}

// A shift is how far a rule has moved a fighter's place in this round.
type shift struct {
	rule int
	who  Who
	by   int
}

// beatsWithout lists who acts when, as it would be if one rule had moved nobody.
func (f *Fight) beatsWithout(rule int) (beats [][]Who) {
	paces := make([]int, len(f.Fighters))
	up := slices.Concat(f.up[0], f.up[1])
	for _, who := range up {
		paces[who] = f.pace.Get(f, who)
	}
	for _, s := range f.shifts {
		if s.rule == rule {
			paces[s.who] -= s.by
		}
	}
	slices.SortStableFunc(up, func(a, b Who) int { return paces[b] - paces[a] })
	for i, who := range up {
		if i == 0 || paces[who] != paces[up[i-1]] {
			beats = append(beats, nil)
		}
		beats[len(beats)-1] = append(beats[len(beats)-1], who)
	}
	return beats
}

// credit names the rules without which the order would differ. If no one rule is needed, it names all that moved anybody.
func (f *Fight) credit(beats [][]Who) []string {
	var needed, all []string
	for rule, name := range f.Rules {
		if !slices.ContainsFunc(f.shifts, func(s shift) bool { return s.rule == rule }) {
			continue
		}
		if all = append(all, name); !slices.EqualFunc(beats, f.beatsWithout(rule), slices.Equal) {
			needed = append(needed, name)
		}
	}
	if needed == nil {
		return all
	}
	return needed
}

// tellOrder lists who acts when, if rules have made that other than one side after the other.
func (f *Fight) tellOrder() {
	beats := f.beatsWithout(engine)
	if lead := f.at.lead.Side(); len(beats) > 2 || len(beats) == 2 && (lead == NoSide || !slices.Equal(beats[0], f.up[lead])) {
		f.Listener(Ordered{beats, f.credit(beats)})
	}
}
