package generate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/solver"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func anyCarver(random *rand.Rand) *carver {
	kind := puzzle.Kinds()[random.IntN(len(puzzle.Kinds()))]
	return newCarver(random, kind, kind.Sizes()[random.IntN(len(kind.Sizes()))])
}

// Both engines are asked about every step on the way to a minimal puzzle,
// which ends right at the edge of what a level can do.
func TestCarvingAgreesWithTheHintEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 240 {
		c, level := anyCarver(random), hint.Level(i%3)
		clues := c.allClues()
		if i%2 == 0 {
			c.shuffle(clues)
		}
		byHalves := c.needed(slices.Clone(clues), level)
		for at := 0; at < len(clues); {
			fewer := slices.Delete(slices.Clone(clues), at, at+1)
			p := c.puzzle(fewer)
			want := false
			if count, _ := solver.Count(t.Context(), p, 2); count == 1 {
				rating, err := hint.Grade(t.Context(), p)
				want = err == nil && rating.Level <= level
			}
			if got := c.finishes(fewer, level); got != want {
				t.Fatalf("%v at %v: got %v, want %v", p, level, got, want)
			}
			if want {
				clues = fewer
			} else {
				at++
			}
		}
		if !slices.Equal(byHalves, clues) {
			t.Fatalf("at %v, by halves %v, but one by one %v", level, byHalves, clues)
		}
	}
}
