package replay

import (
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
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
	Undone []search.Try

	// Cell is the one chosen; Try holds the digits that will get a call there,
	// and Refusals explain all the others.
	Cell puzzle.Cell
	// Measure is what the cell had least of, or nil if it merely came first.
	Measure  *search.Measure
	Try      puzzle.Digits
	Refusals []Refusal
	// DeadStart is set if the strategy gives up on the starting board at sight.
	DeadStart *search.Cause
}

// Refusal is the digits of the chosen cell that one cause rules out.
type Refusal struct {
	Digits puzzle.Digits
	Cause  search.Cause
}

// LooksAhead reports whether the digits were candidates until they were tried.
func (r Refusal) LooksAhead() bool { return r.Cause.Rule >= search.NoCandidate }

// Sign returns the sign between the chosen cell and a neighbour.
func (e *Event) Sign(neighbour puzzle.Cell) puzzle.Sign {
	if e.Puzzle.Less(e.Cell, neighbour) {
		return puzzle.Sign{Smaller: e.Cell, Larger: neighbour}
	}
	return puzzle.Sign{Smaller: neighbour, Larger: e.Cell}
}

// Ended reports whether this is the last step.
func (e *Event) Ended() bool { return e.Outcome >= Solved }

// Event describes the cursor's step.
func (c *Cursor) Event() *Event {
	here, board := c.checkpoint(), c.here.Board()
	e := &Event{
		Puzzle: c.Puzzle, Strategy: c.Strategy, Grid: board.Grid(), Step: c.Step(),
		Calls: here.Calls, Backtracks: here.Backtracks, Depth: board.Depth(), MaxDepth: max(here.MaxDepth, board.Depth()),
	}
	if e.Depth > 0 {
		e.Placed = here.Tried[len(here.Tried)-1].Cell
	}
	if undone := pathOf(&c.previous); markStep(&c.previous) == e.Step-1 && len(undone) >= e.Depth {
		e.Undone = undone[max(e.Depth-1, 0):]
		slices.Reverse(e.Undone)
	}
	switch here.Status {
	case search.Solved:
		e.Outcome = Solved
	case search.Failed:
		e.Outcome = NoSolution
	default:
		e.Calls++
		e.describeCall(here)
	}
	return e
}

// causes holds why each cell lost each digit.
type causes [puzzle.MaxCells][puzzle.MaxSize + 1]search.Cause

// describeCall listens to the way to this call, and to the call itself. It
// denies every digit its call, so as to hear what becomes of them all.
func (e *Event) describeCall(here *search.Checkpoint) {
	parts := e.Strategy.Parts()
	prune := parts.Prune
	parts.Prune = func(b *search.Board) bool { return prune(b) && b.Depth() <= e.Depth }
	s, why := search.New(e.Puzzle, parts), new(causes)
	s.Restore(here, func(heard search.Event) { e.notePruning(heard, why) })
	e.noteCandidates(s.Board())

	returned := false
	s.RunTo(e.Step, func(heard search.Event) {
		if !returned {
			e.noteTrying(heard, why)
			returned = heard.Kind == search.Backtracked
		}
	})
	if e.Try == 0 {
		e.Outcome = DeadEnd
	}
}

func (e *Event) notePruning(heard search.Event, why *causes) {
	if heard.Kind != search.Pruned {
		return
	}
	for digit := range heard.Digits.All() {
		why[heard.Cell][digit] = heard.Cause
	}
	shown := e.Strategy > solver.Singletons || e.Strategy == solver.Singletons && heard.Cause.Rule == search.Taken
	if shown && e.Depth > 0 && heard.Board.Depth() == e.Depth {
		e.Pruned[heard.Cell] |= heard.Digits
	}
}

func (e *Event) noteCandidates(b *search.Board) {
	for c := range b.Empty().All() {
		switch e.Strategy {
		case solver.Backtracking:
		case solver.Singletons:
			e.Candidates[c] = b.Unused(c)
		default:
			e.Candidates[c] = b.Candidates(c)
		}
	}
}

func (e *Event) noteTrying(heard search.Event, why *causes) {
	switch heard.Kind {
	case search.Called:
		if heard.Cause.Rule != 0 {
			e.DeadStart, e.Cell = &heard.Cause, heard.Cause.Cell
		}
		if heard.Cause.Rule == search.NoCandidate {
			e.refuseAllBut(0, why)
		}
	case search.Compared:
		e.Measure = heard.Measure
	case search.Chose:
		e.Cell = heard.Cell
		e.refuseAllBut(puzzle.DigitsOf(heard.Order...), why)
	case search.Refused:
		if heard.Cause.Rule == 0 {
			e.Try = e.Try.With(heard.Digit)
		} else {
			e.refuse(heard.Digit, heard.Cause)
		}
	}
}

func (e *Event) refuseAllBut(candidates puzzle.Digits, why *causes) {
	for digit := range (puzzle.UpTo(e.Puzzle.Size()) &^ candidates).All() {
		e.refuse(digit, why[e.Cell][digit])
	}
}

func (e *Event) refuse(digit int, cause search.Cause) {
	// A neighbour's latest bound speaks for all its earlier ones.
	if held := int(e.Grid[cause.Cell]); cause.Rule == search.OutOfBounds && held != 0 {
		cause.Rule, cause.Digits = search.AgainstSign, puzzle.DigitsOf(held)
	} else if cause.Rule == search.OutOfBounds && e.Candidates[cause.Cell] != 0 {
		cause.Digits = e.Candidates[cause.Cell]
	}
	i := slices.IndexFunc(e.Refusals, func(r Refusal) bool { return r.Cause == cause })
	if i < 0 {
		i, e.Refusals = len(e.Refusals), append(e.Refusals, Refusal{Cause: cause})
	}
	e.Refusals[i].Digits = e.Refusals[i].Digits.With(digit)
}
