package hint

import (
	"errors"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/internal/proof"
	"futoshiki/solver/puzzle"
)

var (
	// ErrSolved means that the board, or the cell asked about, is already filled.
	ErrSolved = phrase.Error("there is nothing left to fill in")
	// ErrPossible means that the digit asked about is part of a solution.
	ErrPossible = phrase.Error("that digit is not wrong: it is part of a solution")

	errNoPuzzle = errors.New("there is no puzzle")
)

// StuckError means that logic goes no further, because the puzzle has several
// solutions. Its Cell holds one of its two Digits in one solution, and the other
// in another. Its message is written for the player.
type StuckError = proof.StuckError

// ContradictionError means that the position has no solution. Its message is
// written for the player.
type ContradictionError struct {
	// Cells are where the rules cannot all be kept.
	Cells  []puzzle.Cell
	reason string
}

func (e *ContradictionError) Error() string {
	return phrase.Sentences(phrase.New("There is no solution."), e.reason).String()
}

func newContradiction(end Step) *ContradictionError {
	return &ContradictionError{end.Evidence, end.Text}
}
