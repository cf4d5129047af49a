package lab

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/odds"
)

// A Scorecard is a ruleset beside its base, over a fixed set of fights.
type Scorecard struct {
	Measures []Measure `json:"measures"`
	Levels   []int     `json:"levels"`
	// Lines has one for each measure at each level.
	Lines []Line `json:"lines"`
	// Shares has one for each rule. It is empty if the ruleset is the base.
	Shares []Share `json:"shares"`
	// Pairs are those that clearly do more or less together than apart, among PairsTried.
	Pairs      []Pair   `json:"pairs"`
	PairsTried []string `json:"pairs_tried"`
	// Plays is one party's fight before and after the ruleset, under each kind of play. See TryPlays.
	Plays *Comparison `json:"plays,omitempty"`
	Study
}

// A Line is one measure at one level.
type Line struct {
	Measure string   `json:"measure"`
	Level   int      `json:"level"`
	Base    Estimate `json:"base"`
	Ruleset Estimate `json:"ruleset"`
	Change  Estimate `json:"change"`
}

// A Share is what one rule adds to the rest of the ruleset.
type Share struct {
	Rule string `json:"rule"`
	// Also lists the rules that require it, and so were left out with it.
	Also []string `json:"also"`
	// Changes has one for each measure: the mean over the levels, but for variety, which is at the middle level.
	Changes []Estimate `json:"changes"`
}

// A Pair is two rules whose effects on a measure do not add up.
type Pair struct {
	Rules   [2]string `json:"rules"`
	Measure string    `json:"measure"`
	// Apart is the sum of what each does without the other, and Together is what both do.
	Apart    Estimate `json:"apart"`
	Together Estimate `json:"together"`
}

const (
	scorecardFights = 10_000 // of each duel, for the base and the ruleset
	shareFights     = 1600   // for a ruleset with some rules left out
	mostPaired      = 8
)

// A scorer is a report under way.
type scorer struct {
	*Scorecard
	rules   resolved.Changes
	opts    odds.Options
	pool    trial.Pool
	changes []ruleChange
	// Progress is counted in the fights of each duel, summed over the rulesets that are scored.
	done, planned int
}

// Report scores a ruleset beside its base. It then leaves out each rule, and each pair of the eight that matter most.
func Report(ctx context.Context, rules encounter.Changes, opts odds.Options) (*Scorecard, error) {
	whole, err := runnerFor(ctx, opts, rulesOnly(rules))
	if err != nil {
		return nil, err
	}
	base, err := runnerFor(ctx, opts, resolved.Changes{Base: whole.Ruleset.Base.ID, Play: rules.Play})
	if err != nil {
		return nil, err
	}
	s := &scorer{
		rules:   rulesOnly(rules),
		opts:    opts,
		pool:    whole.pool,
		changes: ruleChanges(whole.Ruleset, base.Ruleset),
		Scorecard: &Scorecard{
			Measures:   Measures(),
			Levels:     slices.Clone(scorecardLevels),
			Shares:     []Share{},
			Pairs:      []Pair{},
			PairsTried: []string{},
			Study:      whole.study(),
		},
	}
	rulesets := []*runner{base}
	if len(s.changes) > 0 {
		rulesets = append(rulesets, whole)
	}
	fights := cmp.Or(opts.Fights, scorecardFights)
	s.planned = len(rulesets) * fights
	if len(s.changes) > 0 {
		paired := min(len(s.changes), mostPaired)
		s.planned += (1 + len(s.changes) + paired*(paired-1)/2) * cmp.Or(opts.Fights, shareFights)
	}
	both, err := s.score(ctx, rulesets, fights, scorecardLevels)
	if err != nil {
		return nil, err
	}
	was, now := both[0], both[len(both)-1]
	for m, measure := range s.Measures {
		for i, level := range scorecardLevels {
			line := Line{
				Measure: measure.ID,
				Level:   level,
				Base:    was.variety[i].Estimate,
				Ruleset: now.variety[i].Estimate,
				Change:  varietyGap(now.variety[i], was.variety[i]),
			}
			if m != weaponVariety {
				from, to := was.levels[i].Samples[m], now.levels[i].Samples[m]
				line.Base = from.amount(measure.Chance)
				line.Ruleset = to.amount(measure.Chance)
				line.Change = to.plus(from, -1).estimate()
			}
			s.Lines = append(s.Lines, line)
		}
	}
	if len(s.changes) > 0 {
		err = s.findShares(ctx, whole, now.variety[1])
	}
	if err != nil {
		return nil, err
	}
	return s.Scorecard, nil
}

// varietyGap takes the two doubts as independent. Those whose fights all went alike differ by nothing.
func varietyGap(now, was variety) Estimate {
	if now == was {
		return Estimate{}
	}
	gap := now.Value - was.Value
	below := math.Hypot(now.Value-now.CI[0], was.CI[1]-was.Value)
	above := math.Hypot(now.CI[1]-now.Value, was.Value-was.CI[0])
	return Estimate{gap, odds.Interval{gap - below, gap + above}}
}

// A score is one ruleset's measures, by level.
type score struct {
	levels  [3]*levelSamples
	variety [3]variety
}

// mean returns a measure over all the levels.
func (s *score) mean(measure int) (mean sample) {
	for _, r := range s.levels {
		mean = mean.plus(r.Samples[measure], 1/float64(len(s.levels)))
	}
	return mean
}

// score measures some rulesets, and their variety at some levels.
func (s *scorer) score(ctx context.Context, rulesets []*runner, fights int, varietyAt []int) ([]score, error) {
	const jobsEach = 6
	scores := make([]score, len(rulesets))
	from := float64(s.done) / float64(s.planned)
	s.done += len(rulesets) * fights
	stage := s.pool.Part(from, float64(s.done)/float64(s.planned))
	type piece struct {
		Level   *levelSamples
		Variety variety
	}
	levels := len(scorecardLevels)
	levelOf := func(job int) int { return levels - 1 - job%levels } // the slowest first
	isVariety := func(job int) bool { return job%jobsEach >= levels }
	play := func(ctx context.Context, job int) (p piece, err error) {
		w := rulesets[job/jobsEach].singleCore()
		level := scorecardLevels[levelOf(job)]
		if !isVariety(job) {
			p.Level, err = w.playLevel(level, fights)
		} else if slices.Contains(varietyAt, level) {
			p.Variety, err = w.variety(ctx, level)
		}
		return p, err
	}
	pieces, err := trial.Collect(ctx, stage, len(rulesets)*jobsEach, play)
	if err != nil {
		return nil, err
	}
	for job, p := range pieces {
		if into := &scores[job/jobsEach]; isVariety(job) {
			into.variety[levelOf(job)] = p.Variety
		} else {
			into.levels[levelOf(job)] = p.Level
		}
	}
	for _, each := range scores {
		for i, r := range each.levels {
			s.Fights += r.Fights + each.variety[i].Fights
			s.NotSimulated = names.Add(s.NotSimulated, r.NotSimulated...)
		}
	}
	return scores, nil
}
