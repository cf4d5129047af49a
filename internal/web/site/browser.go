package site

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/riposte/riposte/internal/text/lazy"
)

// root is the path that the pages are under when the app runs in a browser with no server. On a server it is empty.
var root string

// home is then the address of the page that holds them.
var home string

// RunInBrowser says that this program has no server, that it is opened at an address, and that its pages are under a
// path, such as /riposte/app. Routes and templates go on naming paths from /. It comes before any request.
func RunInBrowser(address, path string) { home, root = address, path }

// Home returns the address at which the app is opened.
func Home(r *http.Request) string { return cmp.Or(home, "http://"+r.Host+"/") }

// InBrowser reports whether the app runs with no server.
func InBrowser() bool { return root != "" }

// Rooted returns the address of one of the app's paths.
func Rooted(path string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, root+"/") {
		return path
	}
	return root + path
}

// Users' text cannot match, for its quotes are escaped.
var ownAddress = lazy.MustCompile(`\s(?:href|src|action|formaction)="/[^"]*`)

func withRootedLinks(page string) string {
	if !InBrowser() {
		return page
	}
	return ownAddress.ReplaceAllStringFunc(page, func(attribute string) string {
		name, path, _ := strings.Cut(attribute, `"`)
		return name + `"` + Rooted(path)
	})
}

// HandleHeavy is Handle for a route that plays many fights and saves nothing. A browser gives those to all its cores.
func (s *Site) HandleHeavy(pattern string, handle func(http.ResponseWriter, *http.Request) error) {
	s.heavy[pattern] = true
	s.Handle(pattern, handle)
}

// IsHeavy reports whether a request is for a route of HandleHeavy.
func (s *Site) IsHeavy(r *http.Request) bool {
	_, pattern := s.mux.Handler(r)
	return s.heavy[pattern]
}
