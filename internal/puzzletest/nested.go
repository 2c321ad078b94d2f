package puzzletest

import (
	"context"
	"math/rand/v2"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// Nested returns one of the hardest Futoshikis of a size, from 6 up: it has one
// solution and no clue to spare, and only nested refutation finishes it.
func Nested(ctx context.Context, random *rand.Rand, size int) (*puzzle.Puzzle, error) {
	for {
		p := Minimal(random, puzzle.Futoshiki, size, func(p *puzzle.Puzzle) bool {
			count, err := solver.Count(ctx, p, 2)
			return count == 1 && err == nil
		})
		if !Finishes(ctx, p, hint.Expert) {
			return p, ctx.Err()
		}
	}
}
