package combat

import (
	"github.com/riposte/riposte/dice"
	"github.com/riposte/riposte/internal/chance"
)

// Most attacks depend on nothing but their dice. For those, the stages are run once for each face of the d20 as the
// plan is finished, and the simulator looks up what they gave.

// faces is what an attack comes to on each face.
type faces [20]face

type face struct {
	// staged is the attack as far as it is known, if it must go through the rest of the stages. Otherwise it
	// misses, or deals one die and a bonus.
	staged       *Attack
	rules        ruleBits // those that have changed it
	sides, bonus int32
	hits         byte
}

// ruleBits has a bit for each of a plan's first 64 rules.
type ruleBits uint64

// mostTabulated bounds the memory of a plan with very many kinds of fighter.
const mostTabulated = 4096

func (b *Builder) tabulateFaces() {
	if len(b.Rules) > 64 || len(b.matchups) > mostTabulated {
		return
	}
	var shown showing
	f := NewFight(b.Plan, &shown)
	for _, arm := range b.arms {
		for _, m := range arm.against {
			if m == nil || m.die != d20 || m.sure || m.futile || m.Strike.Missile() || m.readsFight(Aiming, Rolling) {
				continue
			}
			m.faces = new(faces)
			for i := range m.faces {
				shown.face = i + 1
				m.faces[i] = f.workOutFace(m, arm)
			}
		}
	}
}

// showing is a source whose every roll shows one face.
type showing struct {
	chance.Source
	face int
}

func (s *showing) Roll(chance.Request, *dice.Expr) chance.Roll { return chance.Known(s.face) }

func (f *Fight) workOutFace(m *Matchup, arm *Arm) (result face) {
	clear(f.fired)
	a := f.beginAttack(m, arm, m.Attacker.First, m.Defender.First)
	f.rollToHit(a)
	if a.Hit && a.dice != nil && !m.readsFight(DamageDice, Multipliers) {
		for stage := DamageDice; stage <= Multipliers; stage++ {
			runHooks(f, m.hooks[stage], a)
		}
		a.prepared = true
	}
	for rule, fired := range f.fired {
		result.rules |= ruleBits(bit(fired)) << rule
	}
	switch {
	case !a.Hit && len(m.hooks[Afterwards]) == 0:
	case a.dealsOneDie():
		_, sides, bonus, _ := a.dice.Plain()
		result.hits, result.sides, result.bonus = 1, int32(sides), int32(bonus+a.flat)
	default:
		result.staged = new(*a)
	}
	return result
}

// dealsOneDie reports whether all that is left of a hit is to take one die and a bonus off the defender's hit points.
func (a *Attack) dealsOneDie() bool {
	if !a.prepared || a.Matchup.hasHooks(Adjusting, Afterwards) || a.Matchup.Defender.watched() {
		return false
	}
	count, _, _, _ := a.dice.Plain()
	return count == 1 && a.times == 1 && a.amount == 0 && a.rivals == 0 && a.extra == nil && a.shape == Shape{} && !a.maximal && !a.absorbed
}

// strikeByFace is passStages for a matchup that has faces, when the fight is unwatched.
func (f *Fight) strikeByFace(faces *faces, by, on Who) {
	streams := f.seeded.Of(f.Fighters[by].seat)
	face := &faces[streams.Below(chance.Attack, len(faces))]
	f.at.stirred, f.firedByFaces = true, f.firedByFaces|face.rules
	if face.staged != nil {
		f.resume(face.staged, by, on)
	} else if f.cells[on] -= face.damage(streams); f.cells[on] <= 0 {
		f.Inflict(on, Dead)
	}
}

// damage is 0 for a miss. It has no branch, because hits cannot be foreseen.
func (face *face) damage(streams chance.Streams) int32 {
	return max(int32(streams.BelowIf(face.hits, chance.Damage, int(face.sides)))+1+face.bonus, leastDamage) * int32(face.hits)
}

func (f *Fight) resume(staged *Attack, by, on Who) {
	a := &f.attack
	*a = *staged
	a.By, a.On, a.fight, a.Extra = by, on, f, f.following
	f.settle(a)
}
