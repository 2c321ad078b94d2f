package generate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func anyBlock(random *rand.Rand) *Block {
	if random.IntN(4) == 0 {
		return NewBlock(random, puzzle.Sudoku, puzzle.MaxSize)
	}
	return NewBlock(random, puzzle.Futoshiki, 1+random.IntN(puzzle.MaxSize))
}

// Both engines are asked about every step on the way to a minimal puzzle,
// which ends right at the edge of what a level can do.
func TestCarvingAgreesWithTheHintEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		block, level := anyBlock(random), hint.Level(i%3)
		clues := block.Clues(random)
		if i%2 == 0 {
			Shuffled(random, clues)
		}
		byHalves := block.Needed(slices.Clone(clues), level)
		for at := 0; at < len(clues); {
			fewer := slices.Delete(slices.Clone(clues), at, at+1)
			p, err := block.Puzzle(fewer)
			if err != nil {
				t.Fatal(err)
			}
			want, err := hint.Finishes(t.Context(), p, level)
			if got := block.Finishes(fewer, level); got != want || err != nil {
				t.Fatalf("%v at %v: got %v, want %v (%v)", p, level, got, want, err)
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
