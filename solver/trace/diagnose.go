package trace

import (
	"fmt"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// diagnosis works out a Difference from the path that a log and a search share.
// Each of its judge methods returns the kind and the reason.
type diagnosis struct {
	*Difference
	*follower
}

func diagnose(f *follower, got entry) *Difference {
	d := diagnosis{&Difference{
		Recipe: f.recipe, Tries: f.tries, Line: got.line, Call: 1,
		Expected: f.expected.Placement, Got: got.Placement, Board: gridOf(f.puzzle, f.path),
	}, f}
	if len(f.path) > 0 {
		d.Call = last(f.path).Call
	}
	d.Kind, d.reason = d.judge()
	return d.Difference
}

func last(path []Step) Step { return path[len(path)-1] }

func (d diagnosis) judge() (Kind, string) {
	switch {
	case d.puzzle.Given(d.Got.Cell) != 0:
		return FilledGiven, fmt.Sprintf("%v is a given, and the search fills only empty cells. In a log of numbers, rows and columns count from 0.", d.Got.Cell)
	case d.puzzle.SolvedBy(d.Board):
		return AfterSolution, "The board is solved, and the search stops at its first solution."
	case d.expected.Refused && d.firstRefused != nil && d.nextCall().Placement == d.Got:
		return MissedLookAhead, fmt.Sprintf("The log leaves out the refused digit %v, so it seems to list only calls. Then it misses a look-ahead on line %d: %s",
			d.Expected, d.refusedLine, d.whyRefused(d.firstRefused))
	}
	// A log does not show its backtracks, but to fill a cell again it must have gone back to it.
	if depth := slices.IndexFunc(d.path, func(s Step) bool { return s.Cell == d.Got.Cell }); depth >= 0 {
		return d.judgeDigit(depth)
	}
	return d.judgeGoingDeeper()
}

// judgeGoingDeeper is for a log that keeps its last digit, and fills another cell.
func (d diagnosis) judgeGoingDeeper() (Kind, string) {
	depth := len(d.path)
	if depth > 0 {
		if reason, illegal := d.whyIllegal(d.path); illegal {
			return IllegalDigit, reason
		}
	} else if clashes := d.puzzle.Clashes(d.Board); d.ended() && len(clashes) > 0 {
		return IllegalDigit, "The givens are illegal, so the search never starts: " + clashes[0].String()
	}
	at := d.examine(d.path)
	switch {
	case at.isDead() && depth == 0:
		return MissedLookAhead, missed + "on the starting board, " + at.whyDead() + "."
	case at.isDead():
		return MissedLookAhead, missed + d.whyRefused(d.path)
	case at.cell == d.Got.Cell:
		return d.judgeDigit(depth)
	}
	kind, reason := d.judgeCell(at)
	if searchGoesBack := d.expected.Depth <= depth; searchGoesBack && kind != Tie {
		return LateBacktrack, fmt.Sprintf("The log backtracks too late: it goes on to %v, though no digit will do in %v and so the call has failed. Or else it takes the wrong cell: %s",
			d.Got.Cell, at.cell, reason)
	}
	return kind, reason
}

// judgeCell says why the search prefers its own cell to the one that the log has.
func (d diagnosis) judgeCell(at position) (Kind, string) {
	got := d.Got.Cell
	if len(at.comparisons) == 0 {
		return WrongCell, fmt.Sprintf("%v is the first empty cell in reading order, so it comes before %v.", at.cell, got)
	}
	byCandidates := d.recipe.Cells != solver.FewestUnused // in the first comparison
	for i, c := range at.comparisons {
		if !c.best.Has(got) && i == 0 && byCandidates {
			return WrongCell, c.whyNot(got, at.cell) + " " + at.toComeFirst(got)
		} else if !c.best.Has(got) {
			return WrongCell, c.whyNot(got, at.cell)
		}
	}
	reason := at.comparisons[len(at.comparisons)-1].tie(at.cell, got)
	if passed := at.candidates[got].Below(d.Got.Digit); passed != 0 && byCandidates && d.recipe.Digits == solver.Ascending {
		reason += fmt.Sprintf(" %v would come first if it had lost %s, which the log passes over.", got, listDigits(passed, "or"))
	}
	return Tie, reason
}

// judgeDigit is for a log that fills the very cell that the search chose after depth digits.
func (d diagnosis) judgeDigit(depth int) (Kind, string) {
	before := d.path[:depth]
	after := append(slices.Clone(before), Step{Placement: d.Got})
	if reason, illegal := d.whyIllegal(after); illegal && d.recipe.Pruning != solver.PruneNone {
		return IllegalDigit, reason
	}
	at := d.examine(before)
	rank := func(p Placement) int { return slices.Index(at.order, p.Digit) }
	isCandidate, expectedDepth := rank(d.Got) >= 0, d.expected.Depth-1
	switch {
	case isCandidate && depth < len(d.path) && rank(d.Got) <= rank(d.path[depth].Placement):
		return RepeatedDigit, fmt.Sprintf("The search has already tried %d in %v, and it failed. The log repeats a digit, or tries them in another order.",
			d.Got.Digit, d.Got.Cell)
	case expectedDepth > depth:
		return d.judgeGoingBack()
	case !isCandidate:
		return MissedLookAhead, missed + fmt.Sprintf("%d is no longer a candidate of %v, because %s.", d.Got.Digit, d.Got.Cell, because(at.removed[d.Got]))
	case expectedDepth < depth || rank(d.Got) < rank(d.Expected):
		return MissedLookAhead, missed + d.whyRefused(after)
	}
	d.skip = &skip{order: at.order, ifLost: d.oneTooMany(append(slices.Clone(before), d.expected)), path: []Placement{d.Got}}
	for _, step := range before {
		d.skip.above = d.skip.above.With(step.Cell)
	}
	return SkippedDigit, fmt.Sprintf("%s, but the log passes over %d. It tries digits in another order, or has one look-ahead too many.",
		orderFor(at.cell, at.order), d.Expected.Digit)
}

// judgeGoingBack is for a log that backtracks while the search has a digit to try.
// If the log has tried no digit of that cell, a look-ahead is the likelier cause.
func (d diagnosis) judgeGoingBack() (Kind, string) {
	untried := d.expected.Depth > len(d.path) && d.examine(d.path).order[0] == d.Expected.Digit
	if !untried || d.recipe.Pruning < solver.PruneForward {
		return EarlyBacktrack, fmt.Sprintf("The log backtracks too early: it goes back to %v while %v still has %d to try.",
			d.Got.Cell, d.Expected.Cell, d.Expected.Digit)
	}
	refused := d.path // a log of tries would list the expected digit, so it must have refused the one before
	if !d.tries {
		refused = append(slices.Clone(d.path), d.expected)
	}
	return ExtraLookAhead, d.oneTooMany(refused) + " Or else the log backtracks too early."
}

// oneTooMany is for a log that refuses the path's last digit. It names the cell that comes nearest to being a reason.
func (d diagnosis) oneTooMany(path []Step) string {
	reason := fmt.Sprintf("The log has one look-ahead too many: it refuses %v, which the search goes on with.", last(path).Placement)
	at := d.examine(path)
	if empty := at.emptyCells(); len(empty) > 0 && !at.isDead() {
		tightest := slices.MinFunc(empty, func(a, b puzzle.Cell) int { return at.candidates[a].Len() - at.candidates[b].Len() })
		reason += fmt.Sprintf(" After it %v has the fewest candidates, and can still be %s.", tightest, listDigits(at.candidates[tightest], "or"))
	}
	return reason
}

// whyRefused says what look-ahead has against the path's last digit.
func (d diagnosis) whyRefused(path []Step) string {
	return fmt.Sprintf("%v is refused, because then %s.", last(path).Placement, d.examine(path).whyDead())
}

// whyIllegal finds a rule that the path's last digit breaks together with a filled cell.
func (d diagnosis) whyIllegal(path []Step) (reason string, illegal bool) {
	placed := last(path).Placement
	for _, clash := range d.puzzle.Clashes(gridOf(d.puzzle, path)) {
		if clash.Rule != puzzle.NoRoom && (clash.A == placed.Cell || clash.B == placed.Cell) {
			return fmt.Sprintf("The log goes on with %v, which is illegal: %v", placed, clash), true
		}
	}
	return "", false
}
