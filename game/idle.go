package game

import (
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// sleepAfter is how long after the last input the loop keeps its full rate.
const sleepAfter = time.Second

// idleSleep stops the loop of an idle game until there is input, or the clock must
// move. The engine presents each repaint four times, which under software
// OpenGL makes a ticking clock cost a tenth of a core; only its deprecated
// on-demand mode avoids that. Software OpenGL is common on Linux alone.
type idleSleep struct {
	busyAt time.Time
	alarm  *time.Timer
}

// update is told whether there was input, and how long the screens can rest.
//
//nolint:staticcheck // see idleSleep
func (s *idleSleep) update(input bool, rest time.Duration) {
	if runtime.GOOS != "linux" {
		return
	}
	if input || rest == 0 {
		s.busyAt = time.Now()
	}
	s.stop()
	if time.Since(s.busyAt) < sleepAfter {
		ebiten.SetFPSMode(ebiten.FPSModeVsyncOn)
		return
	}
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum)
	s.alarm = time.AfterFunc(rest, wake)
}

// wake runs a tick at once. It may be called from any goroutine.
func wake() { ebiten.ScheduleFrame() } //nolint:staticcheck // see idleSleep

func (s *idleSleep) stop() {
	if s.alarm != nil {
		s.alarm.Stop()
	}
}
