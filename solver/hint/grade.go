package hint

import (
	"cmp"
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

// Finishes reports whether the techniques up to a level solve the puzzle, with
// no nested refutation. If they do, it has exactly one solution. Finishes
// allocates nothing, so that a generator can call it for every clue.
func Finishes(ctx context.Context, p *puzzle.Puzzle, l Level) (bool, error) {
	if err := cmp.Or(checkPuzzle(p), ctx.Err()); err != nil {
		return false, err
	}
	return grade.Finishes(ctx, p, technique.Level(l))
}

// Climb applies the ladder up to a pattern: a technique above [OnlyPlace] and
// below [ForcingChain]. It reports whether that pattern led on where all below it
// were stuck, and whether the puzzle was finished. The puzzle may have many
// solutions, so that a generator can build one round the pattern.
func Climb(p *puzzle.Puzzle, pattern Technique) (needed, finished bool) {
	top := pattern.rung()
	if p == nil || top < technique.FirstHard || top > technique.LastExpertPattern {
		return false, false
	}
	s := grade.Climb(p, top)
	return s.Hardest == top, s.Solved()
}

// Grade rates a puzzle. One that has several solutions gets a [*StuckError],
// and one that has none a [*ContradictionError].
func Grade(ctx context.Context, p *puzzle.Puzzle) (Rating, error) {
	if err := cmp.Or(checkPuzzle(p), ctx.Err()); err != nil {
		return Rating{}, err
	}
	s, err := grade.Rate(ctx, p)
	nested := err == nil && !s.Solved()
	if nested {
		var solution puzzle.Grid
		if solution, err = onlySolution(ctx, p); err == nil {
			err = s.RateNested(ctx, solution)
		}
	}
	if err != nil {
		return Rating{}, err
	}
	return Rating{Level(s.Hardest.Level()), ladder[s.Hardest], s.ExpertSteps, nested}, nil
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

func checkPuzzle(p *puzzle.Puzzle) error {
	if p == nil {
		return errNoPuzzle
	}
	return nil
}
