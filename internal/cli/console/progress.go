package console

import (
	"io"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
)

// progressDelay spares short runs a flash of the bar.
const progressDelay = 500 * time.Millisecond

// Progress is the bar of a long run. It shows on a terminal only.
type Progress struct {
	// Noun says what is counted, and Done how many are finished.
	Noun string
	Done int
	// Count, if set, finds how many there are. That may mean reading them
	// all, so it is called only once the bar shows, and in the background.
	Count func() int
	// Cells, if any are counted, stand in for the puzzles until the first is finished.
	Cells Cells

	steps   *Steps
	screen  io.Writer
	total   atomic.Int64
	started time.Time
	bar     *progressbar.ProgressBar
	showing bool
}

// Cells counts the cells that walks have to fill, and have filled. Any goroutine may add to it.
type Cells struct{ Empty, Filled atomic.Int64 }

// Steps counts the pages or frames of a file. Any goroutine may report to it.
type Steps struct {
	noun        string
	done, total atomic.Int64
}

// Report says that so many are done. A total of 0 is not known yet.
func (s *Steps) Report(done, total int) {
	s.done.Store(int64(done))
	s.total.Store(int64(total))
}

// CountSteps makes the bar show those from now on, while [Output.Fill] runs.
func (p *Progress) CountSteps(noun string) *Steps {
	p.steps, p.Count = &Steps{noun: noun}, nil
	return p.steps
}

// counted returns what the bar should show. A total of -1 makes it a spinner.
func (p *Progress) counted() (noun string, done, total int64) {
	noun, done, total = p.Noun, int64(p.Done), p.total.Load()
	if p.steps != nil {
		noun, done, total = p.steps.noun, p.steps.done.Load(), p.steps.total.Load()
	} else if empty := p.Cells.Empty.Load(); p.Done == 0 && empty > 0 {
		noun, done, total = "cells", p.Cells.Filled.Load(), empty
	}
	if total <= done {
		total = -1
	}
	return noun, done, total
}

func (p *Progress) update() {
	if p.started.IsZero() {
		p.started = time.Now()
	}
	if time.Since(p.started) < progressDelay || !IsTerminal(p.screen) {
		return
	}
	if count := p.Count; count != nil {
		p.Count = nil
		go func() { p.total.Store(int64(count())) }()
	}
	noun, done, total := p.counted()
	if p.bar == nil || p.bar.State().Description != noun || total > 0 && p.bar.GetMax64() != total {
		p.clear()
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.screen), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription(noun), progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(true), progressbar.OptionSetWidth(30))
	}
	// A bar that cannot be drawn is no reason to stop the work.
	if p.bar.State().CurrentNum == done {
		_ = p.bar.RenderBlank()
	} else {
		_ = p.bar.Set64(done)
	}
	p.showing = true
}

// showUntil keeps any steps on show until a result comes.
func (p *Progress) showUntil(result <-chan error) error {
	tick := time.NewTicker(refresh)
	defer tick.Stop()
	for {
		select {
		case err := <-result:
			return err
		case <-tick.C:
			if p.steps != nil {
				p.update()
			}
		}
	}
}

func (p *Progress) clear() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}
