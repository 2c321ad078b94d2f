package generate

import (
	"math/rand/v2"

	"futoshiki/solver/puzzle"
)

// Solution returns a random full board with no digit twice in a unit, and for a
// kind with signs every sign that is true of it. It panics unless [puzzle.New] accepts
// the kind and size.
func Solution(random *rand.Rand, kind puzzle.Kind, size int) (puzzle.Grid, []puzzle.Sign) {
	grid := fullGrid(random, kind, size)
	return grid, puzzle.SignsAmong(trueLinks(kind, size, &grid))
}

func fullGrid(random *rand.Rand, kind puzzle.Kind, size int) puzzle.Grid {
	shape, err := kind.Shape(size)
	if err != nil {
		panic(err)
	}
	f := filler{random: random, Layout: shape.Layout()}
	f.fill(0, 0)
	return f.grid
}

// filler fills a board by backtracking, trying the digits in random order.
type filler struct {
	random *rand.Rand
	*puzzle.Layout
	used [puzzle.MaxUnits]puzzle.Digits
	grid puzzle.Grid
}

func (f *filler) fill(row, col int) bool {
	if col == f.Size {
		return row == f.Size-1 || f.fill(row+1, 0)
	}
	units, free := f.UnitsOf[puzzle.At(row, col)], f.Digits
	for u := range units.All() {
		free &^= f.used[u]
	}
	for free != 0 {
		rest := free
		for range f.random.IntN(free.Len()) {
			rest &= rest - 1
		}
		digit := rest & -rest
		free &^= digit
		f.grid[puzzle.At(row, col)] = uint8(digit.Min())
		f.toggle(units, digit)
		if f.fill(row, col+1) {
			return true
		}
		f.toggle(units, digit)
	}
	return false
}

func (f *filler) toggle(units puzzle.UnitSet, digit puzzle.Digits) {
	for u := range units.All() {
		f.used[u] ^= digit
	}
}

// trueLinks returns every link of the kind that is true of a full board.
func trueLinks(kind puzzle.Kind, size int, solution *puzzle.Grid) []puzzle.Link {
	links := make([]puzzle.Link, 0, 2*size*size)
	add := func(a, b puzzle.Cell) {
		if solution[a] > solution[b] {
			a, b = b, a
		}
		for _, r := range [...]puzzle.Relation{puzzle.Less, puzzle.Bar, puzzle.NoBar} {
			if kind.Allows(r) && r.Holds(int(solution[a]), int(solution[b])) {
				links = append(links, puzzle.Link{A: a, B: b, Relation: r})
			}
		}
	}
	for row := range size {
		for col := range size {
			if col+1 < size {
				add(puzzle.At(row, col), puzzle.At(row, col+1))
			}
			if row+1 < size {
				add(puzzle.At(row, col), puzzle.At(row+1, col))
			}
		}
	}
	return links
}
