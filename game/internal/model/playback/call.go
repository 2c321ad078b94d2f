package playback

import (
	"slices"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// Call is all that happens from the start of one call to the start of the next.
type Call struct {
	Lines []*Line
	// Before holds the lines of the call before, which tell how the search came here.
	Before []*Line
}

// Action says what the recursion does in a Line.
type Action uint8

// The actions.
const (
	Start      Action = iota // shows the starting board, before any pruning
	Prune                    // strikes the candidates that one cause rules out
	Enter                    // starts a call, on a board that is not full
	Compare                  // narrows the choice of cell to a tie
	Choose                   // settles on a cell
	Try                      // places the cell's next digit
	Refuse                   // denies that digit a call
	Recurse                  // gives it one
	Fail                     // returns failure
	TakeBack                 // hears of that failure, one level up
	Solved                   // finds the board full
	NoSolution               // ends a search whose first call has failed, or whose givens clash
)

// Line is one line of the recursion being run, and the board as that leaves it.
type Line struct {
	Action Action
	search.Counts
	// Depth and Call are those of the call that is running. Call is 0 before the first.
	Depth int
	Call  int64

	Grid       puzzle.Grid
	Empty      puzzle.CellSet
	Candidates puzzle.Candidates
	// Struck holds what a Prune removes or, from then on, all that the digit being tried has removed.
	Struck puzzle.Candidates
	// Cause is the reason for a Prune, a Refuse, or a Fail that tried nothing.
	Cause search.Cause

	// Comparison is set for a Compare, and for a Choose that compared anything.
	Comparison *Comparison
	// Choice is the running call's, once it has made one. Digit is the one being tried or taken back.
	Choice *Choice
	Digit  int
	// Tried is the search's stack of tries, as in a checkpoint.
	Tried []search.Try
	// callers holds, by depth, the choices of the calls above the running one.
	callers []*Choice
}

// Comparison is cells set against each other by one count.
type Comparison struct {
	Measure     *search.Measure
	Cells, Best puzzle.CellSet
	Counts      [puzzle.MaxCells]uint8
}

// Choice is a call's cell, and what there is to know about each digit there.
type Choice struct {
	Cell        puzzle.Cell
	Comparisons []*Comparison
	Order       []int
	// RulesOut holds, by digit, the candidates that it would cost, if they were counted.
	RulesOut [puzzle.MaxSize + 1]int
	// Lost holds, by digit, why it is not a candidate.
	Lost [puzzle.MaxSize + 1]search.Cause
}

// Ended reports whether the line is the search's last.
func (l *Line) Ended() bool { return l.Action >= Solved }

// Trying reports whether the line's digit stands on the board without a call of its own.
func (l *Line) Trying() bool {
	return l.Digit != 0 && l.Action != TakeBack
}

// LastPlaced returns the cell whose digit led to the running call, or A1 in the first.
func (l *Line) LastPlaced() puzzle.Cell {
	if l.Depth == 0 {
		return 0
	}
	return l.callers[l.Depth-1].Cell
}

// Guesses counts the digits that have got a call.
func (l *Line) Guesses() int64 { return max(l.Calls-1, 0) }

// StruckCells returns the cells that have a candidate struck, and all those digits.
func (l *Line) StruckCells() (cells puzzle.CellSet, digits puzzle.Digits) {
	for c, struck := range l.Struck {
		if struck != 0 {
			cells, digits = cells.With(puzzle.Cell(c)), digits|struck
		}
	}
	return cells, digits
}

// Untried returns the digits that the running call has yet to try, in order.
func (l *Line) Untried() []int {
	if l.Choice == nil || l.Action == Fail {
		return nil
	}
	return l.Choice.after(l.Digit)
}

// after returns the digits that follow one in the order or, for 0, all of them.
func (c *Choice) after(digit int) []int { return c.Order[slices.Index(c.Order, digit)+1:] }

// Loss is the digits that one cause has taken from a cell.
type Loss struct {
	Digits puzzle.Digits
	Cause  search.Cause
}

// Losses returns what took each digit from the chosen cell, if it was left with none.
func (l *Line) Losses() (losses []Loss) {
	if l.Choice == nil || len(l.Choice.Order) > 0 {
		return nil
	}
	for digit, cause := range l.Choice.Lost {
		if at := slices.IndexFunc(losses, func(loss Loss) bool { return loss.Cause == cause }); at >= 0 {
			losses[at].Digits = losses[at].Digits.With(digit)
		} else if cause.Rule != 0 {
			losses = append(losses, Loss{puzzle.DigitsOf(digit), cause})
		}
	}
	return losses
}

// Main returns the index of the line that stands for the whole call: its choice of cell, or else its end.
func (c *Call) Main() int {
	return slices.IndexFunc(c.Lines, func(l *Line) bool { return l.Action == Choose || l.Action == Fail || l.Ended() })
}

// Own returns the lines from the main one that are the call's own: up to its first recursive call, or its failure.
func (c *Call) Own() []*Line {
	rest := c.Lines[c.Main():]
	end := slices.IndexFunc(rest, func(l *Line) bool { return l.Action == Recurse || l.Action == Fail || l.Ended() })
	return rest[:end+1]
}

// End returns the last of the call's own lines.
func (c *Call) End() *Line { return c.Own()[len(c.Own())-1] }

// Waiting returns the queue of a pruning: the causes that stand on a line's board
// already, and that have yet to strike. They come in the order of their turns.
func (c *Call) Waiting(line *Line) (causes []search.Cause) {
	if line.Action != Prune {
		return nil
	}
	for _, later := range c.Lines[slices.Index(c.Lines, line)+1:] {
		cause := later.Cause
		if later.Action != Prune || cause.Rule > search.Reserved { // the rules about whole units keep no queue
			break
		}
		stands := !line.Empty.Has(cause.Cell) || line.Candidates[cause.Cell] == cause.Digits
		if stands && !slices.Contains(causes, cause) {
			causes = append(causes, cause)
		}
	}
	return causes
}

// find returns the index of the last line that does something with a digit in a cell, or else the main line's.
func (c *Call) find(action Action, cell puzzle.Cell, digit int) int {
	for i, line := range slices.Backward(c.Lines) {
		if line.Action == action && line.Digit == digit && line.Choice.Cell == cell {
			return i
		}
	}
	return c.Main()
}

// Select returns the lines that have an action.
func Select(lines []*Line, action Action) []*Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l *Line) bool { return l.Action != action })
}
