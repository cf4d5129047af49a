package web

import (
	"cmp"
	"crypto/subtle"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/riposte/riposte/internal/web/site"
)

// Access says who may use the server. The zero value is for loopback, where there is no secret.
type Access struct {
	Secret string   // the key of the referee's link
	Hosts  []string // names that it may be reached by, beside localhost and addresses in numbers
	Shared string   // the address that the players' links begin with
}

const (
	keyCookie = "riposte-key"
	keyLife   = 400 * 24 * time.Hour // the longest that browsers allow

	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
		"connect-src 'self'; form-action 'self'; base-uri 'none'"
)

func (a Access) guard(app http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy+"; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		err := cmp.Or(a.checkHost(r), checkOrigin(r), a.checkKey(r), limitBody(w, r))
		switch {
		case err != nil:
			site.Fail(w, r, err)
		case r.Method == http.MethodGet && a.isRefereesLink(r):
			a.rememberKey(w)
			http.Redirect(w, r, "/", http.StatusSeeOther) // so that the key does not stay on the screen
		default:
			app.ServeHTTP(w, r)
		}
	})
}

// guardPages is what is left of guard with no server. There the pages stand in a frame, and nobody else can reach them.
func guardPages(app http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		err := cmp.Or(refuseAPI(r), limitBody(w, r))
		if err != nil {
			site.Fail(w, r, err)
			return
		}
		app.ServeHTTP(w, r)
	})
}

// refuseAPI lets through only what the table's own page asks.
func refuseAPI(r *http.Request) error {
	if strings.HasPrefix(r.URL.Path, "/api/") && !strings.HasPrefix(r.URL.Path, "/api/fights/") {
		return site.Refuse(http.StatusNotImplemented,
			"the API needs a server, and this Riposte runs in your browser alone. Download Riposte to have one")
	}
	return nil
}

func (a Access) rememberKey(w http.ResponseWriter) {
	http.SetCookie(w, &http.Cookie{
		Name:     keyCookie,
		Value:    a.Secret,
		Path:     "/",
		MaxAge:   int(keyLife.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
	})
}

// checkHost keeps out a web page whose own name has been pointed at this machine.
func (a Access) checkHost(r *http.Request) error {
	host := (&url.URL{Host: r.Host}).Hostname()
	address, err := netip.ParseAddr(host)
	if err == nil && (address.IsLoopback() || a.Secret != "") {
		return nil
	}
	isHost := func(name string) bool { return strings.EqualFold(name, host) }
	if isHost("localhost") || slices.ContainsFunc(a.Hosts, isHost) {
		return nil
	}
	return site.Refuse(http.StatusForbidden, "Riposte does not answer to the name %.100q. "+
		"Use the link that it printed, or start it with --host and that name", host)
}

// checkOrigin keeps other sites' pages from sending anything. Programs that are no browser send no Origin, and pass.
func checkOrigin(r *http.Request) error {
	judged := *r
	if r.Header.Get("Sec-Fetch-Mode") != "navigate" {
		judged.Method = http.MethodPost // the library lets every GET pass, and only a link that is followed should
	}
	if new(http.CrossOriginProtection).Check(&judged) != nil {
		return site.Refuse(http.StatusForbidden, "a page of another site may not send requests to Riposte")
	}
	return nil
}

func (a Access) isKey(key string) bool {
	return a.Secret != "" && subtle.ConstantTimeCompare([]byte(key), []byte(a.Secret)) == 1
}

func (a Access) isRefereesLink(r *http.Request) bool {
	return r.URL.Path == "/" && a.isKey(r.URL.Query().Get("key"))
}

func (a Access) hasKey(r *http.Request) bool {
	cookie, err := r.Cookie(keyCookie)
	if err == nil && a.isKey(cookie.Value) {
		return true
	}
	bearer := strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
	return a.isKey(bearer) || a.isRefereesLink(r)
}

func (a Access) checkKey(r *http.Request) error {
	if a.Secret == "" || isForPlayers(r) || a.hasKey(r) {
		return nil
	}
	return site.Refuse(http.StatusForbidden, "this is for the referee. "+
		"Open the link that riposte serve printed; a program sends its key as a bearer token")
}

// playersPaths need no key. A fight's own token guards the players' view of it.
var playersPaths = []string{"/static/", "/watch/", "/api/watch/"}

func isForPlayers(r *http.Request) bool {
	if r.Method != http.MethodGet || path.Clean(r.URL.Path) != r.URL.EscapedPath() {
		return false
	}
	return slices.ContainsFunc(playersPaths, func(start string) bool { return strings.HasPrefix(r.URL.Path, start) })
}

func limitBody(w http.ResponseWriter, r *http.Request) error {
	limit, refusal := int64(site.MaxBodyBytes), site.TooLarge
	switch path.Base(r.URL.Path) {
	case "upload":
		limit = site.MaxUploadBytes
	case "import":
		limit, refusal = site.MaxUploadBytes, site.ArchiveTooLarge
	}
	if r.ContentLength > limit {
		// A client that is cut off while it sends never hears why.
		_, _ = io.CopyN(io.Discard, r.Body, 4*site.MaxUploadBytes)
		return refusal(limit)
	}
	r.Body = http.MaxBytesReader(w, r.Body, limit)
	return nil
}
