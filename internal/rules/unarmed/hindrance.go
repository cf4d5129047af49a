package unarmed

import (
	"github.com/riposte/riposte/internal/combat"
)

// A tangle tracks who has a grip on whom and who is on the ground, and what that does to attacks.
type tangle struct {
	prone, stood combat.Condition
	grips        combat.Counter // whom it has a grip on and whether that is a hold, in one number so that a tie cannot part them
	trippedBy    combat.Counter
}

// tangleOf returns the fight's tangle, and attaches its hooks the first time.
func tangleOf(b *combat.Builder) *tangle {
	t := &tangle{prone: b.Condition(combat.ConditionSpec{Name: "prone"}), grips: b.Counter("whom it grips"), trippedBy: b.Counter("tripped by"),
		stood: b.Condition(combat.ConditionSpec{Name: "has stood up", Hidden: true, ThisRound: true})}
	if !b.Once("may be hindered", nil) {
		return t
	}
	for m := range b.Matchups() {
		m.On(combat.Aiming, func(f *combat.Fight, a *combat.Attack) {
			a.AddToHit("hindered", -t.hindrance(f, a.By))
			a.AddToHit("hindered foe", t.hindrance(f, a.On))
		})
		m.On(combat.Afterwards, func(f *combat.Fight, a *combat.Attack) { t.shakeOff(f, a.By, false) })
	}
	for _, g := range b.Groups {
		g.OnTurn(t.standUp)
		g.OnMove(func(f *combat.Fight, m combat.Move) { t.shakeOff(f, m.Who, false) })
		g.OnSpeed(func(f *combat.Fight, s *combat.Speed) {
			if t.isHeld(f, s.Who) {
				s.Feet = 0
			} else if f.Has(s.Who, t.stood|t.prone) {
				s.Feet /= 2
			}
		})
	}
	return t
}

func (t *tangle) isHeld(f *combat.Fight, who combat.Who) bool {
	return t.holder(f, who) != combat.Nobody
}

func (t *tangle) holder(f *combat.Fight, who combat.Who) combat.Who {
	for _, foe := range f.Standing(f.SideOf(who).Other()) {
		if t.held(f, foe) == who {
			return foe
		}
	}
	return combat.Nobody
}

// hindrance is the worst of a fighter's conditions, and 1 more for each other creature's.
func (t *tangle) hindrance(f *combat.Fight, who combat.Who) int {
	worst, creatures := 0, 0
	if f.Has(who, t.prone) {
		worst, creatures = 4, 1
	}
	for _, foe := range f.Standing(f.SideOf(who).Other()) {
		if t.gripped(f, foe) == who && t.trippedBy.Other(f, who) != foe {
			worst, creatures = max(worst, 2), creatures+1
		}
	}
	return worst + max(creatures-1, 0)
}

// shakeOff ends the grabs on a fighter, and the holds too if it has broken free.
func (t *tangle) shakeOff(f *combat.Fight, who combat.Who, holdsToo bool) {
	for _, foe := range f.Standing(f.SideOf(who).Other()) {
		if t.gripped(f, foe) == who && (holdsToo || t.held(f, foe) != who) {
			t.grip(f, foe, combat.Nobody, false)
		}
	}
}

func (t *tangle) grip(f *combat.Fight, who, victim combat.Who, firmly bool) {
	if t.grips.Set(f, who, 2*int(victim+1)); firmly {
		t.grips.Add(f, who, 1)
	}
}

// gripped returns the foe that a fighter has grabbed or holds, or Nobody.
func (t *tangle) gripped(f *combat.Fight, who combat.Who) combat.Who {
	return combat.Who(t.grips.Get(f, who)/2 - 1)
}

// held returns the foe that a fighter holds, or Nobody.
func (t *tangle) held(f *combat.Fight, who combat.Who) combat.Who {
	if t.grips.Get(f, who)%2 == 0 || !f.Up(t.gripped(f, who)) {
		return combat.Nobody
	}
	return t.gripped(f, who)
}

func (t *tangle) standUp(f *combat.Fight, who combat.Who) {
	if f.Has(who, t.prone) && !t.isHeld(f, who) {
		f.Lift(who, t.prone)
		f.Mark(who, t.stood, true)
		t.trippedBy.SetOther(f, who, combat.Nobody)
	}
}
