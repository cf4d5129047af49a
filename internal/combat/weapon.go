package combat

import "github.com/riposte/riposte/internal/sheet"

// InHand returns the attack that a fighter would open with if it acted now, or nil.
func (f *Fight) InHand(who Who) *sheet.Strike {
	if r := f.intent(who); r != nil {
		return r.First()
	}
	return nil
}

// MeleeArm returns the attack that a fighter would open with in melee, or nil.
func (f *Fight) MeleeArm(who Who) *Arm {
	if r := f.meleeRoutine(who); r != nil {
		return r.arms[0]
	}
	return nil
}

func (f *Fight) intent(who Who) *routine {
	if g := f.Of(who); !f.Engaged(who) && (g.opening != Charge || g.shooter) {
		if shot := f.missileRoutine(who); shot != nil {
			return shot
		}
	}
	return f.meleeRoutine(who)
}

// meleeRoutine returns the first routine that can hurt a foe who is still up, or else the first at all.
func (f *Fight) meleeRoutine(who Who) (first *routine) {
	g := f.Of(who)
	if g.melee != nil {
		return g.melee
	}
	for _, r := range g.routines {
		if r.isMissile() || !f.usable(who, r) {
			continue
		}
		if f.canHurtAny(r, g.Side.Other()) {
			return r
		}
		if first == nil {
			first = r
		}
	}
	return first
}

// missileRoutine returns the first routine that has the range and can hurt a foe, or nil.
func (f *Fight) missileRoutine(who Who) *routine {
	g := f.Of(who)
	for _, r := range g.routines {
		if r.isMissile() && f.usable(who, r) && f.Gap(who) <= r.First().Range() && f.canHurtAny(r, g.Side.Other()) {
			return r
		}
	}
	return nil
}

func (f *Fight) usable(who Who, r *routine) bool {
	return r.used == 0 || r.used.Get(f, who) < r.Uses
}

func (f *Fight) canHurtAny(r *routine, foes Side) bool {
	for _, arm := range r.arms {
		if !arm.choosy {
			return true
		}
		for _, foe := range f.up[foes] {
			if !arm.Against(f.Of(foe)).futile {
				return true
			}
		}
	}
	return false
}
