package replay

import (
	"fmt"
	"strings"

	"futoshiki/internal/prose"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Headline says what led to this step and what comes of it.
func (e *Event) Headline() string {
	switch e.Outcome {
	case Solved:
		return "Solved in " + Plural(e.Calls, "call") + "."
	case NoSolution:
		return "No solution, after " + Plural(e.Calls, "call") + "."
	case DeadEnd:
		return e.arrival() + " Dead end: " + e.shortage() + "."
	}
	return fmt.Sprintf("%s %v will try %s.", e.arrival(), e.Cell, prose.Digits(e.Try, "and"))
}

// Detail says why the cell was chosen, and what refused its other digits.
func (e *Event) Detail() string {
	switch clash, clashing := e.Clash(); {
	case e.Outcome == Solved:
		return "The board is full. It took " + Plural(e.Backtracks, "backtrack") + "."
	case clashing:
		return clash.String()
	case e.Outcome == NoSolution:
		return "Every branch ended in a dead end, so the first call returns failure."
	}
	sentences := []string{e.choice()}
	var ruledOut []string
	for _, r := range e.Refusals {
		if !r.LooksAhead() {
			ruledOut = append(ruledOut, prose.Digits(r.Digits, "and")+" "+e.blame(r.Cause))
		}
	}
	if len(ruledOut) > 0 {
		sentences = append(sentences, "Refused: "+strings.Join(ruledOut, "; ")+".")
	}
	for _, r := range e.Refusals {
		if r.LooksAhead() {
			sentences = append(sentences, fmt.Sprintf("Placing %s would leave %s.", prose.Digits(r.Digits, "or"), victim(r.Cause)))
		}
	}
	return strings.Join(sentences, " ")
}

func (e *Event) arrival() string {
	digit := e.Grid[e.Placed]
	switch {
	case e.Depth == 0:
		return "The search starts."
	case len(e.Undone) == 0:
		return fmt.Sprintf("%v takes %d.", e.Placed, digit)
	}
	return fmt.Sprintf("Back %s: %v takes %d instead.", Plural(int64(len(e.Undone)), "level"), e.Placed, digit)
}

func (e *Event) shortage() string {
	if e.DeadStart != nil && e.DeadStart.Digit != 0 {
		return fmt.Sprintf("%d has no place in %v", e.DeadStart.Digit, e.DeadStart.Unit)
	}
	for _, r := range e.Refusals {
		if r.LooksAhead() {
			return fmt.Sprintf("no candidate of %v survives", e.Cell)
		}
	}
	return fmt.Sprintf("%v has no candidate", e.Cell)
}

func (e *Event) choice() string {
	if e.DeadStart != nil {
		return "Pruning shows this before any digit is tried."
	}
	count := e.Candidates[e.Cell].Len()
	switch e.Strategy {
	case solver.Backtracking, solver.ForwardChecking:
		return fmt.Sprintf("%v is the next empty cell.", e.Cell)
	case solver.Singletons:
		return fmt.Sprintf("%v has the fewest unused digits (%d).", e.Cell, count)
	}
	return fmt.Sprintf("%v has the fewest candidates (%d).", e.Cell, count)
}

func (e *Event) blame(c Cause) string {
	switch c.Rule {
	case Taken:
		return "by " + c.By.String()
	case AgainstSign:
		return "by " + e.Sign(c.By).String()
	case OutOfBounds:
		bound := fmt.Sprintf("at least %d", e.Candidates[c.By].Min())
		if e.Puzzle.Less(e.Cell, c.By) {
			bound = fmt.Sprintf("at most %d", e.Candidates[c.By].Max())
		}
		return fmt.Sprintf("by %v, as %v is %s", e.Sign(c.By), c.By, bound)
	case Reserved:
		return fmt.Sprintf("by %v, which needs it", c.By)
	}
	return fmt.Sprintf("as %d fits nowhere else in %v", c.Digit, c.Unit)
}

func victim(c Cause) string {
	if c.Rule == Starves {
		return c.By.String() + " no candidate"
	}
	return fmt.Sprintf("%d no place in %v", c.Digit, c.Unit)
}

// Clash returns the clash between givens that kept the search from starting.
func (e *Event) Clash() (puzzle.Clash, bool) {
	if e.Calls == 0 {
		for _, clash := range e.Puzzle.Clashes(e.Grid) {
			if clash.Rule != puzzle.NoRoom {
				return clash, true
			}
		}
	}
	return puzzle.Clash{}, false
}
