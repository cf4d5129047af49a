package trial

import (
	"context"
	"encoding/json"

	"github.com/riposte/riposte/internal/text/fault"
)

// A Crew is several programs that share no memory, as a browser's workers do, and that are all asked one question.
// Each takes the same course, but plays only its own share of the fights, and learns the rest from the others. So the
// answer is that of one program alone.
type Crew interface {
	// Place returns this member's number, from 0, and how many there are.
	Place() (place, size int)
	// Exchange waits until every member has given its part, and returns those of the others.
	Exchange(ctx context.Context, part []byte) ([][]byte, error)
	// Listen lets a member that has one thread hear that its work is called off.
	Listen()
}

type crewKey struct{}

// WithCrew has the work that is done under a context shared by a crew.
func WithCrew(ctx context.Context, c Crew) context.Context {
	return context.WithValue(ctx, crewKey{}, c)
}

// alone is a crew of one.
type alone struct{ Crew }

func (alone) Place() (place, size int) { return 0, 1 }

// Alone is for work that the other members do not do, or not in step, as when a clock ends it.
func Alone(ctx context.Context) context.Context {
	if c, ok := ctx.Value(crewKey{}).(Crew); ok {
		return WithCrew(ctx, alone{c})
	}
	return ctx
}

func placeIn(ctx context.Context) (c Crew, place, size int) {
	c, ok := ctx.Value(crewKey{}).(Crew)
	if !ok {
		return nil, 0, 1
	}
	place, size = c.Place()
	return c, place, size
}

// IsShared reports whether others share the work.
func IsShared(ctx context.Context) bool {
	_, _, size := placeIn(ctx)
	return size > 1
}

// IsMine reports whether a numbered job falls to this member. With no crew, all do.
func IsMine(ctx context.Context, job int) bool {
	_, place, size := placeIn(ctx)
	return job%size == place
}

// Mine returns how many of so many jobs fall to this member.
func Mine(ctx context.Context, jobs int) int {
	_, place, size := placeIn(ctx)
	return (jobs - place + size - 1) / size
}

// Stopped is ctx.Err for a long loop.
func Stopped(ctx context.Context) error {
	if c, _, _ := placeIn(ctx); c != nil {
		c.Listen()
	}
	return ctx.Err()
}

// A part is what a member tells the others.
type part[T any] struct {
	Found   T
	Failure string
}

// Others gives the crew what this member has found, or why it failed, and returns what the rest have found. Only
// exported fields are passed on. With no crew it returns just the failure.
func Others[T any](ctx context.Context, found T, failure error) (others []T, err error) {
	c, _, size := placeIn(ctx)
	if size == 1 || failure != nil && ctx.Err() != nil {
		return nil, failure
	}
	mine := part[T]{Found: found}
	if failure != nil {
		mine.Failure = failure.Error()
	}
	sent, err := json.Marshal(mine)
	if err != nil {
		return nil, err
	}
	received, err := c.Exchange(ctx, sent)
	if failure != nil {
		return nil, failure
	}
	for _, data := range received {
		var theirs part[T]
		if err := json.Unmarshal(data, &theirs); err != nil {
			return nil, err
		}
		if theirs.Failure != "" {
			return nil, fault.Errorf("%s", theirs.Failure)
		}
		others = append(others, theirs.Found)
	}
	return others, err
}

// Collect is Pool.Each for jobs that have a result, and that a crew can therefore share.
func Collect[T any](
	ctx context.Context, p Pool, n int, job func(ctx context.Context, i int) (T, error),
) ([]T, error) {
	results := make([]T, n)
	err := p.Each(ctx, n, func(i int) (err error) {
		if IsMine(ctx, i) {
			results[i], err = job(Alone(ctx), i)
		}
		return err
	})
	mine := map[int]T{}
	for i := 0; i < n && IsShared(ctx); i++ {
		if IsMine(ctx, i) {
			mine[i] = results[i]
		}
	}
	others, err := Others(ctx, mine, err)
	for _, theirs := range others {
		for i, result := range theirs {
			results[i] = result
		}
	}
	return results, err
}
