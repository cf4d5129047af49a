package combat

import (
	"slices"

	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
	"github.com/riposte/riposte/internal/sheet"
)

// An Attack is one attack on its way through the stages.
type Attack struct {
	Matchup *Matchup
	Arm     *Arm
	By, On  Who
	Hit     bool
	Damage  int

	fight       *Fight
	die         chance.Roll
	dice        *dice.Expr
	need, bonus int
	flat        int
	times       int
	sure        bool
	maximal     bool
	absorbed    bool
	shieldless  bool
	told        *Attacked // nil unless somebody listens
}

// strike makes one attack. If on is Nobody, the attacker chooses.
func (f *Fight) strike(by Who, arm *Arm, on Who) {
	fighters, seeded := f.Fighters, f.seeded
	seat, unwatched := fighters[by].seat, seeded != nil && f.Chooser == nil && f.Listener == nil
	if on == Nobody {
		if foes := f.up[fighters[by].foes&1]; unwatched && arm.anyFoe && len(foes) > 0 {
			on = foes[seeded.Below(seat, chance.Target, len(foes))]
		} else if on = f.targetFor(by, arm); on == Nobody {
			return
		}
	}
	m := arm.against[fighters[on].group]
	if !unwatched || m.foldedDie == 0 {
		f.passStages(m, arm, by, on)
		return
	}
	// Every stage has been folded into three numbers, and nobody is to be told about them.
	f.at.stirred = true
	hits := bit(seeded.Below(seat, chance.Attack, 20)+1 >= m.least)
	damage := max(seeded.BelowIf(hits, seat, chance.Damage, m.foldedDie)+1+m.foldedBonus, leastDamage)
	if f.cells[on] -= int32(damage) * int32(hits); f.cells[on] <= 0 {
		f.Inflict(on, Dead)
	}
}

const leastDamage = 1

func (f *Fight) passStages(m *Matchup, arm *Arm, by, on Who) {
	a := &f.attack
	*a = Attack{}
	a.Matchup, a.Arm, a.By, a.On, a.fight = m, arm, by, on, f
	a.dice, a.need, a.bonus, a.flat, a.times, a.sure = m.damage, m.need, m.bonus, m.flat, 1, m.sure
	if !m.futile {
		f.at.stirred = true
	}
	for _, rule := range m.rules {
		f.fired[rule] = true
	}
	if f.Listener != nil || f.preview != nil {
		a.told = &Attacked{By: by, On: on, Strike: m.Strike, Basis: m.basis, Harder: m.harder, ToHit: m.toHit,
			ToDamage: m.toDamage, Immunity: m.immunity}
	}
	f.rollToHit(a)
	lands := a.Hit && m.immunity == ""
	if lands && a.dice != nil {
		f.rollDamage(a)
	}
	if t := a.told; t != nil {
		t.Sure, t.Hit, t.Damage, t.Need = a.sure, a.Hit, a.Damage, m.lookUp(a.need)
		if f.preview != nil {
			f.preview.Attacked = t
			return
		}
		t.Die = a.die.Total()
		f.Listener(*t)
	}
	if lands {
		if a.Damage > 0 && !a.absorbed {
			f.wound(Harm{By: by, On: on, Amount: a.Damage, Element: arm.Element, Magic: arm.Magic, Strike: arm.Strike})
		}
		runHooks(f, m.hooks[Hitting], a)
	}
	runHooks(f, m.hooks[Afterwards], a)
}

func (f *Fight) rollToHit(a *Attack) {
	m := a.Matchup
	if m.Strike.Missile() {
		gap := f.Between(a.By, a.On)
		if i := slices.IndexFunc(m.Strike.Ranges, func(b sheet.Band) bool { return gap <= b.UpTo }); i >= 0 {
			a.AddToHit(m.Strike.Ranges[i].Name, m.Strike.Ranges[i].Bonus)
		}
	}
	runHooks(f, m.hooks[Aiming], a)
	if a.sure {
		a.Hit = true
		return
	}
	if m.matrix != nil && m.matrix(a.need) != a.need {
		f.fired[m.matrixRule] = true
	}
	threshold := m.threshold(a.need, a.bonus)
	a.die = f.rollFor(f.Fighters[a.By].seat, chance.Attack, m.die, threshold)
	if len(m.hooks[Rolling]) > 0 {
		callHooks(f, m.hooks[Rolling], a)
		threshold = m.threshold(a.need, a.bonus)
	}
	a.Hit = a.die.AtLeast(threshold)
}

