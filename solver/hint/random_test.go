package hint_test

import (
	"math/rand/v2"
	"testing"

	"futoshiki/internal/puzzletest"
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

// puzzle takes clues from a full board for as long as that level finishes it.
func (m maker) puzzle(size int, level hint.Level) *puzzle.Puzzle {
	kind := puzzle.Futoshiki
	if size == sudoku {
		kind, size = puzzle.Sudoku, 9
	}
	return puzzletest.Minimal(m.Rand, kind, size, func(p *puzzle.Puzzle) bool {
		if level == anyUnique {
			return must(solver.Count(m.tb.Context(), p, 2)) == 1
		}
		return puzzletest.Finishes(m.tb.Context(), p, level)
	})
}

// flawed returns a good puzzle with a clue dropped or a wrong one added.
func (m maker) flawed(size int) *puzzle.Puzzle {
	return puzzletest.Spoiled(m.Rand, m.puzzle(size, hint.Level(1+m.IntN(3))))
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
