//go:build js

package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"syscall/js"

	"github.com/riposte/riposte/internal/analysis/trial"
	"github.com/riposte/riposte/internal/web/site"
)

// A server answers the jobs that its worker is given.
type server struct {
	app     http.Handler
	isHeavy func(*http.Request) bool
	disk    *disk
	host    js.Value
	running map[int]context.CancelFunc // by the job's number
}

func (s *server) begin(_ js.Value, args []js.Value) any {
	job := args[0]
	number := job.Get("number").Int()
	ctx, stop := context.WithCancel(context.Background())
	s.running[number] = stop
	go func() {
		defer stop()
		w := &response{job: job, header: http.Header{}}
		passed := s.serve(ctx, w)
		delete(s.running, number)
		if passed {
			job.Call("pass")
			return
		}
		w.Flush()
		job.Call("end")
	}()
	return nil
}

func (s *server) cancel(_ js.Value, args []js.Value) any {
	if stop := s.running[args[0].Int()]; stop != nil {
		stop()
	}
	return nil
}

// serve answers a job, unless it is heavy and has no crew: then it is to be passed to one.
func (s *server) serve(ctx context.Context, w *response) (passed bool) {
	c := newCrew(s.host, w.job)
	r, err := requestOf(trial.WithCrew(ctx, c), w.job)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return false
	}
	defer func() {
		if fault := recover(); fault != nil {
			site.Fail(w, r, fmt.Errorf("%v", fault))
		}
	}()
	if s.isHeavy(r) {
		if !w.job.Get("size").Truthy() {
			return true
		}
		defer s.disk.thaw()
		if err := c.agreeOn(ctx, s.disk.freeze); err != nil {
			site.Fail(w, r, err)
			return false
		}
	}
	s.app.ServeHTTP(w, r)
	return false
}

func requestOf(ctx context.Context, job js.Value) (*http.Request, error) {
	body := bytes.NewReader(fromJS(job.Get("body")))
	r, err := http.NewRequestWithContext(ctx, job.Get("method").String(), job.Get("path").String(), body)
	if err != nil {
		return nil, err
	}
	headers := job.Get("headers")
	for i := range headers.Length() {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	return r, nil
}

// A response gathers what a handler writes, until it flushes.
type response struct {
	job    js.Value
	header http.Header
	status int
	unsent bytes.Buffer
	begun  bool
}

func (w *response) Header() http.Header { return w.header }

func (w *response) WriteHeader(status int) {
	if w.status == 0 {
		w.status = status
	}
}

func (w *response) Write(data []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	return w.unsent.Write(data)
}

func (w *response) Flush() {
	if !w.begun {
		w.begun = true
		w.WriteHeader(http.StatusOK)
		w.job.Call("head", w.status, w.headers())
	}
	w.job.Call("write", toJS(w.unsent.Bytes()))
	w.unsent.Reset()
}

func (w *response) headers() js.Value {
	if to := w.header.Get("Location"); to != "" {
		w.header.Set("Location", site.Rooted(to))
	}
	all := newArray()
	for name, values := range w.header {
		for _, value := range values {
			all.Call("push", []any{name, value})
		}
	}
	return all
}
