package main

import (
	"fmt"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/riposte/riposte/internal/web/webtest"
)

// BenchmarkBrowser asks the workshop one question in turns, of a server and of the static site, each on one core. The
// fights are too large to solve, so nearly all of the time goes in simulating.
func BenchmarkBrowser(b *testing.B) {
	h := newHost(b)
	server := webtest.Start(b)
	page := webtest.NewTab(b, h.URL+subPath)
	page.UseOneCore()
	page.Go("")
	sharpFigures(page.InFrame(), "Wound cap")
	if cores := webtest.Run(page, chromedp.Evaluate[int](`navigator.hardwareConcurrency`)); cores != 1 {
		b.Fatalf("the site has %d cores", cores)
	}
	b.Run("first-answer", func(b *testing.B) {
		app := page.InFrame()
		for on := true; b.Loop(); on = !on {
			app.Click("#rule-wound-cap")
			app.Await("#odds .headline", func(text string) bool { return strings.Contains(text, "Wound cap") != on })
		}
	})
	for _, fight := range []struct{ name, rules, party, foes string }{
		{"plain", "", "20 fighter 1", "30 orc"},
		{"rules", "wound-cap, cleave, critical-hits, splintered-shields", "20 fighter 1", "30 orc"},
		{"spells", "", "2 fighter 5, cleric 5, thief 5, magic-user 5", "12 bugbear"},
	} {
		text := fmt.Sprintf("rules: [%s]\nsides:\n- members: [%s]\n- members: [%s]", fight.rules, fight.party,
			fight.foes)
		form := url.Values{"encounter": {text}}
		b.Run(fight.name, func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			var native, browser time.Duration
			for b.Loop() {
				start := time.Now()
				want := server.Post("/workshop/odds", form)
				native += time.Since(start)
				start = time.Now()
				got := askSite(page, "workshop/odds", form)
				browser += time.Since(start)
				if want.Status != http.StatusOK || headlineFigures(got) != headlineFigures(want.Body) {
					b.Fatalf("the site has %.300s, and the server %.300s", got, want.Body)
				}
			}
			b.ReportMetric(native.Seconds()/browser.Seconds(), "of-the-binary's-speed")
		})
	}
}

func askSite(page *webtest.Tab, path string, form url.Values) string {
	script := fmt.Sprintf(`riposte.fetch(new URL(%q, location).href, {method: "POST", body: new URLSearchParams(%q)})
		.then((response) => response.text())`, "app/"+path, form.Encode())
	return webtest.Run(page, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}
