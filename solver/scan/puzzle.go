package scan

import (
	"context"
	"slices"

	"futoshiki/solver/internal/fast"
	"futoshiki/solver/puzzle"
	"futoshiki/solver/scan/internal/glyph"
)

func (s sight) cellAt(i int) puzzle.Cell { return puzzle.At(i/s.board.size, i%s.board.size) }

// puzzleOf returns the puzzle whose clues have those values.
func (s sight) puzzleOf(values []uint8) *puzzle.Puzzle {
	var givens puzzle.Grid
	var signs []puzzle.Sign
	for i, c := range s.clues {
		first, second := s.cellAt(c.cell), s.cellAt(c.other)
		switch {
		case first == second:
			givens[first] = values[i]
		case values[i] == glyph.Less:
			signs = append(signs, puzzle.Sign{Smaller: first, Larger: second})
		case values[i] == glyph.Greater:
			signs = append(signs, puzzle.Sign{Smaller: second, Larger: first})
		}
	}
	kind := puzzle.Futoshiki
	if s.sudoku {
		kind = puzzle.Sudoku
	}
	p, err := puzzle.New(kind, s.board.size, givens, signs)
	if err != nil {
		panic(err) // a sight has no clue that is off its board
	}
	return p
}

// countSolutions counts up to two.
func (s sight) countSolutions(ctx context.Context, values []uint8) int {
	result, _ := fast.Count(ctx, s.puzzleOf(values), 2) // Read reports the context's error
	return result.Count
}

func (s settled) reading() Reading {
	r := Reading{Puzzle: s.puzzleOf(s.values), Solutions: s.solutions}
	for i, c := range s.clues {
		switch {
		case s.doubtful[i] && c.isDigit():
			r.DoubtfulCells = append(r.DoubtfulCells, s.cellAt(c.cell))
		case s.doubtful[i]:
			r.DoubtfulSigns = append(r.DoubtfulSigns, [2]puzzle.Cell{s.cellAt(c.cell), s.cellAt(c.other)})
		}
	}
	r.Certain = r.Solutions == 1 && !slices.Contains(s.doubtful, true)
	return r
}
