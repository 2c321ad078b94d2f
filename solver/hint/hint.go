package hint

import (
	"cmp"
	"context"
	"iter"

	"futoshiki/solver"
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/explain"
	"futoshiki/solver/hint/internal/proof"
	"futoshiki/solver/puzzle"
)

type (
	// Step is one use of a technique, with all that it proves.
	Step = argument.Step
	// Candidate is a digit in a cell.
	Candidate = argument.Candidate
)

// Next returns the shortest easy way to another digit, which the last step
// places. It climbs the ladder no higher than it must, leaves out the steps that
// the digit does not need, and passes over those that the marks already show.
// [Stages] arranges the steps for a player.
//
// A full board gives [ErrSolved], and one where logic settles no further cell a
// [*StuckError]. A position with no solution gives the steps that lead to a
// contradiction, and a [*ContradictionError] that names it.
func Next(ctx context.Context, pos Position) ([]Step, error) {
	q, err := newQuestion(ctx, pos)
	if err != nil {
		return nil, err
	}
	if q.Board.Open.Empty() {
		return nil, ErrSolved
	}
	return q.answer(ctx, proof.Goal{Aim: proof.FillAnyCell})
}

// Walk returns the steps of hint after hint, to the end of the puzzle.
// Candidates carry over from each step to the next. It fails as [Next] does,
// and then returns the steps so far too; a full board needs no steps.
func Walk(ctx context.Context, p *puzzle.Puzzle) (all []Step, err error) {
	for steps, hintErr := range Hints(ctx, p) {
		all, err = append(all, steps...), hintErr
	}
	return all, err
}

// Hints is [Walk] one hint at a time, so that a caller can show its progress.
// Each hint fills one cell, unless it comes with an error, which is the last.
func Hints(ctx context.Context, p *puzzle.Puzzle) iter.Seq2[[]Step, error] {
	return func(yield func([]Step, error) bool) {
		q, err := newQuestion(ctx, Position{Puzzle: p})
		if err != nil {
			yield(nil, err)
			return
		}
		for !q.Board.Open.Empty() {
			if steps, err := q.answer(ctx, proof.Goal{Aim: proof.FillAnyCell}); !yield(steps, err) || err != nil {
				return
			}
		}
	}
}

// ForCell returns the way to one cell's digit, which the last step places.
// Earlier steps may place other digits. It fails as [Next] does, and with
// [ErrSolved] if the cell is filled.
func ForCell(ctx context.Context, pos Position, c puzzle.Cell) ([]Step, error) {
	if err := checkCandidate(pos.Puzzle, c, 1); err != nil {
		return nil, err
	}
	q, err := newQuestion(ctx, pos)
	if err != nil {
		return nil, err
	}
	if !q.Board.Open.Has(c) {
		return nil, ErrSolved
	}
	if err := q.CheckAnySettled(puzzle.CellSetOf(c)); err != nil {
		return nil, err
	}
	return q.answer(ctx, proof.Goal{Aim: proof.FillCell, Cell: c})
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
	// The player asks about this digit, whatever the cell holds or its marks say.
	pos.Entries[c], pos.Marks[c] = 0, 0
	q, err := newQuestion(ctx, pos)
	if err != nil {
		return nil, err
	}
	d := puzzle.DigitsOf(digit)
	if q.Board.Candidates[c]&d == 0 {
		return []Step{explain.NoCandidate(q.Board, c, d)}, nil
	}
	if q.Report.Verdict != solver.None {
		if possible, err := q.Allows(c, d); err != nil || possible {
			return nil, cmp.Or(err, ErrPossible)
		}
	}
	return q.answer(ctx, proof.Goal{Aim: proof.RemoveDigit, Cell: c, Digit: d})
}
