package replay

import (
	"time"

	"futoshiki/game/internal/model/playback"
	"futoshiki/internal/phrase"
)

const (
	// sliceOfFrame is the work that leaves a frame time to animate. Flat out, the
	// search takes longTurn, which a key still cannot be felt to wait for.
	sliceOfFrame = 6 * time.Millisecond
	longTurn     = 30 * time.Millisecond
	// scoutAllowance keeps an endless search from using a core for ever.
	scoutAllowance = 20 * time.Second
	// barSteps is how finely the bar of a show moves while its board rests.
	barSteps = 250
)

// pacing times the work and the pictures of a replay.
type pacing struct {
	shown      picture
	sinceShown time.Duration
	// blur is the calls that the last picture passed over, if too many to follow.
	blur int64
	// seeking is set while a move takes more than a frame.
	seeking  bool
	scouting time.Duration
	// wanted is the call that was asked for, until the search's length is known.
	wanted int64
	// heldScale is the length that the bar keeps while it is under the pointer.
	heldScale int64
}

// picture is all that can change with no input.
type picture struct {
	step, length int64
	line, share  int
	scene        playback.Scene
	busy, known  bool
}

func (s *Screen) picture() picture {
	p := s.Player
	now := picture{step: p.Step(), busy: p.Playing() || s.seeking}
	now.length, now.known = p.Length()
	if now.busy { // the scout alone is worth no picture
		now.length = 0
	}
	if p.ByLine() || p.InShow() {
		now.line = p.Line(p.Lanes[0])
	}
	if p.InShow() {
		now.share, now.scene = int(barSteps*p.ShowShare()), p.Beat().Scene
	}
	return now
}

func within(limit time.Duration) playback.Budget {
	start := time.Now()
	return func() bool { return time.Since(start) < limit }
}

// Tick implements [shell.Ticker].
func (s *Screen) Tick(elapsed time.Duration) bool {
	p := s.Player
	s.seeking = !p.Tick(elapsed, within(longTurn))
	switch {
	case s.seeking:
		elapsed = longTurn // flat out, only work counts, so that slow painting cannot crowd the search out
	case p.Paced() && !s.app.Canvas.Moving():
		s.scout(longTurn) // how far a show gets depends on the scout
	default:
		s.scout(sliceOfFrame)
	}
	s.sinceShown += elapsed
	if length, known := p.Length(); known && s.wanted > length {
		s.app.Notify(phrase.Count(p.Calls(), "There is no call {number}: this search ends after {count} call.",
			"There is no call {number}: this search ends after {count} calls.", s.wanted).String())
		s.wanted = 0
	}
	now := s.picture()
	due := now != s.shown && (s.sinceShown >= s.pictureInterval() || now.busy != s.shown.busy || now.known != s.shown.known)
	if due {
		s.show()
	}
	return due
}

// Rest implements [shell.Ticker].
func (s *Screen) Rest() time.Duration {
	if s.Player.Playing() || s.seeking || s.mustScout() {
		return 0
	}
	return time.Second
}

func (s *Screen) mustScout() bool {
	_, known := s.Player.Length()
	return !known && s.scouting < scoutAllowance && !s.Player.Casting()
}

func (s *Screen) scout(limit time.Duration) {
	if s.mustScout() {
		s.Player.Scout(within(limit))
		s.scouting += limit
	}
}

func (s *Screen) tooFastToFollow() bool {
	return s.seeking || s.Player.Playing() && s.Player.Speed() > playback.FastestToRead
}

// pictureInterval slows the pictures as the search speeds up, so that they can be read.
func (s *Screen) pictureInterval() time.Duration {
	switch {
	case s.Player.Playing() && !s.tooFastToFollow():
		return 0
	case s.app.Canvas.Still:
		return time.Second / 2
	case s.seeking || !s.Player.Playing():
		return time.Second / 4 // the search, or the scout, needs the time more
	case s.Player.Speed() <= 50:
		return time.Second / 25
	}
	return time.Second / 6
}

// show takes the player's place as the one to draw.
func (s *Screen) show() {
	moved := s.Player.Step() - s.shown.step
	s.shown, s.sinceShown, s.blur = s.picture(), 0, 0
	if s.tooFastToFollow() {
		s.blur = max(moved, 2)
	}
}

// do has an action take effect before the next event, as far as one turn allows.
func (s *Screen) do(action func()) {
	s.tapped = ""
	action()
	s.seeking = !s.Player.Tick(0, within(longTurn))
	s.show()
}
