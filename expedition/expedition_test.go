package expedition_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/odds"
)

const runs = 4000

// noise is four standard errors of an even chance.
var noise = 2 / math.Sqrt(runs)

func parse(t testing.TB, text string) *expedition.Expedition {
	t.Helper()
	e, err := expedition.Parse(strings.NewReader(text), "trip.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func run(t testing.TB, text string) *expedition.Result {
	t.Helper()
	r, err := expedition.Run(t.Context(), parse(t, text), odds.Options{Fights: runs, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func fightOdds(t *testing.T, rules, party, foes string) odds.Side {
	t.Helper()
	text := fmt.Sprintf("%s\nsides: [%s, {members: [%s]}]", rules, party, foes)
	e, err := encounter.Parse(strings.NewReader(text), "fight.yaml")
	if err != nil {
		t.Fatal(err)
	}
	r, err := odds.Of(t.Context(), e, odds.Options{Method: odds.Simulated, Fights: 2 * runs})
	if err != nil {
		t.Fatal(err)
	}
	return r.Sides[0]
}

func pick(r *rand.Rand, all ...string) string { return all[r.IntN(len(all))] }

func TestOneRoomGivesTheOddsOfItsFight(t *testing.T) {
	r := rand.New(rand.NewPCG(20, 1))
	for range 6 {
		rules := pick(r, "base: bx", "base: odnd", "rules: [wound-cap]", "rules: [critical-hits]")
		party := "{tactics: {spells: sensible}, members: [" + pick(r, "2 fighter 2", "dwarf 3", "3 fighter") + ", " +
			pick(r, "magic-user 2", "thief 3", "elf") + "]}"
		foes := pick(r, "2d4 orcs", "ogre, 2 goblins", "1d3+1 gnolls", "3 ghouls")
		want := fightOdds(t, rules, party, foes)
		got := run(t, fmt.Sprintf("%s\nparty: %s\nrooms: [{foes: [%s]}]", rules, party, foes))
		near(t, party+" against "+foes+": finishing", got.Finished, want.Win, noise)
		near(t, party+" against "+foes+": a death", got.AnyDeath, want.AnyDeath, noise)
	}
}

func TestFullRestMakesFightsIndependent(t *testing.T) {
	const party = "{tactics: {spells: sensible}, members: [{class: elf, level: 2, hp: 9, spells: [magic missile]}]}"
	want := 1.0
	var rooms []string
	for _, foes := range []string{"gnoll", "2 kobolds", "1d2 goblins"} {
		want *= fightOdds(t, "", party, foes).Win
		rooms = append(rooms, "{foes: ["+foes+"]}", "{rest: 9 days}")
	}
	trip := "party: " + party + "\nturn_back: never\nrooms: [" + strings.Join(rooms, ", ") + "]"
	near(t, "finishing", run(t, trip).Finished, want, noise)
	if tired := run(t, strings.ReplaceAll(trip, "{rest: 9 days}", "{}")).Finished; tired > want-noise {
		t.Errorf("with no rest it finishes %v, and with full rest %v", tired, want)
	}
}

func TestASeedGivesOneResultForAnyWorkers(t *testing.T) {
	e, err := expedition.Load("../examples/expeditions/barrow.yaml")
	if err != nil {
		t.Fatal(err)
	}
	one, _ := expedition.Run(t.Context(), e, odds.Options{Fights: 700, Workers: 1})
	three, err := expedition.Run(t.Context(), e, odds.Options{Fights: 700, Workers: 3})
	if err != nil || !reflect.DeepEqual(one, three) {
		t.Errorf("one worker gives %+v, and three %+v, %v", one, three, err)
	}
	near(t, "the endings' total", one.Finished+one.TurnedBack+one.Beaten, 1, 1e-12)
}

const hero = "party: {class: fighter, level: 1, hp: 6}\n"

func TestHazardsByArithmetic(t *testing.T) {
	for hazard, beaten := range map[string]float64{
		"{chance: 2-in-6, damage: 1d8}":           2.0 / 6 * 3 / 8,
		"{kills: true, save: poison}":             11.0 / 20, // a fighter of level 1 needs 12
		"{damage: 1d12, save: breath, half: yes}": 14.0/20*7/12 + 6.0/20*1/12,
	} {
		near(t, hazard, run(t, hero+"rooms: [{hazard: "+hazard+"}]").Beaten, beaten, noise)
	}
}

func TestWoundsAddUpUntilThePartyTurnsBack(t *testing.T) {
	r := run(t, hero+"rooms: [{hazard: {damage: 1d4}, treasure: 100}, {hazard: {damage: 1d4}, treasure: 1d3}]")
	// At 3 of 6 it goes on. It then dies of 2 + 4, 3 + 3 or 3 + 4.
	near(t, "turning back", r.TurnedBack, 1.0/4, noise)
	near(t, "being beaten", r.Beaten, 3.0/16, noise)
	near(t, "hit points after the first", r.Rooms[0].HPLeft, 3.5/6, noise)
	near(t, "treasure", r.Treasure, 100*13.0/16+2*9.0/16, 100*noise)
	if r.WorstRoom != 1 {
		t.Errorf("the worst room is at %d, want the second, where it dies", r.WorstRoom)
	}
}

func TestSpellsAreSpentAndComeBack(t *testing.T) {
	const rat = `{foes: [{statblock: "Rat: AC 9, HD 1 (1hp), Att 1 × bite (1d100), THAC0 1, ML 12"}], surprise: second}`
	r := run(t, "party: {class: magic-user, level: 2, hp: 4, spells: [sleep, sleep]}\nturn_back: never\n"+
		"rooms: ["+rat+", "+rat+", {rest: night}, "+rat+"]")
	for i, want := range []float64{1, 0, 2, 1} {
		near(t, fmt.Sprint("spells after room ", i+1), r.Rooms[i].SpellsLeft, want, 1e-9)
	}
	near(t, "XP", r.Experience, 3*10, 1e-9)
}

func TestThePartyHealsBetweenRooms(t *testing.T) {
	const trap = "{hazard: {damage: 1d1+6, who: all}}"
	for member, left := range map[string]float64{
		"class: cleric, level: 2, hp: 30, spells: [cure light wounds]": 30 - 14 + 4.5,
		"class: fighter, hp: 16, items: [potion of healing]":           16 - 14 + 4.5,
		"class: fighter, hp: 30, items: [potion of healing]":           30 - 14, // it is not yet below half
	} {
		r := run(t, "party: {"+member+"}\nturn_back: never\nrooms: ["+trap+", "+trap+"]")
		full := map[bool]float64{true: 16, false: 30}[strings.Contains(member, "hp: 16")]
		near(t, member, r.Rooms[1].HPLeft*full, left, 0.2)
	}
}

func TestWanderingMonstersAreMetOnTheWayInAndHome(t *testing.T) {
	r := run(t, hero+`wandering: {table: [{statblock: "Moth: AC 9, HD 1 (1hp), Att none"}], chance: 25%}`+
		"\nrooms: [{turns: 4}, {turns: 8}]")
	near(t, "how many are met", r.Wandering.Met, (6+2)*0.25, 3*noise) // 12 turns in, and 4 home
}

func TestAFriendlyReactionSparesTheFight(t *testing.T) {
	r := run(t, hero+"reaction: true\nrooms: [{foes: [9 trolls]}]")
	near(t, "finishing", r.Finished, 10.0/36, noise)
}

func TestAPartyThatGetsAwayHasTurnedBack(t *testing.T) {
	r := run(t, "party: {members: [{class: fighter, hp: 200}], tactics: {retreat: 99%}}\nrooms: [{foes: [9 ogres]}, "+
		"{}]")
	if r.TurnedBack != 1 || r.Rooms[1].Reached != 0 {
		t.Errorf("it turns back in %v, and reaches the next room in %v", r.TurnedBack, r.Rooms[1].Reached)
	}
}

func TestARuleThatActsBetweenFightsShowsInAComparison(t *testing.T) {
	e := parse(t, "party: {class: fighter, level: 3, hp: 16}\nrooms: [{foes: orc}, {foes: orc}, {foes: orc}, {foes: "+
		"orc}]")
	for rule, helps := range map[string]bool{"bind-wounds": true, "long-shots": false} {
		c, err := expedition.Compare(t.Context(), e, encounter.Changes{Rules: []string{rule}},
			odds.Options{Fights: runs})
		if err != nil {
			t.Fatal(err)
		}
		if d := c.Difference.Finished; helps && (d.Change <= 0 || d.WithinNoise) || !helps && d.Change != 0 {
			t.Errorf("%s changes the chance to finish by %+v", rule, d)
		}
	}
}

func TestAStoppedRunSaysWhatIsKnown(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	r, err := expedition.Run(ctx, parse(t, hero+"rooms: [{foes: orc}]"), odds.Options{})
	if err != nil || !r.Interrupted || r.Runs == 0 {
		t.Errorf("it gives %+v, %v", r, err)
	}
}

func TestBadInputNamesTheLineAndTheRoom(t *testing.T) {
	for text, words := range map[string][]string{
		"rooms:\n  - {}\n  - {name: Crypt, foes: [2 gouls]}": {"trip.yaml, line 4", "room 2, Crypt", "Ghoul"},
		"rooms: [{hazard: {chance: 7-in-6, damage: 1d6}}]":   {"line 2", "room 1", "7-in-6"},
		"rooms: [{hazard: {chance: 50%}}]":                   {"room 1", "damage"},
		"rooms: [{fos: [orc]}]":                              {"room 1", "foes"},
		"rooms: [{distance: 30}]":                            {"room 1", "no foes"},
		"rooms: [{rest: a while}]":                           {"room 1", "night"},
		"rooms: [{foes: orc, base: adnd}]":                   {"room 1", "one base"},
		"rooms: []":                                          {"at least one"},
		"rooms: [{}]\nwandering: {chance: 10%}":              {"wandering monsters", "table"},
		"rooms: [{}]\nturn_back: sometimes":                  {"never"},
		"rooms: [" + strings.Repeat("{}, ", 1001) + "]":      {"at most 1000 rooms"},
	} {
		_, err := expedition.Parse(strings.NewReader(hero+text), "trip.yaml")
		fighttest.Refused(t, err, words...)
	}
}

func TestFilesGiveThePartyAndTheFoes(t *testing.T) {
	dir := t.TempDir()
	fighttest.Write(t, dir, "party.yaml", "rules: [wound-cap]\nmembers: [{name: Brand, class: fighter, hp: 900}]")
	fighttest.Write(t, dir, "lair.yaml", "surprise: Us\nsides: [{name: Us, members: [thief]}, {members: [3 gnolls]}]")
	e, err := expedition.Load(fighttest.Write(t, dir, "trip.yaml",
		"party: party.yaml\nrooms: [{encounter: lair.yaml}]"))
	if err != nil {
		t.Fatal(err)
	}
	r, _ := expedition.Run(t.Context(), e, odds.Options{Fights: 50})
	if r.Members[0].Name != "Brand" || r.Experience != 3*20 || !reflect.DeepEqual(r.Rules, []string{"wound-cap"}) {
		t.Errorf("it gives %+v", r)
	}
	_, err = expedition.Load(fighttest.Write(t, dir, "loop.yaml", hero+"rooms: [{encounter: loop.yaml}]"))
	fighttest.Refused(t, err, "room 1", "includes itself")
}

func TestEveryLevelsWanderersAreKnown(t *testing.T) {
	for _, level := range []int{1, 2, 3, 4, 6, 8} {
		r, err := expedition.Run(t.Context(),
			parse(t, fmt.Sprintf("%swandering: {table: level %d, chance: 100%%}\nrooms: [{}]", hero, level)),
			odds.Options{Fights: 1})
		if err != nil || r.Wandering.Met == 0 {
			t.Errorf("level %d gives %+v, %v", level, r, err)
		}
	}
}

func TestACautiousPartyBacksAwayUnlessItIsSurprised(t *testing.T) {
	const trip = "party: 4 fighter 1\navoid: 100%%\nrooms: [{foes: [%s], surprise: %s, treasure: 10}]"
	// It is caught if it is surprised and they are not.
	near(t, "being beaten", run(t, fmt.Sprintf(trip, "9 hill giants", "roll")).Beaten, 2.0/6*4/6, noise)
	const moths = `{statblock: "Moth: AC 9, HD 1 (1hp), Att none, ML 12", count: 1d6}`
	near(t, "treasure", run(t, fmt.Sprintf(trip, moths, "second")).Treasure, 10*4.0/6, 10*noise)
}

func TestAPartyUnderWayBeginsAtItsNextRoom(t *testing.T) {
	r := run(t, hero+"next_room: 2\nrooms: [{hazard: {kills: true}, turns: 9}, {treasure: 5, turns: 3}]\n"+
		`wandering: {table: [{statblock: "Moth: AC 9, HD 1 (1hp), Att none"}], every: 1, chance: 100%}`)
	if r.Finished != 1 || r.Rooms[0].Reached != 0 || r.Rooms[1].Reached != 1 || r.Wandering.Met != 3+12/3 {
		t.Errorf("it gives %+v, and meets %v", r, r.Wandering.Met)
	}
}

func TestARoomsCountIsThatOfItsFirstFoes(t *testing.T) {
	r := run(t, "party: {class: fighter, level: 9, hp: 900}\nrooms: [{foes: [2d4 orcs, gnoll], count: 3}]")
	near(t, "XP", r.Experience, 3*10+20, 1e-9)
}

func TestARulesNumbersGoFromRoomToRoom(t *testing.T) {
	const trip = `
party: {class: fighter, hp: 30}
turn_back: never
rules: [tiring]
define:
  - id: tiring
    summary: Each fight costs 1 hit point more than the last, until a night's sleep.
    counters: {fights: {lasts: day}}
    effects:
      - {at: fight_start, when: fighter.max_hp > 1, keep: {fighter.fights: fighter.fights + 1}}
      - {at: fight_start, when: fighter.max_hp > 1, hurt: fighter.fights}
rooms: [&moth {foes: [{statblock: "Moth: AC 9, HD 1 (1hp), Att none, ML 12"}]}, *moth, *moth]`
	r := run(t, trip)
	for i, want := range []float64{1, 2, 3} {
		near(t, fmt.Sprint("the harm of room ", i+1), r.Rooms[i].HPLost, want, 1e-9)
	}
}

func TestMemoryDoesNotGrowWithTheRuns(t *testing.T) {
	e := parse(t, "party: 3 fighter 2, cleric 2\nrooms: [{foes: 1d4 orcs}, {foes: 2 goblins}]")
	heldAfter := func(runs int) (most uint64) {
		progress := func(done, total int) {
			if done == total {
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				most = memory.HeapAlloc
			}
		}
		opts := odds.Options{Fights: runs, Workers: 1, Progress: progress}
		if _, err := expedition.Run(t.Context(), e, opts); err != nil {
			t.Fatal(err)
		}
		return most
	}
	const runs = 40_000
	if few, many := heldAfter(100), heldAfter(runs); few == 0 || many > few+4*runs {
		t.Errorf("it holds %d bytes after 100 runs, and %d after %d", few, many, runs)
	}
}

func TestAQuiverThatRunsOutStaysEmpty(t *testing.T) {
	const trip = `
party: {class: fighter, hp: 6, armor: none, weapons: [short bow]}
rooms:
  - {foes: &target [{statblock: "Target: AC 9, HD 1 (1hp), Att none, MV 0, ML 12"}], distance: 100}
  - {foes: *target, distance: 100, max_rounds: 1}
`
	const hit = 11.0 / 20 // it needs 10 at medium range
	near(t, "XP with no end of arrows", run(t, trip).Experience, 10+10*hit, 10*noise)
	near(t, "XP with one fight's", run(t, trip+"rules: [{usage-die: {sides: 4, shrinks_on: 4}}]").Experience,
		10, 1e-9)
}

func TestALastingInjuryOutlastsARest(t *testing.T) {
	const trip = `
party: {class: fighter, hp: 30}
rules: [gout]
define:
  - id: gout
    summary: A fight gives gout, and one who begins a fight with it takes 3.
    conditions: {gouty: {lasting: true}}
    effects:
      - {at: fight_start, when: fighter.is("gouty") and fighter.max_hp > 1, hurt: 3}
      - {at: fight_end, condition: gouty}
rooms: [&moth {foes: [{statblock: "Moth: AC 9, HD 1 (1hp), Att none, ML 12"}]}, {rest: night}, *moth]`
	r := run(t, trip)
	near(t, "the harm before it", r.Rooms[0].HPLost, 0, 1e-9)
	near(t, "the harm after it", r.Rooms[2].HPLost, 3, 1e-9)
}
