package solver

import (
	"context"
	"fmt"

	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
)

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
	switch v {
	case None:
		return "none"
	case Unique:
		return "unique"
	case Multiple:
		return "multiple"
	}
	return fmt.Sprintf("Verdict(%d)", uint8(v))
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
