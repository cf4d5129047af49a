package lab

import (
	"context"
	"fmt"
	"strings"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/engine/combat"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/ruleset/rule"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/names"
	"github.com/riposte/riposte/odds"
)

// An Estimate is a simulated figure, with its 95% interval.
type Estimate struct {
	Value float64       `json:"value"`
	CI    odds.Interval `json:"ci"`
}

func chanceOf(p float64, fights int) Estimate { return Estimate{p, trial.Wilson(p, float64(fights))} }

// Holds reports whether a value is within the interval.
func (e Estimate) Holds(value float64) bool { return e.CI[0] <= value && value <= e.CI[1] }

// A Study says how a finding was come by. A study is always simulated. It chooses how many fights each question
// needs, unless its options give Fights, and its result does not depend on the number of workers.
type Study struct {
	Base         string   `json:"base"`
	Rules        []string `json:"rules"`
	Fights       int      `json:"fights"` // in all
	Seed         uint64   `json:"seed"`
	NotSimulated []string `json:"not_simulated"`
	Notes        []string `json:"notes"`
}

// MaxStudyFights is the most Fights that a study's options can ask for.
const MaxStudyFights = 1_000_000

// longestFight is the number of rounds after which a study's fight is a stalemate.
const longestFight = 200

// A runner makes and plays a study's fights under one ruleset.
type runner struct {
	*resolved.Bench
	pool   trial.Pool
	seed   uint64
	fights int // of each trial, if the user has fixed that

	// These gave the bench, if it has no encounter.
	dir     files.Dir
	changes []resolved.Changes
}

func newRunner(bench *resolved.Bench, opts odds.Options) (*runner, error) {
	if opts.Fights > MaxStudyFights || opts.Method == odds.Exact {
		return nil, fault.Errorf("a study is simulated, with at most %d fights for each of its questions",
			MaxStudyFights)
	}
	pool := trial.Pool{Workers: opts.Workers, Progress: opts.Progress}
	return &runner{Bench: bench, pool: pool, seed: opts.Seed, fights: opts.Fights}, opts.Validate()
}

func runnerFor(ctx context.Context, opts odds.Options, changes ...resolved.Changes) (*runner, error) {
	bench, err := resolved.NewBench(files.In(ctx), changes...)
	if err != nil {
		return nil, err
	}
	w, err := newRunner(bench, opts)
	if err == nil {
		w.dir, w.changes = files.Dir{Source: files.In(ctx), Path: "."}, changes
	}
	return w, err
}

// rulesOnly drops the user's monsters, for a study whose foes are fixed.
func rulesOnly(c encounter.Changes) resolved.Changes {
	c.Bestiary, c.System, c.Columns = nil, "", nil
	return resolved.Changes(c)
}

// singleCore returns the runner for one of a pool's jobs.
func (w *runner) singleCore() *runner {
	single := *w
	single.pool = trial.Pool{Workers: 1}
	return &single
}

// extraWork is the work that may be spent on what is still in doubt.
func (w *runner) extraWork(budget int) int {
	if w.fights > 0 {
		return 0
	}
	return budget
}

func (w *runner) study() Study {
	return Study{
		Base:         w.Ruleset.Base.ID,
		Rules:        names.Map(w.Ruleset.HouseRules(), rule.Use.String),
		Seed:         w.seed,
		NotSimulated: []string{},
		Notes:        append([]string{}, w.Notes()...),
	}
}

func (w *runner) trial(first, second []combat.Member, distance int) (*trial.Trial, error) {
	p, err := w.Plan(first, second, distance, longestFight)
	if err != nil {
		return nil, err
	}
	return trial.New(p, w.seed), nil
}

func (s *Study) addFights(trials ...*trial.Trial) {
	for _, t := range trials {
		s.Fights += t.Fights
	}
}

// addNotSimulated records what fights leave out of some creatures, and any doubt about how they were read.
func (s *Study) addNotSimulated(members []combat.Member) {
	for _, m := range members {
		s.Notes = names.Add(s.Notes, m.WarningNotes()...)
		for _, ability := range m.NotSimulated {
			s.NotSimulated = names.Add(s.NotSimulated, m.Kind+": "+ability)
		}
	}
}

func characterKeys(class string, level int, kit string) string {
	return strings.TrimSuffix(fmt.Sprintf("class: %q, level: %d, %s", class, level, kit), ", ")
}
