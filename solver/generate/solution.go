package generate

import (
	"math/bits"
	"math/rand/v2"

	"futoshiki/solver/puzzle"
)

// Solution returns a random full board with no digit twice in a unit, and for a
// Futoshiki every sign that is true of it. It panics unless [puzzle.New] accepts
// the kind and size.
func Solution(random *rand.Rand, kind puzzle.Kind, size int) (puzzle.Grid, []puzzle.Sign) {
	grid := fullGrid(random, kind, size)
	return grid, trueSigns(kind, size, &grid)
}

func fullGrid(random *rand.Rand, kind puzzle.Kind, size int) puzzle.Grid {
	f := filler{random: random, size: size, hasBoxes: kind == puzzle.Sudoku}
	f.fill(0, 0)
	return f.grid
}

// filler fills a board by backtracking, trying the digits in random order.
type filler struct {
	random               *rand.Rand
	size                 int
	hasBoxes             bool
	rows, columns, boxes [puzzle.MaxSize]puzzle.Digits
	grid                 puzzle.Grid
}

func (f *filler) fill(row, col int) bool {
	if col == f.size {
		return row == f.size-1 || f.fill(row+1, 0)
	}
	box := row/3*3 + col/3
	free := puzzle.UpTo(f.size) &^ (f.rows[row] | f.columns[col])
	if f.hasBoxes {
		free &^= f.boxes[box]
	}
	for free != 0 {
		rest := free
		for range f.random.IntN(free.Len()) {
			rest &= rest - 1
		}
		digit := rest & -rest
		free &^= digit
		f.grid[puzzle.At(row, col)] = uint8(bits.Len16(uint16(digit)))
		f.toggle(row, col, box, digit)
		if f.fill(row, col+1) {
			return true
		}
		f.toggle(row, col, box, digit)
	}
	return false
}

func (f *filler) toggle(row, col, box int, digit puzzle.Digits) {
	f.rows[row] ^= digit
	f.columns[col] ^= digit
	f.boxes[box] ^= digit
}

func trueSigns(kind puzzle.Kind, size int, solution *puzzle.Grid) []puzzle.Sign {
	if kind == puzzle.Sudoku {
		return nil
	}
	signs := make([]puzzle.Sign, 0, 2*size*size)
	add := func(a, b puzzle.Cell) {
		if solution[a] > solution[b] {
			a, b = b, a
		}
		signs = append(signs, puzzle.Sign{Smaller: a, Larger: b})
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
	return signs
}
