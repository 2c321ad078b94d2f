package trace

import (
	"fmt"
	"slices"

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
	// Tries says that, up to there, the log lists the digits that look-ahead refuses.
	Tries bool
	// Line is that of the log, and Call the search's last call before it.
	Line int
	Call int64
	// Expected is zero if the search has ended.
	Expected, Got Placement
	Kind          Kind
	// Board holds the digits that the two last had in common.
	Board puzzle.Grid

	// Others are the recipes that were not asked for, and agree with the whole log.
	Others []solver.Recipe
	// Cause is the likely bug, in a sentence, if a common one explains the whole log and no recipe does.
	Cause string

	reason string
	skip   *skip // set while the Kind is SkippedDigit
}

// Reason says what the log's solver did differently, in a sentence or two.
func (d *Difference) Reason() string { return d.reason }

// skip follows a log that has passed over a digit, to learn whether it only put that digit off.
type skip struct {
	order  []int          // of the digits of that cell
	ifLost string         // the reason, should the log never come back to the digit
	above  puzzle.CellSet // the cells filled before it
	path   []Placement    // the log's, from that cell on
}

// readOn takes a later placement of the log, which may settle a SkippedDigit.
func (d *Difference) readOn(later Placement) {
	s := d.skip
	if s == nil {
		return
	}
	reversed := false
	if again := slices.IndexFunc(s.path, func(p Placement) bool { return p.Cell == later.Cell }); again >= 0 {
		before := s.path[again].Digit
		reversed = d.Recipe.Digits == solver.Ascending && later.Digit < before || d.Recipe.Digits == solver.Descending && later.Digit > before
		s.path = s.path[:again]
	}
	s.path = append(s.path, later)
	switch {
	case s.above.Has(later.Cell):
		d.Kind, d.reason, d.skip = ExtraLookAhead, s.ifLost, nil
	case reversed, later == d.Expected:
		d.Kind, d.skip = DigitOrder, nil
		d.reason = fmt.Sprintf("The log tries digits in another order. %s, but the log puts %d ahead of %d.",
			orderFor(d.Got.Cell, s.order), d.Got.Digit, d.Expected.Digit)
	}
}
