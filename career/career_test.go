package career_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/riposte/riposte/career"
	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/odds"
)

func parse(t *testing.T, text string) *career.Campaign {
	t.Helper()
	c, err := career.Parse(strings.NewReader(text), "campaign.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func run(t *testing.T, text string, parties int) *career.Result {
	t.Helper()
	r, err := career.Run(t.Context(), parse(t, text), odds.Options{Fights: parties, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// everyRoom is a campaign of one room a trip. Its only foe is a moth, which does no harm and is worth 10 XP.
func everyRoom(contents, treasure string) string {
	return fmt.Sprintf(`
rooms: 1
reaction: false
avoid: never
dungeon: [[{statblock: "Moth: AC 9, HD 1 (1hp), Att none, ML 12", treasure: %s}]]
tables:
  stocking: [{d6: 1-2, %s}, {d6: 3-4, %[2]s}, {d6: 5, %[2]s}, {d6: 6, %[2]s}]
`, treasure, "treasure in 6: 6, contents: "+contents)
}

func wantShare(t *testing.T, what string, got float64, ci odds.Interval, want float64) {
	t.Helper()
	if half := (ci[1] - ci[0]) / 2; math.Abs(got-want) > 2*half || half > 0.05 {
		t.Errorf("%s is %v, in %v; want %v", what, got, ci, want)
	}
}

func TestAnExpeditionRaisesOneLevelAtMost(t *testing.T) {
	r := run(t, everyRoom("monster", "9000000")+"party: fighter, halfling\nexpeditions: 9", 5)
	for i, l := range r.Levels {
		want := 1.0
		if l.Level > 8 { // a halfling goes no higher
			want = 0.5
		}
		if l.Level != i+1 || l.Reached != want || l.Expeditions != float64(i) {
			t.Errorf("the level at %d is %+v, want %v of them after %[1]d expeditions", i, l, want)
		}
	}
	if len(r.Levels) != 10 || r.Living != 10 || r.Loss != 0 || r.Finished != 1 {
		t.Errorf("it gives %+v", r)
	}
}

func TestExperienceIsSharedAndGoesByThePrimeRequisite(t *testing.T) {
	// Each has 1,905 to 1,915 XP. That is a fighter's 2,000 only with +5%, for a Strength of 13: 56 ways in 216.
	r := run(t, everyRoom("monster", "3800")+"party: 2 fighters\nexpeditions: 1", 400)
	wantShare(t, "reaching level 2", r.Levels[1].Reached, r.Levels[1].ReachedCI, 56.0/216)
	halved := run(t, everyRoom("monster", "3800")+"party: 2 fighters\nexpeditions: 1\ngold: 50%", 40)
	if halved.Levels[1].Count > 0 {
		t.Errorf("with half the gold, %d reach level 2", halved.Levels[1].Count)
	}
}

func TestTheDeadAreCountedAndReplaced(t *testing.T) {
	const onlyGas = `  traps: [{d6: 1, damage: 0}, {d6: 4, damage: 0}, {d6: 5, damage: 0}]
party: 2 fighters
expeditions: 20
gold: 0%`
	r := run(t, everyRoom("trap", "0")+onlyGas, 150)
	// One trap in 6 is gas. It is sprung 2 times in 6 on one of the two, who needs 12 to save.
	wantShare(t, "the loss", r.Loss, r.LossCI, 1.0/6*2/6/2*11/20)
	lost := r.Characters - r.Living
	if want := []career.Killer{{Name: "poison gas", Count: lost, Share: 1}}; !reflect.DeepEqual(r.Killers, want) {
		t.Errorf("the killers are %+v, want %+v", r.Killers, want)
	}
	if fought := r.Loss * 2 * 20 * 150; math.Abs(fought-float64(lost)) > 1e-6 {
		t.Errorf("%d are lost, and %v would be of a party that is always full", lost, fought)
	}
}

func TestABeatenPartyIsAtAnEnd(t *testing.T) {
	r := run(t, "party: 3\nreaction: false\navoid: never\nevasion: false\ntactics: {retreat: never}\nrooms: 100\n"+
		"turn_back: never\ndungeon: [[20 hill giants]]", 5)
	if r.Characters != 15 || r.Living != 0 || r.Expeditions != 1 || r.Beaten != 1 {
		t.Errorf("it gives %+v", r)
	}
}

func TestASeedGivesOneResultForAnyWorkers(t *testing.T) {
	c := parse(t, "expeditions: 4\nrules: [age, slots]")
	one, _ := career.Run(t.Context(), c, odds.Options{Fights: 8, Workers: 1})
	three, err := career.Run(t.Context(), c, odds.Options{Fights: 8, Workers: 3})
	if err != nil || !reflect.DeepEqual(one, three) {
		t.Errorf("one worker gives %+v, and three %+v, %v", one, three, err)
	}
}

func TestAComparisonSharesItsDice(t *testing.T) {
	c := parse(t, "expeditions: 3\nparty: 4 fighters\ndungeon: [[1d4 orcs]]")
	for rule, helps := range map[string]bool{"constitution-hit-points": true, "mixed-undead": false} {
		got, err := career.Compare(t.Context(), c, encounter.Changes{Rules: []string{rule}}, odds.Options{Fights: 40})
		if err != nil {
			t.Fatal(err)
		}
		if d := got.Difference.Loss; helps && (d.Change >= 0 || d.WithinNoise) || !helps && d.Change != 0 {
			t.Errorf("%s changes the loss by %+v", rule, d)
		}
	}
}

func TestAStoppedRunSaysWhatIsKnown(t *testing.T) {
	c := parse(t, everyRoom("monster", "0")+"expeditions: 2")
	ctx, stop := context.WithCancel(t.Context())
	r, err := career.Run(ctx, c, odds.Options{Workers: 1, Progress: func(int, int) { stop() }})
	if err != nil || !r.Interrupted || r.Parties == 0 || r.Characters != 6*r.Parties {
		t.Errorf("it gives %+v, %v", r, err)
	}
	if _, err := career.Run(ctx, c, odds.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("with no party played, the error is %v", err)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for text, words := range map[string][]string{
		"party: 2 figters":                           {"line 1", "fighter"},
		"party: 4 fighter 3":                         {"only classes"},
		"party: 15 any, 6 elves":                     {"from 1 to 20"},
		"expeditions: 1001":                          {"1000"},
		"rooms: [{foes: orc}]":                       {"it is an expedition"},
		"gold: lots":                                 {"share"},
		"dungeon: [orc]":                             {"list of up to 20 levels"},
		"\ndungeon: [[2 gouls]]":                     {"line 2", "Ghoul"},
		"dungeon: [[{foes: orc, treasure: ZZ}]]":     {"level 1", "type such as D"},
		"tables: {treasure: [{type: A, gp: heaps}]}": {"treasure"},
		"tactics: {retreat: sometimes}":              {"retreat"},
	} {
		_, err := career.Parse(strings.NewReader(text), "campaign.yaml")
		fighttest.Refused(t, err, words...)
	}
}
