package table_test

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/internal/table"
)

const (
	brand   = "name: Brand, class: fighter, hp: 8, armor: chain, weapons: [sword]" // THAC0 19 and AC 5
	twoOrcs = "monster: orc, hp: 5, count: 2, morale: never, weapons: [sword]"     // THAC0 19 and AC 6
)

var skirmish = fight{Party: brand, Foes: twoOrcs}

func TestAnAttackIsOneChoiceAndItsDice(t *testing.T) {
	g := begin(t, skirmish).usual().asks("Brand, d6 for initiative").roll(6, 1).asks("Brand: what to do")
	if first := g.Board.Question.Choice.Options[0]; first != (table.Option{Action: "attack: sword", Target: "orc 1"}) || !g.fighter("Brand").Acting {
		t.Errorf("the likely option is %+v", first)
	}
	g.choose("attack: sword orc 2").asks("Brand, d20 for attack (sword, on orc 2): needs 13 or more")
	for _, face := range []int{0, 21} {
		fighttest.Refused(t, g.try(table.Command{Do: table.Roll, Amount: &face}), "d20 shows from 1 to 20")
	}
	g.roll(13).asks("d8 for damage").roll(4).has("13, needs 13. Hit for 4").stands("orc 2", 1).stands("orc 1", 5)
}

func TestTacticsPlayASideForOneTurn(t *testing.T) {
	g := begin(t, skirmish).usual().roll(1, 6).asks("Orc 1: what to do").do(table.Command{Do: table.Tactics})
	g.asks("Orc 1, d20").roll(13).asks("Orc 2, d20").roll(14, 3).stands("Brand", 5).asks("Brand: what to do")
	g.choose("wait").usual().roll(1, 6).asks("Orc 1: what to do")
}

func TestTacticsOnBothSidesStopAfterEachRound(t *testing.T) {
	g := seat(t, fight{Party: brand}.YAML())
	for side := range 2 {
		g.do(table.Command{Do: table.Run, Side: &side, Tactics: new(true)})
	}
	g.do(table.Command{Do: table.GoOn}).asks("Round 1 is over").do(table.Command{Do: table.Note, Text: "Rain."}).asks("Round 1 is over")
	g.do(table.Command{Do: table.GoOn}).asks("Round 2 is over")
}

func TestSeveralDiceAreAskedAsATotal(t *testing.T) {
	g := begin(t, fight{Party: brand, Foes: "monster: orc, hp: 1, count: 3"}).usual().roll(6, 1).choose("attack").roll(20, 1)
	g.asks("2d6 for morale").asks("needs 6 or less")
	fighttest.Refused(t, g.try(table.Command{Do: table.Roll, Amount: new(1)}), "from 2 to 12")
	g.roll(7).has("7 on 2d6", "Orc 2 has fled", "Party wins").stands("orc 2", 1, "fled")
}

func TestAChangedRollKeepsTheOthers(t *testing.T) {
	g := begin(t, skirmish).usual().roll(6, 1).choose("attack").roll(15, 5).stands("orc 1", 0, "dead")
	g.do(table.Command{Do: table.ChangeRoll, Option: 1, Amount: new(2)}).stands("orc 1", 3).has("d8 for damage: 2, not 5", "15, needs 13. Hit for 2")
	g.do(table.Command{Do: table.ChangeRoll, Option: 0, Amount: new(12)}).stands("orc 1", 5).has("2, not 5", "12, not 15", "Miss")
	if strings.Contains(g.text(), "Hit for") {
		t.Errorf("the log keeps what was overruled:\n%s", g.text())
	}
	g.do(table.Command{Do: table.ChangeRoll, Amount: new(13)}).asks("d8 for damage")
}

func TestConditionsExpireAndModify(t *testing.T) {
	g := begin(t, fight{Party: brand}).rule("Brand", table.Command{Do: table.Impose, Text: "inspired", Rounds: 3, ToHit: 2, Damage: 1})
	const name = "inspired (+2 to hit +1 damage, secret)"
	for left := 3; left > 0; left-- {
		g.stands("Brand", 8, table.Condition{Name: name, Rounds: left}.String())
		g.usual().roll(6, 1).choose("attack").asks("needs 12").roll(12, 2).do(table.Command{Do: table.Tactics})
	}
	g.stands("Brand", 8).stands("Dummy", 41).has("12 +2 inspired = 14, needs 14. Hit for 3 (2 +1 inspired)", "no longer inspired")
}

