// Package puzzletest gives tests and benchmarks their puzzles: seeded random
// boards, and the published sample files.
package puzzletest

import (
	"math/rand/v2"

	"futoshiki/solver/generate"
	"futoshiki/solver/puzzle"
)

// Recipe describes a random board, which may have any number of solutions.
type Recipe struct {
	Kind                puzzle.Kind
	Size, Givens, Signs int
	// Planted takes the clues from one full board, so there is a solution.
	// Otherwise signs point either way, and givens only avoid plain clashes.
	// Adjacent's bars always come from a full board.
	Planted bool
}

// Make returns a random board, with no more clues than it has room for.
func (r Recipe) Make(random *rand.Rand) *puzzle.Puzzle {
	solution, signs := generate.Solution(random, r.Kind, r.Size)
	if r.Kind.Allows(puzzle.Less) {
		signs = some(random, signs, r.Signs)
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
	for _, link := range p.Links() {
		if r.Kind == puzzle.Adjacent && !link.Relation.Holds(int(solution[link.A]), int(solution[link.B])) {
			p = p.WithLink(puzzle.Link{A: link.A, B: link.B, Relation: puzzle.Bar})
		}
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

// Board returns a Futoshiki of size 1 to 9, or a Sudoku, that depends on the
// seed alone. Larger boards have a larger share of givens, so that plain
// backtracking ends soon. One board in three also has false clues: it may be
// unsolvable, have a cell with no candidate, or clash.
func Board(seed uint64) *puzzle.Puzzle {
	random := rand.New(rand.NewPCG(seed, 0))
	r := Recipe{Size: 1 + random.IntN(puzzle.MaxSize), Planted: true}
	if random.IntN(5) == 0 {
		r.Kind, r.Size = puzzle.Sudoku, puzzle.MaxSize
	}
	return r.soonSearched(random)
}

// OfEveryShape returns a board like [Board]'s for each kind and each of its sizes.
func OfEveryShape(seed uint64) (boards []*puzzle.Puzzle) {
	random := rand.New(rand.NewPCG(seed, 1))
	for _, kind := range puzzle.Kinds() {
		for _, size := range kind.Sizes() {
			boards = append(boards, Recipe{Kind: kind, Size: size, Planted: true}.soonSearched(random))
		}
	}
	return boards
}

func (r Recipe) soonSearched(random *rand.Rand) *puzzle.Puzzle {
	givenShare := float64(r.Size) * (0.015 + 0.05*random.Float64())
	r.Givens = int(givenShare * float64(r.Size*r.Size))
	r.Signs = random.IntN(r.Size*(r.Size-1) + 1)
	p := r.Make(random)
	if random.IntN(3) == 0 {
		for range 1 + random.IntN(3) {
			p = withFalseClue(random, p)
		}
	}
	return p
}

func withFalseClue(random *rand.Rand, p *puzzle.Puzzle) *puzzle.Puzzle {
	c := some(random, p.Cells(), 1)[0]
	if p.Kind().Allows(puzzle.Less) && c.Col() > 0 && random.IntN(2) == 0 {
		return p.WithSign(puzzle.Sign{Smaller: c, Larger: c - 1})
	}
	if p.Kind() == puzzle.Adjacent && c.Row() > 0 && random.IntN(2) == 0 {
		return p.WithLink(puzzle.Link{A: c, B: c - puzzle.MaxSize, Relation: some(random, []puzzle.Relation{puzzle.Bar, puzzle.NoBar}, 1)[0]})
	}
	// Mostly a legal digit: a clash ends a search before it starts.
	digit := 1 + random.IntN(p.Size())
	if legal := p.Legal(p.Givens(), c); random.IntN(4) > 0 && !legal.Has(digit) {
		digit = legal.Max()
	}
	return p.WithGiven(c, digit)
}

// Minimal starts from a full board with some of its signs, and takes away each
// clue without which the puzzle is still acceptable.
func Minimal(random *rand.Rand, kind puzzle.Kind, size int, acceptable func(*puzzle.Puzzle) bool) *puzzle.Puzzle {
	signShare := 0.2 + 0.6*random.Float64()
	signs := int(signShare * float64(2*size*(size-1)))
	p := Recipe{Kind: kind, Size: size, Givens: size * size, Signs: signs, Planted: true}.Make(random)
	for _, c := range shuffled(random, p.Cells()) {
		if fewer := p.WithGiven(c, 0); acceptable(fewer) {
			p = fewer
		}
	}
	for _, sign := range shuffled(random, p.Signs()) {
		if fewer := p.WithoutSign(sign); acceptable(fewer) {
			p = fewer
		}
	}
	return p
}

// Spoiled returns the puzzle with one slip of a setter's: a clue dropped, a
// sign reversed, or a random given added.
func Spoiled(random *rand.Rand, p *puzzle.Puzzle) *puzzle.Puzzle {
	if signs := p.Signs(); len(signs) > 0 && random.IntN(3) > 0 {
		sign := some(random, signs, 1)[0]
		if random.IntN(2) == 0 {
			return p.WithoutSign(sign)
		}
		return p.WithSign(puzzle.Sign{Smaller: sign.Larger, Larger: sign.Smaller})
	}
	c := some(random, p.Cells(), 1)[0]
	if p.Given(c) != 0 {
		return p.WithGiven(c, 0)
	}
	return p.WithGiven(c, 1+random.IntN(p.Size()))
}

func some[T any](random *rand.Rand, all []T, count int) []T {
	return shuffled(random, all)[:min(count, len(all))]
}

func shuffled[T any](random *rand.Rand, all []T) []T {
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}
