//go:build js

package main

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"syscall/js"
	"time"
)

// A crew is the workers that have been given one job. It is a trial.Crew.
type crew struct {
	host, job   js.Value
	place, size int
	listened    time.Time
}

func newCrew(host, job js.Value) *crew {
	c := &crew{host: host, job: job, size: 1, listened: time.Now()}
	if job.Get("size").Truthy() {
		c.place, c.size = job.Get("place").Int(), job.Get("size").Int()
	}
	return c
}

func (c *crew) Place() (place, size int) { return c.place, c.size }

func (c *crew) Exchange(ctx context.Context, part []byte) ([][]byte, error) {
	arrived := make(chan [][]byte, 1)
	go func() {
		parts, _ := await(c.job.Call("exchange", toJS(part))) // it gives none once the job has ended
		var others [][]byte
		for i := range parts.Length() {
			others = append(others, fromJS(parts.Index(i)))
		}
		arrived <- others
	}()
	select {
	case others := <-arrived:
		return others, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *crew) Listen() {
	const longestDeaf = 30 * time.Millisecond
	if time.Since(c.listened) > longestDeaf {
		_, _ = await(c.host.Call("pause")) // it cannot fail
		c.listened = time.Now()
	}
}

// agreeOn has every member take a look, until they have all seen the same version.
func (c *crew) agreeOn(ctx context.Context, look func() (version int, err error)) error {
	for {
		version, err := look()
		if err != nil || c.size == 1 {
			return err
		}
		mine := []byte(strconv.Itoa(version))
		others, err := c.Exchange(ctx, mine)
		if err != nil || !slices.ContainsFunc(others, func(theirs []byte) bool { return !bytes.Equal(theirs, mine) }) {
			return err
		}
	}
}
