package workshop_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/input/link"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web/webtest"
)

const (
	hostileName = `<img src=x onerror=alert(1)> [x](y)`
	theirFight  = "include: [Ours.yaml]\nsides:\n  - {name: '" + hostileName + "', members: [4 fighter 1]}\n" +
		"  - members: [9 orc]\n"
	theirRules = "rules: [keen]\ndefine:\n  - {id: keen, effects: [{at: damage, add: 1}]}\n"
)

func TestALinkOpensBesideWhatIsSaved(t *testing.T) {
	s := webtest.Start(t)
	mine := store.Saved{Name: "Ours", Kind: store.Ruleset, Text: "rules: [cleave]\n"}
	if err := s.Store.Save(t.Context(), mine); err != nil {
		t.Fatal(err)
	}
	e, err := resolved.Bundle{Encounter: theirFight, Files: map[string]string{"Ours.yaml": theirRules}}.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	address, err := link.To("/", e, 7)
	if err != nil {
		t.Fatal(err)
	}
	tab := s.Browse("/")
	tab.Click("[data-side='1'] [data-do=remove]")
	tab.AwaitText("#undo:enabled", "Undo")
	tab.Go("/saved")
	tab.Go(address)
	tab.AwaitText("#odds", "seed 7")
	tab.AwaitText("#odds", hostileName)
	tab.AwaitText(".rules", "Keen")
	tab.AwaitText(".toolbar", "It is kept under Open")
	tab.Click("details:has(#save) > summary")
	tab.Type("#save input", "Theirs")
	tab.Click("#save [data-key=ruleset]")
	tab.AwaitText(".rules", "Theirs")
	s.Get("/rules/handout?name=Theirs").Want(http.StatusOK, "Keen")
	tab.Go("/lab/weapons")
	tab.AwaitText("#question", "Keen")
	if now, err := s.Store.Saved(t.Context(), "Ours"); err != nil || now.Text != mine.Text {
		t.Errorf("my own ruleset is now %q, %v", now.Text, err)
	}
}

func TestAPostKeepsNamesAsText(t *testing.T) {
	s := webtest.Start(t)
	fight := strings.Replace(theirFight, "include: [Ours.yaml]\n", theirRules, 1)
	for format, markup := range map[string]string{"html": "<img", "svg": "<img", "md": " [x](y)"} {
		body := s.Post("/workshop/post", url.Values{"encounter": {fight}, "format": {format}}).
			Want(http.StatusOK, "onerror").Body
		if format == "md" { // the chart is fenced, and shown as it is
			parts := strings.Split(body, "```")
			body = parts[0] + parts[2]
		}
		if strings.Contains(body, markup) {
			t.Errorf("the %s has a name as markup:\n%s", format, body)
		}
	}
}
