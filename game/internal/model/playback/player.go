package playback

import (
	"cmp"
	"math"
	"slices"
	"time"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// DefaultStrategy is the one shown unless another is asked for. It backtracks
// on all but the easiest puzzles, and still ends on most.
var DefaultStrategy = solver.MRV

// A lineOf picks the index of a line, once the lines of its call are known.
type lineOf func(*Call) int

var mainLine lineOf = (*Call).Main

func lineAt(index int) lineOf { return func(c *Call) int { return min(index, len(c.Lines)-1) } }

// Player plays one search, or races several call for call: every lane is at
// the same step, or at its own end.
type Player struct {
	Lanes []*Cursor

	// speed is the one that the player has chosen.
	speed   Speed
	playing bool
	// rushing is flat out for now, whatever the speed.
	rushing bool
	goal    int64
	// byLine is set while moving line by line, which a race cannot. Then line is
	// the one within the goal, and linesOwed is a move from it still to be made.
	byLine    bool
	line      lineOf
	linesOwed int
	// skipping is the lane whose subtree is being skipped; the others follow it.
	skipping *Cursor
	// owed is the part of a call that time has paid for and that is not yet made.
	owed float64
	// halted keeps a lane that lags far behind from catching up, until the next move.
	halted bool

	// show is nil in the lab. Its script sets the pace unless the player has set a speed.
	show *show
}

// NewPlayer returns a player that is paused at step 1, with a lane for each strategy.
func NewPlayer(p *puzzle.Puzzle, strategies ...solver.Strategy) *Player {
	player := &Player{goal: 1, line: mainLine}
	for _, strategy := range strategies {
		player.Lanes = append(player.Lanes, NewCursor(p, strategy, DefaultRoom))
	}
	return player
}

// Race sets a rival beside the first lane, in place of any other. It keeps the place.
func (p *Player) Race(rival solver.Strategy) {
	p.SetByLine(false)
	p.hold()
	p.Lanes = append(p.Lanes[:1:1], NewCursor(p.Lanes[0].Puzzle, rival, DefaultRoom))
}

// EndRace drops the rival, and keeps the place.
func (p *Player) EndRace() {
	p.hold()
	p.Lanes = slices.Clip(p.Lanes[:1])
}

// Racing reports whether there is a rival.
func (p *Player) Racing() bool { return len(p.Lanes) > 1 }

// ByLine reports whether a step is a line of the code, and not a whole call.
func (p *Player) ByLine() bool { return p.byLine && (!p.playing || p.Speed() <= FastestToRead) }

// SetByLine changes the size of a step, unless there is a race.
func (p *Player) SetByLine(byLine bool) {
	p.byLine = byLine && !p.Racing()
	if !p.byLine {
		p.line, p.linesOwed = mainLine, 0
	}
}

// Line returns the index of the line on show, within a lane's present call.
func (p *Player) Line(lane *Cursor) int {
	if !p.ByLine() && (!p.directed() || lane.Step() != p.goal) {
		return lane.Call().Main()
	}
	return p.line(lane.Call())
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

// Speed returns the speed of play, which is flat out during a Rush.
func (p *Player) Speed() Speed {
	if p.rushing {
		return FlatOut
	}
	if p.Paced() {
		return p.Beat().speed()
	}
	return cmp.Or(p.speed, DefaultSpeed)
}

// ChosenSpeed returns what SetSpeed was given last.
func (p *Player) ChosenSpeed() Speed { return p.speed }

// SetSpeed changes the speed of play, from this step on.
func (p *Player) SetSpeed(speed Speed) {
	if speed != OwnPace {
		speed = min(max(speed, Slowest), FlatOut)
	}
	if speed != p.Speed() || p.Paced() {
		p.speed, p.rushing = speed, false
		p.hold()
	}
}

// hold makes the step reached the goal, and leaves play as it is.
func (p *Player) hold() {
	p.halted = false
	if p.directed() {
		p.show.directing, p.line = false, mainLine
	}
	if p.playing || p.skipping != nil {
		p.goal, p.skipping, p.owed, p.linesOwed = p.Step(), nil, 0, 0
	}
}

// Play goes on from here or, at the end, from the start.
func (p *Player) Play() {
	p.Pause()
	if p.Over() {
		p.GoTo(1)
		if p.InShow() {
			p.Lanes[0] = p.show.star
		}
	}
	p.playing, p.halted = true, false
}

// Pause stops play, and any move that is still under way.
func (p *Player) Pause() {
	if p.directed() && (!p.Racing() || p.Step() == p.goal) {
		p.playing = false
		return
	}
	line := p.line
	if p.goal != p.Step() && !p.AtEnd() {
		line = mainLine
	}
	p.goToLine(p.Step(), line)
	p.halted = slices.ContainsFunc(p.Lanes, func(lane *Cursor) bool { return !lane.AtEnd() && p.goal-lane.Step() > 8*stride })
}

// Rush runs flat out to the end, until any other move stops it.
func (p *Player) Rush() {
	p.GoTo(End)
	p.playing, p.rushing = true, true
}

// Tick plays for the time elapsed, and works on any move as far as the budget
// allows. It reports whether the lanes have arrived.
func (p *Player) Tick(elapsed time.Duration, more Budget) bool {
	if !p.cast(elapsed, more) || p.halted {
		return p.halted
	}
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
	for arrived && p.linesOwed != 0 {
		p.walk()
		arrived = p.work(more)
	}
	if p.Racing() && p.directed() && p.Over() { // a lane may be too slow for the script, or end before it
		p.goal, p.playing = p.Step(), false
	}
	if arrived && p.Over() {
		p.Pause()
	}
	return arrived
}

// walk moves by the lines owed, as far as the next call or the one before.
func (p *Player) walk() {
	lane := p.Lanes[0]
	to, count := p.Line(lane)+p.linesOwed, len(lane.Call().Lines)
	switch {
	case to < 0 && lane.Step() > 1:
		p.goal, p.line, p.linesOwed = lane.Step()-1, lineAt(math.MaxInt), to+1
	case to >= count && !lane.AtEnd():
		p.goal, p.line, p.linesOwed = lane.Step()+1, lineAt(0), to-count
	default:
		p.line, p.linesOwed = lineAt(max(to, 0)), 0
	}
}

func (p *Player) pace(elapsed time.Duration) {
	if p.Paced() && !p.rushing {
		p.direct(elapsed)
		return
	}
	if p.directed() { // the bar was moved
		p.hold()
	}
	if p.Speed() >= FlatOut {
		p.goal = End
		return
	}
	p.owed += float64(p.Speed()) * elapsed.Seconds()
	steps := int64(p.owed)
	p.owed -= float64(steps)
	switch {
	case steps == 0:
	case p.ByLine():
		p.linesOwed += int(steps)
	default:
		// From the step reached, so that a slow machine runs up no debt.
		p.goal, p.line = p.Step()+steps, mainLine
	}
}

// work leads the lanes in stages where the way is unscouted, so that none runs ahead.
func (p *Player) work(more Budget) bool {
	for {
		stage := p.goal
		for _, lane := range p.Lanes {
			if length, known := lane.Length(); !known && p.Racing() {
				stage = min(stage, length+4*stride)
			}
		}
		arrived := true
		for _, lane := range p.Lanes {
			lane.GoTo(max(stage, min(lane.Step(), p.goal)))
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
