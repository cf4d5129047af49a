package studies_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web/webtest"
	"github.com/riposte/riposte/lab"
)

const findOut = "#question .primary"

func evaluate[T any](tab *webtest.Tab, format string, args ...any) T {
	return webtest.Run(tab, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
}

func valueOf(tab *webtest.Tab, name string) string {
	return evaluate[string](tab, `document.querySelector("[name=%s]").value`, name)
}

// retype rubs out what a box holds, and types in it.
func retype(tab *webtest.Tab, name, text string) {
	tab.Click("[name=" + name + "]")
	evaluate[bool](tab, `document.activeElement.select() ?? true`)
	tab.Press("\b" + text)
}

func choose(tab *webtest.Tab, name, value string) {
	evaluate[bool](tab, `{ const list = document.querySelector("[name=%s]"); list.value = %q;
		list.dispatchEvent(new Event("change", { bubbles: true })) }`, name, value)
}

func TestWhatIsTypedStaysAndMistakesStandBesideIt(t *testing.T) {
	tab := webtest.Start(t).Browse("/lab/threat")
	tab.AwaitText("#result", "equivalent hit dice")
	choose(tab, "against", "party")
	retype(tab, "risk", "25")
	choose(tab, "against", "")
	choose(tab, "against", "party")
	tab.Click(findOut)
	tab.AwaitText("#result", "At a risk of 25%")

	tab.Go("/lab/tune")
	tab.AwaitText("#result", "comes nearest to 50% when the number of orcs is")
	choose(tab, "measure", "sides.0.any_death")
	if goal := valueOf(tab, "goal"); goal != "10%" {
		t.Errorf("a goal that nobody typed stays as %q", goal)
	}
	retype(tab, "goal", "30")
	retype(tab, "values", "0 to 3")
	choose(tab, "measure", "sides.0.win")
	tab.Click(findOut)
	tab.AwaitText(".part:has([name=values][aria-invalid])", "how many” cannot be 0")
	if stale := tab.Text("#result"); stale != "" {
		t.Errorf("the earlier answer stays: %s", stale)
	}
	retype(tab, "values", "1 to 3")
	if stale := tab.Text("#mistake-values"); stale != "" {
		t.Errorf("the mistake outlives its cause: %s", stale)
	}
	tab.Press("\r")
	tab.AwaitText("#result", "comes nearest to 30% when")
}

func TestADownloadIsWhatIsOnTheScreen(t *testing.T) {
	tab := webtest.Start(t).Browse("/lab/sweep?values=2,4,9")
	tab.AwaitText("#result", "goes from 2 to 9")
	headline := tab.Text(".headline")
	shown := evaluate[[][]string](tab,
		`[...document.querySelectorAll("#result tr")].map((row) => [...row.cells].map((cell) => cell.innerText))`)
	retype(tab, "values", "1 to 2") // a question that is not yet asked
	requests := func() int { return evaluate[int](tab, `performance.getEntriesByType("resource").length`) }
	before := requests()

	rows, err := csv.NewReader(bytes.NewReader(tab.Download("[data-format=csv]", "sweep.csv"))).ReadAll()
	if err != nil || len(rows) != 4 || len(shown) != 4 {
		t.Fatalf("the file has %q, and the page %q: %v", rows, shown, err)
	}
	var curve lab.Curve
	if err := json.Unmarshal(tab.Download("[data-format=json]", "sweep.json"), &curve); err != nil {
		t.Fatal(err)
	}
	for i, point := range curve.Points {
		onPage, _ := strconv.ParseFloat(strings.Trim(shown[i+1][1], "<>%"), 64)
		inFile, _ := strconv.ParseFloat(rows[i+1][1], 64)
		for _, chance := range []float64{inFile, point.Value} {
			if gap := 100*chance - onPage; rows[i+1][0] != shown[i+1][0] || gap*gap > 0.25 {
				t.Errorf("the page has %q, the CSV %q and the JSON %v", shown[i+1], rows[i+1], point.Value)
			}
		}
	}
	if svg := tab.Download("[data-format=svg]", "sweep.svg"); !bytes.Contains(svg, []byte(headline[:45])) {
		t.Errorf("the picture is not of %q: %s", headline, svg)
	}
	if _, err := png.Decode(bytes.NewReader(tab.Download("[data-format=png]", "sweep.png"))); err != nil {
		t.Error(err)
	}
	local := evaluate[bool](tab, `[...document.querySelectorAll("[data-format]")].every((a) => a.protocol == "blob:")`)
	if !local || requests() != before {
		t.Error("a download asked the server again")
	}
}

func TestARunningStudyShowsItsShareAndCanBeStopped(t *testing.T) {
	tab := webtest.Start(t).Browse("/lab/threat")
	tab.AwaitText("#result", "equivalent hit dice")
	choose(tab, "foes", "/built-in")
	// The page itself presses Stop at the first share that it shows, so the speed of the machine does not matter.
	evaluate[bool](tab, `{ const share = document.querySelector("#share + span");
		new MutationObserver(() => {
			if (share.innerText && share.checkVisibility()) {
				window.stoppedAt = share.innerText;
				document.getElementById("stop").click();
			}
		}).observe(share, { childList: true }); true }`)
	tab.Click(findOut)
	tab.AwaitText("#progress", "Stopped.")
	share := evaluate[string](tab, "window.stoppedAt")
	if stale := tab.Text("#result"); stale != "" || !regexp.MustCompile(`^\d\d?%$`).MatchString(share) {
		t.Errorf("it was stopped at %q, and shows %q", share, stale)
	}
}

// clashes lists the words of the chart that are too small, on others, or off the screen.
const clashes = `{
	const words = [...document.querySelectorAll(".chart text")]
		.map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() })).filter(({ box }) => box.width);
	const on = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 2 && b.top < a.bottom - 2;
	const bad = words.filter(({ box }, i) =>
		box.height < 10 || box.right > innerWidth || words.slice(0, i).some((other) => on(box, other.box)));
	words.length < 10 ? ["too few words"] : bad.map(({ text }) => text);
}`

func TestASweepCanBeReadAtAnyWidth(t *testing.T) {
	tab := webtest.Start(t).Browse("/lab/sweep?values=1 to 13")
	tab.AwaitText("#result", "goes from 1 to 13")
	for _, width := range []int64{340, 390, 600, 1366} {
		webtest.Run(tab, chromedp.EmulateViewport(width, 800))
		if words := evaluate[[]string](tab, "%s", clashes); len(words) > 0 {
			t.Errorf("at a width of %d: %q", width, words)
		}
	}
}

const skirmish = "rules: [wound-cap]\nsides: [{members: [2 fighter 2, cleric 2]}, {members: [3 gnolls]}]"

// whole reports what is wrong with a downloaded file of each format.
var whole = map[string]func(io.Reader) error{
	"csv": func(r io.Reader) error {
		_, err := csv.NewReader(r).ReadAll()
		return err
	},
	"json": func(r io.Reader) error { return json.NewDecoder(r).Decode(new(json.RawMessage)) },
	"png": func(r io.Reader) error {
		_, err := png.Decode(r)
		return err
	},
	"svg": func(r io.Reader) error { return xml.NewDecoder(r).Decode(new(struct{})) },
}

func TestEveryStudyFitsTheScreenAndGivesItsFiles(t *testing.T) {
	s := webtest.Start(t)
	if err := s.Store.KeepDraft(t.Context(), store.Draft{Encounter: skirmish}); err != nil {
		t.Fatal(err)
	}
	tab := s.Browse("/lab")
	const all = "csv json png svg"
	for _, c := range []struct {
		page, formats string
		slow          bool
	}{
		{page: "compare", formats: all},
		{page: "attack", formats: "csv json"},
		{page: "fight", formats: "json"},
		{page: "sweep?values=1 to 6", formats: all},
		{page: "sweep?values=1 to 3&vary2=distance&values2=0,60,120", formats: all},
		{page: "tune?values=1 to 6", formats: all},
		{page: "pool", formats: "json"},
		{page: "threat", formats: all},
		{page: "threat?against=party", formats: all},
		{page: "weapons", formats: all, slow: true},
		{page: "report", formats: all, slow: true},
	} {
		if c.slow && testing.Short() {
			continue
		}
		tab.Go("/lab/" + c.page)
		tab.AwaitText("#result", "Download:")
		for _, width := range []int64{390, 1366} {
			webtest.Run(tab, chromedp.EmulateViewport(width, 800))
			if wide := evaluate[int64](tab, "document.documentElement.scrollWidth"); wide > width {
				t.Errorf("%s is %d wide on a screen of %d", c.page, wide, width)
			}
			if words := evaluate[[]string](tab, "%s", clashes); c.formats == all && len(words) > 0 {
				t.Errorf("%s at a width of %d: %q", c.page, width, words)
			}
		}
		offered := evaluate[[]string](tab, `[...document.querySelectorAll("[data-format]")].map((a) => `+
			`a.dataset.format)`)
		if want := strings.Fields("html md " + c.formats); !slices.Equal(slices.Sorted(slices.Values(offered)),
			slices.Sorted(slices.Values(want))) {
			t.Fatalf("%s offers %q", c.page, offered)
		}
		slug, _, _ := strings.Cut(c.page, "?")
		if page := tab.Download("[data-format=html]", slug+".html"); !bytes.Contains(page,
			[]byte("In the Lab, choose")) {
			t.Errorf("the page of %s does not say how to get it again", c.page)
		}
		for format := range strings.FieldsSeq(c.formats) {
			data := tab.Download("[data-format="+format+"]", slug+"."+format)
			if err := whole[format](bytes.NewReader(data)); err != nil {
				t.Errorf("the %s of %s: %v", format, c.page, err)
			}
		}
	}
}
