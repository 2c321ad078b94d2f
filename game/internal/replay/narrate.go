package replay

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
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
	return fmt.Sprintf("%s %v will try %s.", e.arrival(), e.Cell, listed(e.Try, "and"))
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
			ruledOut = append(ruledOut, listed(r.Digits, "and")+" "+e.blame(r.Cause))
		}
	}
	if len(ruledOut) > 0 {
		sentences = append(sentences, "Refused: "+strings.Join(ruledOut, "; ")+".")
	}
	for _, r := range e.Refusals {
		if r.LooksAhead() {
			sentences = append(sentences, fmt.Sprintf("Placing %s would leave %s.", listed(r.Digits, "or"), victim(r.Cause)))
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
	if e.DeadStart != nil && e.DeadStart.Rule == search.NoPlace {
		return fmt.Sprintf("%d has no place in %v", e.DeadStart.Digits.Min(), e.DeadStart.Unit)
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
	if e.Measure != nil && e.Measure.Most {
		return fmt.Sprintf("%v has the fewest candidates, and the most %s.", e.Cell, e.Measure.Name)
	}
	if e.Measure == nil {
		return fmt.Sprintf("%v is the next empty cell.", e.Cell)
	}
	return fmt.Sprintf("%v has the fewest %s (%d).", e.Cell, e.Measure.Name, e.Candidates[e.Cell].Len())
}

func (e *Event) blame(c search.Cause) string {
	switch c.Rule {
	case search.Taken:
		return "by " + c.Cell.String()
	case search.AgainstSign:
		return "by " + e.Sign(c.Cell).String()
	case search.OutOfBounds:
		bound := fmt.Sprintf("at least %d", c.Digits.Min())
		if e.Puzzle.Less(e.Cell, c.Cell) {
			bound = fmt.Sprintf("at most %d", c.Digits.Max())
		}
		return fmt.Sprintf("by %v, as %v is %s", e.Sign(c.Cell), c.Cell, bound)
	case search.Reserved:
		return fmt.Sprintf("by %v, which needs it", c.Cell)
	}
	return fmt.Sprintf("as %d fits nowhere else in %v", c.Digits.Min(), c.Unit)
}

func victim(c search.Cause) string {
	if c.Rule == search.NoCandidate {
		return c.Cell.String() + " no candidate"
	}
	return fmt.Sprintf("%d no place in %v", c.Digits.Min(), c.Unit)
}

// listed writes "1, 2 and 3", with the word given for "and".
func listed(digits puzzle.Digits, word string) string {
	var items []string
	for d := range digits.All() {
		items = append(items, strconv.Itoa(d))
	}
	return english.WordSeries(items, word)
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
