package link_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/input/link"
	"github.com/riposte/riposte/internal/input/resolved"
	"github.com/riposte/riposte/internal/text/files"
	"github.com/riposte/riposte/internal/text/yamltree"
)

const duel = "sides:\n  - members: [fighter]\n  - members: [orc]\n"

// packed makes a link as the manual says, with none of the package's code.
func packed(text string) string {
	var b bytes.Buffer
	w := zlib.NewWriter(&b)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return "https://example.org/#fight=1." + base64.RawURLEncoding.EncodeToString(b.Bytes())
}

func opened(t *testing.T, address string) (*resolved.Encounter, string) {
	t.Helper()
	text, err := link.Open(address)
	if err != nil {
		t.Fatal(err)
	}
	e, err := resolved.Bundle{Encounter: text}.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	return e, text
}

// The fixture must never be made again: links of its version are in people's posts.
func TestALinkOfVersion1Opens(t *testing.T) {
	address, err := os.ReadFile("testdata/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	e, _ := opened(t, string(address))
	foes := e.Plan.ListedGroups(1)[0]
	if *e.Seed != 7 || !slices.Equal(e.RuleNames(), []string{"wound-cap", "keen"}) || foes.Name != "Bog Lurcher" ||
		foes.Count != 2 || foes.AC() != 6 {
		t.Errorf("seed %d, rules %v, against %d %s of AC %d", *e.Seed, e.RuleNames(), foes.Count, foes.Name, foes.AC())
	}
}

func TestALinkTakesWhatTheFightNeedsAndNoMore(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"rules/ours.yaml":      "include: [deep/keen.yaml]\nrules: [keen]\n",
		"rules/deep/keen.yaml": "define:\n  - id: keen\n    effects:\n      - {at: damage, add: 1}\n",
		"book.md": "Bog Lurcher: AC 6 [13], HD 3+1, Att 2 × claw (1d3), ML 9\n\n" +
			"Secret Horror: AC 0 [19], HD 9, Att 1 × bite (3d6), ML 12\n",
	} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text),
			0o600)); err != nil {
			t.Fatal(err)
		}
	}
	tree, _ := yamltree.Parse("# the traitor is Aldo\nrules: [cleave]\n"+strings.Replace(duel, "orc", "bog lurcher", 1),
		"")
	e, err := resolved.Resolve(tree, files.Here, []resolved.Changes{{
		RuleFiles: []string{filepath.Join(folder, "rules/ours.yaml")},
		Bestiary:  []string{filepath.Join(folder, "book.md")},
		Rules:     []string{"wound-cap"},
		Without:   []string{"cleave"},
		Set:       []string{"distance=60"},
	}})
	if err != nil {
		t.Fatal(err)
	}
	address, err := link.To("https://example.org/riposte/#old", e, 7)
	if err != nil || !strings.HasPrefix(address, "https://example.org/riposte/#fight=1.") {
		t.Fatal(address, err)
	}
	again, text := opened(t, address)
	if !slices.Equal(again.RuleNames(), e.RuleNames()) || again.Plan.Distance != 60 || *again.Seed != 7 {
		t.Errorf("it came back as\n%s", text)
	}
	for _, private := range []string{folder, "Secret Horror", "traitor"} {
		if strings.Contains(text, private) {
			t.Errorf("it tells of %q:\n%s", private, text)
		}
	}
}

func TestALinkSurvivesAMail(t *testing.T) {
	whole := packed(duel)
	for _, address := range []string{
		whole + "=", whole + "%3D", "<" + whole + ">.", whole[:50] + "\r\n " + whole[50:], whole + "=). Try it",
	} {
		if text, err := link.Open(address); err != nil || text != duel {
			t.Errorf("%q: %v", address, err)
		}
	}
}

func TestALinkIsRefusedWithItsCause(t *testing.T) {
	onDisk, _ := filepath.Abs("../../../examples/rulesets/our-table.yaml")
	whole := packed(duel)
	atLimit := duel + "#" + strings.Repeat("x", link.MaxBytes-len(duel)-1)
	if _, err := link.Open(packed(atLimit)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	for address, want := range map[string]string{
		"https://example.org/":                                                     "not a link",
		whole[:len(whole)-3]:                                                       "cut short",
		strings.Replace(whole, "=1.", "=2.", 1):                                    "later version",
		packed(atLimit + "x"):                                                      "limit",
		packed(strings.Repeat("x", 50<<20)):                                        "limit",
		"#fight=1." + strings.Repeat("A", link.MaxLength+1):                        "limit",
		packed("include: ['" + onDisk + "']\n" + duel):                             "no saved file",
		packed("files: {a.yaml: 'include: [a.yaml]'}\ninclude: [a.yaml]\n" + duel): "circle",
		packed("files: [a.yaml]\n" + duel):                                         "each file's name",
		packed("seed: many\n" + duel):                                              "whole number",
	} {
		if _, err := link.Open(address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: got %v, want %q", address, err, want)
		}
	}
}
