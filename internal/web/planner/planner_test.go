package planner_test

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/riposte/riposte/expedition"
	"github.com/riposte/riposte/internal/live/referee"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web/webtest"
)

type server struct {
	*webtest.Server
	t *testing.T
}

func start(t *testing.T) server {
	s := server{webtest.Start(t), t}
	s.save("Heroes", store.Party, "members: [{name: Brand, class: fighter, hp: 10}]")
	s.save("Guard post", store.Encounter, webtest.Skirmish)
	return s
}

func (s server) save(name string, kind store.Kind, text string) {
	s.t.Helper()
	if err := s.Store.Save(s.t.Context(), store.Saved{Name: name, Kind: kind, Text: text}); err != nil {
		s.t.Fatal(err)
	}
}

func (s server) saved(name string) store.Saved {
	s.t.Helper()
	f, err := s.Store.Saved(s.t.Context(), name)
	if err != nil {
		s.t.Fatal(err)
	}
	return f
}

// do posts to a page of the expedition called Trip, with pairs of a field and its value.
func (s server) do(page, do string, pairs ...string) webtest.Reply {
	s.t.Helper()
	form := url.Values{"name": {"Trip"}, "seen": {strconv.Itoa(s.saved("Trip").Revision)}, "do": {do}}
	for pair := range slices.Chunk(pairs, 2) {
		form.Set(pair[0], pair[1])
	}
	return s.Post("/expeditions/"+page, form)
}

func (s server) wantText(name string, texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if got := s.saved(name).Text; !strings.Contains(got, text) {
			s.t.Errorf("%s lacks %q:\n%s", name, text, got)
		}
	}
}

