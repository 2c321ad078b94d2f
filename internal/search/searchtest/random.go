// Package searchtest makes random boards for the tests of the search and its replay.
package searchtest

import (
	"math/rand/v2"

	"futoshiki/solver/puzzle"
)

// Board returns a Futoshiki of size 1 to 9, or a Sudoku, that depends on the
// seed alone. Its clues come from a full grid, but one board in three also has
// false clues, so that it may be unsolvable, dead from the start, or clash.
func Board(seed uint64) *puzzle.Puzzle {
	random := rand.New(rand.NewPCG(seed, 0))
	kind, size := puzzle.Futoshiki, 1+random.IntN(puzzle.MaxSize)
	if random.IntN(5) == 0 {
		kind, size = puzzle.Sudoku, puzzle.MaxSize
	}
	p, err := puzzle.New(kind, size, puzzle.Grid{}, nil)
	if err != nil {
		panic(err)
	}
	full := fullGrid(random, kind, size)
	givenShare, signShare := float64(size)*(0.015+0.05*random.Float64()), 0.5*random.Float64()
	cells := p.Cells()
	for _, c := range cells {
		if random.Float64() < givenShare {
			p = p.WithGiven(c, int(full[c]))
		}
		for _, other := range cells {
			if kind == puzzle.Futoshiki && c.Beside(other) && full[c] < full[other] && random.Float64() < signShare {
				p = p.WithSign(puzzle.Sign{Smaller: c, Larger: other})
			}
		}
	}
	if random.IntN(3) == 0 {
		for range 1 + random.IntN(3) {
			p = withFalseClue(random, p)
		}
	}
	return p
}

// fullGrid shuffles a patterned grid: the digits, and for Futoshiki the lines too.
func fullGrid(random *rand.Rand, kind puzzle.Kind, size int) puzzle.Grid {
	digits, rows, cols := random.Perm(size), random.Perm(size), random.Perm(size)
	var grid puzzle.Grid
	for row := range size {
		for col := range size {
			shift := rows[row] + cols[col]
			if kind == puzzle.Sudoku {
				shift = row*3 + row/3 + col
			}
			grid[puzzle.At(row, col)] = uint8(1 + digits[shift%size])
		}
	}
	return grid
}

func withFalseClue(random *rand.Rand, p *puzzle.Puzzle) *puzzle.Puzzle {
	cells := p.Cells()
	c := cells[random.IntN(len(cells))]
	if p.Kind() == puzzle.Futoshiki && c.Col() > 0 && random.IntN(2) == 0 {
		return p.WithSign(puzzle.Sign{Smaller: c, Larger: c - 1})
	}
	// Mostly a legal digit: a clash ends the search before it starts.
	digit := 1 + random.IntN(p.Size())
	if legal := p.Legal(p.Givens(), c); random.IntN(4) > 0 && !legal.Has(digit) {
		digit = legal.Max()
	}
	return p.WithGiven(c, digit)
}
