package lab

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/engine/sheet"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/odds"
)

// Threats are some monsters' ratings, in the order asked for.
type Threats struct {
	Monsters []Rating `json:"monsters"`
	Study
}

// A Rating is how dangerous one monster is.
type Rating struct {
	Name    string `json:"name"`
	HitDice string `json:"hit_dice"`
	// EquivalentHitDice is the harmonic mean, over the levels, of the level times the fighters who make an even fight.
	// Its interval runs from the fewest fighters that may do so to the most.
	EquivalentHitDice Estimate `json:"equivalent_hit_dice"`
	// Weapon is what the fighters were given so that they could wound it, if they needed anything.
	Weapon       string   `json:"weapon,omitempty"`
	Levels       []Match  `json:"levels"`
	NotSimulated []string `json:"not_simulated"`
}

// A Match is the most even fight at one level. Fighters or Monsters is 1.
type Match struct {
	Level    int      `json:"level"`
	Fighters int      `json:"fighters"`
	Monsters int      `json:"monsters"`
	Win      Estimate `json:"win"` // the fighters' chance; a draw counts as half, and a stalemate as none
	// Beyond is set if even MaxThrong of one side are no match for one of the other.
	Beyond bool `json:"beyond,omitempty"`
}

// MaxThrong is the most of one side that is tried.
const MaxThrong = 200

const (
	topLevel   = 12
	threatWork = 120_000_000 // shared by the steps in doubt, of which a level has about three
	leastWork  = 20_000
	mostWork   = 2_000_000
)

func workPerStep(questions int) int { return min(max(threatWork/(3*questions), leastWork), mostWork) }

// Threat finds how many fighters of each level from 1 to 12 make an even fight with each monster. A monster is a name
// or the text of stat blocks. With none, it rates the bestiaries that the changes name, or else the built-in one.
func Threat(ctx context.Context, rules encounter.Changes, monsters []string, opts odds.Options) (*Threats, error) {
	w, err := runnerFor(ctx, opts, resolved.Changes(rules))
	if err != nil {
		return nil, err
	}
	foes, err := w.Monsters(monsters)
	if err != nil {
		return nil, err
	}
	type rated struct {
		Rating Rating
		Played Study
	}
	// By levels, for there may be only one monster.
	count := w.pool.Progress.Counter(topLevel * trial.Mine(ctx, len(foes)))
	rate := func(ctx context.Context, i int) (r rated, err error) {
		r.Rating, err = w.rate(ctx, foes[i], workPerStep(topLevel*len(foes)), &r.Played, count)
		return r, err
	}
	all, err := trial.Collect(ctx, trial.Pool{Workers: opts.Workers}, len(foes), rate)
	if err != nil {
		return nil, err
	}
	t := &Threats{Monsters: make([]Rating, len(foes)), Study: w.study()}
	for i, r := range all {
		t.Monsters[i] = r.Rating
		t.Fights += r.Played.Fights
	}
	t.addNotSimulated(foes)
	return t, nil
}

// The steps from 1 up are so many fighters against the monster. Those below are one fighter against 2, 3 and more.
func sizesAt(step int) (fighters, monsters int) { return max(step, 1), max(2-step, 1) }

func fightersAt(step int) float64 {
	fighters, monsters := sizesAt(step)
	return float64(fighters) / float64(monsters)
}

func stepFor(fighters float64) int {
	if fighters >= 1 {
		return int(math.Round(fighters))
	}
	return 2 - int(math.Round(1/fighters))
}

// weaponFor returns the least weapon that wounds a monster, or nothing if any does.
func weaponFor(a sheet.Abilities) string {
	switch {
	case a.HarmedBy&sheet.Fire != 0:
		return "torch"
	case a.Proof == sheet.SilverOrMagic && a.LeastPlus == 0:
		return "silver sword"
	case a.Proof != sheet.AnyWeapon:
		return fmt.Sprintf("sword +%d", max(a.LeastPlus, 1))
	}
	return ""
}

// winChance counts a stalemate for the monster, for a throng that cannot hurt it would otherwise seem its match.
func winChance(t *trial.Trial) Estimate {
	return chanceOf(float64(t.Points-(t.Fights-t.Decided))/float64(2*t.Fights), t.Fights)
}

// rate matches a monster with fighters of each level. It adds its fights to played.
func (w *runner) rate(ctx context.Context, monster combat.Member, budget int, played *Study,
	levelsDone func(int)) (Rating, error) {
	r := Rating{
		Name:         monster.Name,
		HitDice:      monster.HitDice.String(),
		Weapon:       weaponFor(monster.Abilities),
		NotSimulated: append([]string{}, monster.NotSimulated...),
	}
	kit := ""
	if r.Weapon != "" {
		usual := w.Ruleset.Game.Fighter().Kit
		kit = fmt.Sprintf("armor: %q, shield: %v, weapons: [%s]", usual.Armor, usual.Shield, r.Weapon)
	}
	var inverses [3]float64
	worth := float64(monster.HitDice.Whole())
	for level := 1; level <= topLevel; level++ {
		fighter, err := w.Side(characterKeys("fighter", level, kit))
		if err := cmp.Or(err, trial.Stopped(ctx)); err != nil {
			return r, err
		}
		guess := stepFor(worth / float64(level))
		m, b, err := w.match(fighter[0].Creature, monster.Creature, guess, budget, played)
		if err != nil {
			return r, err
		}
		r.Levels = append(r.Levels, m)
		levelsDone(1)
		worth = float64(level) * fightersAt(b.best)
		for i, step := range []int{b.best, b.from, b.to} {
			inverses[i] += 1 / (float64(level) * fightersAt(step))
		}
	}
	r.EquivalentHitDice.Value = topLevel / inverses[0]
	r.EquivalentHitDice.CI = odds.Interval{topLevel / inverses[1], topLevel / inverses[2]}
	return r, nil
}

// match returns the most even fight, and the steps that may be it.
func (w *runner) match(fighter, monster *sheet.Creature, guess, budget int, played *Study) (Match, bracket, error) {
	search := &countSearch{
		lowest:  2 - MaxThrong,
		highest: MaxThrong,
		goal:    0.5,
		measure: winChance,
		fights:  w.fights,
		budget:  budget,
		tried:   map[int]*trial.Trial{},
	}
	search.build = func(step int) (*trial.Trial, error) {
		fighters, monsters := sizesAt(step)
		return w.trial(sideOf(fighter, fighters), sideOf(monster, monsters), 0)
	}
	duel, err := w.Plan(sideOf(fighter, 1), sideOf(monster, 1), 0, 1)
	if err != nil {
		return Match{}, bracket{}, err
	}
	m := Match{Level: fighter.Level}
	var b bracket
	switch foe := duel.GroupOf(1); {
	case duel.Unwoundable(foe):
		b = bracket{search.highest, search.highest, search.highest}
	case len(foe.Arms) == 0 && !foe.HasChoices():
		b = bracket{search.lowest, search.lowest, search.lowest}
		m.Win = Estimate{1, odds.Interval{1, 1}}
	default:
		b = search.nearest(guess)
		m.Win = search.refine(b.best)
	}
	m.Fighters, m.Monsters = sizesAt(b.best)
	m.Beyond = b.best == search.highest && m.Win.Value < search.goal ||
		b.best == search.lowest && m.Win.Value > search.goal
	played.addFights(search.trials()...)
	return m, b, search.err
}

func sideOf(c *sheet.Creature, count int) []combat.Member {
	return []combat.Member{{Creature: c, Count: count}}
}
