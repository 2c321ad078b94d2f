package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

func solvableWithOnly(t *testing.T, p *puzzle.Puzzle, cells []puzzle.Cell, signs []puzzle.Sign) bool {
	t.Helper()
	var givens puzzle.Grid
	for _, c := range cells {
		givens[c] = uint8(p.Given(c))
	}
	part, err := puzzle.New(p.Kind(), p.Size(), givens, signs)
	if err != nil {
		t.Fatal(err)
	}
	return checkedVerdict(t, part).Verdict != solver.None
}

// checkedConflict returns the size of a conflict that has no spare clue.
func checkedConflict(t *testing.T, p *puzzle.Puzzle) int {
	t.Helper()
	cells, links, err := solver.Conflict(t.Context(), p)
	signs := puzzle.SignsAmong(links)
	if err != nil {
		t.Fatal(err)
	}
	size := len(cells) + len(signs)
	if solvable := checkedVerdict(t, p).Verdict != solver.None; solvable != (size == 0) {
		t.Fatalf("%v: solvable is %v, with a conflict of %d", p, solvable, size)
	}
	if size > 0 && solvableWithOnly(t, p, cells, signs) {
		t.Fatalf("%v: %v and %v do not conflict", p, cells, signs)
	}
	for i := range cells {
		if !solvableWithOnly(t, p, slices.Delete(slices.Clone(cells), i, i+1), signs) {
			t.Fatalf("%v: %v is spare", p, cells[i])
		}
	}
	for i, sign := range signs {
		if !p.Less(sign.Smaller, sign.Larger) || !solvableWithOnly(t, p, cells, slices.Delete(slices.Clone(signs), i, i+1)) {
			t.Fatalf("%v: %v is spare, or not its sign", p, sign)
		}
	}
	return size
}

func TestConflictHasNoSpareClue(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	large := 0
	for range 120 {
		if checkedConflict(t, puzzletest.AnyRecipe(random, 9).Make(random)) > 2 {
			large++
		}
	}
	if large < 10 {
		t.Errorf("only %d boards had a conflict of more than two clues", large)
	}
}

func TestConflictIsTheSmallestOfAllSubsets(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	conflicts := 0
	for range 150 {
		p := puzzletest.Recipe{Size: 4 + random.IntN(2), Givens: 4, Signs: 7}.Make(random)
		size := checkedConflict(t, p)
		if size == 0 {
			continue
		}
		conflicts++
		allCells := slices.DeleteFunc(p.Cells(), func(c puzzle.Cell) bool { return p.Given(c) == 0 })
		for subset := range uint(1) << (len(allCells) + len(p.Signs())) {
			cells, signs := picked(allCells, subset), picked(p.Signs(), subset>>len(allCells))
			if len(cells)+len(signs) == size-1 && !solvableWithOnly(t, p, cells, signs) {
				t.Fatalf("%v: got %d clues, but %v and %v conflict", p, size, cells, signs)
			}
		}
	}
	if conflicts < 50 {
		t.Errorf("only %d boards had a conflict", conflicts)
	}
}

func picked[T any](all []T, subset uint) (some []T) {
	for i, item := range all {
		if subset>>i&1 != 0 {
			some = append(some, item)
		}
	}
	return some
}

func TestConflictCanBeCancelledAtAnyPoint(t *testing.T) {
	p := readLine(t, "0<0<0---0-0-0---1-0-0")
	for polls := 0; ; polls++ {
		ctx := &impatient{t.Context(), polls}
		cells, signs, err := solver.Conflict(ctx, p)
		if ctx.polls >= 0 {
			if polls < 2 || err != nil || len(cells)+len(signs) == 0 {
				t.Fatalf("it ended after %d polls with %v, %v, %v", polls, cells, signs, err)
			}
			break
		}
		if !errors.Is(err, context.Canceled) || cells != nil || signs != nil {
			t.Fatalf("after %d polls: %v, %v, %v", polls, cells, signs, err)
		}
	}
}
