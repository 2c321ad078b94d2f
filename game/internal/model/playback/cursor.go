// Package playback moves through a search, forward and back, by calls or by lines
// of its code. It gives facts, and leaves words and pictures to searchview.
//
// Step n is call n, up to the start of the next. A search that fails has one
// step more, at which all is undone. Nothing is recorded but checkpoints: any
// step is reached by running the real recursion from the one before it.
package playback

import (
	"math"
	"math/bits"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// End is a step beyond any search's last.
const End = math.MaxInt64

// stride is the most calls made without asking the budget: a few milliseconds
// of the slowest recipe.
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

	// here is at the cursor's step, scout runs ahead, and spare makes calls again for an observer.
	here, scout, spare *search.Search
	checkpoints        *checkpoints
	scouted            int64             // the furthest step that here or scout has reached
	finished           bool              // scouted is the last step
	furthest           search.Checkpoint // the place of scouted

	goal int64
	// leaving is the depth of a subtree being skipped, or -1.
	leaving int
	// place is where here is, and previous where it was one step before its last stop.
	place, previous search.Checkpoint
	// call holds the lines of callStep.
	call     *Call
	callStep int64
}

// NewCursor returns a cursor at step 1, with room for so many checkpoints.
func NewCursor(p *puzzle.Puzzle, strategy solver.Strategy, room int) *Cursor {
	return newCursor(p, strategy, strategy.Parts(), room)
}

func newCursor(p *puzzle.Puzzle, strategy solver.Strategy, parts search.Parts, room int) *Cursor {
	start := func() *search.Search { return search.New(p, parts) }
	c := &Cursor{Puzzle: p, Strategy: strategy, here: start(), scout: start(), spare: start(), goal: 1, leaving: -1}
	c.here.Save(&c.previous)
	runTo(c.here, 1, nil)
	c.checkpoints = newCheckpoints(room, c.here)
	c.record(c.here)
	return c
}

// CopyAt returns a cursor of the same search, at a step that this one has been to.
func (c *Cursor) CopyAt(step int64) *Cursor {
	other := NewCursor(c.Puzzle, c.Strategy, 2)
	other.checkpoints = c.checkpoints
	other.GoTo(step)
	other.Work(Unlimited)
	return other
}

// runTo goes on to a step. If that is the call on the full board, it makes it, to end the search.
func runTo(s *search.Search, step int64, observer search.Observer) {
	if s.RunTo(step-1, observer) == search.Paused && s.Board().Solved() {
		s.Run(observer)
	}
}

// KeepsCandidates reports whether the recipe ever asks for the candidates of a cell that it has not chosen.
// If not, it is shown as a program that works out a cell's legal digits only when it gets there.
func (c *Cursor) KeepsCandidates() bool {
	r := c.Strategy.Recipe()
	compares := r.Cells >= solver.FewestCandidates || r.Digits == solver.LeastConstraining
	return r.Pruning > solver.PruneLegal || r.Pruning == solver.PruneLegal && compares
}

// Step is the cursor's place, from 1.
func (c *Cursor) Step() int64 { return stepOf(c.here) }

// Solved reports whether the cursor is at the end of a search that succeeded.
func (c *Cursor) Solved() bool { return c.here.Status() == search.Solved }

// AtEnd reports whether the cursor is at the last step.
func (c *Cursor) AtEnd() bool { return c.here.Status() != search.Paused }

func (c *Cursor) checkpoint() *search.Checkpoint {
	c.here.Save(&c.place)
	return &c.place
}

// Length returns the last step or, while that is not known, the furthest one seen.
func (c *Cursor) Length() (steps int64, known bool) { return c.scouted, c.finished }

// Total returns the calls of the whole search or, while that is not known, those made so far.
func (c *Cursor) Total() (calls int64, known bool) { return c.furthest.Calls, c.finished }

// Tries counts the digits placed in each cell up to this step.
func (c *Cursor) Tries() [puzzle.MaxCells]int64 { return c.checkpoint().TriesAt }

// GoTo heads for a step, or for the nearest that the search has.
func (c *Cursor) GoTo(step int64) { c.goal, c.leaving = max(step, 1), -1 }

// Skip heads for the first step after the present call's subtree, or for the
// solution if that lies inside it.
func (c *Cursor) Skip() {
	c.GoTo(End)
	if c.AtEnd() {
		return
	}
	c.leaving = c.here.Board().Depth()
	if saved := c.checkpoints.lastWithin(c.Step()); saved != nil {
		c.here.Restore(saved, nil)
	}
}

// Parent returns the step of the call that made this one. The first call and
// the end of a failed search have step 1.
func (c *Cursor) Parent() int64 {
	if path := pathOf(c.checkpoint()); len(path) > 1 {
		return path[len(path)-2].Call
	}
	return 1
}

// Arrived reports whether Work has nothing left to do.
func (c *Cursor) Arrived() bool {
	goal := c.reachableGoal()
	return c.Step() == goal && (goal == 1 || checkpointStep(&c.previous) == goal-1)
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
	left := false
	runTo(c.here, min(c.Step()+stride, c.checkpoints.due()), func(e search.Event) {
		if e.Kind == search.Backtracked && e.Board.Depth() == c.leaving {
			left = true
			c.here.Pause()
		}
	})
	c.record(c.here)
	if left || c.AtEnd() {
		c.GoTo(c.Step())
	}
}

func (c *Cursor) approach(goal int64) {
	if saved := c.checkpoints.before(goal); c.Step() >= goal || c.Step() < checkpointStep(saved) {
		c.here.Restore(saved, nil)
	}
	from := c.Step()
	if from == goal {
		return
	}
	stop := min(goal, from+stride, c.checkpoints.due())
	if stop == goal {
		runTo(c.here, goal-1, nil)
		if !c.AtEnd() {
			c.here.Save(&c.previous)
		}
	}
	runTo(c.here, stop, nil)
	c.record(c.here)
	// A checkpoint each time the distance left halves.
	halved := bits.Len64(uint64(goal-stop)) < bits.Len64(uint64(goal-from))
	if halved && goal-stop > stride/8 && !c.AtEnd() {
		c.checkpoints.remember(c.here)
	}
}

func (c *Cursor) record(s *search.Search) {
	c.checkpoints.offer(s)
	if stepOf(s) >= c.scouted {
		c.scouted, c.finished = stepOf(s), s.Status() != search.Paused
		s.Save(&c.furthest)
	}
}

// Scout runs ahead, by one stride at least, to learn the search's length and
// leave checkpoints. It reports whether the length is known.
func (c *Cursor) Scout(more Budget) bool {
	if saved := c.checkpoints.before(End); !c.finished && stepOf(c.scout) < checkpointStep(saved) {
		c.scout.Restore(saved, nil)
	}
	for !c.finished {
		runTo(c.scout, min(stepOf(c.scout)+stride, c.checkpoints.due()), nil)
		c.record(c.scout)
		if !more() {
			break
		}
	}
	return c.finished
}
