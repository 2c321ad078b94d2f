// Package trace lists a search as its placements, and finds where the log of
// someone else's solver parts from it, and why.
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
	// Call is the number of the call that the digit begins or, if it is
	// refused, of the latest call.
	Call int64
}

// Steps runs the search up to lastCall, and yields each digit that it tries.
// The search's Status then tells whether it ended.
func Steps(run *search.Search, lastCall int64) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		wanted := true
		run.RunTo(lastCall, func(e search.Event) {
			isStep := e.Kind == search.Refused || e.Kind == search.Called && e.Board.Depth() > 0
			if !isStep || !wanted {
				return
			}
			step := Step{Placement{e.Cell, e.Digit}, e.Board.Depth(), e.Kind == search.Refused, run.Counts().Calls}
			wanted = yield(step)
			if !wanted {
				run.Pause()
			}
		})
	}
}
