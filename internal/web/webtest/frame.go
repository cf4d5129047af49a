package webtest

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// InFrame returns the same tab, with selectors that are of the static site's frame.
func (tab *Tab) InFrame() *Tab {
	framed := *tab
	framed.framed = true
	return &framed
}

func (tab *Tab) document() string {
	if tab.framed {
		return `document.querySelector("iframe:not([hidden])").contentDocument`
	}
	return "document"
}

// Value returns what a box holds, once there is one.
func (tab *Tab) Value(selector string) string {
	tab.t.Helper()
	return awaitScript[string](tab, fmt.Sprintf(`%s.querySelector(%q).value`, tab.document(), selector))
}

// awaitScript runs a script until it no longer throws.
func awaitScript[T any](tab *Tab, script string) T {
	tab.t.Helper()
	guarded := fmt.Sprintf(`(() => { try { return [%s] } catch { return [] } })()`, script)
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		found, _ := chromedp.Run(tab.ctx, chromedp.Evaluate[[]T](guarded)) // it fails between pages
		if len(found) > 0 {
			return found[0]
		}
	}
	tab.t.Fatalf("this never worked: %s", script)
	panic("not reached")
}

// clickInFrame goes by place, for chromedp's nodes do not outlive a frame's page.
func (tab *Tab) clickInFrame(selector string) {
	tab.t.Helper()
	at := awaitScript[[2]float64](tab, fmt.Sprintf(`((element) => {
		element.scrollIntoView({ block: "center" });
		const box = element.getClientRects()[0], frame = document.querySelector("iframe").getBoundingClientRect();
		return [frame.x + box.x + box.width / 2, frame.y + box.y + box.height / 2];
	})(%s.querySelector(%q))`, tab.document(), selector))
	Run(tab, chromedp.MouseClickXY(at[0], at[1]))
}

// LimitStorage gives a site room for so many bytes.
func (tab *Tab) LimitStorage(origin string, bytes float64) {
	tab.t.Helper()
	quota := storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: &bytes}
	_, err := chromedp.Call(tab.ctx, storage.OverrideQuotaForOrigin, quota)
	must(tab.t, err)
}

// UseOneCore has pages believe that there is one.
func (tab *Tab) UseOneCore() {
	tab.t.Helper()
	one := emulation.SetHardwareConcurrencyOverrideParams{HardwareConcurrency: 1}
	_, err := chromedp.Call(tab.ctx, emulation.SetHardwareConcurrencyOverride, one)
	must(tab.t, err)
}