func TestHitPointsAreOverruled(t *testing.T) {
	g := begin(t, skirmish).usual().roll(1, 6).rule("orc 1", table.Command{Do: table.Damage, Amount: new(9)})
	g.stands("orc 1", 0, "dead").asks("Orc 2: what to do").rule("orc 2", table.Command{Do: table.SetHP, Amount: new(0)})
	if s := g.Board.Summary; s == nil || s.XP != 20 { // two monsters of 1 HD, at 10 each
		t.Fatalf("the summary is %+v", s)
	}
	g.rule("orc 1", table.Command{Do: table.Heal, Amount: new(99)}).stands("orc 1", 5).has("Party wins", "no longer dead", "Round 2")
	g.rule("Brand", table.Command{Do: table.Damage, Amount: new(3)}).rule("Brand", table.Command{Do: table.Impose, Text: "Fled"}).stands("Brand", 5, "fled")
	g.rule("Brand", table.Command{Do: table.Lift, Text: "fled"}).stands("Brand", 5).has("Foes win", "Round 3")
}

func TestARulingInATieHoldsForBothSides(t *testing.T) {
	g := begin(t, skirmish).usual().roll(3, 3).choose("attack").roll(20, 8).stands("orc 1", 0, "dead").asks("Orc 1: what to do")
	g.rule("orc 1", table.Command{Do: table.SetHP, Amount: new(2)}).stands("orc 1", 2).choose("attack").roll(20, 3).choose("wait")
	if g.has("now takes effect", "Round 2").stands("orc 1", 2).stands("Brand", 5); g.fighter("orc 1").FullHP != 5 {
		t.Errorf("orc 1 is %+v", g.fighter("orc 1"))
	}
	g.usual().roll(3, 3).rule("orc 2", table.Command{Do: table.SetHP, Amount: new(0)}).choose("wait").choose("wait").has("Round 3").stands("orc 2", 0, "dead")
}

func TestReinforcementsRollNobodysInitiativeAgain(t *testing.T) {
	g := begin(t, skirmish).usual().roll(6, 1).choose("attack: sword orc 2").roll(13)
	g.do(table.Command{Do: table.Reinforce, Side: new(0), Text: "Hound: AC 7, HD 1 (4hp), Att 1 × bite (1d4), ML 12"})
	g.do(table.Command{Do: table.Reinforce, Side: new(1), Text: "orc"}).asks("d8 for damage (sword, on orc 2)").roll(2).stands("orc 2", 3)
	for _, next := range []string{"Hound", "Orc 1", "Orc 2", "Orc 3"} {
		g.asks(next + ": what to do").choose("wait")
	}
	if g.has("Round 2"); strings.Count(g.text(), "Initiative") != 1 {
		t.Error(g.text())
	}
}

func TestAChangeOfSide(t *testing.T) {
	g := begin(t, skirmish).usual().roll(6, 1).choose("attack: sword orc 2").roll(13, 2).rule("orc 2", table.Command{Do: table.ChangeSide})
	if party := g.Board.Sides[0].Fighters; len(party) != 2 || party[1].Name != "orc 2" || len(g.Board.Sides[1].Fighters) != 1 {
		t.Fatalf("the sides are %+v", g.Board.Sides)
	}
	g.stands("orc 2", 3).choose("wait").usual().roll(6, 1).choose("wait").asks("Orc 2: what to do").choose("attack").roll(20, 8)
	if g.has("Orc 2 swings at orc 1", "Party wins"); g.Board.Summary.XP != 20 || strings.Contains(g.Board.Summary.Party, "orc") {
		t.Errorf("the summary is %+v", g.Board.Summary)
	}
}

func TestLiveOddsFollowTheState(t *testing.T) {
	// Each has 1 hp, and hits on 14: 35%. With Brand's turn first in a round, he wins 0.35 + 0.65² w, where w is his chance at a new round.
	// A tie comes 1 time in 6, and both may die in it.
	const hit, miss = 0.35, 0.65
	fresh := (5.0/12*hit + 5.0/12*miss*hit + 1.0/6*hit*miss) / (1 - miss*miss)
	g := seatWithOdds(t, fight{Party: "name: Brand, class: fighter, hp: 1, armor: chain, weapons: [sword]", Foes: "monster: orc, hp: 1, ac: 5, morale: never"}.YAML(), 4000)
	want := func(win float64) {
		t.Helper()
		if o := g.Board.Odds; math.Abs(o.Sides[0].Win-win) > 2*o.Margin || o.Margin > 0.02 || math.Abs(o.Sides[0].Death-(1-win)) > 2*o.Margin {
			t.Errorf("the odds are %+v, and the chance is %.3f", o, win)
		}
	}
	want(fresh)
	g.withRealDice().usual().roll(6, 1)
	want(hit + miss*miss*fresh)
	before := g.Step
	g.choose("attack").roll(14) // only the damage is to come, and any kills
	want(1)
	g.Step = before
	g.choose("attack").roll(13)
	want(miss * fresh)
}

