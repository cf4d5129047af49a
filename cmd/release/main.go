// Release builds Riposte's archives for Linux, macOS and Windows, or the web app as a static site. Run it at the top of
// a clone:
//
//	go run ./cmd/release [-out DIR] [SYSTEM/PROCESSOR ...]
//	go run ./cmd/release site DIR
//
// The version is the one that Go takes from git: the commit's tag, or else its time and hash.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/riposte/riposte/internal/text/names"
)

var usualTargets = []string{
	"linux/amd64", "linux/arm64",
	"darwin/amd64", "darwin/arm64",
	"windows/amd64", "windows/arm64",
}

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	if flag.Arg(0) == "site" {
		if flag.NArg() != 2 {
			log.Fatal("name one folder for the site: go run ./cmd/release site DIR")
		}
		if err := writeSite(".", flag.Arg(1)); err != nil {
			log.Fatal(err)
		}
		return
	}
	targets := flag.Args()
	if len(targets) == 0 {
		targets = usualTargets
	}
	if err := release(*out, targets); err != nil {
		log.Fatal(err)
	}
}

func release(out string, targets []string) error {
	documents, err := readDocuments(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("run this at the top of a clone: %w", err)
	}
	scratch, err := os.MkdirTemp("", "riposte-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	var archives []file // written last, or they might mark the later builds as modified
	var sums []byte
	for _, target := range targets {
		archive, err := build(target, scratch, documents)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Println(filepath.Join(out, archive.name))
		archives = append(archives, archive)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return writeAll(out, append(archives, file{name: "SHA256SUMS", data: sums}))
}

func writeAll(folder string, files []file) error {
	for _, f := range files {
		path := filepath.Join(folder, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// build returns the archive for one target.
func build(target, scratch string, documents []file) (file, error) {
	system, processor, _ := strings.Cut(target, "/")
	program, pack, extension := file{name: "riposte", executable: true}, packTar, ".tar.gz"
	if system == "windows" {
		program.name, pack, extension = "riposte.exe", packZip, ".zip"
	}
	path := filepath.Join(scratch, program.name)
	compile := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path, "./cmd/riposte")
	compile.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return file{}, err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return file{}, err
	}
	licences, err := librariesLicences(names.Map(info.Deps, func(m *debug.Module) string { return m.Path }))
	if err != nil {
		return file{}, err
	}
	program.data, err = os.ReadFile(path)
	if err != nil {
		return file{}, err
	}
	version := strings.Trim(info.Main.Version, "()")
	folder := fmt.Sprintf("riposte_%s_%s_%s", version, strings.Replace(system, "darwin", "macos", 1), processor)
	data, err := pack(folder, append([]file{program, licences}, documents...))
	return file{name: folder + extension, data: data}, err
}
