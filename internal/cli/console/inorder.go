package console

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"time"

	"github.com/sourcegraph/conc/stream"
)

const (
	largestBatch = 128
	// batchesPerJob is how far the workers may run ahead of a slow input.
	batchesPerJob = 16
	// refresh is how often the results so far, and the progress bar, are shown.
	refresh = 40 * time.Millisecond
)

// InOrder runs work on the inputs, jobs at a time or one for each core, and
// gives the outputs to emit in input order, on the caller's goroutine. Its
// memory does not grow with the input. When the run is interrupted, it still
// emits the outputs of the work that was under way.
func InOrder[In, Out any](c *Console, jobs int, inputs iter.Seq[In], work func(context.Context, In) Out, emit func(Out) error) error {
	cores := runtime.GOMAXPROCS(0)
	jobs = cmp.Or(jobs, cores)
	if jobs < cores {
		// Reading, writing and the collector then stay within those cores too.
		runtime.GOMAXPROCS(jobs)
		defer runtime.GOMAXPROCS(cores)
	}
	ctx, cancel := context.WithCancel(c.Context)
	busy, finished := make(chan struct{}, jobs), make(chan []Out, jobs)
	go runBatches(ctx, inputs, work, busy, finished)
	defer func() {
		cancel()
		for range finished { // so that the workers can end
		}
	}()
	tick := time.NewTicker(refresh)
	defer tick.Stop()
	for {
		select {
		case batch, open := <-finished:
			if !open {
				return c.Context.Err()
			}
			for _, output := range batch {
				if err := emit(output); err != nil {
					return err
				}
			}
		case <-tick.C:
			if err := c.results.Flush(); err != nil {
				return err
			}
			if len(busy) == 0 && IsTerminal(c.streams.In) {
				c.Progress.Clear() // someone may be typing the next input
			} else {
				c.Progress.update()
			}
		}
	}
}

// Numbers yields the inputs from first up to, but not including, end.
func Numbers(first, end int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := first; i < end; i++ {
			if !yield(i) {
				return
			}
		}
	}
}

// runBatches turns inputs into batches of outputs, in the same order. Each batch holds a token in busy while it is worked on.
func runBatches[In, Out any](ctx context.Context, inputs iter.Seq[In], work func(context.Context, In) Out, busy chan struct{}, finished chan<- []Out) {
	defer close(finished)
	ordered := stream.New().WithMaxGoroutines(cap(busy) * batchesPerJob)
	defer ordered.Wait()
	skipped := false // once an input has no output, later outputs would be out of place
	for batch := range batches(ctx, inputs) {
		busy <- struct{}{}
		ordered.Go(func() stream.Callback {
			outputs := make([]Out, 0, len(batch))
			for i := 0; i < len(batch) && ctx.Err() == nil; i++ {
				outputs = append(outputs, work(ctx, batch[i]))
			}
			<-busy
			return func() {
				if !skipped {
					finished <- outputs
					skipped = len(outputs) < len(batch)
				}
			}
		})
	}
}

// batches groups the inputs, because a small puzzle takes less time than handing
// it to a worker does. A batch is about a millisecond's work at the pace so far,
// and never waits for more input. The batches end with ctx, even while a read blocks.
func batches[T any](ctx context.Context, inputs iter.Seq[T]) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		ready := make(chan T, 4*largestBatch)
		go readAhead(ctx, inputs, ready)
		start, taken := time.Now(), int64(0)
		for ctx.Err() == nil {
			select {
			case <-ctx.Done():
			case first, open := <-ready:
				if !open {
					return
				}
				perMillisecond := taken / (time.Since(start) + refresh).Milliseconds()
				batch := append(make([]T, 0, min(1+perMillisecond, largestBatch)), first)
				for len(batch) < cap(batch) && len(ready) > 0 {
					batch = append(batch, <-ready)
				}
				taken += int64(len(batch))
				if !yield(batch) {
					return
				}
			}
		}
	}
}

func readAhead[T any](ctx context.Context, inputs iter.Seq[T], ready chan<- T) {
	defer close(ready)
	for input := range inputs {
		select {
		case ready <- input:
		case <-ctx.Done():
			return
		}
	}
}
