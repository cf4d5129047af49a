package selftest_test

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/riposte/riposte/internal/selftest"
)

func TestTheGoAPIKeepsItsPromises(t *testing.T) {
	public := []string{
		module + "dice", module + "encounter", module + "odds", module + "lab",
		module + "expedition", module + "career",
	}
	compiled := map[string]string{}
	for _, p := range goList(t, "ImportPath,Export", append([]string{"-export", "-deps"}, public...)...) {
		compiled[p.ImportPath] = p.Export
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(compiled[path])
	})
	var packages []*types.Package
	for _, path := range public {
		p, err := loader.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, p)
	}
	api := surfaceOf(packages...)
	selftest.Keeps(t, "testdata/promised-go.txt", api.lines)
	for _, leak := range api.leaks {
		t.Errorf("the API lets out %s, which is not public and may change", leak)
	}
}

// sources are the texts of packages, by their import paths.
type sources map[string]string

func (s sources) Import(path string) (*types.Package, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, s[path], 0)
	if err != nil {
		return nil, err
	}
	return (&types.Config{Importer: s}).Check(path, files, []*ast.File{file}, nil)
}

const released = `package game
import "game/internal/engine"
const Sides = 20
type Die struct { Faces int "json:\"faces\""; seed int }
type Fight engine.State
type Roller interface { Roll(sides int) int }
func (d Die) Mean() float64 { return 0 }
func Roll(count int, dice ...Die) (sum int) { return 0 }
`

func TestBreaksOfAnAPIAreFoundAndAdditionsPass(t *testing.T) {
	describe := func(edit *strings.Replacer) *surface {
		p, err := sources{
			"game":                 edit.Replace(released),
			"game/internal/engine": edit.Replace("package engine; type State struct { Round int; turn int }"),
		}.Import("game")
		if err != nil {
			t.Fatal(err)
		}
		return surfaceOf(p)
	}
	promises := describe(strings.NewReplacer()).lines
	for _, c := range []struct{ old, edited, broken, leak string }{
		{old: "const", edited: "func New() {}; const"},
		{old: "seed int", edited: "Bonus int"},
		{old: "count int", edited: "n int"},
		{old: "turn int", edited: "phase string"},
		{old: "func Roll", edited: "func roll", broken: "game.Roll"},
		{old: "count int", edited: "count uint", broken: "game.Roll"},
		{old: "...Die", edited: "[]Die", broken: "game.Roll"},
		{old: "= 20", edited: "= 12", broken: "game.Sides"},
		{old: "Faces int", edited: "Faces int8", broken: "game.Die.Faces"},
		{old: "faces", edited: "sides", broken: "game.Die.Faces"},
		{old: "seed int", edited: "seed []int", broken: "game.Die"},
		{old: "(d Die)", edited: "(d *Die)", broken: "game.Die.Mean"},
		{old: "interface {", edited: "interface { Reset();", broken: "game.Roller"},
		{old: "Round int", edited: "Rounds int", broken: "game.Fight.Round"},
		{old: "const", edited: "type State = engine.State; const", leak: "engine.State"},
		{old: "const", edited: "var Hook func() []*engine.State; const", leak: "engine.State"},
		{old: "const", edited: "type cup struct{}; func Cup() cup { return cup{} }; const", leak: "game.cup"},
	} {
		now := describe(strings.NewReplacer(c.old, c.edited))
		var broken []string
		for _, line := range selftest.Broken(promises, now.lines) {
			broken = append(broken, strings.Fields(line)[0])
		}
		if strings.Join(broken, " ") != c.broken || strings.Join(now.leaks, " ") != c.leak {
			t.Errorf("%q for %q breaks %q and lets out %q", c.edited, c.old, broken, now.leaks)
		}
	}
}
