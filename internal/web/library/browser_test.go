package library_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/riposte/riposte/internal/fighttest"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web"
	"github.com/riposte/riposte/internal/web/webtest"
)

// A line is a way to the app that a test can cut, or hold up.
type line struct {
	*webtest.Server
	cut  atomic.Bool
	held sync.RWMutex
}

func lineTo(t *testing.T, s *webtest.Server) *line {
	l, app := &line{}, web.Handler(s.Store, web.Access{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.cut.Load() {
			panic(http.ErrAbortHandler)
		}
		l.held.RLock()
		defer l.held.RUnlock()
		app.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	l.Server = webtest.At(t, server.URL)
	return l
}

func (l *line) holding(meanwhile func()) {
	l.held.Lock()
	defer l.held.Unlock()
	meanwhile()
}

// answerQuestions has a page take one answer to whatever it asks, and show the question in #asked.
func answerQuestions(tab *webtest.Tab, answer bool) {
	webtest.Run(tab, chromedp.Evaluate[bool](fmt.Sprintf(`window.confirm = (textContent) => {
		document.body.append(Object.assign(document.createElement("p"), {id: "asked", textContent}));
		return %t;
	}, true`, answer)))
}

func awaitEmpty(tab *webtest.Tab, selector string) {
	tab.Await(selector, func(text string) bool { return text == "" })
}

func wantText(t *testing.T, what, text string, has []string, lacks ...string) {
	t.Helper()
	for _, want := range has {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q: %.600s", what, want, text)
		}
	}
	for _, unwanted := range lacks {
		if strings.Contains(text, unwanted) {
			t.Errorf("%s has %q: %.600s", what, unwanted, text)
		}
	}
}

func TestWriteARuleAndTryIt(t *testing.T) {
	tab := webtest.Start(t).Browse("/rules")
	tab.AwaitText("#checked", "It is right")
	tab.Type("textarea", "colour: red\r")
	tab.AwaitText(".lines .wrong", `"colour"`)
	tab.Press(strings.Repeat("\b", len("colour: red\r")))
	tab.AwaitText("#checked", "It is right")
	tab.Type("[name=name]", "Our table")
	tab.Click("[data-then]")
	tab.AwaitText("#odds", "With Our table")
}

const saveButton = "#ruleset .head button"

// typeAtEnd adds to the ruleset in the editor.
func typeAtEnd(tab *webtest.Tab, keys string) {
	webtest.Run(tab, chromedp.Evaluate[int](`document.querySelector("textarea").selectionStart = 1e6`))
	tab.Type("textarea", keys)
}

func TestASecondTabIsAskedAndItsOverwritingCanBeUndone(t *testing.T) {
	s := webtest.Start(t)
	save(t, s, "Ours", store.Ruleset, "# ")
	tab := s.Browse("/rules?name=Ours")
	save(t, s, "Ours", store.Ruleset, "# the first tab's")
	typeAtEnd(tab, "mien\b\bne")
	answerQuestions(tab, false)
	tab.Click(saveButton)
	tab.AwaitText("#asked", "changed since you opened it")
	tab.AwaitText("#saving", "Not saved")
	wantSaved(t, s, "Ours", "# the first tab's")

	answerQuestions(tab, true)
	tab.Click(saveButton)
	tab.Await("#saving", func(text string) bool { return text == "Saved." })
	wantSaved(t, s, "Ours", "# mine")
	tab.Click("#toast button")
	awaitEmpty(tab, "#saving")
	wantSaved(t, s, "Ours", "# the first tab's")
}

func TestSavedIsShownOnlyOfWhatIsCommitted(t *testing.T) {
	const rules = "rules: [cleave] # "
	s := webtest.Start(t)
	save(t, s, "Ours", store.Ruleset, rules)
	l := lineTo(t, s)
	tab := l.Browse("/rules?name=Ours")
	tab.AwaitText("#checked", "It is right")

	l.cut.Store(true)
	tab.AwaitText("#lost:not([hidden])", "not saved") // with nothing done in the page
	typeAtEnd(tab, "a")
	awaitEmpty(tab, "#checked")
	tab.Click(saveButton)
	tab.AwaitText("#saving", "Not saved: Riposte does not answer")
	l.cut.Store(false)
	awaitEmpty(tab, "#lost:not([hidden])")
	tab.AwaitText("#checked", "It is right")
	wantSaved(t, s, "Ours", rules)

	l.holding(func() {
		tab.Click(saveButton)
		tab.AwaitText("#saving", "Saving")
		typeAtEnd(tab, "b")
	})
	tab.AwaitText("#toast", "in place of the last version")
	wantSaved(t, s, "Ours", rules+"a")
	if said := tab.Text("#saving"); said != "" {
		t.Errorf("with a later change on the screen it says %q", said)
	}

	// The page is lost, as on a phone, without a chance to ask.
	webtest.Run(tab, chromedp.Evaluate[bool](`Event.prototype.preventDefault = () => {}, true`))
	tab.Go("/rules?name=Ours")
	tab.Click("#take-unsaved")
	tab.Click(saveButton)
	tab.AwaitText("#saving", "Saved.")
	wantSaved(t, s, "Ours", rules+"ab")
	typeAtEnd(tab, "c")
	awaitEmpty(tab, "#saving")
	awaitEmpty(tab, "#toast")
}

func TestUploadDeleteUndoExportAndImport(t *testing.T) {
	s, folder := webtest.Start(t), t.TempDir()
	tab := s.Browse("/saved")
	choose := func(input, name, text string) {
		file := fighttest.Write(t, folder, name, text)
		webtest.Run(tab, chromedp.SetUploadFiles(chromedp.CSS(input), []string{file}))
	}
	const sheet = "Name,AC,HD,Attacks\nToad,5,2,bite (1d6)\n"
	choose("#upload", "pond.csv", "Beast,Hide\nToad,5\n")
	tab.AwaitText("#uploaded .problem", "Not saved: pond.csv has the headings Beast and Hide")
	choose("#upload", "pond.csv", sheet)
	tab.Await("#uploaded", func(text string) bool { return text == "Saved “pond.csv”, under Monsters and characters." })
	if got := tab.Download(`[aria-label="Download pond.csv"]`, "pond.csv"); string(got) != sheet {
		t.Errorf("the download is %q", got)
	}

	tab.Click(`[aria-label="Delete pond.csv"]`)
	tab.AwaitText("#deleted", "pond.csv")
	tab.Click("#uploaded button")
	tab.AwaitText("#groups [data-name]", "pond.csv")
	wantText(t, "the page", tab.Text("main"), nil, "Deleted")
	wantSaved(t, s, "pond.csv", sheet)

	archive := tab.Download(`[href="/saved/export"]`, "riposte-"+time.Now().Format(time.DateOnly)+".zip")
	save(t, s, "pond.csv", store.Monsters, "changed")
	choose("#import [name=file]", "all.zip", string(archive))
	tab.Click("#import button")
	tab.AwaitText("#imported", "othing was imported")
	tab.Click("#import [name=replace]")
	awaitEmpty(tab, "#imported")
	tab.Click("#import button")
	tab.AwaitText("#imported", "Imported 1 saved file")
	wantSaved(t, s, "pond.csv", sheet)
}

func TestTheUserSaysWhichColumnIsWhich(t *testing.T) {
	s := webtest.Start(t)
	tab := s.Browse("/saved")
	file := fighttest.Write(t, t.TempDir(), "pond.csv", "Who;<b>Hide;Bulk;Attacks\nToad;5;2;bite (1d6)\n")
	webtest.Run(tab, chromedp.SetUploadFiles(chromedp.CSS("#upload"), []string{file}))
	tab.AwaitText("#uploaded .columns", "No column was found for AC or hit dice")
	for heading, meaning := range map[string]string{"Who": "name", "<b>Hide": "AC", "Bulk": "hit d"} {
		tab.Type(`[aria-label="What `+heading+` holds"]`, meaning)
	}
	tab.Click("#uploaded .columns button")
	tab.Await("#uploaded", func(text string) bool { return text == "Saved “pond.csv”, under Monsters and characters." })
	wantSaved(t, s, "pond.csv", "name,AC,hit dice,attacks\nToad,5,2,bite (1d6)\n")
}

func TestWhatIsPrintedAndDownloadedIsWhatWasChosen(t *testing.T) {
	s := webtest.Start(t)
	save(t, s, "Keen", store.Ruleset, keen)
	l := lineTo(t, s)
	tab := l.Browse("/rules/handout")
	tab.AwaitText(".handout", "Wound cap")
	printed := tab.Printed(func() {
		l.holding(func() { // Print is pressed before the rules have come
			tab.Type("select[name=name]", "K")
			webtest.Run(tab, chromedp.Evaluate[bool](`document.querySelector("[name=title]").select(), true`))
			tab.Type("[name=title]", "Thursdya\b\bay <nights>")
			tab.Click("#print")
		})
	})
	wantText(t, "the handout", printed, []string{"Whetted steel"}, "Wound cap", "Print", "Workshop")
	if !strings.HasPrefix(printed, "Thursday <nights> We play") {
		t.Errorf("the handout begins %.60q", printed)
	}
	markdown := string(tab.Download("#markdown", "handout.md"))
	wantText(t, "the Markdown", markdown, []string{"# Thursday", "Whetted steel"}, "Wound cap")

	tab.Click(".look-up")
	tab.AwaitText(".lookup h1", "Weapons")
	tab.Type("#find", "turning undead\r")
	tab.AwaitText(".lookup h1", "by their hit dice")
	tab.Click(`.choices [href*="base=adnd"]`)
	tab.AwaitText(".lookup h1", "by the cleric's level")
	cells := tab.Text(".lookup table")
	printed = tab.Printed(func() { tab.Click("#print") })
	wantText(t, "the table", printed, []string{"Turning, by the cleric's level", cells}, "Thief skills", "Print")
	rows, err := csv.NewReader(bytes.NewReader(tab.Download("#csv", "turning.csv"))).ReadAll()
	must(t, err)
	if got := strings.Fields(strings.Join(slices.Concat(rows...), " ")); !slices.Equal(got, strings.Fields(cells)) {
		t.Errorf("the download has %q, and the screen %q", got, cells)
	}
}

func TestADownloadIsWhatIsOnTheScreenThoughTheRulesHaveChanged(t *testing.T) {
	s := webtest.Start(t)
	tab := s.Browse("/saved")
	for _, c := range []struct{ page, button, file string }{
		{"/rules/tables?name=Ours", "#csv", "weapons.csv"},
		{"/rules/handout?name=Ours", "#markdown", "handout.md"},
		{"/saved/file?name=Ours", `[aria-label="Download Ours"]`, "Ours.yaml"},
	} {
		save(t, s, "Ours", store.Ruleset, "weapons: [{name: sword, damage: 3d4}]")
		tab.Go(c.page)
		tab.AwaitText("main", "3d4")
		save(t, s, "Ours", store.Ruleset, "weapons: [{name: sword, damage: 5d4}]")
		wantText(t, c.file, string(tab.Download(c.button, c.file)), []string{"3d4"}, "5d4")
	}
}

func TestRulesAndTablesAreFoundByName(t *testing.T) {
	s := webtest.Start(t)
	save(t, s, "Keen", store.Ruleset, keen)
	for page, searches := range map[string][][3]string{ // what is typed, what is found, and what is not
		"/rules/all": {
			{"KEEN blade", "Keen blades Whetted", "Wound cap"},
			{"wound-cap", "Wound cap", "Keen"},
			{"thief skills", "Tables Thief skills", "Wound cap"},
			{"zzz", "No rule or table", "Wound cap"},
		},
		"/rules/tables": {
			{"saves", "saving throws", "Thief skills"},
			{"armor", "Armour", "Thief skills"},
			{"psionic blast", "A psionic blast on one", "Thief skills"},
			{"whetted", "Keen blades", "Thief skills"},
		},
	} {
		tab := s.Browse(page)
		for _, search := range searches {
			tab.Type("#find", search[0])
			wantText(t, "a search for "+search[0], tab.Text("main"), search[1:2], search[2])
			tab.Press(strings.Repeat("\b", len(search[0])))
		}
		wantText(t, "the whole page", tab.Text("main"), nil, "No rule or table", "A psionic blast on one")
	}
}

func TestLongNamesScrollNoPageSidewaysOnAPhone(t *testing.T) {
	s, long := webtest.Start(t), strings.Repeat("W", 58)
	rules := strings.NewReplacer("keen-blades", strings.Repeat("w", 40), "Whetted", long).Replace(keen)
	save(t, s, long, store.Ruleset, "# first")
	save(t, s, long, store.Ruleset, rules)
	save(t, s, long+"2", store.Ruleset, "rules: ["+long+"]")
	save(t, s, long+"3", store.Monsters, "monsters:\n  - {name: "+long+", ac: 7, hd: 1, attacks: bite (1d4)}")
	save(t, s, long+"4", store.Party, "members: [fighter]")
	s.Post("/saved/delete", url.Values{"name": {long + "4"}}).Want(http.StatusSeeOther)
	tab := s.Browse("/saved")
	webtest.Run(tab, chromedp.EmulateViewport(320, 700))
	for _, page := range []string{
		"/saved?deleted=%s4", "/saved/file?name=%s", "/saved/file?name=%s&revision=1", "/saved/file?name=%s2",
		"/saved/file?name=%s3", "/saved/file?name=%s5", "/rules?name=%s", "/rules/all?%s#own-1",
		"/rules/tables?name=%s", "/rules/tables?name=%s2", "/rules/handout?name=%s&title=%[1]s",
	} {
		tab.Go(fmt.Sprintf(page, long))
		if width := webtest.Run(tab, chromedp.Evaluate[int](`document.documentElement.scrollWidth`)); width > 320 {
			t.Errorf("%s is %d wide", page, width)
		}
	}
}
