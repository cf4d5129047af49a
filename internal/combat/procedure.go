package combat

import "github.com/riposte/riposte/internal/sheet"

// A Procedure is part of a rule that can be rolled on its own, outside a fight.
type Procedure struct {
	Name                       string
	Class                      string // of whoever tries it, if it is not a fighter
	NeedsTarget, UsesHitPoints bool
	// Run has the first side's first fighter try it, on the second side's if it takes two.
	Run func(f *Fight, who, target Who, q Question) Verdict
}

// A Question holds what a procedure is asked beside who takes part.
type Question struct {
	Bonus   sheet.Term
	Save    sheet.SaveKind
	Dungeon bool
}

// A Verdict is how a procedure came out.
type Verdict struct {
	Success bool
	Result  string
}

// Either returns the verdict of a procedure with two results.
func Either(success bool, yes, no string) Verdict {
	if success {
		return Verdict{true, yes}
	}
	return Verdict{false, no}
}

// Provide offers a procedure. A later one of the same name takes its place.
func (b *Builder) Provide(p Procedure) { b.procedures = append([]Procedure{p}, b.procedures...) }

// Procedures returns what the plan's rules can roll outside a fight, the latest first.
func (p *Plan) Procedures() []Procedure { return p.procedures }

// Pose sets the fight to its start with no step played. The given fighters roll their hit points, and
// the rest have their most.
func (f *Fight) Pose(rolling ...Who) {
	f.Restart()
	for who := range Who(len(f.Fighters)) {
		f.setStartingHP(who, f.Of(who).HitPoints.Max())
	}
	for _, who := range rolling {
		f.rollHitPoints(who)
	}
}

// A Preview is the first attack that one fighter would make on another.
type Preview struct {
	*Attacked // nil if the fighter has no attack; its Die is not told
	// KeptWeapon is set when the only attack from where the fight starts is a throw that tactics would not make.
	KeptWeapon bool
	// ReadHP is set when the attacker's hit points had any bearing on it.
	ReadHP bool

	by Who
}

// FirstAttack plays only that attack: from where the fight starts, after both have declared, and after one
// has walked up if it cannot be made from there. It deals no damage. Unless rollHP is set, the attacker
// has its most hit points.
func (f *Fight) FirstAttack(by, on Who, rollHP bool) Preview {
	if f.Pose(); rollHP {
		f.rollHitPoints(by)
	}
	preview := Preview{by: by}
	f.preview = &preview
	defer func() { f.preview = nil }()
	for i := len(f.Fighters); i < f.roundStart+1+f.declarations; i++ {
		if t := &f.tasks[i]; i != f.roundStart && (t.who == Nobody || t.who == by || t.who == on) {
			t.run(f, t.who)
		}
	}
	r := f.intent(by)
	if g := f.Of(by); (r == nil || !r.isMissile()) && g.opening != Charge && f.Declared(by) == nil {
		for _, throw := range g.routines {
			if f.canShoot(by, throw) && throw.Keeps > 0 {
				r, preview.KeptWeapon = throw, true
			}
		}
	}
	for (r == nil || !r.isMissile()) && !f.Engaged(by) && !f.decided() {
		gap, mover := f.Gap(by), by
		if f.Of(by).opening == Hold {
			mover = on
		}
		if f.Advance(mover, f.Speed(mover)); f.Gap(by) == gap {
			f.Push(mover, gap)
		}
		r = f.intent(by)
	}
	if r != nil {
		f.passStages(r.arms[0].Against(f.Of(on)), r.arms[0], by, on)
	}
	return preview
}
