package career

import (
	"cmp"
	"context"
	"sync"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/analysis/advancement"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/input/campaign"
	"github.com/riposte/riposte/internal/text/fault"
	"github.com/riposte/riposte/odds"
)

const usualParties = 500

// MaxParties is the most that the options can ask for.
const MaxParties = 1_000_000

// Run returns how careers go. If ctx ends first, it returns those that have been played, marked Interrupted, or the
// error of ctx if there are none.
func Run(ctx context.Context, c *Campaign, opts odds.Options) (*Result, error) {
	tallies, err := simulate(ctx, opts, c)
	if err != nil {
		return nil, err
	}
	return tallies[0].result(opts), nil
}

// Compare is Run before and after some changes.
func Compare(ctx context.Context, before *Campaign, changes encounter.Changes, opts odds.Options) (*Comparison, error) {
	after, err := before.With(changes)
	if err != nil {
		return nil, err
	}
	tallies, err := simulate(ctx, opts, before, after)
	if err != nil {
		return nil, err
	}
	return &Comparison{tallies[0].result(opts), tallies[1].result(opts), tallies[1].less(tallies[0])}, nil
}

// simulate plays each numbered party in every campaign. A party counts only once it has been through them all.
func simulate(ctx context.Context, opts odds.Options, all ...*Campaign) (tallies []*tally, err error) {
	switch {
	case opts.Method == odds.Exact:
		return nil, fault.Errorf("careers are always simulated")
	case opts.Fights < 0 || opts.Fights > MaxParties:
		return nil, fault.Errorf("the number of parties is from 1 to %d", MaxParties)
	}
	if err := opts.Validate(); err != nil {
		return nil, err
	}
	for _, c := range all {
		tallies = append(tallies, newTally(campaign.Of(c)))
	}
	add := func(number int, played []*advancement.Career) {
		for i, t := range tallies {
			t.add(number, played[i])
		}
	}
	var lock sync.Mutex
	mine := map[int][]*advancement.Career{} // kept only for a crew
	pool := trial.Pool{Workers: opts.Workers, Progress: opts.Progress}
	err = pool.Each(ctx, cmp.Or(opts.Fights, usualParties), func(number int) (err error) {
		if !trial.IsMine(ctx, number) {
			return nil
		}
		played := make([]*advancement.Career, len(all))
		for i, t := range tallies {
			if played[i], err = advancement.Play(ctx, t.Campaign, opts.Seed, uint64(number), nil); err != nil {
				return err
			}
		}
		lock.Lock()
		defer lock.Unlock()
		add(number, played)
		if trial.IsShared(ctx) {
			mine[number] = played
		}
		return nil
	})
	others, err := trial.Others(ctx, mine, err)
	for _, theirs := range others {
		for number, played := range theirs {
			add(number, played)
		}
	}
	if err != nil && (ctx.Err() == nil || tallies[0].parties == 0) {
		return nil, err
	}
	return tallies, nil
}
