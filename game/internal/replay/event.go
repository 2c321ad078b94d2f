package replay

import (
	"slices"

	"futoshiki/internal/search"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Outcome says how a step stands.
type Outcome uint8

// The outcomes.
const (
	Trying     Outcome = iota // the chosen cell has a digit to try
	DeadEnd                   // it has none: this call will fail
	Solved                    // the board is full
	NoSolution                // the first call has failed, or the givens clash
)

// Event is all that one step shows.
type Event struct {
	Puzzle   *puzzle.Puzzle
	Strategy solver.Strategy
	Outcome  Outcome

	Step, Calls, Backtracks int64
	Depth, MaxDepth         int

	Grid puzzle.Grid
	// Candidates is what the strategy knows of the empty cells, and Pruned what
	// the last placement took from that.
	Candidates, Pruned puzzle.Candidates
	// Placed was filled last, if Depth is above 0.
	Placed puzzle.Cell
	// Undone lists the digits taken back since the step before, latest first.
	Undone []search.Placement

	// Cell is the one chosen; Try holds the digits that will get a call there,
	// and Refusals explain all the others.
	Cell     puzzle.Cell
	Try      puzzle.Digits
	Refusals []Refusal
	// DeadStart is set if the strategy gives up on the starting board at sight.
	DeadStart *search.DeadEnd
}

// Ended reports whether this is the last step.
func (e *Event) Ended() bool { return e.Outcome >= Solved }

// Event describes the cursor's step.
func (c *Cursor) Event() *Event {
	s := c.here
	e := &Event{
		Puzzle: c.Puzzle, Strategy: c.Strategy, Grid: s.Grid(),
		Step: c.Step(), Calls: s.Calls(), Backtracks: s.Backtracks(), Depth: s.Depth(), MaxDepth: s.MaxDepth(),
	}
	if e.Depth > 0 {
		e.Placed = s.Level(e.Depth - 1).Cell
	}
	if kept := max(e.Depth-1, 0); c.previousStep == e.Step-1 && kept < len(c.previous) {
		e.Undone = slices.Clone(c.previous[kept:])
		slices.Reverse(e.Undone)
	}
	switch s.Status() {
	case search.Solved:
		e.Outcome = Solved
	case search.Failed:
		e.Outcome = NoSolution
	default:
		e.describeCall(s)
	}
	return e
}

func (e *Event) describeCall(s *search.Search) {
	e.Candidates = s.Candidates(e.Depth)
	if e.Depth > 0 {
		for cell, before := range s.Candidates(e.Depth - 1) {
			if e.Grid[cell] == 0 {
				e.Pruned[cell] = before &^ e.Candidates[cell]
			}
		}
	} else if why, dead := s.DeadStart(); dead {
		e.describeDeadStart(why)
		return
	}
	var candidates puzzle.Digits
	e.Cell, candidates = s.Choice()
	for digit := range puzzle.UpTo(e.Puzzle.Size()).All() {
		if !candidates.Has(digit) {
			e.refuse(digit, e.whyNoCandidate(digit))
		} else if why, refused := s.Refuses(digit); refused {
			e.refuse(digit, lookAheadCause(why))
		} else {
			e.Try = e.Try.With(digit)
		}
	}
	if e.Try == 0 {
		e.Outcome = DeadEnd
	}
}

// describeDeadStart blames each digit of the starved cell, or none: pruning
// stops at the first sign of death, and may have erased its own reasons.
func (e *Event) describeDeadStart(why search.DeadEnd) {
	e.Outcome, e.DeadStart, e.Cell = DeadEnd, &why, why.Cell
	if why.Digit != 0 || e.Grid[why.Cell] != 0 {
		return
	}
	for digit := range puzzle.UpTo(e.Puzzle.Size()).All() {
		cause := e.whyNoCandidate(digit)
		if cause.Rule == 0 {
			e.Refusals = nil
			return
		}
		e.refuse(digit, cause)
	}
}
