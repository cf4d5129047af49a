package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"riposte": func() { os.Exit(cli.Main()) }})
}

func TestCommands(t *testing.T) {
	scripts, err := filepath.Glob("testdata/*.txtar") // the lists of promises beside them are no scripts
	if err != nil || len(scripts) == 0 {
		t.Fatal("no scripts", err)
	}
	commands := map[string]func(*testscript.TestScript, bool, []string){"refuses": refuses, "keep": keep}
	testscript.Run(t, testscript.Params{Files: scripts, Cmds: commands})
}

// keep puts what was last printed in a variable.
func keep(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}

// refuses runs riposte, and wants the exit code of wrong input.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("riposte", args...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 {
		ts.Fatalf("want exit 2, got %v", err)
	}
}

func TestExampleFiles(t *testing.T) {
	files, err := filepath.Glob("../../examples/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no examples", err)
	}
	for _, file := range files {
		if _, err := encounter.Load(file); err != nil {
			t.Error(err)
		}
	}
}
