package replay

import (
	"time"

	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
)

const (
	// sliceOfFrame is the work that leaves a frame time to animate. Flat out, the
	// search takes longTurn, which a key still cannot be felt to wait for.
	sliceOfFrame = 6 * time.Millisecond
	longTurn     = 30 * time.Millisecond
	// scoutAllowance keeps an endless search from using a core for ever.
	scoutAllowance = 15 * time.Second

	// Up to these speeds, steps are animated; and explained.
	animatedSpeed  replay.Speed = 5
	explainedSpeed replay.Speed = 10
)

// clock paces the work and the pictures of a replay.
type clock struct {
	// step, length and known are as last shown.
	step, length int64
	known        bool
	sinceShown   time.Duration
	// blur is the calls that the last picture passed over, if too many to follow.
	blur int64
	// seeking is set while a move takes more than a frame.
	seeking bool
	// pending runs from 1 to 0 over an animation's duration.
	pending  float32
	duration time.Duration
	scouting time.Duration
	// scrubbing holds the bar's scale still under the pointer.
	scrubbing bool
}

func within(limit time.Duration) replay.Budget {
	start := time.Now()
	return func() bool { return time.Since(start) < limit }
}

// Tick implements [shell.Ticker].
func (s *Screen) Tick(elapsed time.Duration) bool {
	p := s.Player
	wasBusy := p.Playing() || s.seeking
	s.seeking = !p.Tick(elapsed, within(longTurn))
	// Flat out, only work counts, so that slow painting cannot crowd the search out.
	s.sinceShown += pick.If(s.seeking, longTurn, elapsed)
	if !s.seeking {
		s.scout(sliceOfFrame)
	}
	animating := s.pending > 0
	if animating {
		s.pending = max(s.pending-float32(elapsed)/float32(s.duration), 0)
	}
	// A paused picture stays as it is while the scout works, until the length is known.
	_, known := p.Length()
	stopped := wasBusy && !p.Playing() && !s.seeking
	if moved := p.Step() != s.step; stopped || known != s.known || moved && s.sinceShown >= s.pictureInterval() {
		s.show()
		return true
	}
	return animating
}

// Rest implements [shell.Ticker].
func (s *Screen) Rest() time.Duration {
	return pick.If(s.Player.Playing() || s.seeking || s.pending > 0 || s.mustScout(), 0, time.Second)
}

func (s *Screen) mustScout() bool {
	_, known := s.Player.Length()
	return !known && s.scouting < scoutAllowance
}

func (s *Screen) scout(limit time.Duration) {
	if s.mustScout() {
		s.Player.Scout(within(limit))
		s.scouting += limit
	}
}

func (s *Screen) tooFastToFollow() bool {
	return s.seeking || s.Player.Playing() && s.Player.Speed() > explainedSpeed
}

// pictureInterval slows the pictures as the search speeds up, so that they can be read.
func (s *Screen) pictureInterval() time.Duration {
	switch {
	case !s.tooFastToFollow():
		return 0
	case s.app.Settings.ReducedMotion:
		return time.Second / 2
	case s.seeking:
		return time.Second / 4 // the search needs the time more
	case s.Player.Speed() <= 50:
		return time.Second / 25
	}
	return time.Second / 6
}

// show takes the player's step as the one to draw, and animates the way there if it is one step on.
func (s *Screen) show() {
	p := s.Player
	moved := p.Step() - s.step
	s.step, s.sinceShown, s.blur = p.Step(), 0, 0
	if !s.scrubbing {
		s.length, s.known = p.Length()
	} else {
		_, s.known = p.Length()
	}
	if s.tooFastToFollow() {
		s.blur = max(moved, 2)
	}
	if moved == 0 {
		return
	}
	s.pending = 0
	if moved != 1 || s.step == 1 || s.app.Settings.ReducedMotion || s.scrubbing || p.Playing() && p.Speed() > animatedSpeed {
		return
	}
	undone := len(p.Leader().Event().Undone)
	s.pending, s.duration = 1, 200*time.Millisecond+time.Duration(min(undone, 5))*100*time.Millisecond
	if p.Playing() {
		s.duration = min(s.duration, time.Duration(0.6*float64(time.Second)/float64(p.Speed())))
	}
}

// act returns an action that takes effect before the next event, as far as one turn allows.
func (s *Screen) act(action func()) func() {
	return func() {
		action()
		s.seeking = !s.Player.Tick(0, within(longTurn))
		s.show()
	}
}
