package play

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/riposte/riposte/internal/live/referee"
	"github.com/riposte/riposte/internal/store"
	"github.com/riposte/riposte/internal/web/site"
)

// Limits on waiting for a fight to change. The players have a count of their own, so that they cannot crowd out the
// referee.
const (
	MaxWatchers = 100
	longestWait = 25 * time.Second
)

var errTooManyWatchers = site.Refuse(http.StatusTooManyRequests,
	"%d screens are watching already, which is the most", MaxWatchers)

// watchers are requests that wait for the next change.
type watchers struct {
	lock              sync.Mutex
	next              chan struct{} // it is closed at a change to any fight
	referees, players chan struct{}
}

func newWatchers() *watchers {
	return &watchers{
		next:     make(chan struct{}),
		referees: make(chan struct{}, MaxWatchers),
		players:  make(chan struct{}, MaxWatchers),
	}
}

func (w *watchers) wake() {
	w.lock.Lock()
	defer w.lock.Unlock()
	close(w.next)
	w.next = make(chan struct{})
}

func (w *watchers) nextChange() <-chan struct{} {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.next
}

type lookUp func() (store.Fight, error)

// await returns a fight once its revision is other than the one seen, or after longestWait.
func (w *watchers) await(ctx context.Context, room chan struct{}, seen int, look lookUp) (store.Fight, error) {
	timeUp := time.After(longestWait)
	for {
		change := w.nextChange() // before looking, so that none is missed
		f, err := look()
		if err != nil || f.Revision != seen {
			return f, err
		}
		select {
		case room <- struct{}{}:
		default:
			return f, errTooManyWatchers
		}
		select {
		case <-change:
			<-room
		case <-lookAgain():
			<-room
		case <-timeUp:
			<-room
			return f, nil
		case <-ctx.Done():
			<-room
			return f, ctx.Err()
		}
	}
}

// lookAgain is for a browser with no server, where the fight is changed by another tab's program, which tells nobody.
func lookAgain() <-chan time.Time {
	if !site.InBrowser() {
		return nil
	}
	return time.After(500 * time.Millisecond)
}

// notSeen is a revision that no fight has, for one who will not wait.
const notSeen = -1

// shownSteps is how far back a screen's log goes.
const shownSteps = 200

func (f *fights) present(ctx context.Context, id string, seen int) (store.Present, error) {
	byID := func() (store.Fight, error) { return f.store.Fight(ctx, id) }
	if _, err := f.watch.await(ctx, f.watch.referees, seen, byID); err != nil {
		return store.Present{}, err
	}
	return f.store.Present(ctx, id, shownSteps)
}

// A Watched is the players' view of a fight.
type Watched struct {
	Revision int `json:"revision"`
	referee.PlayersView
}

// Newest returns the last thing that anybody did, with what came of it.
func (w Watched) Newest() string {
	var lines []string
	for _, line := range slices.Backward(w.Log) {
		if line.Kind == referee.RoundEvent || line.Kind == referee.EndEvent { // the heading tells those
			continue
		}
		lines = slices.Insert(lines, 0, line.Text)
		if line.Kind != referee.ResultEvent {
			break
		}
	}
	return strings.Join(lines, " ")
}

func (f *fights) watched(ctx context.Context, token string, seen int) (Watched, error) {
	byToken := func() (store.Fight, error) { return f.store.Watched(ctx, token) }
	fight, err := f.watch.await(ctx, f.watch.players, seen, byToken)
	if err != nil {
		return Watched{}, err
	}
	cache := &f.playersView
	cache.Lock()
	defer cache.Unlock()
	if cache.of != fight {
		now, err := f.store.Present(ctx, fight.ID, shownSteps)
		if err != nil {
			return Watched{}, err
		}
		cache.of = now.Fight
		cache.view = Watched{now.Revision, referee.ForPlayers(now.Board, now.Log)}
	}
	return cache.view, nil
}

// A viewCache is the last players' view, so that many screens cost the referee no more than one.
type viewCache struct {
	sync.Mutex
	of   store.Fight
	view Watched
}
