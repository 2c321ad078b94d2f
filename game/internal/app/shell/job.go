package shell

import (
	"context"
	"runtime"
	"slices"
	"time"
)

// Job is work that runs beside the frames. A nil job is one that has ended.
type Job struct {
	stop     context.CancelFunc
	finished chan func()
	ended    bool
}

// Background starts work, and later calls done between frames, unless the job
// is cancelled. Most work takes less than a frame: then done is called at
// once, and no "please wait" flashes by.
func Background[T any](s *Shell, work func(context.Context) (T, error), done func(T, error)) *Job {
	ctx, stop := context.WithCancel(context.Background())
	j := &Job{stop: stop, finished: make(chan func(), 1)}
	go func() {
		result, err := work(Yielding(ctx))
		j.finished <- func() { done(result, err) }
	}()
	select {
	case deliver := <-j.finished:
		j.Cancel()
		deliver()
	case <-time.After(s.JobWait):
		s.jobs = append(s.jobs, j)
	}
	return j
}

// Running reports whether the job has been neither delivered nor cancelled.
func (j *Job) Running() bool { return j != nil && !j.ended }

// Cancel stops the job, and its result is never delivered.
func (j *Job) Cancel() {
	if j != nil {
		j.ended = true
		j.stop()
	}
}

// Busy reports whether a job has yet to be delivered.
func (s *Shell) Busy() bool { return len(s.jobs) > 0 }

// DeliverJobs hands over the results of finished jobs, and reports whether there were any.
func (s *Shell) DeliverJobs() (delivered bool) {
	for _, j := range slices.Clone(s.jobs) {
		if j.Running() && len(j.finished) > 0 {
			j.Cancel()
			(<-j.finished)()
			delivered = true
		}
	}
	s.jobs = slices.DeleteFunc(s.jobs, func(j *Job) bool { return j.ended })
	return delivered
}

// Yielding returns a context that gives a browser's page a turn now and then. A browser has one
// thread and no preemption, but every engine polls Err as it works.
func Yielding(ctx context.Context) context.Context {
	if runtime.GOOS != "js" {
		return ctx
	}
	return &yieldingContext{ctx, time.Now()}
}

type yieldingContext struct {
	context.Context
	since time.Time
}

func (y *yieldingContext) Err() error {
	if time.Since(y.since) > 8*time.Millisecond {
		time.Sleep(time.Millisecond)
		y.since = time.Now()
	}
	return y.Context.Err()
}
