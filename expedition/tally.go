package expedition

import (
	"cmp"
	"math"
	"slices"

	"github.com/riposte/riposte/internal/analysis/delve"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/input/dungeon"
	"github.com/riposte/riposte/odds"
)

// The measures of a run, after one for each ending.
const (
	anyDeath = int(delve.Endings) + iota
	anyLost
	deaths
	experience
	treasure
	wanderers
	measures
)

type observation [measures]int

// The sums of a room.
const (
	reached = iota
	kills
	lastRoom
	roomDeaths
	roomLost
	harm
	hpLeft
	spellsLeft
	roomSums
)

// whole is what a share is counted in, since every sum must be a whole number for the order of workers to change
// nothing.
const whole = 1 << 20

// A tally gathers runs. Its size does not depend on how many.
type tally struct {
	*dungeon.Dungeon
	own []bool // of each member: it is no retainer, or all are
	totals
}

// totals are exported for a trial.Crew.
type totals struct {
	Runs          int
	Sums, Changes observation
	Squares       [measures]float64 // of the changes
	DeathSquares  int
	ByRoom        [][roomSums]int
	OfWanderers   [roomSums]int
	Lost, Died    []int
}

func newTally(d *dungeon.Dungeon) *tally {
	p := d.Camp.Plan
	t := &tally{Dungeon: d, totals: totals{ByRoom: make([][roomSums]int, len(d.Rooms))}}
	hasOwn := slices.ContainsFunc(p.ListedGroups(dungeon.Party), func(g *combat.Group) bool { return !g.Retainer })
	for _, f := range p.Fighters[:p.Size(dungeon.Party)] {
		t.own = append(t.own, !f.Group.Retainer || !hasOwn)
	}
	t.Lost, t.Died = make([]int, len(t.own)), make([]int, len(t.own))
	return t
}

func (t *tally) observe(run *delve.Run) (o observation) {
	o[run.Ending], o[wanderers] = 1, run.Wanderers
	for place, fate := range run.Fates {
		if fate.To == "" {
			continue
		}
		t.Lost[place]++
		if t.own[place] {
			o[anyLost] = 1
		}
		if fate.Died {
			t.Died[place]++
			o[deaths]++
		}
	}
	o[anyDeath] = min(o[deaths], 1)
	t.DeathSquares += o[deaths] * o[deaths]
	if run.Ending != delve.Beaten {
		o[experience], o[treasure] = run.Experience+run.Gold, run.Gold
	}
	for i := t.Done; i < len(run.Rooms); i++ {
		addVisit(&t.ByRoom[i], &run.Rooms[i])
	}
	addVisit(&t.OfWanderers, &run.Wandering)
	addEach(t.Sums[:], o[:])
	t.Runs++
	return o
}

func addVisit(sums *[roomSums]int, v *delve.Visit) {
	sums[reached]++
	sums[kills] += min(v.Deaths, 1)
	sums[roomDeaths] += v.Deaths
	sums[roomLost] += v.Lost
	sums[harm] += v.Harm
	sums[hpLeft] += whole * v.HP / max(v.FullHP, 1)
	sums[spellsLeft] += v.Spells
	if v.LastOne {
		sums[lastRoom]++
	}
}

func (t *tally) observeChange(now, was *observation) {
	for measure := range now {
		change := now[measure] - was[measure]
		t.Changes[measure] += change
		t.Squares[measure] += float64(change) * float64(change)
	}
}

func addEach[T int | float64](to, from []T) {
	for i, n := range from {
		to[i] += n
	}
}

func (t *totals) merge(other *totals) {
	t.Runs += other.Runs
	t.DeathSquares += other.DeathSquares
	addEach(t.Sums[:], other.Sums[:])
	addEach(t.Changes[:], other.Changes[:])
	addEach(t.Squares[:], other.Squares[:])
	addEach(t.OfWanderers[:], other.OfWanderers[:])
	addEach(t.Lost, other.Lost)
	addEach(t.Died, other.Died)
	for i := range t.ByRoom {
		addEach(t.ByRoom[i][:], other.ByRoom[i][:])
	}
}

