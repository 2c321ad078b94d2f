package trace

import (
	"slices"

	"futoshiki/solver/puzzle"
	"futoshiki/solver/search"
)

// position is all that one call of a search finds out about its board.
type position struct {
	// board has the path's digits as givens, and candidates is what pruning leaves of its empty cells.
	board      *puzzle.Puzzle
	candidates puzzle.Candidates
	// dead is why no solution lies beyond the board, if pruning shows that.
	dead search.Cause
	// removed is why each digit is no candidate of its cell.
	removed map[Placement]search.Cause
	// comparisons lead to the cell, whose candidates are tried in that order.
	comparisons []comparison
	cell        puzzle.Cell
	order       []int
}

func (at position) isDead() bool { return at.dead.Rule != 0 }

func (at position) emptyCells() []puzzle.Cell {
	return slices.DeleteFunc(at.board.Cells(), func(c puzzle.Cell) bool { return at.board.Given(c) != 0 })
}

// comparison is one round in the choice of a cell.
type comparison struct {
	measure *search.Measure
	counts  [puzzle.MaxCells]int
	best    puzzle.CellSet
}

// examine makes one call of the search with the path's digits as givens. Pruning ends
// with the same candidates in whatever order the digits came.
func (f *follower) examine(path []Step) position {
	at := position{board: f.puzzle.WithGivens(gridOf(f.puzzle, path)), removed: map[Placement]search.Cause{}}
	search.New(at.board, f.recipe.Parts()).RunTo(1, func(e search.Event) {
		if e.Board.Depth() > 0 {
			return
		}
		switch e.Kind {
		case search.Pruned:
			for digit := range e.Digits.All() {
				at.removed[Placement{e.Cell, digit}] = e.Cause
			}
		case search.Called:
			at.dead = e.Cause
			for _, c := range at.emptyCells() {
				at.candidates[c] = e.Board.Candidates(c)
			}
		case search.Compared:
			round := comparison{measure: e.Measure, best: e.Best}
			for cell := range e.Cells.All() {
				round.counts[cell] = e.Measure.Count(e.Board, cell)
			}
			at.comparisons = append(at.comparisons, round)
		case search.Chose:
			at.cell, at.order = e.Cell, slices.Clone(e.Order)
		}
	})
	return at
}

func gridOf(p *puzzle.Puzzle, path []Step) puzzle.Grid {
	grid := p.Givens()
	for _, step := range path {
		grid[step.Cell] = uint8(step.Digit)
	}
	return grid
}
