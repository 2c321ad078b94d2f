package hint

import (
	"context"

	"futoshiki/solver"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/proof"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Rating tells how hard a puzzle is.
type Rating struct {
	// Level is the lowest whose techniques, with all below, solve the puzzle.
	Level Level
	// Hardest is the highest rung of the ladder that the solving reached.
	Hardest Technique
	// ExpertSteps counts the times that only an expert technique led on.
	ExpertSteps int
	// Nested reports that some supposition needed more than easy techniques to
	// refute it, such as a second supposition.
	Nested bool
}

// Climb applies the ladder up to a pattern: a technique above [OnlyPlace] and
// below [ForcingChain]. It reports whether that pattern led on where all below it
// were stuck, and whether the puzzle was finished. The puzzle may have many
// solutions, so that a generator can build one round the pattern.
func Climb(p *puzzle.Puzzle, pattern Technique) (needed, finished bool) {
	if p == nil || pattern < technique.FirstHard || pattern > technique.LastExpertPattern {
		return false, false
	}
	s := grade.New(p)
	s.Climb(pattern)
	return s.Hardest == pattern, s.Solved()
}

// Stalls solves with the techniques up to a level above trivial, but no supposition.
// It counts the times that those of the lower levels were stuck, and reports whether
// the puzzle was finished. It is a quick guess at how many steps of that level the hints take.
func Stalls(p *puzzle.Puzzle, level Level) (count int, finished bool) {
	if p == nil || level < Easy || level > Expert {
		return 0, false
	}
	return grade.Stalls(p, level)
}

// Grade rates a puzzle. One that has several solutions gets a [*StuckError],
// and one that has none a [*ContradictionError].
func Grade(ctx context.Context, p *puzzle.Puzzle) (Rating, error) {
	if p == nil {
		return Rating{}, errNoPuzzle
	}
	if err := ctx.Err(); err != nil {
		return Rating{}, err
	}
	s, err := grade.Rate(ctx, p)
	nested := err == nil && !s.Solved()
	if nested {
		var solution puzzle.Grid
		solution, err = onlySolution(ctx, p)
		if err == nil {
			err = s.RateNested(ctx, solution)
		}
	}
	if err != nil {
		return Rating{}, err
	}
	return Rating{s.Hardest.Level(), s.Hardest, s.ExpertSteps, nested}, nil
}

// onlySolution returns it, or the error that says why there is not just one.
func onlySolution(ctx context.Context, p *puzzle.Puzzle) (puzzle.Grid, error) {
	q, err := newQuestion(ctx, Position{Puzzle: p})
	if err != nil {
		return puzzle.Grid{}, err
	}
	switch q.Report.Verdict {
	case solver.Multiple:
		err = q.flawWithoutProof(ctx)
	case solver.None:
		_, err = q.answer(ctx, proof.Goal{Aim: proof.Contradiction})
	}
	return q.Report.Solution, err
}
