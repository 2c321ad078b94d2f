package solver

import (
	"context"

	"futoshiki/solver/internal/conflict"
	"futoshiki/solver/puzzle"
)

// Conflict explains why p has no solution: it returns clues that have none
// even by themselves, in reading order. No clue is spare: without any one of
// them, the rest can be solved. It is the smallest such set wherever a short
// search can prove that, and otherwise the smallest that the search met. In
// Adjacent, the lack of a bar is a clue like any other.
//
// A puzzle that has a solution gives no clues and no error.
func Conflict(ctx context.Context, p *puzzle.Puzzle) (givens []puzzle.Cell, links []puzzle.Link, err error) {
	return conflict.Smallest(ctx, p)
}
