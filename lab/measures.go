package lab

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/combat"
)

// A Measure is one line of a scorecard.
type Measure struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Means  string `json:"means"`
	Chance bool   `json:"chance"` // it is from 0 to 1, and not an amount
}

// The places of the measures in Measures.
const (
	quickKills = iota
	armorWorth
	shootingWorth
	reachWorth
	lethality
	length
	rollsPerRound
	weaponVariety // it alone is no mean over fights
	attrition
	measureCount
)

// Measures returns the lines of a scorecard.
func Measures() []Measure {
	return []Measure{
		{ID: "quick_kills", Name: "quick kills", Chance: true,
			Means: "the chance that a duel of equal swordsmen is over in its first round"},
		{ID: "armor", Name: "worth of armour", Chance: true,
			Means: "the chance that a swordsman in plate beats an unarmoured twin; 50% is no worth"},
		{ID: "shooting", Name: "worth of shooting", Chance: true,
			Means: "the chance that a swordsman with a long bow beats a twin with none, who comes from 150'"},
		{ID: "reach", Name: "worth of reach", Chance: true,
			Means: "the chance that a spearman beats a twin with a short sword, when they close from 20'"},
		{ID: "lethality", Name: "lethality", Chance: true,
			Means: "the share of a party of four that dies, against a horde and against brutes"},
		{ID: "rounds", Name: "length of fights",
			Means: "the rounds that those two fights take"},
		{ID: "rolls", Name: "rolls a round",
			Means: "the rolls that the table makes in a round of those two fights"},
		{ID: "variety", Name: "variety of good weapons", Chance: true,
			Means: "the share of melee weapons that win at least nine tenths as often as the best, " +
				"against one of six foes"},
		{ID: "attrition", Name: "attrition", Chance: true,
			Means: "the share of that party of four that is lost in four lesser fights in a row, with no rest"},
	}
}

// scorecardLevels are the levels of a scorecard's fights, and partyFoes the horde and the brutes of each.
var (
	scorecardLevels = []int{1, 4, 9}
	partyFoes       = map[int][2]string{
		1: {"goblin, count: 4", "gnoll, count: 2"},
		4: {"orc, count: 12", "ogre, count: 3"},
		9: {"gnoll, count: 10", "hill giant, count: 2"},
	}
)

// A levelSamples is the measures, but for variety, of one ruleset at one level.
type levelSamples struct {
	Samples [measureCount]sample
	Study
}

type duel struct {
	first, second    string
	distance, rounds int
}

const (
	swordsman = "weapons: [sword], shield: true, armor: chain"
	closing   = "shield: true, armor: chain, tactics: {opening: charge}, weapons: "
)

var duels = [...]duel{
	quickKills: {swordsman, swordsman, 0, 1},
	armorWorth: {"weapons: [sword], armor: plate", "weapons: [sword], armor: none", 0, longestFight},
	shootingWorth: {
		"weapons: [long bow, sword], armor: chain, tactics: {opening: hold}",
		"weapons: [sword], armor: chain, tactics: {opening: charge}",
		150,
		longestFight,
	},
	reachWorth: {closing + "[spear]", closing + "[short sword]", 20, longestFight},
}

func (w *runner) plan(r *levelSamples, first, second []string, distance, rounds int) (*combat.Plan, error) {
	one, err := w.Side(first...)
	other, otherErr := w.Side(second...)
	if err := cmp.Or(err, otherErr); err != nil {
		return nil, fmt.Errorf("this ruleset cannot play one of the scorecard's fights: %w", err)
	}
	r.addNotSimulated(slices.Concat(one, other))
	return w.Plan(one, other, distance, rounds)
}

// playInBatches plays a plan, and returns what each run added to the totals.
func (w *runner) playInBatches(p *combat.Plan, r *levelSamples, size int) (runs [batches]trial.Totals) {
	t := trial.New(p, w.seed)
	for i := range runs {
		was := t.Totals
		t.PlayTo((i + 1) * size)
		runs[i] = trial.Totals{
			Points:  t.Points - was.Points,
			Decided: t.Decided - was.Decided,
			Deaths:  t.Deaths - was.Deaths,
			Rounds:  t.Rounds - was.Rounds,
		}
	}
	r.addFights(t)
	return runs
}

// playLevel plays a level's fights: so many of each duel, and a quarter as many of the party's unless the user has
// fixed the number.
func (w *runner) playLevel(level, fights int) (*levelSamples, error) {
	r := &levelSamples{}
	size := max(fights/batches, 1)
	for measure, d := range duels {
		first := []string{characterKeys("fighter", level, d.first)}
		second := []string{characterKeys("fighter", level, d.second)}
		p, err := w.plan(r, first, second, d.distance, d.rounds)
		if err != nil {
			return nil, err
		}
		for i, run := range w.playInBatches(p, r, size) {
			r.Samples[measure][i] = float64(run.Points) / float64(2*size)
			if measure == quickKills {
				r.Samples[measure][i] = float64(run.Decided) / float64(size)
			}
		}
	}
	party := []string{
		characterKeys("fighter", level, "count: 2"),
		characterKeys("cleric", level, ""),
		characterKeys("thief", level, ""),
	}
	if w.fights == 0 {
		size /= 4
	}
	for _, foes := range partyFoes[level] {
		p, err := w.plan(r, party, []string{"monster: " + foes}, 0, longestFight)
		if err != nil {
			return nil, err
		}
		counted := max(size/4, 1) // rolls vary little, and are slower to count
		for i, run := range w.playInBatches(p, r, size) {
			rolls, rounds := trial.CountRolls(p, w.seed, i*size, i*size+counted)
			r.Samples[lethality][i] += float64(run.Deaths) / float64(2*size*p.Size(0))
			r.Samples[length][i] += float64(run.Rounds) / float64(2*size)
			r.Samples[rollsPerRound][i] += float64(rolls) / float64(2*max(rounds, 1))
		}
	}
	return r, w.playAttrition(r, party, level, max(size/2, 1))
}
