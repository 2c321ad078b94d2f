package ui

import (
	"context"
	"runtime"
	"slices"
	"time"
)

// job is work that runs beside the frames. A nil job is one that has ended.
type job struct {
	stop     context.CancelFunc
	finished chan func()
	ended    bool
}

// background starts work, and later calls done between frames, unless the job
// is cancelled. Most work takes less than a frame: then done is called at
// once, and no "please wait" flashes by.
func background[T any](a *App, work func(context.Context) (T, error), done func(T, error)) *job {
	ctx, stop := context.WithCancel(context.Background())
	j := &job{stop: stop, finished: make(chan func(), 1)}
	go func() {
		result, err := work(sharing(ctx))
		j.finished <- func() { done(result, err) }
	}()
	select {
	case deliver := <-j.finished:
		j.cancel()
		deliver()
	case <-time.After(a.patience):
		a.jobs = append(a.jobs, j)
	}
	return j
}

func (j *job) running() bool { return j != nil && !j.ended }

func (j *job) cancel() {
	if j != nil {
		j.ended = true
		j.stop()
	}
}

// deliverJobs reports whether any job ended.
func (a *App) deliverJobs() (delivered bool) {
	for _, j := range slices.Clone(a.jobs) {
		if j.running() && len(j.finished) > 0 {
			j.cancel()
			(<-j.finished)()
			delivered = true
		}
	}
	a.jobs = slices.DeleteFunc(a.jobs, func(j *job) bool { return j.ended })
	return delivered
}

// sharing returns a context that lets the page breathe. A browser has one
// thread and no preemption, but every engine polls Err as it works.
func sharing(ctx context.Context) context.Context {
	if runtime.GOOS != "js" {
		return ctx
	}
	return &yielding{ctx, time.Now()}
}

type yielding struct {
	context.Context
	since time.Time
}

func (y *yielding) Err() error {
	if time.Since(y.since) > 8*time.Millisecond {
		time.Sleep(time.Millisecond)
		y.since = time.Now()
	}
	return y.Context.Err()
}
