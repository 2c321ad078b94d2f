package hint

import (
	"cmp"
	"context"
	"fmt"

	"futoshiki/internal/prose"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// Next returns the shortest easy way to another digit, which the last step
// places. It climbs the ladder no higher than it must, removes only what that
// digit needs, and passes over the steps that the marks already show.
//
// A full board gives [ErrSolved], and one where logic settles no further cell a
// [*StuckError]. A position with no solution gives the steps that lead to a
// contradiction, and a [*ContradictionError] that names it.
func Next(ctx context.Context, pos Position) ([]Step, error) {
	q, err := inquire(ctx, pos)
	if err != nil {
		return nil, err
	}
	if q.root.open.empty() {
		return nil, ErrSolved
	}
	return q.steps(goal{aim: anyCell})
}

// Walk returns the steps of hint after hint, to the end of the puzzle.
// Candidates carry over from each step to the next. It fails as [Next] does,
// and then returns the steps so far too; a full board needs no steps.
func Walk(ctx context.Context, p *puzzle.Puzzle) ([]Step, error) {
	q, err := inquire(ctx, Position{Puzzle: p})
	var all []Step
	for err == nil && !q.root.open.empty() {
		var steps []Step
		steps, err = q.steps(goal{aim: anyCell})
		all = append(all, steps...)
	}
	return all, err
}

// ForCell returns the way to one cell's digit, which the last step places.
// Earlier steps may place other digits. It fails as [Next] does, and with
// [ErrSolved] if the cell is filled.
func ForCell(ctx context.Context, pos Position, c puzzle.Cell) ([]Step, error) {
	if err := checkCandidate(pos.Puzzle, c, 1); err != nil {
		return nil, err
	}
	q, err := inquire(ctx, pos)
	if err != nil {
		return nil, err
	}
	if !q.root.open.has(c) {
		return nil, ErrSolved
	}
	if err := q.checkSomeCellIsSettled(only(c)); err != nil {
		return nil, err
	}
	return q.steps(goal{aim: thatCell, cell: c})
}

// WhyNot shows that a digit is wrong in a cell, ignoring any entry there. The
// last step removes the digit, usually by following it to a contradiction. If
// the digit is no candidate to begin with, one step that changes nothing says why.
//
// A digit that is part of a solution gives [ErrPossible]. Otherwise WhyNot
// fails as [Next] does.
func WhyNot(ctx context.Context, pos Position, c puzzle.Cell, digit int) ([]Step, error) {
	if err := checkCandidate(pos.Puzzle, c, digit); err != nil {
		return nil, err
	}
	pos.Entries[c] = 0
	q, err := inquire(ctx, pos)
	if err != nil {
		return nil, err
	}
	d := puzzle.DigitsOf(digit)
	if q.root.cand[c]&d == 0 {
		return []Step{q.root.plainlyNot(c, d)}, nil
	}
	if q.verdict != solver.None {
		if possible, err := q.allows(c, d); err != nil || possible {
			return nil, cmp.Or(err, ErrPossible)
		}
	}
	// The player asks about this digit, whatever the cell's marks say.
	q.marks[c] = 0
	return q.steps(goal{aim: thatRemoval, cell: c, digit: d})
}

// plainlyNot explains a digit that a filled cell rules out.
func (b *board) plainlyNot(c cell, d digits) Step {
	step := Step{Technique: Singleton, Before: b.cand, Evidence: []cell{c},
		Where: fmt.Sprintf("Look at %v.", c), Why: fmt.Sprintf("%v is given as %d.", c, b.cand[c].Min())}
	if peer, found := b.holder(c, d); found && b.open.has(c) {
		u := shared(c, peer)
		step.Evidence = []cell{peer}
		step.Where = fmt.Sprintf("Look at %v.", u)
		step.Why = fmt.Sprintf("%s already has %s, in %v.", prose.Capital(u.String()), aDigit(d), peer)
	}
	step.Text = fmt.Sprintf("%s So %v cannot be %d.", step.Why, c, d.Min())
	return step
}
