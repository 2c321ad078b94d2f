package solver_test

import (
	"math/rand/v2"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// plainCount shares nothing with the engine but the rules.
func plainCount(p *puzzle.Puzzle, grid puzzle.Grid, limit int) (count int) {
	var next puzzle.Cell
	fewest := puzzle.MaxSize + 1
	for _, c := range p.Cells() {
		if grid[c] == 0 && p.Legal(grid, c).Len() < fewest {
			next, fewest = c, p.Legal(grid, c).Len()
		}
	}
	if fewest > puzzle.MaxSize {
		if p.SolvedBy(grid) {
			return 1
		}
		return 0
	}
	for d := range p.Legal(grid, next).All() {
		grid[next] = uint8(d)
		count += plainCount(p, grid, limit-count)
		if count == limit {
			break
		}
	}
	return count
}

func TestCountAgreesWithPlainCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 900 {
		recipe := puzzletest.AnyRecipe(random, 4)
		if i%10 == 0 {
			recipe = puzzletest.Recipe{Kind: puzzle.Kind(i / 10 % 2), Size: 9, Givens: 42, Signs: 10, Planted: true}
		}
		p, limit := recipe.Make(random), 1+random.IntN(20)
		got, err := solver.Count(t.Context(), p, limit)
		if want := plainCount(p, p.Givens(), limit); got != want || err != nil {
			t.Fatalf("%v up to %d: got %d, %v; want %d", p, limit, got, err, want)
		}
	}
}

func TestSolveAgreesWithTheTeachingSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	const maxCalls = 3000
	var compared [solver.Multiple + 1]int
	for i := range 3000 {
		p := puzzletest.AnyRecipe(random, 5+i%5).Make(random)
		strategy := solver.Strategies()[i%len(solver.Strategies())]
		slow, err := solver.Watch(t.Context(), p, strategy, func(c solver.Call) bool { return c.Number <= maxCalls })
		if err != nil {
			t.Fatal(err)
		}
		if slow.Calls > maxCalls {
			continue
		}
		report := checkedVerdict(t, p)
		compared[report.Verdict]++
		if slow.Solved != (report.Verdict != solver.None) || report.Verdict == solver.Unique && slow.Solution != report.Solution {
			t.Fatalf("%v is %v, but %v gives %+v", p, report.Verdict, strategy, slow)
		}
	}
	if min(compared[0], compared[1], compared[2]) < 100 {
		t.Errorf("too few of some verdict were compared: %v", compared)
	}
}
