package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"futoshiki/solver/puzzle"
)

func cellsWhere(member func(puzzle.Cell) bool) []puzzle.Cell {
	var cells []puzzle.Cell
	for c := range puzzle.Cell(puzzle.MaxCells) {
		if member(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func TestCellSetsAgreeWithLists(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		odds := 1 + random.IntN(60)
		sometimes := func(puzzle.Cell) bool { return random.IntN(odds) == 0 }
		listA, listB := cellsWhere(sometimes), cellsWhere(sometimes)
		a, b := puzzle.CellSetOf(listA...), puzzle.CellSetOf(listB...)
		one := puzzle.Cell(random.IntN(puzzle.MaxCells))
		check := func(name string, got puzzle.CellSet, member func(c puzzle.Cell, inA, inB bool) bool) {
			want := cellsWhere(func(c puzzle.Cell) bool {
				return member(c, slices.Contains(listA, c), slices.Contains(listB, c))
			})
			if !slices.Equal(got.List(), want) || !slices.Equal(cellsWhere(got.Has), want) ||
				got.Len() != len(want) || got.Empty() != (len(want) == 0) {
				t.Fatalf("%s of %v, %v and %v is %v, want %v", name, a, b, one, got, want)
			}
		}
		check("Union", a.Union(b), func(_ puzzle.Cell, inA, inB bool) bool { return inA || inB })
		check("Intersect", a.Intersect(b), func(_ puzzle.Cell, inA, inB bool) bool { return inA && inB })
		check("Minus", a.Minus(b), func(_ puzzle.Cell, inA, inB bool) bool { return inA && !inB })
		check("With", a.With(one), func(c puzzle.Cell, inA, _ bool) bool { return inA || c == one })
		check("Without", a.Without(one), func(c puzzle.Cell, inA, _ bool) bool { return inA && c != one })
	}
}

func TestCellSetNamesItsCells(t *testing.T) {
	if got := puzzle.CellSetOf(puzzle.At(8, 8), puzzle.At(0, 0)).String(); got != "{A1,I9}" {
		t.Errorf("got %s", got)
	}
}
