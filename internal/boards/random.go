package boards

import (
	"math/rand/v2"

	"futoshiki/solver/puzzle"
)

// Recipe describes a careless board, which may have any number of solutions.
type Recipe struct {
	Kind                puzzle.Kind
	Size, Givens, Signs int
	// Planted takes the clues from one full board, so there is a solution.
	// Otherwise signs point either way, and givens only avoid plain clashes.
	Planted bool
}

// Make returns a random board, with no more clues than it has room for.
func (r Recipe) Make(random *rand.Rand) *puzzle.Puzzle {
	solution := Solution(random, r.Kind, r.Size)
	var signs []puzzle.Sign
	if r.Kind == puzzle.Futoshiki {
		signs = some(random, Signs(r.Size, &solution), r.Signs)
	}
	for i, sign := range signs {
		if !r.Planted && random.IntN(2) == 0 {
			signs[i] = puzzle.Sign{Smaller: sign.Larger, Larger: sign.Smaller}
		}
	}
	p, err := puzzle.New(r.Kind, r.Size, puzzle.Grid{}, signs)
	if err != nil {
		panic(err) // only a recipe with an impossible size gets here
	}
	var givens puzzle.Grid
	for _, c := range some(random, p.Cells(), r.Givens) {
		if r.Planted {
			givens[c] = solution[c]
		} else if legal := p.Legal(givens, c); legal != 0 {
			for range random.IntN(legal.Len()) {
				legal = legal.Without(legal.Min())
			}
			givens[c] = uint8(legal.Min())
		}
	}
	return p.WithGivens(givens)
}

// AnyRecipe draws from every size and density up to maxSize, with and without
// a planted solution. It has Sudokus, mostly sparse, if maxSize allows them.
func AnyRecipe(random *rand.Rand, maxSize int) Recipe {
	r := Recipe{Size: 1 + random.IntN(maxSize), Planted: random.IntN(3) == 0}
	if maxSize == puzzle.MaxSize && random.IntN(6) == 0 {
		r.Kind, r.Size, r.Givens = puzzle.Sudoku, maxSize, 8+random.IntN(24)
		return r
	}
	// Half are of the largest size, where any trouble is.
	if random.IntN(2) == 0 {
		r.Size = maxSize
	}
	r.Signs = random.IntN(2*r.Size*(r.Size-1) + 1)
	if random.IntN(2) == 0 {
		r.Givens = random.IntN(r.Size*r.Size/2 + 1)
	}
	return r
}

func some[T any](random *rand.Rand, all []T, count int) []T {
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(count, len(all))]
}
