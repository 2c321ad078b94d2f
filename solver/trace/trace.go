// Package trace lists a search as its placements, and judges the log of someone else's
// solver: whether it is sound, which bugs would print it, and which recipe it follows.
package trace

import (
	"fmt"
	"iter"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Placement is a digit in a cell.
type Placement struct {
	Cell  puzzle.Cell
	Digit int
}

// String writes the placement as "B3=5", and the zero value as "".
func (p Placement) String() string {
	if p.Digit == 0 {
		return ""
	}
	return fmt.Sprintf("%v=%d", p.Cell, p.Digit)
}

// Step is a placement that a search makes.
type Step struct {
	Placement
	// Depth counts the digits that the search has placed, this one included.
	Depth int
	// Refused is set if look-ahead denies the digit a call.
	Refused bool
	// Forced is set if the cell has no other candidate.
	Forced bool
	// Call is the number of the call that the digit begins or, if it is
	// refused, of the latest call.
	Call int64
}

// Steps runs the search up to lastCall, and yields each digit that it tries.
// The search's Status then tells whether it ended.
func Steps(run *search.Search, lastCall int64) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		wanted := true
		var forced [puzzle.MaxCells]bool
		run.RunTo(lastCall, func(e search.Event) {
			if e.Kind == search.Chose {
				forced[e.Cell] = len(e.Order) == 1
			}
			isStep := e.Kind == search.Refused || e.Kind == search.Called && e.Board.Depth() > 0
			if !isStep || !wanted {
				return
			}
			wanted = yield(Step{Placement{e.Cell, e.Digit}, e.Board.Depth(), e.Kind == search.Refused, forced[e.Cell], run.Counts().Calls})
			if !wanted {
				run.Pause()
			}
		})
	}
}
