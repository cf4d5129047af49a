package site

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/text/fault"
)

// Refuse returns an error with its own HTTP status.
func Refuse(status int, format string, args ...any) error { return newProblem(status, format, args...) }

func newProblem(status int, format string, args ...any) *huma.ErrorModel {
	return &huma.ErrorModel{Status: status, Title: http.StatusText(status), Detail: fmt.Sprintf(format, args...)}
}

// problemOf gives any error a status: 422 for wrong input, and 500 for what is not the user's fault.
func problemOf(err error) *huma.ErrorModel {
	if problem, ok := errors.AsType[*huma.ErrorModel](err); ok {
		return problem
	}
	tooLarge, isTooLarge := errors.AsType[*http.MaxBytesError](err)
	_, isConflict := errors.AsType[*store.ConflictError](err)
	switch {
	case isConflict:
		return newProblem(http.StatusConflict, "%v", err)
	case isTooLarge:
		return problemOf(TooLarge(tooLarge.Limit))
	case errors.Is(err, os.ErrDeadlineExceeded):
		return problemOf(tooSlow())
	case store.IsBusy(err):
		return newProblem(http.StatusServiceUnavailable, "nothing was saved, because another program is writing "+
			"to Riposte's data, as an import does. Try again when it has finished")
	case store.IsFull(err):
		return newProblem(http.StatusInsufficientStorage, "nothing was saved, because there is no room left where "+
			"Riposte keeps your work. Export everything under Saved, and then make some room")
	case errors.Is(err, store.ErrNotFound):
		return newProblem(http.StatusNotFound, "%v", err)
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return newProblem(http.StatusServiceUnavailable, "the work was stopped before it was done")
	case fault.Is(err):
		return newProblem(http.StatusUnprocessableEntity, "%v", err)
	}
	slog.Error("a request failed", "error", err)
	return newProblem(http.StatusInternalServerError, "a fault in Riposte or its data folder: %v", err)
}

// TooLarge is the refusal of a body past its limit.
func TooLarge(limit int64) error {
	return Refuse(http.StatusRequestEntityTooLarge, "what was sent is larger than the limit of %d MB", limit>>20)
}

func tooSlow() error {
	return Refuse(http.StatusRequestTimeout, "what was sent did not all arrive within the limit of %.0f seconds",
		MaxSendingTime.Seconds())
}

// ArchiveTooLarge is the refusal of an archive that only the command line takes.
func ArchiveTooLarge(limit int64) error {
	return Refuse(http.StatusRequestEntityTooLarge, "the archive is larger than this page's limit of %d MB. "+
		"The command riposte import takes one of any size", limit>>20)
}

var errorPages = ParsePages(layout, "templates/error.html")

type errorView struct {
	Detail       string
	Section      section // where to go on
	MayBeDeleted bool
	ForReferee   bool // anybody else would be refused at every link
}

// WantsPage reports whether a browser will show the answer as a page.
func WantsPage(r *http.Request) bool {
	isAPI := strings.HasPrefix(r.URL.Path, "/api/") && !InBrowser()
	return !isAPI && strings.Contains(r.Header.Get("Accept"), "text/html")
}

// Fail answers with an error: as a problem in JSON to the API and to the pages' scripts, and else as a page.
func Fail(w http.ResponseWriter, r *http.Request, err error) {
	problem := problemOf(err)
	if !WantsPage(r) {
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(problem.Status)
		_ = json.NewEncoder(w).Encode(problem) // the client has gone
		return
	}
	view := errorView{
		Detail:       problem.Detail,
		Section:      sectionOf(r.URL.Path),
		MayBeDeleted: errors.Is(err, store.ErrNotFound),
		ForReferee:   problem.Status != http.StatusForbidden && !strings.HasPrefix(r.URL.Path, "/watch/"),
	}
	SetPageStatus(w, problem.Status)
	_ = errorPages.Page(w, r, Frame{Title: problem.Title, Bare: !view.ForReferee}, "error", view) // likewise
}
