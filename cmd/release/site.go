package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/riposte/riposte/internal/web/browser/shell"
)

const enginePackage = "./internal/web/browser/engine"

// writeSite puts the static site in a folder, in the place of any earlier version.
func writeSite(clone, folder string) error {
	parts, err := siteParts(clone)
	if err != nil {
		return err
	}
	site, err := shell.Files(context.Background(), parts)
	if err != nil {
		return err
	}
	return replaceSite(folder, site)
}

func replaceSite(folder string, site map[string][]byte) error {
	entries, _ := os.ReadDir(folder) // it may not be there yet
	for _, entry := range entries {
		if isOlder, _ := filepath.Match(shell.FolderPattern, entry.Name()); isOlder && isSite(folder, entry.Name()) {
			if err := os.RemoveAll(filepath.Join(folder, entry.Name())); err != nil {
				return err
			}
		}
	}
	var files []file
	for name, data := range site {
		files = append(files, file{name: name, data: data})
	}
	return writeAll(folder, files)
}

func isSite(folder, version string) bool {
	_, err := os.Stat(filepath.Join(folder, version, "wasm_exec.js"))
	return err == nil
}

// goForBrowser runs the go command in a clone, for WebAssembly, and returns what it prints.
func goForBrowser(clone string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir = clone
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	printed, err := command.Output()
	return strings.TrimSpace(string(printed)), err
}

func siteParts(clone string) (parts shell.Parts, err error) {
	if parts.Licences, err = siteLicences(clone); err != nil {
		return parts, fmt.Errorf("run this at the top of a clone: %w", err)
	}
	goRoot, err := goForBrowser(clone, "env", "GOROOT")
	if err != nil {
		return parts, err
	}
	if parts.Runner, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return parts, err
	}
	parts.Engine, err = buildEngine(clone)
	return parts, err
}

// inlined are the packages that play fights. Inlining in the rest would add a fifth to the download, for no gain.
var inlined = []string{
	"runtime", "internal/...", "math/...", "slices", "cmp", "./dice", "./odds", "./expedition",
	"./internal/engine/...", "./internal/analysis/...", "./internal/content/...",
	"./internal/ruleset/formula", "./internal/ruleset/status",
}

func buildEngine(clone string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "riposte-site")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	path := filepath.Join(scratch, "engine.wasm")
	build := []string{"build", "-trimpath", "-ldflags=-s -w", "-gcflags=all=-l", "-o", path}
	for _, pattern := range inlined {
		build = append(build, "-gcflags="+pattern+"=")
	}
	if _, err := goForBrowser(clone, append(build, enginePackage)...); err != nil {
		return nil, err
	}
	engine, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return gzipped(engine)
}

func gzipped(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err := w.Close()
	return packed.Bytes(), err
}

func siteLicences(clone string) ([]byte, error) {
	own, err := licencesIn("Riposte", clone)
	if err != nil {
		return nil, err
	}
	const libraries = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
	listed, err := goForBrowser(clone, "list", "-deps", "-f", libraries, enginePackage)
	if err != nil {
		return nil, err
	}
	theirs, err := librariesLicences(slices.Compact(slices.Sorted(strings.FieldsSeq(listed))))
	return append(own, theirs.data...), err
}
