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
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// End is a step beyond any search's last.
const End = math.MaxInt64

// Budget reports whether there is time for more work.
type Budget func() bool

// Unlimited is the Budget that never runs out.
func Unlimited() bool { return true }

// Cursor is a place in one strategy's search. Moves only set its goal: Work
// takes it there, as far as a budget allows, so that none can freeze a window.
type Cursor struct {
	Puzzle   *puzzle.Puzzle
	Strategy solver.Strategy

	*track
	// spare makes calls again for an observer.
	spare *search.Search
	// Once the cursor has arrived at a place, previous is the step before it.
	place, previous *checkpoint
	goal            int64
	// skipping is set while the goal is the first step outside the subtree at skippedDepth.
	skipping     bool
	skippedDepth int
	// call holds the lines of callPlace.
	call      *Call
	callPlace *checkpoint
}

// NewCursor returns a cursor at step 1, with room for so many checkpoints.
func NewCursor(p *puzzle.Puzzle, strategy solver.Strategy, room int) *Cursor {
	return newCursor(p, strategy, strategy.Parts(), room)
}

func newCursor(p *puzzle.Puzzle, strategy solver.Strategy, parts search.Parts, room int) *Cursor {
	t := newTrack(search.New(p, parts), room)
	return &Cursor{Puzzle: p, Strategy: strategy, track: t, spare: search.New(p, parts), place: t.latest, previous: t.latest, goal: 1}
}

// CopyAt returns a cursor of the same search, at a step that this one has been to.
func (c *Cursor) CopyAt(step int64) *Cursor {
	other := *c
	other.GoTo(step)
	other.Work(Unlimited)
	return &other
}

// KeepsCandidates reports whether the recipe ever asks for the candidates of a cell that it has not chosen.
// If not, it is shown as a program that works out a cell's legal digits only when it gets there.
func (c *Cursor) KeepsCandidates() bool {
	r := c.Strategy.Recipe()
	compares := r.Cells >= solver.FewestCandidates || r.Digits == solver.LeastConstraining
	return r.Pruning > solver.PruneLegal || r.Pruning == solver.PruneLegal && compares
}

// Step is the cursor's place, from 1.
func (c *Cursor) Step() int64 { return c.place.step }

// Solved reports whether the cursor is at the end of a search that succeeded.
func (c *Cursor) Solved() bool { return c.place.Status == search.Solved }

// AtEnd reports whether the cursor is at the last step.
func (c *Cursor) AtEnd() bool { return c.place.ended() }

// Length returns the last step or, while that is not known, the furthest one seen.
func (c *Cursor) Length() (steps int64, known bool) { return c.furthest.step, c.furthest.ended() }

// Total returns the calls of the whole search or, while that is not known, those made so far.
func (c *Cursor) Total() (calls int64, known bool) { return c.furthest.Calls, c.furthest.ended() }

// Tries counts the digits placed in each cell up to this step.
func (c *Cursor) Tries() [puzzle.MaxCells]int64 { return c.place.TriesAt }

// GoTo heads for a step, or for the nearest that the search has.
func (c *Cursor) GoTo(step int64) { c.goal, c.skipping = max(step, 1), false }

// Skip heads for the first step after the present call's subtree, or for the
// solution if that lies inside it.
func (c *Cursor) Skip() {
	call := c.Step()
	c.goal, c.skipping, c.skippedDepth = End, !c.AtEnd(), len(c.place.path())-1
	for _, saved := range slices.Backward(c.spaced) {
		if saved.step > call && slices.Contains(saved.path(), call) {
			c.place = saved
			return
		}
	}
}

// Parent returns the step of the call that made this one. The first call and
// the end of a failed search have step 1.
func (c *Cursor) Parent() int64 {
	path := c.place.path()
	return path[max(len(path)-2, 0)]
}

// Work moves toward the goal, by one stride at least, and reports arrival.
func (c *Cursor) Work(more Budget) bool {
	for first := true; !c.arrived() && (first || more()); first = false {
		if c.skipping {
			c.leave()
		} else {
			c.approach(c.reachableGoal())
		}
	}
	return c.arrived()
}

func (c *Cursor) arrived() bool {
	return c.Step() == c.reachableGoal() && (c.Step() == 1 || c.previous.step == c.Step()-1)
}

func (c *Cursor) reachableGoal() int64 {
	if c.furthest.ended() {
		return min(c.goal, c.furthest.step)
	}
	return c.goal
}

func (c *Cursor) leave() {
	c.place = c.advance(c.place, End, func(e search.Event) {
		if e.Kind == search.Backtracked && e.Board.Depth() == c.skippedDepth {
			c.skipping = false
			c.search.Pause()
		}
	})
	if !c.skipping || c.AtEnd() {
		c.GoTo(c.Step())
	}
}

func (c *Cursor) approach(goal int64) {
	from := c.before(goal)
	if from.step <= c.Step() && c.Step() < goal {
		from = c.place
	}
	c.place = from
	if from.step < goal-1 {
		c.place = c.advance(from, goal-1, nil)
	}
	if c.Step() == goal-1 && !c.AtEnd() {
		c.previous, c.place = c.place, c.advance(c.place, goal, nil)
	}
	// A checkpoint each time the distance left halves.
	left := goal - c.Step()
	if bits.Len64(uint64(left)) < bits.Len64(uint64(goal-from.step)) && left > stride/8 && !c.AtEnd() {
		c.remember(c.place)
	}
}

// Scout runs ahead, by one stride at least, to learn the search's length and
// leave checkpoints. It reports whether the length is known.
func (c *Cursor) Scout(more Budget) bool {
	for first := true; !c.furthest.ended() && (first || more()); first = false {
		c.advance(c.furthest, End, nil)
	}
	return c.furthest.ended()
}
