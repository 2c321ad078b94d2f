package cli

import (
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progressDelay spares short runs a flash of the bar.
const progressDelay = 500 * time.Millisecond

// progress is the bar of a long run. It shows on a terminal only.
type progress struct {
	screen io.Writer
	// count finds the number of puzzles, or 0 if that cannot be known. It is
	// called only once the bar shows, and in the background.
	count   func() int
	total   atomic.Int64
	done    int
	started time.Time
	bar     *progressbar.ProgressBar
	showing bool
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *progress) update() {
	if p.started.IsZero() {
		p.started = time.Now()
	}
	if time.Since(p.started) < progressDelay || !isTerminal(p.screen) {
		return
	}
	if count := p.count; count != nil {
		p.count = nil
		go func() { p.total.Store(int64(count())) }()
	}
	total := p.total.Load()
	if total <= int64(p.done) {
		total = -1 // a spinner
	}
	if p.bar == nil || total > 0 && p.bar.GetMax64() != total {
		p.clear()
		p.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(p.screen), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("puzzles"), progressbar.OptionSetSpinnerChangeInterval(0),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(true), progressbar.OptionSetWidth(30))
	}
	// A bar that cannot be drawn is no reason to stop the work.
	if p.bar.State().CurrentNum == int64(p.done) {
		_ = p.bar.RenderBlank()
	} else {
		_ = p.bar.Set(p.done)
	}
	p.showing = true
}

func (p *progress) clear() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}

// belowProgress takes the bar away before results are written over it.
type belowProgress struct {
	progress *progress
	out      io.Writer
}

func (w belowProgress) Write(text []byte) (int, error) {
	if w.progress.showing && isTerminal(w.out) {
		w.progress.clear()
	}
	return w.out.Write(text)
}
