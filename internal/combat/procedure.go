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

// KeptWeapon is what FirstAttack notes when the only attack from where the fight starts is one that tactics would not make.
const KeptWeapon = "a simulated fighter keeps its last melee weapon and walks up"

// FirstAttack plays only the first attack that one fighter would make on another: from where the fight
// starts, after both have declared, and after one has walked up if it cannot attack from there. It reports
// false if the fighter has no attack.
func (f *Fight) FirstAttack(by, on Who) bool {
	f.Pose(by)
	f.at.task = int32(len(f.Fighters))
	for ; int(f.at.task) < f.roundStart+1+f.declarations; f.at.task++ {
		if t := &f.tasks[f.at.task]; int(f.at.task) != f.roundStart && (t.who == Nobody || t.who == by || t.who == on) {
			t.run(f, t.who)
		}
	}
	r := f.intent(by)
	if g := f.Of(by); (r == nil || !r.isMissile()) && g.opening != Charge && f.Declared(by) == nil {
		for _, throw := range g.routines {
			if f.canShoot(by, throw) && throw.Keeps > 0 {
				r = throw
				f.Note(KeptWeapon, by, Nobody)
			}
		}
	}
	for (r == nil || !r.isMissile()) && !f.Engaged(by) {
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
		f.strike(by, r.arms[0], on)
	}
	return r != nil
}