func (f *Fight) rollDamage(a *Attack) {
	m := a.Matchup
	runHooks(f, m.hooks[DamageDice], a)
	var rolled int
	if a.maximal {
		rolled = a.dice.Max()
	} else {
		roll := f.Roll(a.By, chance.Damage, a.dice)
		rolled = roll.Total()
	}
	if m.hooked {
		runHooks(f, m.hooks[FlatBonuses], a)
		runHooks(f, m.hooks[Multipliers], a)
	}
	a.Damage = max((rolled+a.flat)*a.times, leastDamage)
	if a.told != nil {
		a.told.Dice, a.told.Rolled, a.told.Uncapped = a.dice, rolled, a.Damage
	}
	runHooks(f, m.hooks[Caps], a)
}

// Natural reports whether the die itself shows n. A 20 that was rolled again is still a 20.
func (a *Attack) Natural(n int) bool {
	return !a.sure && a.die.AtLeast(n) && (n == 20 || !a.die.AtLeast(n+1))
}

// DieAtLeast reports whether the die itself shows n or more.
func (a *Attack) DieAtLeast(n int) bool { return !a.sure && a.die.AtLeast(n) }

// Need returns the number needed so far.
func (a *Attack) Need() int { return a.need }

// AddNeed raises the number needed, as a better armour class does.
func (a *Attack) AddNeed(name string, n int) {
	if a.need += n; a.changed(n != 0) {
		a.told.Harder = a.told.Harder.With(name, n)
	}
}

// IgnoreShield takes the defender's shield out of the number needed, once.
func (a *Attack) IgnoreShield(why string) {
	if !a.shieldless {
		a.shieldless = true
		a.AddNeed(why, -a.Matchup.Defender.Shield)
	}
}

// AddToHit adds to the attack roll.
func (a *Attack) AddToHit(name string, n int) {
	if a.bonus += n; a.changed(n != 0) {
		a.told.ToHit = a.told.ToHit.With(name, n)
	}
}

// NeedsNoRoll makes the attack hit.
func (a *Attack) NeedsNoRoll() {
	a.changed(!a.sure)
	a.sure = true
}

// UseDice replaces the damage dice.
func (a *Attack) UseDice(name string, e *dice.Expr) {
	if a.dice = e; a.changed(true) {
		a.told.DiceNotes = append(a.told.DiceNotes, name)
	}
}

// Maximise makes the damage dice show their highest faces.
func (a *Attack) Maximise(name string) {
	if a.maximal = true; a.changed(true) {
		a.told.DiceNotes = append(a.told.DiceNotes, "maximum for a "+name)
	}
}

// AddDamage adds a flat bonus.
func (a *Attack) AddDamage(name string, n int) {
	if a.flat += n; a.changed(n != 0) {
		a.told.ToDamage = a.told.ToDamage.With(name, n)
	}
}

// Multiply multiplies the damage. Multipliers add: ×2 and ×2 make ×3.
func (a *Attack) Multiply(name string, times int) {
	if a.times += times - 1; a.changed(true) {
		a.told.Multipliers = a.told.Multipliers.With(name, times)
	}
}

// Cap keeps the damage to at most this much.
func (a *Attack) Cap(name string, most int) {
	if a.Damage <= most {
		return
	}
	if a.Damage = max(most, 0); a.changed(true) {
		a.told.Cap = name
	}
}

// Absorb keeps the damage off the defender's hit points, for a rule that counts it elsewhere.
func (a *Attack) Absorb(name string) {
	if a.absorbed = true; a.changed(true) {
		a.told.Absorbed = name
	}
}

// changed credits the running rule, and reports whether the change must be told.
func (a *Attack) changed(really bool) bool {
	if really {
		a.fight.Fire()
	}
	return really && a.told != nil
}

// Absorbed reports whether a rule has kept the damage off the defender's hit points.
func (a *Attack) Absorbed() bool { return a.absorbed }
