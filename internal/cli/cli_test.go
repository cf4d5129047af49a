package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/riposte/riposte/encounter"
	"github.com/riposte/riposte/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"riposte": func() { os.Exit(cli.Main()) }})
}

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"refuses": func(ts *testscript.TestScript, _ bool, args []string) {
			if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("riposte", args...)); !ok || exit.ExitCode() != 2 {
				ts.Fatalf("want exit 2, got %v", exit)
			}
		},
	}})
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
