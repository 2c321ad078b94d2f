// Package replay moves through a search, forward and back, and says what
// happens at each step. It needs no display.
//
// Step n is the start of call n. A search that fails has one step more, at
// which all is undone. Nothing is recorded but checkpoints: any step is
// reached by running the real recursion from the one before it.
package replay

import (
	"math"
	"math/bits"

	"futoshiki/internal/search"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// End is a step beyond any search's last.
const End = math.MaxInt64

// stride is the most calls made without asking the budget: two milliseconds
// of the slowest strategy.
const stride = 2048

// Budget reports whether there is time for more work.
type Budget func() bool

// Unlimited is the Budget that never runs out.
func Unlimited() bool { return true }

// Cursor is a place in one strategy's search. Moves only set its goal: Work
// takes it there, as far as a budget allows, so that none can freeze a window.
type Cursor struct {
	Puzzle   *puzzle.Puzzle
	Strategy solver.Strategy

	here, scout, spare *search.Search
	marks              *checkpoints
	scouted            int64 // the furthest step that here or scout has reached
	finished           bool  // scouted is the last step
	total              int64 // the calls of the whole search, once finished

	goal int64
	// leaving is the depth of a subtree being skipped, or -1.
	leaving int
	// previous is the path at previousStep, to tell what was undone since.
	previous     []search.Placement
	previousStep int64
}

// NewCursor returns a cursor at step 1, with room for so many checkpoints.
func NewCursor(p *puzzle.Puzzle, strategy solver.Strategy, room int) *Cursor {
	start := func() *search.Search { return search.New(p, search.Strategy(strategy)) }
	c := &Cursor{Puzzle: p, Strategy: strategy, here: start(), scout: start(), spare: start(), goal: 1, leaving: -1}
	c.marks = newCheckpoints(room, c.here)
	c.record(c.here)
	return c
}

func stepOf(s *search.Search) int64 {
	if s.Status() == search.Failed {
		return s.Calls() + 1
	}
	return s.Calls()
}

// Step is the cursor's place, from 1.
func (c *Cursor) Step() int64 { return stepOf(c.here) }

// AtEnd reports whether the cursor is at the last step.
func (c *Cursor) AtEnd() bool { return c.here.Status() != search.Running }

// Length returns the last step or, while that is not known, the furthest one seen.
func (c *Cursor) Length() (steps int64, known bool) { return c.scouted, c.finished }

// Total returns the calls of the whole search, if they are known yet.
func (c *Cursor) Total() (calls int64, known bool) { return c.total, c.finished }

// Tries counts the digits placed in each cell up to this step.
func (c *Cursor) Tries() [puzzle.MaxCells]int64 { return *c.here.Tries() }

// GoTo heads for a step, or for the nearest that the search has.
func (c *Cursor) GoTo(step int64) { c.goal, c.leaving = max(step, 1), -1 }

// Skip heads for the first step after the present call's subtree, or for the
// solution if that lies inside it.
func (c *Cursor) Skip() {
	c.GoTo(End)
	if c.AtEnd() {
		return
	}
	c.leaving = c.here.Depth()
	if mark := c.marks.lastWithin(c.here.Calls(), c.leaving); mark != nil {
		c.here.Restore(mark)
	}
}

// Parent returns the step of the call that made this one. The first call and
// the end of a failed search have step 1.
func (c *Cursor) Parent() int64 { return c.here.CallAt(max(c.here.Depth()-1, 0)) }

// Arrived reports whether Work has nothing left to do.
func (c *Cursor) Arrived() bool {
	goal := c.reachableGoal()
	return c.Step() == goal && (goal == 1 || c.previousStep == goal-1)
}

func (c *Cursor) reachableGoal() int64 {
	if c.finished {
		return min(c.goal, c.scouted)
	}
	return c.goal
}

// Work moves toward the goal, by one stride at least, and reports arrival.
func (c *Cursor) Work(more Budget) bool {
	for !c.Arrived() {
		if c.leaving >= 0 {
			c.leave()
		} else {
			c.approach(c.reachableGoal())
		}
		if !more() {
			break
		}
	}
	return c.Arrived()
}

func (c *Cursor) leave() {
	c.here.RunOut(min(c.here.Calls()+stride, c.marks.due()), c.leaving)
	c.record(c.here)
	if c.AtEnd() || c.here.Depth() <= c.leaving {
		c.GoTo(c.Step())
	}
}

func (c *Cursor) approach(goal int64) {
	if mark := c.marks.before(goal); c.Step() >= goal || c.Step() < mark.Calls() {
		c.here.Restore(mark)
	}
	from := c.Step()
	if from == goal {
		return
	}
	stop := min(goal, from+stride, c.marks.due())
	c.here.RunTo(stop - 1)
	if !c.AtEnd() {
		c.previous, c.previousStep = c.here.AppendPath(c.previous[:0]), c.Step()
		c.here.RunTo(stop)
	}
	c.record(c.here)
	// A checkpoint each time the distance left halves.
	halved := bits.Len64(uint64(goal-stop)) < bits.Len64(uint64(goal-from))
	if halved && goal-stop > stride/8 && !c.AtEnd() {
		c.marks.remember(c.here)
	}
}

func (c *Cursor) record(s *search.Search) {
	c.marks.offer(s)
	c.scouted = max(c.scouted, stepOf(s))
	if s.Status() != search.Running {
		c.finished, c.total = true, s.Calls()
	}
}

// Scout runs ahead, by one stride at least, to learn the search's length and
// leave checkpoints. It reports whether the length is known.
func (c *Cursor) Scout(more Budget) bool {
	if mark := c.marks.before(End); !c.finished && c.scout.Calls() < mark.Calls() {
		c.scout.Restore(mark)
	}
	for !c.finished {
		c.scout.RunTo(min(c.scout.Calls()+stride, c.marks.due()))
		c.record(c.scout)
		if !more() {
			break
		}
	}
	return c.finished
}
