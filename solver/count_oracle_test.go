package solver_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// count shares nothing with the engine. The grid must not clash.
// It gives up once the steps are used up.
func (r *plainRules) count(grid puzzle.Grid, limit int, steps *int) (count int) {
	*steps--
	var next puzzle.Cell
	var fewest []int
	full := true
	for _, c := range r.cells {
		if grid[c] != 0 {
			continue
		}
		var digits []int
		for d := 1; d <= r.size; d++ {
			if r.fits(&grid, c, d) {
				digits = append(digits, d)
			}
		}
		if full || len(digits) < len(fewest) {
			next, fewest, full = c, digits, false
		}
		if len(digits) < 2 {
			break
		}
	}
	if full {
		return 1
	}
	for _, d := range fewest {
		if count < limit && *steps > 0 {
			grid[next] = uint8(d)
			count += r.count(grid, limit-count, steps)
		}
	}
	return count
}

func TestCountAgreesWithPlainCounting(t *testing.T) {
	type outcome struct {
		kind    puzzle.Kind
		verdict solver.Verdict
	}
	seen, compared := map[outcome]int{}, map[puzzle.Shape]int{}
	for seed := range uint64(60) {
		for _, p := range puzzletest.OfEveryShape(seed) {
			plain, limit, want, steps := plainRulesOf(p), 2+int(seed)%10, 0, 3000
			if !plain.clashes(&plain.givens) {
				want = plain.count(plain.givens, limit, &steps)
			}
			if steps <= 0 {
				continue
			}
			compared[p.Shape()]++
			if got, err := solver.Count(t.Context(), p, limit); got != want || err != nil {
				t.Fatalf("%v up to %d: got %d, %v; want %d", p, limit, got, err, want)
			}
			report := checkedVerdict(t, p)
			if int(report.Verdict) != min(want, 2) || plain.clashes(&report.Solution) || plain.clashes(&report.Other) {
				t.Fatalf("%v has %d solutions, but got %+v", p, want, report)
			}
			seen[outcome{p.Kind(), report.Verdict}]++
		}
	}
	if counts := slices.Collect(maps.Values(compared)); len(counts) != 13 || slices.Min(counts) < 60 {
		t.Errorf("too few boards of some shape were compared: %v", compared)
	}
	if len(seen) != 3*len(puzzle.Kinds()) {
		t.Errorf("some kind lacks some verdict: %v", seen)
	}
}

func TestClashesAndLegalDigitsAgreeWithThePlainRules(t *testing.T) {
	for seed := range uint64(20) {
		for _, p := range puzzletest.OfEveryShape(seed) {
			plain, grid := plainRulesOf(p), p.Givens()
			broken := slices.ContainsFunc(p.Clashes(grid), func(c puzzle.Clash) bool { return c.Rule != puzzle.NoRoom })
			if broken != plain.clashes(&grid) {
				t.Fatalf("%v: the clashes are %v", p, p.Clashes(grid))
			}
			for _, c := range plain.cells {
				for d := 1; d <= plain.size; d++ {
					if p.Legal(grid, c).Has(d) != plain.fits(&grid, c, d) {
						t.Fatalf("%v: wrong about %d in %v", p, d, c)
					}
				}
			}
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
