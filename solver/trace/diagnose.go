package trace

import (
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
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

	// The facts behind the reason. Each kind sets those that it needs.
	digit       Placement // the one that the reason is about
	earlierLine int       // where that digit stands, if not on Line
	cell        puzzle.Cell
	order       []int
	comparison  *comparison
	clash       puzzle.Clash
	cause       search.Cause
	removed     bool // the digit was no candidate, as against refused once placed
	// After a skipped digit: the cells filled before its own, and the log's path from there.
	above puzzle.CellSet
	below []Placement
}

// diagnosis works out a Difference from the path that a log and a search share.
type diagnosis struct {
	*Difference
	*follower
	puzzle *puzzle.Puzzle
	parts  search.Parts
}

func diagnose(p *puzzle.Puzzle, f *follower, got entry) *Difference {
	difference := &Difference{Recipe: f.recipe, Tries: f.tries, Line: got.line, Call: 1,
		Expected: f.expected.Placement, Got: got.Placement, Board: gridOf(p, f.path)}
	if len(f.path) > 0 {
		difference.Call = f.path[len(f.path)-1].Call
	}
	d := diagnosis{difference, f, p, f.recipe.Strategy().Parts()}
	// A log does not show its backtracks, but to fill a cell again it must have gone back to it.
	switch again := slices.IndexFunc(f.path, func(s Step) bool { return s.Cell == got.Cell }); {
	case p.Given(got.Cell) != 0:
		d.Kind = FilledGiven
	case p.SolvedBy(d.Board):
		d.Kind = AfterSolution
	case f.expected.Refused && f.firstRefused != nil && f.pull(false).Placement == got.Placement:
		// It leaves this refused digit out, so the ones that it has listed had calls.
		d.Kind, d.digit, d.earlierLine = MissedLookAhead, f.firstRefused[len(f.firstRefused)-1].Placement, f.refusedLine
		d.cause = examine(p, d.parts, f.firstRefused).dead
	case again >= 0:
		d.Kind = d.judgeDigit(again)
	default:
		d.Kind = d.judgeGoingDeeper()
	}
	return difference
}

// judgeGoingDeeper is for a log that keeps its last digit, and fills another cell.
func (d diagnosis) judgeGoingDeeper() Kind {
	depth := len(d.path)
	if depth > 0 {
		d.digit = d.path[depth-1].Placement
		if d.breaksRule(depth-1, d.digit) {
			return IllegalDigit
		}
	} else if clashes := d.puzzle.Clashes(d.Board); d.ended() && len(clashes) > 0 {
		d.clash = clashes[0]
		return IllegalDigit
	}
	at := examine(d.puzzle, d.parts, d.path)
	if d.cause = at.dead; at.dead.Rule != 0 {
		return MissedLookAhead
	}
	if d.cell = at.cell; at.cell == d.Got.Cell {
		return d.judgeDigit(depth)
	}
	kind := WrongCell
	for _, round := range at.comparisons {
		if d.comparison, kind = &round, Tie; !round.best.Has(d.Got.Cell) {
			kind = WrongCell
			break
		}
	}
	if searchGoesBack := d.expected.Depth <= depth; searchGoesBack && kind != Tie {
		return LateBacktrack
	}
	return kind
}

// judgeDigit is for a log that fills the very cell that the search chose after depth digits.
func (d diagnosis) judgeDigit(depth int) Kind {
	at := examine(d.puzzle, d.parts, d.path[:depth])
	d.digit, d.order = d.Got, at.order
	rank := func(p Placement) int { return slices.Index(at.order, p.Digit) }
	expectedDepth := d.expected.Depth - 1
	switch {
	case d.recipe.Pruning != solver.PruneNone && d.breaksRule(depth, d.Got):
		return IllegalDigit
	case rank(d.Got) >= 0 && depth < len(d.path) && rank(d.Got) <= rank(d.path[depth].Placement):
		return RepeatedDigit
	case expectedDepth > depth:
		return d.judgeGoingBack()
	case rank(d.Got) < 0:
		d.cause, d.removed = at.removed[d.Got], true
		return MissedLookAhead
	case expectedDepth < depth || rank(d.Got) < rank(d.Expected):
		d.cause = examine(d.puzzle, d.parts, append(d.path[:depth:depth], Step{Placement: d.Got})).dead
		return MissedLookAhead
	}
	d.digit, d.below = d.Expected, []Placement{d.Got}
	for _, step := range d.path[:depth] {
		d.above = d.above.With(step.Cell)
	}
	return SkippedDigit
}

// judgeGoingBack is for a log that backtracks while the search has a digit to try.
// If the log has tried no digit of that cell, a look-ahead is the likelier cause.
func (d diagnosis) judgeGoingBack() Kind {
	untried := d.expected.Depth > len(d.path) && examine(d.puzzle, d.parts, d.path).order[0] == d.Expected.Digit
	if d.digit = d.Expected; !untried || d.recipe.Pruning < solver.PruneForward {
		return EarlyBacktrack
	}
	if d.tries { // a digit refused there would be listed, so it is the last one that was refused
		d.digit = d.path[len(d.path)-1].Placement
	}
	return ExtraLookAhead
}

func (d diagnosis) breaksRule(depth int, placed Placement) (broken bool) {
	d.clash, broken = clashOf(d.puzzle, d.path[:depth], placed)
	return broken
}

// readOn takes the log's later placements. They may tell whether a skipped
// digit was only put off, or was never to be tried.
func (d *Difference) readOn(later Placement) {
	if d.Kind != SkippedDigit {
		return
	}
	outOfOrder := false
	if again := slices.IndexFunc(d.below, func(p Placement) bool { return p.Cell == later.Cell }); again >= 0 {
		before := d.below[again].Digit
		outOfOrder = d.Recipe.Digits == solver.Ascending && later.Digit < before || d.Recipe.Digits == solver.Descending && later.Digit > before
		d.below = d.below[:again]
	}
	d.below = append(d.below, later)
	switch {
	case d.above.Has(later.Cell):
		d.Kind = ExtraLookAhead
	case outOfOrder, later == d.Expected:
		d.Kind = DigitOrder
	}
}
