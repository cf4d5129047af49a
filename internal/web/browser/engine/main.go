//go:build js

// Engine is the web app as WebAssembly. Each of a tab's workers runs one, and gives it requests.
//
// It meets the scripts of package shell through one object, the worker's host, which worker.js describes.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/ncruces/go-sqlite3/vfs"

	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web"
)

func main() {
	debug.SetGCPercent(200) // with one thread, nothing is collected on the side
	host := js.Global().Get("host")
	d := &disk{kept: host.Get("disk")}
	vfs.Register("browser", d)
	s, err := store.OpenOn(context.Background(), "browser")
	if err != nil {
		host.Call("failed", err.Error())
		return
	}
	app, isHeavy := web.InBrowser(s, host.Get("home").String(), host.Get("root").String())
	engine := &server{app: app, isHeavy: isHeavy, disk: d, host: host, running: map[int]context.CancelFunc{}}
	host.Call("started", js.FuncOf(engine.begin), js.FuncOf(engine.cancel))
	select {}
}
