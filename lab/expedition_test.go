package lab_test

import (
	"math"
	"strings"
	"testing"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/lab"
	"github.com/riposte/riposte/odds"
)

func tripOf(t *testing.T, text string) *expedition.Expedition {
	t.Helper()
	e, err := expedition.Parse(strings.NewReader(text), "trip")
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestSweepingAHazard(t *testing.T) {
	e := tripOf(t, "party: {class: fighter, hp: 6}\nrooms: [{hazard: {damage: 1d6}}]")
	c, err := lab.SweepExpedition(t.Context(), e, lab.SweepOptions{
		Options: odds.Options{Fights: 4000}, Vary: []string{"rooms.0.hazard.damage=1d6,1d10,1d20"}, Measure: "beaten",
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{1.0 / 6, 5.0 / 10, 15.0 / 20} {
		if got := c.Points[i].Value; math.Abs(got-want) > 0.03 {
			t.Errorf("with %s it is beaten in %v, want %v", c.Points[i].At, got, want)
		}
	}
}

func TestTuningARoomAgreesWithItsFightsExactOdds(t *testing.T) {
	const hero, foe = "{class: fighter, level: 3, hp: 14}", "{monster: kobold, hp: 1, morale: never, count: 3}"
	fight, err := encounter.Parse(strings.NewReader("sides: [{members: ["+hero+"]}, {members: ["+foe+"]}]"), "fight")
	if err != nil {
		t.Fatal(err)
	}
	exact, err := odds.Of(t.Context(), fight, odds.Options{Method: odds.Exact})
	if err != nil {
		t.Fatal(err)
	}
	e := tripOf(t, "party: "+hero+"\nrooms: [{}, {foes: ["+strings.Replace(foe, "3", "9", 1)+"]}]")
	opts := lab.SweepOptions{Options: odds.Options{Fights: 1000}} // it finds the room by itself
	tuning, err := lab.TuneExpedition(t.Context(), e, 1-exact.Sides[0].Win, opts)
	if err != nil || tuning.Best.At[0] != "3" || tuning.Axes[0].Name != "number of kobolds in room 2" {
		t.Errorf("it gives %+v, %v", tuning, err)
	}
	_, err = lab.VaryRoom(e, 1)
	fighttest.Refused(t, err, "room 1", "no foes")
}

func TestHealingBetweenFightsShowsOnlyAsAttrition(t *testing.T) {
	card, err := lab.Report(t.Context(), encounter.Changes{Rules: []string{"bind-wounds"}}, odds.Options{Fights: 400})
	if err != nil {
		t.Fatal(err)
	}
	for i, m := range card.Measures {
		change := card.Shares[0].Changes[i]
		if m.ID == "attrition" && change.CI[1] >= 0 || m.ID == "lethality" && !change.Holds(0) {
			t.Errorf("its share of %s is %+v", m.ID, change)
		}
	}
}
