package lab

import (
	"context"

	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/odds"
)

const (
	// nearBest is the share of the best weapon's wins that a good one may fall short by.
	nearBest    = 0.1
	varietyWork = 8_000_000 // for all the trials alike, and as much again for those in doubt
)

// A variety is the share of the melee weapons that are near the best against at least one foe, with the totals of its
// fights.
type variety struct {
	Estimate
	Fights, Points, Rounds int
}

func (w *runner) variety(ctx context.Context, level int) (share variety, err error) {
	a, err := newWeaponTester(w, WeaponOptions{Class: "fighter", Level: level, Distance: 20})
	if err != nil {
		return share, err
	}
	var list armingList
	for _, weapon := range a.usable(inMelee) {
		made, err := a.usual(weapon)
		if err != nil {
			return share, err
		} else if made != nil {
			list = append(list, made)
		}
	}
	if err := a.playAll(ctx, w.pool, list, varietyWork); err != nil {
		return share, err
	}
	err = w.pool.DoubleInDoubt(ctx, w.extraWork(varietyWork), func() []*trial.Trial {
		_, doubtful := list.good()
		return doubtful
	})
	share.Estimate, _ = list.good()
	for _, t := range list.trials() {
		share.Fights += t.Fights
		share.Points += t.Points
		share.Rounds += t.Rounds
	}
	return share, err
}

// good returns the share of good armings, from those that surely are to those that may be, and the trials that leave
// that open.
func (list armingList) good() (share Estimate, doubtful []*trial.Trial) {
	var leaders armingList
	for foe := range foeNames {
		leaders = append(leaders, list.leader(foe))
	}
	var seems, surely, maybe float64
	for _, a := range list {
		least, most, nearest := 1.0, 1.0, 1.0
		var open []*trial.Trial
		for foe, leader := range leaders {
			behind, standardError := leader.trials[foe].Lead(a.trials[foe])
			best := max(leader.trials[foe].Score(), 1e-3)
			behind /= best
			margin := trial.Z95 * standardError / best
			least = min(least, behind-margin)
			most = min(most, behind+margin)
			nearest = min(nearest, behind)
			if behind-margin <= nearBest {
				open = append(open, a.trials[foe], leader.trials[foe])
			}
		}
		seems += oneIf(nearest <= nearBest)
		surely += oneIf(most <= nearBest)
		maybe += oneIf(least <= nearBest)
		if most > nearBest {
			doubtful = append(doubtful, open...)
		}
	}
	n := float64(len(list))
	return Estimate{seems / n, odds.Interval{surely / n, maybe / n}}, doubtful
}

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
