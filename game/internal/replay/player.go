package replay

import (
	"time"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// DefaultStrategy is the one shown unless another is asked for. It backtracks
// on all but the easiest puzzles, and still ends on most.
const DefaultStrategy = solver.MRV

// Player plays one search, or races several call for call: every lane is at
// the same step, or at its own end.
type Player struct {
	Lanes []*Cursor

	speed   Speed
	playing bool
	// rushing is flat out for now, whatever the speed.
	rushing bool
	goal    int64
	// skipping is the lane whose subtree is being skipped; the others follow it.
	skipping *Cursor
	// owed is the part of a call that time has paid for and that is not yet made.
	owed float64
}

// NewPlayer returns a player that is paused at step 1, with a lane for each strategy.
func NewPlayer(p *puzzle.Puzzle, strategies ...solver.Strategy) *Player {
	player := &Player{speed: DefaultSpeed, goal: 1}
	for _, strategy := range strategies {
		player.Lanes = append(player.Lanes, NewCursor(p, strategy, DefaultRoom))
	}
	return player
}

// Step is that of the lane furthest on.
func (p *Player) Step() (step int64) {
	for _, lane := range p.Lanes {
		step = max(step, lane.Step())
	}
	return step
}

// Length is that of the longest lane, as far as it is known.
func (p *Player) Length() (steps int64, known bool) {
	known = true
	for _, lane := range p.Lanes {
		length, finished := lane.Length()
		steps, known = max(steps, length), known && finished
	}
	return steps, known
}

// Calls is the count of the longest search, of those whose length is known.
func (p *Player) Calls() (most int64) {
	for _, lane := range p.Lanes {
		calls, _ := lane.Total()
		most = max(most, calls)
	}
	return most
}

// Leader returns the first lane that is still searching, or else the longest.
func (p *Player) Leader() *Cursor {
	longest := p.Lanes[0]
	for _, lane := range p.Lanes {
		if !lane.AtEnd() {
			return lane
		}
		if lane.Step() > longest.Step() {
			longest = lane
		}
	}
	return longest
}

// AtEnd reports whether every lane has ended.
func (p *Player) AtEnd() bool { return p.Leader().AtEnd() }

// Playing reports whether the player moves on by itself.
func (p *Player) Playing() bool { return p.playing }

// Rushing reports whether a Rush is under way.
func (p *Player) Rushing() bool { return p.rushing }

// Speed returns the speed of play.
func (p *Player) Speed() Speed { return p.speed }

// SetSpeed changes the speed of play, from this step on.
func (p *Player) SetSpeed(speed Speed) {
	p.speed = min(max(speed, Slowest), FlatOut)
	if p.playing {
		p.Pause()
		p.playing = true
	}
}

// Play goes on from here or, at the end, from the start.
func (p *Player) Play() {
	if p.Pause(); p.AtEnd() {
		p.GoTo(1)
	}
	p.playing = true
}

// Pause stops play, and any move that is still under way.
func (p *Player) Pause() { p.GoTo(p.Step()) }

// Rush runs flat out to the end, until any other move stops it.
func (p *Player) Rush() {
	p.GoTo(End)
	p.playing, p.rushing = true, true
}

// GoTo pauses, and heads for a step.
func (p *Player) GoTo(step int64) {
	p.playing, p.rushing, p.skipping, p.owed = false, false, nil, 0
	p.goal = max(step, 1)
}

// Move pauses, and heads so many steps on, or back. Moves add up even if
// there has been no Tick between them.
func (p *Player) Move(steps int64) {
	from := p.goal
	if length, known := p.Length(); p.playing || p.skipping != nil || from == End {
		from = p.Step()
	} else if known {
		from = min(from, length)
	}
	p.GoTo(from + steps)
}

// Skip pauses, and heads past the leader's present subtree.
func (p *Player) Skip() {
	p.Pause()
	p.skipping = p.Leader()
	p.skipping.Skip()
}

// Up pauses, and heads for the parent of the leader's present call.
func (p *Player) Up() { p.GoTo(p.Leader().Parent()) }

// Tick plays for the time elapsed, and works on any move as far as the budget
// allows. It reports whether the lanes have arrived.
func (p *Player) Tick(elapsed time.Duration, more Budget) bool {
	if p.skipping != nil {
		if !p.skipping.Work(more) {
			return false
		}
		p.GoTo(p.skipping.Step())
	}
	if p.playing {
		p.pace(elapsed)
	}
	arrived := p.work(more)
	if arrived && p.AtEnd() {
		p.Pause()
	}
	return arrived
}

func (p *Player) pace(elapsed time.Duration) {
	if p.rushing || p.speed >= FlatOut {
		p.goal = End
		return
	}
	p.owed += float64(p.speed) * elapsed.Seconds()
	if calls := int64(p.owed); calls > 0 {
		// From the step reached, so that a slow machine runs up no debt.
		p.goal, p.owed = p.Step()+calls, p.owed-float64(calls)
	}
}

// work leads the lanes in stages where the way is unscouted, so that none runs ahead.
func (p *Player) work(more Budget) bool {
	for {
		stage := p.goal
		for _, lane := range p.Lanes {
			if length, known := lane.Length(); !known && len(p.Lanes) > 1 {
				stage = min(stage, length+4*stride)
			}
		}
		arrived := true
		for _, lane := range p.Lanes {
			lane.GoTo(stage)
			arrived = lane.Work(more) && arrived
		}
		if done := arrived && stage == p.goal; done || !more() {
			return done
		}
	}
}

// Scout shares the budget among the lanes' scouts, and reports whether every length is known.
func (p *Player) Scout(more Budget) bool {
	for {
		known := true
		for _, lane := range p.Lanes {
			known = lane.Scout(func() bool { return false }) && known
		}
		if known || !more() {
			return known
		}
	}
}
