package report_test

import (
	"flag"
	"os"
	"testing"

	"github.com/riposte/riposte/internal/report"
	"github.com/riposte/riposte/internal/textfile"
)

var update = flag.Bool("update", false, "write docs/rules.md afresh")

func TestReferencePageIsCurrent(t *testing.T) {
	const path = "../../docs/rules.md"
	if *update {
		if err := os.WriteFile(path, []byte(report.Reference()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := textfile.Open(path); err != nil || page != report.Reference() {
		t.Errorf("docs/rules.md is stale (%v); run go test ./internal/report -update", err)
	}
}

func TestPercentNeverRoundsAPossibilityAway(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1: "100%", 0.0001: "<0.1%", 0.9999: ">99.9%", 0.12345: "12.3%"} {
		if got := report.Percent(chance, 1); got != want {
			t.Errorf("%v is shown as %s, want %s", chance, got, want)
		}
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	if got, want := report.CSV([][]string{{"=SUM(A1)", "-0.5", "@x", "+a", "a,b"}}), `'=SUM(A1),-0.5,'@x,'+a,"a,b"`+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