func TestThePartyKeepsItsWoundsAndSpentSpells(t *testing.T) {
	g := begin(t, fight{Party: "name: Ysolde, class: magic-user, level: 2, hp: 6, wounds: 1, spells: [magic missile, sleep]\nclass: fighter, hp: 7, count: 2",
		Foes: "monster: orc, hp: 2, morale: never"})
	g.rule("fighter 1", table.Command{Do: table.SetHP, Amount: new(0)}).rule("Ysolde", table.Command{Do: table.Damage, Amount: new(2)})
	g.choose("cast magic missile").roll(6, 1, 4).has("Party wins")
	party, err := g.Board.Summary.MergedParty("members: [{name: Ysolde, class: thief}, {name: Odo, class: cleric, hp: 4}]")
	if err != nil {
		t.Fatal(err)
	}
	next := g.withParty(party)
	if y := next.stands("Ysolde", 3).stands("fighter 2", 7).stands("Odo", 4).fighter("Ysolde"); y.FullHP != 6 || !slices.Equal(y.Spells, []string{"sleep"}) || len(next.Board.Sides[0].Fighters) != 3 {
		t.Errorf("the party is %+v, from\n%s", next.Board.Sides[0], party)
	}
}

// withParty begins another fight, with a party file as its first side.
func (g *game) withParty(party string) *game {
	g.t.Helper()
	next := seat(g.t, "base: "+g.Ruleset.Base+"\nrules: ["+strings.Join(houseRules(g.Ruleset), ", ")+"]\nsides:\n  - "+strings.ReplaceAll(party, "\n", "\n    ")+"\n  - members: [orc]")
	return next.withRealDice()
}

