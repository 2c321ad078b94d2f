package solver

import (
	"context"
	"errors"
	"fmt"

	"futoshiki/solver/internal/conflict"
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

// Verdict says how many solutions a puzzle has.
type Verdict uint8

// The verdicts.
const (
	None Verdict = iota
	Unique
	Multiple
)

// String returns "none", "unique" or "multiple".
func (v Verdict) String() string {
	if v > Multiple {
		return fmt.Sprintf("Verdict(%d)", uint8(v))
	}
	return [...]string{"none", "unique", "multiple"}[v]
}

// Report is a verdict with the solutions that bear it out.
type Report struct {
	Verdict Verdict
	// Solution is filled unless the verdict is None. Other is a second
	// solution, if the verdict is Multiple.
	Solution, Other puzzle.Grid
}

// Check counts the solutions of p up to two. Its only error is the context's,
// and then the report means nothing. It allocates nothing.
func Check(ctx context.Context, p *puzzle.Puzzle) (Report, error) {
	result, err := fast.Count(ctx, p, 2)
	if err != nil {
		return Report{}, err
	}
	return Report{Verdict(result.Count), result.First, result.Second}, nil
}

// Count returns the number of solutions of p, or limit if there are more.
// When cancelled, it returns the number so far with the context's error.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int) (int, error) {
	if limit < 1 {
		return 0, fmt.Errorf("cannot count solutions up to %d: the limit must be at least 1", limit)
	}
	result, err := fast.Count(ctx, p, limit)
	return result.Count, err
}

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
