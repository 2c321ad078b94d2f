package playback

import (
	"slices"
	"time"

	"futoshiki/solver"
)

// suitableCalls is the longest search that a show takes while a smarter strategy is left to ask.
// Once a slow machine has spent the intro on asking, it is hurriedCalls.
const suitableCalls, hurriedCalls = 30_000, 200

// show paces a Player by a script, in place of a speed.
type show struct {
	// untried holds the strategies that may yet be cast.
	untried []solver.Strategy
	// star is the best of those tried. Relief is the first that ends, but with no backing up to see.
	star, relief *Cursor

	// opening is the start of beats. The rest is written anew until the clock gets there, as the scout learns more.
	opening, beats []Beat
	clock          float64
	// directing is set while the place is the clock's, and not one that the player has moved to.
	directing bool
}

// StartShow has play follow a script from now on, unless a speed is chosen. Of the player's strategy and
// any others, it takes the first that backtracks and soon ends, or else the last that backtracks, or else the first.
func (p *Player) StartShow(others ...solver.Strategy) {
	p.SetByLine(false)
	p.show = &show{untried: others}
}

// EndShow leaves the player at its place, to go on at its speed.
func (p *Player) EndShow() {
	p.hold()
	p.show = nil
}

// InShow reports whether there is a script.
func (p *Player) InShow() bool { return p.show != nil }

// Paced reports whether play follows the script.
func (p *Player) Paced() bool { return p.InShow() && p.speed == OwnPace }

// Casting reports whether a show has yet to settle on its strategy.
func (p *Player) Casting() bool { return p.show != nil && p.show.beats == nil }

// cast tries strategies as far as the budget allows, and reports whether the show can begin.
// The intro is on show meanwhile, so the time counts as part of it.
func (p *Player) cast(elapsed time.Duration, more Budget) bool {
	for s := p.show; p.Casting(); {
		lane, limit := p.Lanes[0], int64(suitableCalls)
		if s.clock >= introSeconds-2 {
			limit = hurriedCalls
		}
		ended := lane.Scout(func() bool { return lane.furthest.step < limit && (limit == hurriedCalls || more()) })
		backtracks := lane.furthest.Backtracks > 0 && lane.furthest.Calls > 1
		if !ended && lane.furthest.step < limit {
			s.clock = min(s.clock+elapsed.Seconds(), introSeconds-1)
			return false
		}
		if backtracks || s.star == nil {
			s.star = lane
		} else if ended && s.relief == nil {
			s.relief = lane
		}
		if len(s.untried) > 0 && (!ended || !backtracks) {
			p.Lanes[0], s.untried = NewCursor(lane.Puzzle, s.untried[0], DefaultRoom), s.untried[1:]
			continue
		}
		p.Lanes[0], s.opening = s.star, []Beat{hold(Intro, 1, 2)}
		if !p.Racing() {
			s.opening = openingOf(s.star)
		}
		p.writeSequel()
		s.directing = p.playing && p.Paced() && p.goal == 1 && !p.Racing()
	}
	return true
}

func (p *Player) writeSequel() {
	if s := p.show; p.Racing() {
		s.beats = slices.Concat(s.opening, raceOf(p.Length()))
	} else {
		s.beats = scriptOf(s.opening, s.star, s.relief)
	}
}

// direct moves the show's clock on, and heads for the place of that time.
func (p *Player) direct(elapsed time.Duration) {
	s := p.show
	if !s.directing || s.clock <= secondsOf(s.opening) {
		p.writeSequel()
	}
	p.setClock(p.clock() + elapsed.Seconds())
}

func (p *Player) setClock(clock float64) {
	p.show.clock, p.show.directing = clock, true
	beat, into := p.show.beatAt(clock)
	p.goal, p.line = beat.stepAt(into), beat.line
	p.Lanes[0] = p.show.laneOf(beat)
}

func (s *show) laneOf(beat Beat) *Cursor {
	if beat.Relieved != nil {
		return s.relief
	}
	return s.star
}

func (s *show) beatAt(clock float64) (beat Beat, into float64) {
	for _, beat = range s.beats {
		if clock < beat.seconds {
			break
		}
		clock -= beat.seconds
	}
	return beat, clock
}

// clock returns the show's time or, after a move of the player's, the time at which the show comes there.
func (p *Player) clock() (seconds float64) {
	if p.show.directing {
		return p.show.clock
	}
	for _, beat := range p.show.beats {
		if p.goal <= beat.to && p.show.laneOf(beat) == p.Lanes[0] {
			return seconds + beat.seconds*float64(max(p.goal-beat.from, 0))/float64(beat.to-beat.from+1)
		}
		seconds += beat.seconds
	}
	return seconds
}

// Beat returns what the show is at.
func (p *Player) Beat() Beat {
	switch {
	case p.Casting():
		return hold(Intro, 1, 0)
	case p.AtEnd() && (!p.directed() || p.Racing() && p.goal > 1): // a race may end before its script
		return hold(Curtain, p.Step(), 0)
	case p.directed():
		beat, _ := p.show.beatAt(p.show.clock)
		return beat
	}
	return hold(Unscripted, p.Step(), 0)
}

func (p *Player) directed() bool { return p.show != nil && p.show.directing }

// Over reports whether play has come to the end of the search, or of the show.
func (p *Player) Over() bool { return p.Beat().Scene == Curtain }

// ShowShare returns how much of the show has passed, from 0 to 1.
func (p *Player) ShowShare() float64 {
	switch {
	case p.Casting():
		return 0
	case p.Over():
		return 1
	}
	return min(p.clock()/secondsOf(p.show.beats), 1)
}

// SeekShow pauses, and heads for a share of the show.
func (p *Player) SeekShow(share float64) {
	p.GoTo(1)
	if !p.Casting() {
		// A little further, so that rounding cannot keep the end out of reach.
		p.setClock(max(share, 0)*secondsOf(p.show.beats) + 1e-6)
	}
}
