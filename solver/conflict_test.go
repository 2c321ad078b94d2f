package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/internal/puzzletest"
	"futoshiki/solver"
	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
)

// solvableWithOnly asks the fast engine directly, since no kind of puzzle has only some of Adjacent's links.
func solvableWithOnly(t *testing.T, p *puzzle.Puzzle, cells []puzzle.Cell, links []puzzle.Link) bool {
	t.Helper()
	part := fast.Problem{Shape: p.Shape(), Links: links}
	for _, c := range cells {
		part.Givens[c] = uint8(p.Given(c))
	}
	result, err := part.Count(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return result.Count > 0
}

// checkedConflict returns the size of a conflict that has no spare clue.
func checkedConflict(t *testing.T, p *puzzle.Puzzle) int {
	t.Helper()
	cells, links, err := solver.Conflict(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	size := len(cells) + len(links)
	if solvable := checkedVerdict(t, p).Verdict != solver.None; solvable != (size == 0) {
		t.Fatalf("%v: solvable is %v, with a conflict of %d", p, solvable, size)
	}
	if size > 0 && solvableWithOnly(t, p, cells, links) {
		t.Fatalf("%v: %v and %v do not conflict", p, cells, links)
	}
	for i := range cells {
		if !solvableWithOnly(t, p, slices.Delete(slices.Clone(cells), i, i+1), links) {
			t.Fatalf("%v: %v is spare", p, cells[i])
		}
	}
	for i, link := range links {
		if p.Link(link.A, link.B) != link || !solvableWithOnly(t, p, cells, slices.Delete(slices.Clone(links), i, i+1)) {
			t.Fatalf("%v: %v is spare, or not its link", p, link)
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

func TestConflictOnEveryKindAndSize(t *testing.T) {
	large := map[puzzle.Kind]bool{}
	for seed := range uint64(25) {
		for _, p := range puzzletest.OfEveryShape(seed) {
			if checkedConflict(t, p) > 2 {
				large[p.Kind()] = true
			}
		}
	}
	if len(large) != len(puzzle.Kinds()) {
		t.Errorf("only %v had a conflict of more than two clues", large)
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
		for subset := range uint(1) << (len(allCells) + len(p.Links())) {
			cells, links := picked(allCells, subset), picked(p.Links(), subset>>len(allCells))
			if len(cells)+len(links) == size-1 && !solvableWithOnly(t, p, cells, links) {
				t.Fatalf("%v: got %d clues, but %v and %v conflict", p, size, cells, links)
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
		cells, links, err := solver.Conflict(ctx, p)
		if ctx.polls >= 0 {
			if polls < 2 || err != nil || len(cells)+len(links) == 0 {
				t.Fatalf("it ended after %d polls with %v, %v, %v", polls, cells, links, err)
			}
			break
		}
		if !errors.Is(err, context.Canceled) || cells != nil || links != nil {
			t.Fatalf("after %d polls: %v, %v, %v", polls, cells, links, err)
		}
	}
}
