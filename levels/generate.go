package levels

import (
	"context"
	"math/rand/v2"

	"futoshiki/solver/puzzle"
)

// Generate makes a puzzle with one solution, of exactly the level asked.
//
// A trivial puzzle has no signs, and about half its digits given. From easy
// up, a Futoshiki has fewer givens than rows, and at least three signs for
// each. An easy or hard puzzle has no clue that its level could do without. An
// expert one needs a named pattern a few times, and never a supposition.
// Sudoku givens look the same after a half turn, and count as clues in pairs.
//
// Within a release, a seed gives the same puzzle on every platform.
func Generate(ctx context.Context, s Spec, seed uint64) (*puzzle.Puzzle, error) {
	return Request{Spec: s}.Generate(ctx, seed)
}

// random gives each spec its own stream, or a seed's levels would share a solution.
func (s Spec) random(seed uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.Kind)<<16|uint64(s.Size)<<8|uint64(s.Level), seed))
}
