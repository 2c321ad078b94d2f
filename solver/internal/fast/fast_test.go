package fast_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver/format"
	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
)

func problemOf(p *puzzle.Puzzle, maxNodes int) *fast.Problem {
	return &fast.Problem{Shape: p.Shape(), Givens: p.Givens(), Links: p.Links(), MaxNodes: maxNodes}
}

// A search by fewest candidates passes 300,000 nodes on dozens of these.
func TestNoRandomBoardRunsAway(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		p := puzzletest.Recipe{Size: 9, Signs: 45 + random.IntN(25)}.Make(random)
		if _, err := problemOf(p, 20_000).Count(t.Context(), 2); err != nil {
			t.Errorf("%v: %v", p, err)
		}
	}
}

func TestNoBoardOfTheOtherKindsRunsAway(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 600 {
		recipe := puzzletest.Recipe{Kind: puzzle.GreaterThan, Size: 8 + i%2, Signs: random.IntN(110), Givens: random.IntN(4), Planted: i%5 == 0}
		if i%3 == 0 {
			recipe.Kind, recipe.Givens = puzzle.Adjacent, recipe.Givens+6 // with fewer, a 9×9 is a hard search
		}
		p := recipe.Make(random)
		if _, err := problemOf(p, 50_000).Count(t.Context(), 2); err != nil {
			t.Errorf("%v: %v", p, err)
		}
	}
}

func TestTheTwoEnginesCountSudokusAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 3000 {
		p := puzzletest.Recipe{Kind: puzzle.Sudoku, Size: 9, Givens: 18 + random.IntN(20), Planted: i%2 == 0}.Make(random)
		byBands, err := fast.Count(t.Context(), p, 30)
		byPlanes, planesErr := fast.CountByPlanes(t.Context(), problemOf(p, 100_000), 30)
		if byBands.Count != byPlanes || err != nil || planesErr != nil {
			t.Fatalf("%v: %d (%v) by bands, %d (%v) by planes", p, byBands.Count, err, byPlanes, planesErr)
		}
	}
}

func TestSparseSudokusMoveOnToTheSearchThatLearns(t *testing.T) {
	for line, want := range map[string]int{
		"000000000000000004000000078030000900092000000000500000300600040000000000000000087": 0,
		"000010000000000000080060000006080005000090000000000000000005014000100200050000007": 2,
	} {
		p, err := format.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		if fast.BandsFinish(t.Context(), p.Givens()) {
			t.Errorf("%v no longer outlasts the band engine", p)
		}
		if got, err := problemOf(p, 5000).Count(t.Context(), 2); got.Count != want || err != nil {
			t.Errorf("%v: got %d, %v; want %d", p, got.Count, err, want)
		}
	}
}

func TestRunningOutOfNodesIsNoVerdict(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.Futoshiki, puzzle.Sudoku} {
		shape, _ := kind.Shape(9)
		empty := fast.Problem{Shape: shape, MaxNodes: 5}
		if _, err := empty.Count(t.Context(), 1); !errors.Is(err, fast.ErrTooHard) {
			t.Errorf("%v: %v", kind, err)
		}
	}
}

func BenchmarkCount(b *testing.B) {
	for name, recipe := range map[string]puzzletest.Recipe{
		"planted 9x9": {Size: 9, Signs: 60, Givens: 5, Planted: true},
		"random 9x9":  {Size: 9, Signs: 55},
		"sudoku":      {Kind: puzzle.Sudoku, Size: 9, Givens: 24, Planted: true},
	} {
		random, puzzles := rand.New(rand.NewPCG(5, 6)), make([]*puzzle.Puzzle, 2000)
		for i := range puzzles {
			puzzles[i] = recipe.Make(random)
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := fast.Count(b.Context(), puzzles[i%len(puzzles)], 2); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
