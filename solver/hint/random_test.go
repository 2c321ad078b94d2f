package hint_test

import (
	"math/rand/v2"
	"testing"

	"futoshiki/solver"
	"futoshiki/solver/format"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func parse(tb testing.TB, line string) *puzzle.Puzzle {
	tb.Helper()
	p, err := format.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sudoku stands for a size in the tests' tables.
const sudoku = 0

// anyUnique stands for a level: the puzzle need only have one solution.
const anyUnique = hint.Expert + 1

// maker makes the same random puzzles on every run.
type maker struct {
	tb testing.TB
	*rand.Rand
}

func newMaker(tb testing.TB, seed uint64) maker { return maker{tb, rand.New(rand.NewPCG(seed, 4))} }

// solved returns a full board, with that share of its possible signs.
func (m maker) solved(size int, signShare float64) *puzzle.Puzzle {
	kind := puzzle.Futoshiki
	if size == sudoku {
		kind, size = puzzle.Sudoku, 9
	}
	p := must(puzzle.New(kind, size, puzzle.Grid{}, nil))
	cells := p.Cells()
	grid := must(solver.Solve(m.tb.Context(), p))
	for range 3 * size {
		if c := cells[m.IntN(len(cells))]; p.Given(c) == 0 {
			next := p.WithGiven(c, 1+m.IntN(size))
			if other, err := solver.Solve(m.tb.Context(), next); err == nil {
				p, grid = next, other
			}
		}
	}
	var signs []puzzle.Sign
	for _, a := range cells {
		for _, b := range cells {
			if kind == puzzle.Futoshiki && a.Beside(b) && grid[a] < grid[b] && m.Float64() < signShare {
				signs = append(signs, puzzle.Sign{Smaller: a, Larger: b})
			}
		}
	}
	return must(puzzle.New(kind, size, grid, signs))
}

// puzzle takes clues from a full board for as long as that level finishes it.
func (m maker) puzzle(size int, level hint.Level) *puzzle.Puzzle {
	p := m.solved(size, 0.2+0.6*m.Float64())
	try := func(next *puzzle.Puzzle) {
		if level == anyUnique && must(solver.Count(m.tb.Context(), next, 2)) == 1 ||
			level != anyUnique && must(hint.Finishes(m.tb.Context(), next, level)) {
			p = next
		}
	}
	cells, signs := p.Cells(), p.Signs()
	for _, i := range m.Perm(len(cells)) {
		try(p.WithGiven(cells[i], 0))
	}
	for _, i := range m.Perm(len(signs)) {
		try(p.WithoutSign(signs[i]))
	}
	return p
}

// flawed returns a good puzzle with a clue dropped or a wrong one added.
func (m maker) flawed(size int) *puzzle.Puzzle {
	p := m.puzzle(size, hint.Level(1+m.IntN(3)))
	cells, signs := p.Cells(), p.Signs()
	c := cells[m.IntN(len(cells))]
	if len(signs) > 0 && m.IntN(3) > 0 {
		s := signs[m.IntN(len(signs))]
		if m.IntN(2) == 0 {
			return p.WithoutSign(s)
		}
		return p.WithSign(puzzle.Sign{Smaller: s.Larger, Larger: s.Smaller})
	}
	if p.Given(c) != 0 {
		return p.WithGiven(c, 0)
	}
	return p.WithGiven(c, 1+m.IntN(p.Size()))
}

// positions returns the board before each hint of a walk, as a player has it.
func positions(p *puzzle.Puzzle, steps []hint.Step) []hint.Position {
	pos := hint.Position{Puzzle: p}
	var all []hint.Position
	for _, s := range steps {
		for _, x := range s.Place {
			all = append(all, pos)
			pos.Entries[x.Cell] = uint8(x.Digit)
		}
	}
	return all
}

// asPuzzle makes the entries givens.
func asPuzzle(pos hint.Position) *puzzle.Puzzle {
	grid := pos.Puzzle.Givens()
	for c, d := range &pos.Entries {
		grid[c] = max(grid[c], d)
	}
	return pos.Puzzle.WithGivens(grid)
}