func (t *tally) mean(sum int) float64 { return float64(sum) / float64(t.Runs) }

func (t *tally) chance(measure int) (float64, odds.Interval) {
	p := t.mean(t.Sums[measure])
	return p, trial.Wilson(p, float64(t.Runs))
}

func (t *tally) result() *Result {
	r := &Result{
		Name:         t.Name,
		Deaths:       t.mean(t.Sums[deaths]),
		Experience:   t.mean(t.Sums[experience]),
		Treasure:     t.mean(t.Sums[treasure]),
		Done:         t.Done,
		WorstRoom:    t.worstRoom(),
		Runs:         t.Runs,
		Base:         t.Camp.Ruleset.Base.ID,
		Rules:        t.Camp.RuleNames(),
		Assumed:      t.Assumed(),
		NotSimulated: append([]string{}, t.NotSimulated...),
		Notes:        append([]string{}, t.Notes...),
	}
	r.Finished, r.FinishedCI = t.chance(int(delve.Finished))
	r.TurnedBack, r.TurnedBackCI = t.chance(int(delve.TurnedBack))
	r.Beaten, r.BeatenCI = t.chance(int(delve.Beaten))
	r.AnyDeath, r.AnyDeathCI = t.chance(anyDeath)
	half := t.margin(r.Deaths, float64(t.DeathSquares))
	r.DeathsCI = odds.Interval{max(r.Deaths-half, 0), r.Deaths + half}
	r.AnyLost, r.AnyLostCI = t.chance(anyLost)
	for i, sums := range t.ByRoom {
		visits := float64(max(sums[reached], 1))
		r.Rooms = append(r.Rooms, Room{
			Name:       t.Rooms[i].Name,
			Reached:    t.mean(sums[reached]),
			Kills:      t.mean(sums[kills]),
			LastRoom:   t.mean(sums[lastRoom]),
			Deaths:     t.mean(sums[roomDeaths]),
			HPLost:     t.mean(sums[harm]),
			HPLeft:     float64(sums[hpLeft]) / whole / visits,
			SpellsLeft: float64(sums[spellsLeft]) / visits,
		})
	}
	if w := t.OfWanderers; t.Wandering != nil {
		r.Wandering = &Wandering{Met: t.mean(t.Sums[wanderers]), Kills: t.mean(w[kills]), Deaths: t.mean(w[roomDeaths])}
	}
	for place, f := range t.Camp.Plan.Fighters[:len(t.own)] {
		r.Spells += len(f.Group.Spells)
		r.Members = append(r.Members, Member{
			f.Name, f.Group.Retainer, 1 - t.mean(t.Lost[place]), t.mean(t.Died[place]),
		})
	}
	return r
}

// worstRoom is the one that costs most lives, or if none is lost, most hit points.
func (t *tally) worstRoom() int {
	worst := slices.MaxFunc(t.ByRoom, func(a, b [roomSums]int) int {
		return cmp.Or(a[roomLost]-b[roomLost], a[harm]-b[harm])
	})
	if worst[roomLost]+worst[harm] == 0 {
		return -1
	}
	return slices.Index(t.ByRoom, worst)
}

// margin is half the width of a mean's 95% interval, given the sum of the squares.
func (t *tally) margin(mean, squares float64) float64 {
	n := float64(t.Runs)
	variance := max(squares/n-mean*mean, 0) * n / max(n-1, 1)
	return max(trial.Z95*math.Sqrt(variance/n), 3/n)
}

func (t *tally) difference() Difference {
	change := func(measure int) odds.Change {
		mean := t.mean(t.Changes[measure])
		half := t.margin(mean, t.Squares[measure])
		return odds.Change{
			Change: mean, CI: &odds.Interval{mean - half, mean + half}, WithinNoise: math.Abs(mean) <= half,
		}
	}
	return Difference{
		Finished:   change(int(delve.Finished)),
		TurnedBack: change(int(delve.TurnedBack)),
		Beaten:     change(int(delve.Beaten)),
		AnyDeath:   change(anyDeath),
		AnyLost:    change(anyLost),
		Deaths:     change(deaths),
		Experience: change(experience),
	}
}
