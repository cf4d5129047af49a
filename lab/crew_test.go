package lab_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/riposte/riposte/career"
	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

const crewSize = 3

// A crewMember has a channel to each of the others, as a browser's workers have messages.
type crewMember struct {
	place     int
	lines     *[crewSize][crewSize]chan []byte // from, to
	exchanges *atomic.Int32
}

func (m crewMember) Place() (place, size int) { return m.place, crewSize }

func (crewMember) Listen() {}

func (m crewMember) Exchange(_ context.Context, part []byte) (others [][]byte, _ error) {
	m.exchanges.Add(1)
	for to, line := range m.lines[m.place] {
		if to != m.place {
			line <- part
		}
	}
	for from := range crewSize {
		if from != m.place {
			others = append(others, <-m.lines[from][m.place])
		}
	}
	return others, nil
}

func asText[T any](found T, err error) string {
	if err != nil {
		return "failed: " + err.Error()
	}
	text, _ := json.Marshal(found)
	return string(text)
}

// inCrew returns each member's answer.
func inCrew(ctx context.Context, ask func(context.Context) string) (answers [crewSize]string, exchanges int) {
	var lines [crewSize][crewSize]chan []byte
	for from := range lines {
		for to := range lines {
			lines[from][to] = make(chan []byte, 2)
		}
	}
	var count atomic.Int32
	var all sync.WaitGroup
	for place := range crewSize {
		all.Go(func() { answers[place] = ask(trial.WithCrew(ctx, crewMember{place, &lines, &count})) })
	}
	all.Wait()
	return answers, int(count.Load())
}

func TestACrewAnswersAsOneProgramDoes(t *testing.T) {
	rules := encounter.Changes{Rules: []string{"wound-cap"}}
	few := func(fights int) odds.Options { return odds.Options{Seed: 5, Fights: fights, Workers: 1} }
	fight := func() *encounter.Encounter {
		e, _ := encounter.Sides("2 fighter 1, magic-user 1", "5 orc")
		return e
	}
	for name, ask := range map[string]func(context.Context) string{
		"compare": func(ctx context.Context) string {
			opts := few(30_000)
			opts.Method = odds.Simulated
			return asText(lab.Compare(ctx, fight(), rules, lab.Options{Options: opts}))
		},
		"tactics": func(ctx context.Context) string {
			return asText(lab.Tactics(ctx, fight(), lab.TacticsOptions{Options: few(100), ExpertFights: 3}))
		},
		"threat": func(ctx context.Context) string {
			return asText(lab.Threat(ctx, rules, []string{"orc", "ghoul"}, few(40)))
		},
		"weapons": func(ctx context.Context) string {
			return asText(lab.Weapons(ctx, rules, lab.WeaponOptions{Options: few(40)}))
		},
		"report": func(ctx context.Context) string { return asText(lab.Report(ctx, rules, few(20))) },
		"expedition": func(ctx context.Context) string {
			e, _ := expedition.Load("../examples/expeditions/barrow.yaml")
			return asText(expedition.Compare(ctx, e, rules, few(600)))
		},
		"career": func(ctx context.Context) string {
			c, _ := career.New(encounter.Changes{Set: []string{"expeditions=3"}})
			return asText(career.Run(ctx, c, few(7)))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := ask(t.Context())
			got, exchanges := inCrew(t.Context(), ask)
			if exchanges == 0 || strings.HasPrefix(want, "failed") {
				t.Fatalf("nothing was shared: %.200s", want)
			}
			if i := slices.IndexFunc(got[:], func(answer string) bool { return answer != want }); i >= 0 {
				t.Errorf("member %d has\n%.3000s\nand alone it is\n%.3000s", i, got[i], want)
			}
		})
	}
}

func TestOneMembersFailureIsEverybodys(t *testing.T) {
	got, _ := inCrew(t.Context(), func(ctx context.Context) string {
		return asText(trial.Collect(ctx, trial.Pool{Workers: 1}, 5, func(_ context.Context, i int) (int, error) {
			if i == 1 {
				return 0, errors.New("no such monster")
			}
			return i, nil
		}))
	})
	for place, answer := range got {
		if answer != "failed: no such monster" {
			t.Errorf("member %d has %s", place, answer)
		}
	}
}
