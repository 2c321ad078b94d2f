package solver

import (
	"context"
	"errors"

	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
)

// ErrNoSolution is Solve's answer for a puzzle that nothing solves.
var ErrNoSolution = errors.New("the puzzle has no solution")

// Solve returns a solution of p, or else ErrNoSolution or the context's error.
// It allocates nothing.
func Solve(ctx context.Context, p *puzzle.Puzzle) (puzzle.Grid, error) {
	result, err := fast.Count(ctx, p, 1)
	switch {
	case err != nil:
		return puzzle.Grid{}, err
	case result.Count == 0:
		return puzzle.Grid{}, ErrNoSolution
	}
	return result.First, nil
}
