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
	// barInterval is how often a paused picture follows the length that the scout has found.
	barInterval  = time.Second / 4
	showInterval = time.Second / 10
)

// pacing times the work and the pictures of a replay.
type pacing struct {
	// shown, length and known are as in the last picture.
	shown      moment
	length     int64
	known      bool
	sinceShown time.Duration
	// blur is the calls that the last picture passed over, if too many to follow.
	blur int64
	// seeking is set while a move takes more than a frame.
	seeking  bool
	scouting time.Duration
	// wanted is the call that was asked for, until the search's length is known.
	wanted int64
	// scrubbing holds the bar's scale still under the pointer.
	scrubbing bool
}

func within(limit time.Duration) playback.Budget {
	start := time.Now()
	return func() bool { return time.Since(start) < limit }
}

// Tick implements [shell.Ticker].
func (s *Screen) Tick(elapsed time.Duration) bool {
	p := s.Player
	wasBusy := p.Playing() || s.seeking
	s.work(elapsed)
	if s.seeking {
		// Flat out, only work counts, so that slow painting cannot crowd the search out.
		s.sinceShown += longTurn
	} else {
		s.sinceShown += elapsed
		s.scout(s.scoutSlice())
	}
	length, known := p.Length()
	if known && s.wanted > length {
		s.app.Notify(phrase.Count(p.Calls(), "There is no call {number}: this search ends after {count} call.",
			"There is no call {number}: this search ends after {count} calls.", s.wanted).String())
	}
	if known {
		s.wanted = 0
	}
	stopped := wasBusy && !p.Playing() && !s.seeking
	moved := s.sinceShown >= s.pictureInterval() && s.moment() != s.shown
	grew := s.sinceShown >= barInterval && length != s.length && !s.scrubbing && !wasBusy
	// The words and the bar of a show move on while its board rests.
	ran := p.Paced() && p.Playing() && s.sinceShown >= max(s.pictureInterval(), showInterval)
	if stopped || moved || grew || ran || known != s.known {
		s.show()
		return true
	}
	return false
}

func (s *Screen) work(elapsed time.Duration) { s.seeking = !s.Player.Tick(elapsed, within(longTurn)) }

func (s *Screen) moment() moment {
	if p := s.Player; p.ByLine() || p.InShow() {
		return moment{p.Step(), p.Line(p.Lanes[0])}
	}
	return moment{step: s.Player.Step()}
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

// scoutSlice is longer while a show's picture rests, since how far the show gets depends on the scout.
func (s *Screen) scoutSlice() time.Duration {
	if s.Player.Paced() && !s.app.Canvas.Moving() {
		return longTurn
	}
	return sliceOfFrame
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
	case !s.tooFastToFollow():
		return 0
	case s.app.Canvas.Still:
		return time.Second / 2
	case s.seeking:
		return time.Second / 4 // the search needs the time more
	case s.Player.Speed() <= 50:
		return time.Second / 25
	}
	return time.Second / 6
}

// show takes the player's place as the one to draw.
func (s *Screen) show() {
	moved := s.Player.Step() - s.shown.step
	s.shown, s.sinceShown, s.blur = s.moment(), 0, 0
	length, known := s.Player.Length()
	s.known = known
	if !s.scrubbing {
		s.length = length
	}
	if s.tooFastToFollow() {
		s.blur = max(moved, 2)
	}
}

// act returns an action that takes effect before the next event, as far as one turn allows.
func (s *Screen) act(action func()) func() {
	return func() {
		s.tapped = ""
		action()
		s.work(0)
		s.show()
	}
}
