package odds

import (
	"cmp"
	"slices"

	"github.com/riposte/riposte/internal/engine/combat"
)

// A fateTally gathers what becomes of one side, beyond its deaths.
type fateTally struct {
	side      combat.Side
	LostAlive []float64 // by place in the side
	Survivals []Victory // the foe's wins that leave some of this side alive
	seen      []Victory // room for one fight's fates

	retainers  bool // it has both those and characters
	Characters Losses
}

func newFateTally(p *combat.Plan, side combat.Side) fateTally {
	groups := p.ListedGroups(side)
	isRetainer := func(g *combat.Group) bool { return g.Retainer }
	return fateTally{
		side:      side,
		LostAlive: make([]float64, p.Size(side)),
		retainers: slices.ContainsFunc(groups, isRetainer) &&
			slices.ContainsFunc(groups, func(g *combat.Group) bool { return !isRetainer(g) }),
	}
}

// observeDefeat adds a fight that the side has lost with some alive, and reports whether any of those is lost.
func (t *fateTally) observeDefeat(f *combat.Fight, weight float64) (anyLost bool) {
	t.seen = t.seen[:0]
	for place := range t.LostAlive {
		who := f.First(t.side) + combat.FighterID(place)
		if f.Died(who) || !f.TakesPart(who) {
			continue
		}
		if f.Lost(who) {
			t.LostAlive[place] += weight
			anyLost = true
		}
		t.seen = addTo(t.seen, fateName(f, who), 1)
	}
	t.Survivals = addTo(t.Survivals, slices.MinFunc(t.seen, likeliestFirst).Foes, weight)
	return anyLost
}

func fateName(f *combat.Fight, who combat.FighterID) string {
	if fate := f.FateOf(f.Self(who)); fate != nil && !fate.Hidden {
		return fate.Name
	}
	return "won over"
}

func addTo(all []Victory, foes string, chance float64) []Victory {
	for i := range all {
		if all[i].Foes == foes {
			all[i].Chance += chance
			return all
		}
	}
	return append(all, Victory{foes, chance})
}

func likeliestFirst(a, b Victory) int {
	return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Foes, b.Foes))
}

func (t *fateTally) observeCharacters(f *combat.Fight, weight float64) {
	dead := f.CountMembers(t.side, func(who combat.FighterID) bool { return !f.GroupOf(who).Retainer && f.Died(who) })
	lost := f.CountMembers(t.side, func(who combat.FighterID) bool { return !f.GroupOf(who).Retainer && f.Lost(who) })
	t.Characters.Deaths += weight * float64(dead)
	t.Characters.AnyDeath += weight * float64(min(dead, 1))
	t.Characters.AnyLost += weight * float64(min(lost, 1))
}

func (t *fateTally) merge(other *fateTally) {
	addEach(t.LostAlive, other.LostAlive)
	for _, v := range other.Survivals {
		t.Survivals = addTo(t.Survivals, v.Foes, v.Chance)
	}
	t.Characters.Deaths += other.Characters.Deaths
	t.Characters.AnyDeath += other.Characters.AnyDeath
	t.Characters.AnyLost += other.Characters.AnyLost
}

func (t *fateTally) characterLosses(weight float64) *Losses {
	if !t.retainers {
		return nil
	}
	c := t.Characters
	return &Losses{AnyDeath: c.AnyDeath / weight, AnyLost: c.AnyLost / weight, Deaths: c.Deaths / weight}
}

// defeats divides the foe's wins.
func (t *fateTally) defeats(wins, weight float64) []Victory {
	all := []Victory{}
	for _, v := range t.Survivals {
		all = append(all, Victory{v.Foes, v.Chance / weight})
		wins -= v.Chance
	}
	if wins/weight > solverNoise {
		all = append(all, Victory{Slain, wins / weight})
	}
	slices.SortFunc(all, likeliestFirst)
	return all
}
