package combat

import "github.com/riposte/riposte/internal/chance"

// An attack's dice may fall in thousands of ways that come to a few amounts of damage. The solver goes through
// those ways once for each attack as it is aimed, and then branches only on the amounts.

type aimedAttack struct {
	Attack
	hitPoints int32 // amounts past this are not told apart
}

// settleBySum is rollToHit and settle for a summable matchup.
func (f *Fight) settleBySum(a *Attack) {
	by, on, arm, hp := a.By, a.On, a.Arm, f.HP(a.On)
	damage := f.sumUp(a).Roll()
	if a.Damage = max(hp, leastDamage); !damage.AtLeast(a.Damage) {
		a.Damage = damage.Total()
	}
	if a.Damage > 0 && !f.Probing() {
		f.wound(Harm{By: by, On: on, Amount: a.Damage, Element: arm.Element, Magic: arm.Magic, Strike: arm.Strike})
	}
}

func (f *Fight) sumUp(a *Attack) chance.Table {
	start, hp := *a, f.cells[a.On]
	aimed := aimedAttack{start, max(hp, int32(a.Matchup.Defender.HitPoints.Max()))}
	aimed.By, aimed.On = Nobody, Nobody
	if table, ok := f.sums[aimed]; ok {
		return table
	}
	f.cells[a.On] = aimed.hitPoints
	table := f.everyWay.Tabulate(func() int {
		*a = start
		if f.rollToHit(a); a.Hit {
			f.rollDamage(a)
		}
		return a.Damage * int(bit(!a.absorbed))
	})
	if f.cells[a.On] = hp; f.sums == nil {
		f.sums = map[aimedAttack]chance.Table{}
	}
	f.sums[aimed] = table
	return table
}
