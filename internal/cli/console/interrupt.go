package console

import (
	"context"
	"io"
	"os"
	"time"
)

// grace is how long an interrupted run waits for something that may be stuck.
const grace = 300 * time.Millisecond

// Await returns what wait returns, unless the run is interrupted and wait does
// not soon end. It is for what no context can stop, such as reading from a
// pipe. Since wait may be left behind, it must not use the console.
func Await[T any](ctx context.Context, wait func() (T, error)) (T, error) {
	var result, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = wait()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return result, err
	case <-time.After(grace):
		return nothing, ctx.Err()
	}
}

// interruptible wraps a stream on which a write can block, such as a pipe that nobody reads.
func interruptible(ctx context.Context, stream io.Writer) io.Writer {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return stream
		}
	}
	return &interruptibleWriter{ctx: ctx, stream: stream}
}

type interruptibleWriter struct {
	ctx    context.Context
	stream io.Writer
	failed error // it lasts, as a write that was left behind may still be under way
}

func (w *interruptibleWriter) Write(text []byte) (n int, _ error) {
	if w.failed == nil {
		n, w.failed = Await(w.ctx, func() (int, error) { return w.stream.Write(text) })
	}
	return n, w.failed
}
