package trace

import (
	"fmt"
	"slices"

	"futoshiki/solver"
	"futoshiki/solver/puzzle"
)

// habits are what a log never does, though a right solver would. They show bugs
// that no search on another board can imitate.
type habits struct {
	puzzle *puzzle.Puzzle
	path   []Step

	usesTop, passesOverTop bool // it places the top digit; it gives up a cell where that is legal

	left      puzzle.CellSet // the cells that it has gone back past
	refills   bool           // it has filled one of those again
	sinceLeft int            // placements since it first left a cell

	rowRepeats, columnRepeats int
}

func (h *habits) note(p Placement) {
	top := h.puzzle.Size()
	if again := slices.IndexFunc(h.path, func(s Step) bool { return s.Cell == p.Cell }); again >= 0 {
		for i := again + 1; i < len(h.path); i++ {
			h.left = h.left.With(h.path[i].Cell)
			h.passesOverTop = h.passesOverTop || h.puzzle.Legal(gridOf(h.puzzle, h.path[:i]), h.path[i].Cell).Has(top)
		}
		h.path = h.path[:again]
	}
	h.usesTop, h.refills = h.usesTop || p.Digit == top, h.refills || h.left.Has(p.Cell)
	if !h.left.Empty() {
		h.sinceLeft++
	}
	grid := gridOf(h.puzzle, h.path)
	for i := range h.puzzle.Size() {
		if int(grid[puzzle.At(p.Cell.Row(), i)]) == p.Digit {
			h.rowRepeats++
		}
		if int(grid[puzzle.At(i, p.Cell.Col())]) == p.Digit {
			h.columnRepeats++
		}
	}
	h.path = append(h.path, Step{Placement: p})
}

func (h *habits) cause(meant solver.Recipe) string {
	const repeats = "The log repeats digits in a %s, but never in a %s, so the check of %[1]ss is missing or wrong."
	checksUnits := meant.Pruning != solver.PruneNone
	switch {
	case checksUnits && h.columnRepeats > 1 && h.rowRepeats == 0:
		return fmt.Sprintf(repeats, "column", "row")
	case checksUnits && h.rowRepeats > 1 && h.columnRepeats == 0:
		return fmt.Sprintf(repeats, "row", "column")
	case h.passesOverTop && !h.usesTop:
		return fmt.Sprintf("The log never places %d, even in a cell that it gives up, so the loop over digits stops one short.", h.puzzle.Size())
	case h.sinceLeft > 1 && !h.refills:
		return "Once the log has gone back past a cell, it never fills that cell again, so the solver does not empty a cell when it backtracks."
	}
	return ""
}