func TestAnExpeditionIsBuiltAndThenRunAtTheTable(t *testing.T) {
	s := start(t)
	tab := s.Browse("/expeditions")
	tab.Type("#create [name=name]", "Trip\r")
	tab.AwaitText(".rooms", "None yet")
	tab.Click("#add-encounter button")
	tab.AwaitText(".rooms", "1. Guard post 2 orcs")
	tab.AwaitText("#result .chart", "1. Guard post (100% get here)")
	tab.AwaitIdle()
	webtest.Run(tab, chromedp.Evaluate[string](`document.querySelector("#add-hazard [name=chance]").value = "100%"`))
	webtest.Run(tab, chromedp.Evaluate[string](`document.querySelector("#add-hazard [name=damage]").value = "3"`))
	tab.Click("#add-hazard button")
	tab.AwaitText(".rooms", "2. Trap")
	tab.Click("#up-2")
	tab.AwaitText("#result .chart", "1. Trap (100% get here)")
	tab.AwaitText("#result table", "1 Trap 100% 0% 0% 70%")

	tab.Click("#set-out button")
	tab.AwaitText("#party", "Brand 10 of 10")
	tab.Click("#hazard button")
	tab.AwaitText("#party", "Brand 7 of 10")
	tab.Click("#next")
	tab.AwaitText("#choices", "If it goes home now 100% 100%")
	tab.Click(".fight")
	tab.AwaitText("h1", "Trip: Guard post")
	fights, err := s.Store.Fights(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	fight := s.Fight(fights[0].ID)
	brand := []int32{fight.Board.Sides[0].Fighters[0].ID}
	fight.Do(referee.Command{Do: referee.GoOn})
	fight.Do(referee.Command{Do: referee.Damage, Fighters: brand, Amount: new(2)}, referee.Command{Do: referee.End})
	tab.Click("#keep-party")
	tab.AwaitText(".go-on", "Go on with Trip")
	tab.Click(".go-on")
	tab.AwaitText("#party", "Brand 5 of 10")
	tab.Click("#next")
	tab.AwaitText("#here", "The way home")
	if text := s.saved("Heroes").Text; strings.Contains(text, "tactics") {
		t.Errorf("the party has taken up a run's tactics:\n%s", text)
	}
}

const twoTraps = `# Ours.
party: Heroes.yaml
rooms:
  - {name: Pit, hazard: {damage: 6}} # It is deep.
  - {name: Blade, hazard: {damage: 1d8}}
`

func TestTheOddsFromHereAreOfThePartyAsItIs(t *testing.T) {
	s := start(t)
	s.save("Trip", store.Expedition, twoTraps)
	s.do("table", "set-out").Want(http.StatusSeeOther)
	s.do("table", "hazard").Want(http.StatusOK, "4 of 10")
	s.do("table", "next").Want(http.StatusOK, "Room 2 of 2")
	page := s.Get("/expeditions/odds?name=Trip").Want(http.StatusOK).Body
	_, rest, _ := strings.Cut(page, `room 2</th><td class="number">`)
	if percent, _ := strconv.Atoi(rest[:2]); percent < 34 || percent > 41 { // it lives through 3 in 8
		t.Errorf("it gets home in %d%%: %s", percent, page)
	}
	s.do("table", "end").Want(http.StatusSeeOther)
	if got := s.saved("Trip").Text; got != twoTraps {
		t.Errorf("the file is left as:\n%s", got)
	}
}

func TestEditsKeepCommentsAndAreRefusedIfTheySpoilIt(t *testing.T) {
	s := start(t)
	s.save("Trip", store.Expedition, twoTraps)
	s.do("plan", "down", "room", "1").Want(http.StatusOK, "2. Pit")
	s.do("plan", "setting", "key", "turn_back", "value", "never").Want(http.StatusOK)
	s.do("plan", "add", "foes", "2 orcs", "title", "<b>Den</b>").Want(http.StatusOK, "&lt;b&gt;Den").Lacks("<b>Den")
	s.do("plan", "room", "room", "3", "count", "1d4", "title", "Den").Want(http.StatusOK, "1d4 orcs")
	s.wantText("Trip", "# Ours.", "# It is deep.", "turn_back: never")
	before := s.saved("Trip")
	s.do("plan", "add", "foes", "2 gouls").Want(http.StatusUnprocessableEntity, "Ghoul").Lacks("line")
	s.do("plan", "text", "text", "party: elf\nrooms: [{fos: orc}]").
		Want(http.StatusUnprocessableEntity, "line 2", "foes")
	s.do("plan", "remove", "room", "9").Want(http.StatusUnprocessableEntity)
	s.do("plan", "remove", "room", "1", "seen", "1").Want(http.StatusConflict)
	if after := s.saved("Trip"); after != before {
		t.Errorf("what was refused has left %+v", after)
	}
}

func TestEachQuestionIsAnswered(t *testing.T) {
	s := start(t)
	s.save("Trip", store.Expedition, "party: Heroes.yaml\nrooms: [{encounter: Guard post.yaml}]")
	for query, want := range map[string]string{
		"ask=rule&rule=wound-cap":    "With “Wound cap”, the party finishes",
		"ask=tune&room=1&risk=10%25": "when the number of orcs in room 1 is 1",
		"ask=story&run=2":            "Blow by blow",
		"ask=tune&room=1&risk=x":     "the risk in percent",
		"ask=rule&rule=wound-cup":    "wound-cap",
	} {
		s.Get("/expeditions/result?name=Trip&"+query).Want(http.StatusOK, want)
	}
}

func TestAPastedKeyIsShownWithWhatToCheck(t *testing.T) {
	s := start(t)
	const key = "1. Gate\r\n3 orcs.\r\n\r\n2. Well\r\nFive grimlings caper."
	s.Post("/expeditions", url.Values{"name": {"Trip"}, "key": {key}}).Want(http.StatusSeeOther)
	s.Get("/expeditions/plan?name=Trip").Want(http.StatusOK, "3 orcs", "Not understood: “Five grimlings caper")
	s.do("plan", "checked").Want(http.StatusOK).Lacks("grimlings")
	s.do("table", "set-out").Want(http.StatusSeeOther)
	s.wantText("Party of Trip", "magic-user")
	s.Get("/expeditions/table?name=Trip").Want(http.StatusOK, "Party of Trip", "Fight at the table")
}

func TestAnExpeditionWhosePartyIsGoneCanBeMended(t *testing.T) {
	s := start(t)
	s.save("Trip", store.Expedition, strings.Replace(twoTraps, "Heroes", "Gone", 1))
	s.Get("/expeditions/plan?name=Trip").Want(http.StatusOK, `class="problem"`, "Gone.yaml")
	s.do("plan", "setting", "key", "party", "value", "Heroes.yaml").Want(http.StatusOK).Lacks(`class="problem"`)
}

func TestAnExpeditionGoesThroughAnArchive(t *testing.T) {
	s, other := start(t), webtest.Start(t)
	s.save("Trip", store.Expedition, twoTraps)
	data := s.Get("/saved/export").Want(http.StatusOK).Body
	archive, err := store.OpenArchive(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := other.Store.Import(t.Context(), archive, false); err != nil {
		t.Fatal(err)
	}
	other.Get("/expeditions/plan?name=Trip").Want(http.StatusOK, "a hazard of 1d8 damage")
}

func TestTheAPIRunsAndComparesAnExpedition(t *testing.T) {
	s := start(t)
	post := func(path string) webtest.Reply { return s.Send(http.MethodPost, "/api/expedition"+path, twoTraps) }
	if r := webtest.Decode[expedition.Result](post("?n=100").Want(http.StatusOK)); r.TurnedBack != 1 || r.Runs != 100 {
		t.Errorf("at 4 of 10 hit points it should turn back: %+v", r)
	}
	c := webtest.Decode[expedition.Comparison](post("/compare?set=turn_back=never").Want(http.StatusOK))
	if ci := c.Difference.Beaten.CI; ci[0]-0.01 > 5.0/8 || ci[1]+0.01 < 5.0/8 {
		t.Errorf("going on adds %v to being beaten, want 5 in 8", ci)
	}
	post("?n=900000000").Want(http.StatusUnprocessableEntity, "n is at most")
	post("?set=party=../Others.yaml").Want(http.StatusUnprocessableEntity, "Others.yaml")
}
