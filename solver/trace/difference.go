package trace

import (
	"futoshiki/internal/phrase"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Kind is a way in which a log can part from a search.
type Kind string

// The kinds of difference, named for what the log's solver did.
const (
	Tie             Kind = "tie"               // broke a tie between cells another way
	WrongCell       Kind = "wrong-cell"        // took a cell that does not come first
	DigitOrder      Kind = "digit-order"       // tried a cell's digits in another order
	ExtraLookAhead  Kind = "extra-look-ahead"  // refused a digit that the search gives a call
	SkippedDigit    Kind = "skipped-digit"     // did one of those two, and the log ends before it shows which
	MissedLookAhead Kind = "missed-look-ahead" // went on with a digit that pruning rules out
	IllegalDigit    Kind = "illegal-digit"     // placed a digit that breaks a rule
	RepeatedDigit   Kind = "repeated-digit"    // tried again a digit that has failed
	FilledGiven     Kind = "filled-given"      // placed a digit in the cell of a given
	EarlyBacktrack  Kind = "early-backtrack"   // left a cell that had digits still to try
	LateBacktrack   Kind = "late-backtrack"    // went on from a cell that had none
	AfterSolution   Kind = "after-solution"    // went on when the board was solved
)

// Difference is the first place where a log parts from the search that it agrees with longest.
type Difference struct {
	Recipe solver.Recipe
	// Line is that of the log, and Call the search's last call before it.
	Line int
	Call int64
	// Expected is zero if the search has ended.
	Expected, Got Placement
	Kind          Kind
	// Reason says what the log's solver did differently, in a sentence or two.
	Reason string
	// Board holds the digits that the two last had in common.
	Board puzzle.Grid

	// Others are the recipes that were not asked for, and agree with the whole log.
	Others []solver.Recipe
	// Fault is the report's: nil if the log merely differs.
	Fault *Fault

	above []Step // while the Kind is SkippedDigit, the path to that cell
}

const prunesMore phrase.Message = "The log prunes more than the search, which goes on with {placement}."

// readOn takes a later placement of the log, which may show whether it only put a skipped digit off.
func (d *Difference) readOn(later Placement) {
	switch {
	case d.Kind != SkippedDigit:
	case depthOf(d.above, later.Cell) >= 0:
		d.Kind, d.Reason = ExtraLookAhead, phrase.Text(prunesMore, d.Expected)
	case later == d.Expected, later.Cell == d.Got.Cell && later.Digit < d.Got.Digit && d.Recipe.Digits == solver.Ascending:
		d.Kind, d.Reason = DigitOrder, phrase.Text("The log tries digits in another order: it puts {placement} ahead of {other}.", d.Got, d.Expected)
	}
}
