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
	// Done is the number of puzzles finished.
	Done int
	// Count, if set, finds the number of puzzles. That may mean reading them
	// all, so it is called only once the bar shows, and in the background.
	Count func() int

	screen  io.Writer
	total   atomic.Int64
	started time.Time
	bar     *progressbar.ProgressBar
	showing bool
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
	total := p.total.Load()
	if total <= int64(p.Done) {
		total = -1 // a spinner
	}
	if p.bar == nil || total > 0 && p.bar.GetMax64() != total {
		p.clear()
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.screen), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("puzzles"), progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(true), progressbar.OptionSetWidth(30))
	}
	// A bar that cannot be drawn is no reason to stop the work.
	if p.bar.State().CurrentNum == int64(p.Done) {
		_ = p.bar.RenderBlank()
	} else {
		_ = p.bar.Set(p.Done)
	}
	p.showing = true
}

func (p *Progress) clear() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}