func houseRules(set table.Ruleset) (ids []string) {
	for _, r := range set.Rules {
		if r.House {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

func TestWoundsAndSpentSpellsAreChecked(t *testing.T) {
	fight{Party: "class: fighter, wounds: 1"}.WantError(t, "give it hp")
	fight{Party: "class: fighter, hp: 4, wounds: 4"}.WantError(t, "at most 3")
	fight{Party: "class: magic-user, spells: [sleep], spent: [sleep, sleep]"}.WantError(t, "spell left to magic-user")
}

func TestThePlayersAreNotToldSecrets(t *testing.T) {
	g := begin(t, fight{Rules: "combat-pool", Party: brand, Foes: "monster: ogre, hp: 4321, morale: never\nmonster: orc, name: Lurker, hp: 8765, morale: never"})
	g.usual().choose("7 on attack").roll(1, 6).rule("Lurker", table.Command{Do: table.Run, Hidden: new(true)}).do(table.Command{Do: table.Note, Text: "a trapdoor"})
	var sent []string
	for _, step := range []func(){func() { g.choose("attack") }, func() { g.roll(1) }, func() { g.choose("attack") }, func() { g.roll(20, 2) }, func() { g.choose("attack: sword ogre") },
		func() { g.roll(20, 3) }, func() { g.rule("ogre", table.Command{Do: table.Damage, Amount: new(1000)}) }, func() { g.do(table.Command{Do: table.Note, Text: "a howl", Public: true}) }} {
		step()
		sent = append(sent, asJSON(t, table.ForPlayers(g.Board, g.log)))
	}
	if leak := regexp.MustCompile(`\d{4}|Lurker|orc|attack|defence|needs|trapdoor`).FindString(strings.Join(sent, "")); leak != "" {
		t.Errorf("the players were sent %q: %s", leak, sent)
	}
	for _, want := range []string{"Ogre misses Brand.", "Something unseen hits Brand for 2.", "Brand hits ogre for 3.", `"hp":6,"full_hp":8`, "a howl"} {
		if !strings.Contains(sent[len(sent)-1], want) {
			t.Errorf("the players were not told %q: %s", want, sent[len(sent)-1])
		}
	}
	if g.rule("ogre", table.Command{Do: table.Run, Hidden: new(true)}); strings.Contains(strings.ToLower(asJSON(t, table.ForPlayers(g.Board, g.log))), "ogre") {
		t.Error("one who is hidden later is still named")
	}
}

func TestMarkdownKeepsTextAsText(t *testing.T) {
	g := begin(t, skirmish).do(table.Command{Do: table.Note, Text: "# <b>*x*</b>\n[a](b)"}).do(table.Command{Do: table.End})
	log := table.Markdown("A | B", g.Ruleset, g.Board, g.log)
	for _, want := range []string{"# A \\| B\n", "\n## Round 1\n", `- Note: \# \<b\>\*x\*\</b\> \[a\](b)`, "- 0 XP for the foes defeated."} {
		if !strings.Contains(log, want) {
			t.Errorf("it lacks %q:\n%s", want, log)
		}
	}
}

func TestAnExtraIsOfferedAfterTheAttack(t *testing.T) {
	g := begin(t, fight{Also: "base: odnd", Party: brand, Foes: "monster: ogre, hp: 20"}).usual().roll(6, 1).choose("attack").roll(20, 4)
	if g.stands("ogre", 16).asks("Ogre: what to do"); !slices.Equal(g.Board.Extras, []string{"Brand: strike to subdue"}) {
		t.Fatalf("the extras are %q", g.Board.Extras)
	}
	if g.do(table.Command{Do: table.TakeExtra}).stands("ogre", 20).has("to subdue"); g.fighter("ogre").Tallies.Sum() != 4 || len(g.Board.Extras) > 0 {
		t.Errorf("the ogre is %+v", g.fighter("ogre"))
	}
}

func TestACommandThatTakesLongStopsPartWay(t *testing.T) {
	g := begin(t, fight{Party: "class: fighter, hp: 8, count: 9", Foes: twoOrcs})
	var now time.Time
	g.table.WithClock(func() time.Time { now = now.Add(1100 * time.Millisecond); return now })
	if g.usual().asks("more of this round"); g.Board.Odds != nil {
		t.Errorf("odds were found with no time for them: %+v", g.Board.Odds)
	}
}

func TestAPassingConditionDoesNotEndTheFight(t *testing.T) {
	g := begin(t, fight{Party: brand, Foes: "monster: orc, hp: 5, weapons: [sword]"}).rule("Brand", table.Command{Do: table.Impose, Text: "paralyzed", Rounds: 1})
	g.usual().asks("Orc: what to do").choose("attack").asks("d8 for damage").roll(2).has("no roll is needed", "no longer paralysed", "Round 2").stands("Brand", 6)
}

func TestBleedingAtTheTable(t *testing.T) {
	g := begin(t, fight{Also: "base: adnd", Party: brand + ", count: 3", Foes: twoOrcs})
	g.rule("Brand 1", table.Command{Do: table.Damage, Amount: new(18)}).stands("Brand 1", 0, "dead")
	g.rule("Brand 2", table.Command{Do: table.Damage, Amount: new(10)}).stands("Brand 2", -2, "unconscious and bleeding")
	if s := g.do(table.Command{Do: table.End}).Board.Summary; !slices.Equal(s.Lost, []string{"Brand 1"}) || s.Sharers != 2 || s.XP != 0 {
		t.Errorf("the summary is %+v", s)
	}
	g.withParty(g.Board.Summary.Party).stands("Brand 2", 1)
	if g.do(table.Command{Do: table.GoOn}).do(table.Command{Do: table.End, Side: new(0)}).has("Party wins"); g.Board.Summary.Defeated[0].Count != 2 {
		t.Errorf("the summary is %+v", g.Board.Summary)
	}
}

func TestATieOffersNoAttackOnNobody(t *testing.T) {
	g := begin(t, fight{Party: brand + ", count: 2", Foes: "monster: orc, hp: 1"}).usual().roll(3, 3).choose("attack").roll(20, 1)
	g.asks("Orc: what to do")
}

func TestTheDeadOfATieDoNotFlee(t *testing.T) {
	g := begin(t, fight{Party: brand, Foes: "monster: orc, hp: 1, count: 3"}).usual().roll(3, 3).rule("orc 3", table.Command{Do: table.SetHP, Amount: new(0)})
	if g.choose("attack: sword orc 1").roll(20, 1, 12).has("Orc 1 is dead", "Orc 2 has fled"); strings.Contains(g.text(), "Orc 1 has fled") {
		t.Error(g.text())
	}
}

func TestACharacterWhoChangedSidesIsNotLost(t *testing.T) {
	for crossings := 1; crossings <= 2; crossings++ {
		g := begin(t, fight{Party: brand + "\nclass: thief, hp: 3", Foes: twoOrcs})
		for range crossings {
			g.rule("Brand", table.Command{Do: table.ChangeSide})
		}
		if s := g.do(table.Command{Do: table.End}).Board.Summary; s.Lost != nil || s.XP != 0 || strings.Count(s.Party, "Brand") != 1 {
			t.Errorf("the summary is %+v", s)
		}
	}
}

func TestThePlayersSeeNoOldNamesRemindersOrFoesNumbers(t *testing.T) {
	g := begin(t, fight{Party: brand, Foes: "name: the hermit Doppelganger, class: magic-user, hp: 3, spells: [magic missile]"}).usual().roll(1, 6, 2)
	sent := func() string { return asJSON(t, table.ForPlayers(g.Board, g.log)) }
	if !strings.Contains(sent(), "Doppelganger casts a spell.") {
		t.Error(sent())
	}
	g.rule("the hermit Doppelganger", table.Command{Do: table.Rename, Text: "the hermit"}).rule("Brand", table.Command{Do: table.Impose, Text: "cursed"})
	g.rule("Brand", table.Command{Do: table.Impose, Text: "muddy", Public: true})
	if regexp.MustCompile(`Doppel|cursed`).MatchString(sent()) || !strings.Contains(sent(), "muddy") {
		t.Error(sent())
	}
	duel, err := os.ReadFile("../../examples/mind-duel.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if g = seat(t, string(duel)).do(table.Command{Do: table.GoOn}).usual().usual().has("Knight uses", "at strength 120"); strings.Contains(sent(), "120") {
		t.Error(sent())
	}
}

func TestConditionsOfOneNameKeepTheirOwnTime(t *testing.T) {
	for _, name := range []string{"asleep", "stunned", "muddy"} {
		g := begin(t, fight{Party: brand, Foes: "monster: orc, hp: 5, count: 3, morale: never"})
		g.rule("orc 1", table.Command{Do: table.Impose, Text: name, Public: true}).rule("orc 2", table.Command{Do: table.Impose, Text: name, Public: true, Rounds: 2})
		for _, left := range [][]string{{name + ", 1 round left"}, nil} {
			g.usual().roll(6, 1)
			for round := g.Board.Round; g.Board.Round == round; {
				g.choose("wait")
			}
			g.stands("orc 1", 5, name).stands("orc 2", 5, left...)
		}
	}
	g := begin(t, skirmish).rule("orc 1", table.Command{Do: table.Impose, Text: "blessed", ToHit: 1}).rule("Brand", table.Command{Do: table.Impose, Text: "blessed", ToHit: 1, Public: true})
	g.usual().roll(6, 1).choose("attack").asks("needs 12").stands("Brand", 8, "blessed (+1 to hit)")
	for i := range 70 { // a plan has room for 64
		name := fmt.Sprint("mark ", i)
		g.rule("Brand", table.Command{Do: table.Impose, Text: name, Public: true}).rule("Brand", table.Command{Do: table.Lift, Text: name})
	}
}

func TestRulingsDoNotSpoilTheSavedParty(t *testing.T) {
	g := begin(t, fight{Party: "name: Ann, class: thief, hp: roll\n" + brand + "\nname: Bob, class: cleric, hp: 4", Foes: twoOrcs})
	fighttest.Refused(t, g.try(table.Command{Do: table.End}), "hit points yet")
	g.roll(3).rule("Brand", table.Command{Do: table.SetHP, Amount: new(80)}).rule("Brand", table.Command{Do: table.SetHP, Amount: new(6)})
	g.rule("Bob", table.Command{Do: table.Rename, Text: "Robert"}).rule("Robert", table.Command{Do: table.Impose, Text: "fled"}).rule("Robert", table.Command{Do: table.Damage, Amount: new(4)})
	g.rule("orc 1", table.Command{Do: table.ChangeSide}).rule("orc 1", table.Command{Do: table.ChangeSide}).do(table.Command{Do: table.End, Side: new(0)})
	party, err := g.Board.Summary.MergedParty("members: [{name: Bob, class: cleric}]")
	if next := g.withParty(party).stands("Ann", 3).stands("Brand", 6); err != nil || next.fighter("Brand").FullHP != 8 || len(next.Board.Sides[0].Fighters) != 2 || g.Board.Summary.XP != 20 {
		t.Errorf("%v, %d XP:\n%s", err, g.Board.Summary.XP, party)
	}
}

func TestOneWhoChangesSidesIsFreeToAct(t *testing.T) {
	g := begin(t, skirmish).usual().roll(1, 6).asks("Orc 1").rule("orc 1", table.Command{Do: table.ChangeSide})
	g.asks("Orc 2").choose("wait").asks("Brand").choose("wait").asks("Orc 1: what to do")
	g = begin(t, fight{Party: "class: magic-user, hp: 3, spells: [sleep]", Foes: twoOrcs + "\nmonster: troll, hp: 9"}).usual().roll(6, 1, 16)
	g.stands("orc 1", 5, "asleep").rule("orc 1", table.Command{Do: table.ChangeSide}).stands("orc 1", 5)
}
