package builder_test

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"github.com/riposte/riposte/internal/web"
	"github.com/riposte/riposte/internal/web/webtest"
)

func blank(end string) string { return `.blank[data-name$="` + end + `"]` }

// pick opens a blank's menu, and takes what some words find.
func pick(tab *webtest.Tab, end, words string) {
	tab.AwaitIdle()
	tab.Click(blank(end))
	tab.Press(words + "\r")
	tab.Await("#menu[open]", func(text string) bool { return text == "" })
	tab.AwaitIdle()
}

// A gate holds up edits on their way to the app while it is shut, and tells of each.
type gate struct {
	shut    sync.RWMutex
	arrived chan bool
}

func gateTo(t *testing.T, s *webtest.Server) (*gate, *webtest.Server) {
	g, app := &gate{arrived: make(chan bool, 100)}, web.Handler(s.Store, web.Access{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/rules/builder/edit" {
			if !g.shut.TryRLock() {
				g.arrived <- true
				g.shut.RLock()
			}
			g.shut.RUnlock()
		}
		app.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return g, webtest.At(t, server.URL)
}

func TestBuildTryAndSaveARule(t *testing.T) {
	s := webtest.Start(t)
	g, slow := gateTo(t, s)
	tab := slow.Browse("/rules/builder")
	pick(tab, ".at", "damage is worked out")
	pick(tab, "~if", "attacker is a character")
	pick(tab, "~deed", "add")

	tab.Press("1d") // the new box has the focus, and its text is selected
	tab.AwaitText(".slips .problem", "number or dice")

	g.shut.Lock()
	tab.Press("4\t") // this asks for new sentences, which come only after more has been typed
	<-g.arrived
	tab.Type(blank(".add"), "+")
	<-g.arrived
	g.shut.Unlock()
	tab.AwaitIdle()
	tab.Press("2")
	tab.AwaitText("#as-file", "add: 1d4+2")
	tab.AwaitText("#words", "1d4 + 2")
	tab.AwaitText("#odds", "With this")

	tab.Type("[data-switch]", "\r") // a click may miss it, for it moves as the odds above it come in
	tab.AwaitText("#checked", "It is right")
	tab.Click("[data-switch]")
	tab.AwaitText("#words", "1d4 + 2")

	tab.Type("[name=name]", "Our table")
	tab.Click("[data-then]")
	tab.AwaitText("#odds", "With Our table")
	saved, err := s.Store.Saved(t.Context(), "Our table")
	want := "{rules: [my-rule], define: [{id: my-rule, effects: [{at: damage, when: attacker.character, add: 1d4+2}]}]}"
	if err != nil || tree(t, saved.Text).Flow() != tree(t, want).Flow() {
		t.Errorf("%v, and the file is:\n%s", err, saved.Text)
	}
}
