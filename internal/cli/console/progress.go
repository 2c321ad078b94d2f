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

	parts   Parts
	screen  io.Writer
	total   atomic.Int64
	started time.Time
	bar     *progressbar.ProgressBar
	showing bool
}

// Parts counts the cells of a walk, or the pages or frames of a file. Any goroutine may add to it.
type Parts struct {
	noun        string
	Done, Total atomic.Int64
}

// Report says that so many are done. A total of 0 is not known yet.
func (p *Parts) Report(done, total int) {
	p.Done.Store(int64(done))
	p.Total.Store(int64(total))
}

// CountParts makes the bar show those, until the next puzzle is finished.
func (p *Progress) CountParts(noun string) *Parts {
	p.Done, p.parts.noun = 0, noun
	return &p.parts
}

// counted returns what the bar should show. A total of -1 makes it a spinner.
func (p *Progress) counted() (noun string, done, total int64) {
	noun, done, total = p.Noun, int64(p.Done), p.total.Load()
	if p.Done == 0 && p.parts.noun != "" {
		noun, done, total = p.parts.noun, p.parts.Done.Load(), p.parts.Total.Load()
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
		p.Clear()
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

// Clear takes the bar off the screen.
func (p *Progress) Clear() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}
