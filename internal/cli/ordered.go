package cli

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A puzzle can take a few microseconds, less than handing it to another
// goroutine does. So workers take as many as they can finish in about
// batchTime, but never wait to fill a batch.
const (
	batchTime     = 2 * time.Millisecond
	largestBatch  = 128
	batchesPerJob = 16 // how far the workers may run ahead of the oldest result
	// promptness is the longest that a finished result waits to be written.
	promptness = 40 * time.Millisecond
)

type batch[In, Out any] struct {
	inputs   []In
	outputs  []Out
	finished atomic.Int32 // how many outputs are ready
	done     chan struct{}
}

// pool turns inputs into outputs on several goroutines.
type pool[In, Out any] struct {
	ctx     context.Context
	work    func(context.Context, In) Out
	inputs  chan In
	batches chan *batch[In, Out] // in input order
	taking  sync.Mutex
	drained bool
}

// inOrder runs work on the inputs, jobs at a time, and gives the outputs to emit
// in input order, on the caller's goroutine. Its memory does not grow with the
// input. When interrupted, it emits the outputs up to the one that was under way.
func inOrder[In, Out any](c *console, jobs int, inputs iter.Seq[In], work func(context.Context, In) Out, emit func(Out) error) error {
	if cores := runtime.GOMAXPROCS(0); jobs == 0 {
		jobs = cores
	} else if jobs < cores {
		// Reading, writing and the collector then stay within those cores too.
		runtime.GOMAXPROCS(jobs)
		defer runtime.GOMAXPROCS(cores)
	}
	ctx, cancel := context.WithCancel(c.ctx)
	defer cancel()
	p := &pool[In, Out]{ctx: ctx, work: work,
		inputs: make(chan In, 4*largestBatch), batches: make(chan *batch[In, Out], jobs*batchesPerJob)}
	go p.feed(inputs)
	for range jobs {
		go p.serve()
	}
	return p.collect(c, emit)
}

func (p *pool[In, Out]) feed(inputs iter.Seq[In]) {
	defer close(p.inputs)
	for input := range inputs {
		select {
		case p.inputs <- input:
			continue // far cheaper than a select that may block
		default:
		}
		select {
		case p.inputs <- input:
		case <-p.ctx.Done():
			return
		}
	}
}

func (p *pool[In, Out]) serve() {
	for size := 1; ; {
		b := p.take(size)
		if b == nil {
			return
		}
		start := time.Now()
		for i := 0; i < len(b.inputs) && p.ctx.Err() == nil; i++ {
			b.outputs[i] = p.work(p.ctx, b.inputs[i])
			b.finished.Add(1)
		}
		close(b.done)
		each := time.Since(start)/time.Duration(len(b.inputs)) + 1
		size = int(max(1, min(batchTime/each, time.Duration(min(2*size, largestBatch)))))
	}
}

// take waits for one input, adds those that are ready, and gives the batch its
// place in the order. It returns nil at the end.
func (p *pool[In, Out]) take(size int) *batch[In, Out] {
	p.taking.Lock()
	defer p.taking.Unlock()
	if p.drained {
		return nil
	}
	b := &batch[In, Out]{inputs: make([]In, 0, size), done: make(chan struct{})}
	select {
	case input, open := <-p.inputs:
		if open {
			b.inputs = append(b.inputs, input)
		}
	case <-p.ctx.Done():
	}
	for len(b.inputs) > 0 && len(b.inputs) < size && len(p.inputs) > 0 {
		b.inputs = append(b.inputs, <-p.inputs)
	}
	if b.outputs = make([]Out, len(b.inputs)); len(b.inputs) > 0 && p.ctx.Err() == nil {
		select {
		case p.batches <- b:
			return b
		case <-p.ctx.Done():
		}
	}
	p.drained = true
	close(p.batches)
	return nil
}

func (p *pool[In, Out]) collect(c *console, emit func(Out) error) error {
	tick := time.NewTicker(promptness)
	defer tick.Stop()
	for {
		select {
		case b, open := <-p.batches:
			if !open {
				return c.ctx.Err()
			}
			if err := b.deliver(c, emit, tick.C); err != nil {
				return err
			}
		case <-tick.C:
			c.progress.clear() // it is the input that is slow
			if err := c.out.Flush(); err != nil {
				return err
			}
		}
	}
}

// deliver emits the batch's outputs, and does not hold the early ones back
// behind a slow one.
func (b *batch[In, Out]) deliver(c *console, emit func(Out) error, tick <-chan time.Time) error {
	for sent := 0; ; {
		done := false
		select {
		case <-b.done:
			done = true
		case <-tick:
		}
		for ; sent < int(b.finished.Load()); sent++ {
			if err := emit(b.outputs[sent]); err != nil {
				return err
			}
		}
		if done && sent < len(b.inputs) {
			return c.ctx.Err()
		}
		if done {
			return nil
		}
		if err := c.out.Flush(); err != nil {
			return err
		}
		c.progress.update()
	}
}
