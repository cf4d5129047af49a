// Package shell makes the static site: the files round the engine that let the web app run with no server.
//
// index.html stays open, holds the engines in its workers, and shows the app's pages in a frame. Their scripts ask it
// directly. What the browser itself asks for, such as a page or a style sheet, the service worker passes to it. All
// files but those two are in a folder that is named for their contents, so no cache can mix two versions.
package shell

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/riposte/riposte/internal/output/report"
	"github.com/riposte/riposte/internal/web/findings"
	"github.com/riposte/riposte/internal/web/site"
)

//go:embed static templates
var own embed.FS

// FolderPattern matches the folder of any version.
const FolderPattern = "riposte-????????????"

// engineFile is not called .gz, for some hosts would then have the browser unpack it first.
const engineFile = "engine.bin"

// Parts are what the site needs of the Go toolchain.
type Parts struct {
	Engine   []byte // package engine, as WebAssembly, packed by gzip
	Runner   []byte // the wasm_exec.js of the same version of Go
	Licences []byte
}

// Files returns the whole site, by path.
func Files(ctx context.Context, parts Parts) (map[string][]byte, error) {
	inFolder, err := folderFiles(parts)
	if err != nil {
		return nil, err
	}
	folder := nameFor(inFolder)
	all := map[string][]byte{}
	for name, data := range inFolder {
		all[folder+"/"+name] = data
	}
	engine := folder + "/" + engineFile
	small := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool { return name == engine })
	if all["service-worker.js"], err = serviceWorker(folder, engine, small); err != nil {
		return nil, err
	}
	all["index.html"], err = index(ctx, folder, engine, len(all[engine]))
	return all, err
}

func folderFiles(parts Parts) (all map[string][]byte, err error) {
	all = map[string][]byte{engineFile: parts.Engine, "wasm_exec.js": parts.Runner, "LICENSES.txt": parts.Licences}
	wanted := []struct {
		files   fs.FS
		pattern string
	}{{own, "*"}, {site.Files, "site.css"}, {site.Files, "icon.svg"}, {findings.Files, "findings.css"}}
	for _, each := range wanted {
		found, _ := fs.Glob(each.files, "static/"+each.pattern) // the patterns are well formed
		for _, name := range found {
			if all[path.Base(name)], err = fs.ReadFile(each.files, name); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func nameFor(files map[string][]byte) string {
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sums = fmt.Appendf(sums, "%x %s\n", sha256.Sum256(files[name]), name)
	}
	page, _ := own.ReadFile("templates/index.html") // it is embedded
	return fmt.Sprintf("riposte-%.6x", sha256.Sum256(append(sums, page...)))
}

func serviceWorker(folder, engine string, files []string) ([]byte, error) {
	version, err := json.Marshal(struct {
		Folder string   `json:"folder"`
		Engine string   `json:"engine"`
		Files  []string `json:"files"`
	}{folder, engine, files})
	if err != nil {
		return nil, err
	}
	script, err := own.ReadFile("templates/service-worker.js")
	return bytes.Replace(script, []byte("{{.}}"), version, 1), err
}

func index(ctx context.Context, folder, engine string, engineBytes int) ([]byte, error) {
	answer, err := example(ctx)
	if err != nil {
		return nil, err
	}
	page, err := template.New("index.html").Funcs(findings.Functions).ParseFS(own, "templates/index.html")
	if err != nil {
		return nil, err
	}
	var written bytes.Buffer
	err = page.Execute(&written, struct {
		Folder, Engine, Question string
		EngineBytes, Megabytes   int
		Styles                   []string
		Answer                   report.Finding
	}{
		Folder: folder, Engine: engine, EngineBytes: engineBytes, Megabytes: (engineBytes + 999_999) / 1_000_000,
		Styles: []string{"site.css", "findings.css", "shell.css"}, Question: exampleQuestion, Answer: answer,
	})
	return written.Bytes(), err
}
