package explain

import (
	"futoshiki/solver/hint/argument"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// History remembers the steps explained so far, so that a later one can cite
// them. The zero value has none.
type History struct {
	removedBy [puzzle.MaxCells][puzzle.MaxSize]*cause
	placedBy  [puzzle.MaxCells]*cause
	// placed holds the cells that this hint has filled, which the player has not.
	placed puzzle.CellSet
	hint   int

	// Under a supposition, outer is the board before it, and before its history.
	outer  *candidates.Board
	before *History
}

// cause is an earlier step or link, as much as a line needs to cite it.
type cause struct {
	technique technique.ID
	argument  *argument.Argument
	hint      int
	// link is its number within a supposition, or 0.
	link int
	// A step about signs leaves each of its cells a limit on one side.
	side   candidates.Side
	limits map[puzzle.Cell]puzzle.Digits
	signs  []puzzle.Sign
}

// NextHint starts a hint on the board that the steps so far have left. Its
// lines cite those steps, but do not open into them.
func (h *History) NextHint() {
	h.hint++
	h.placed, h.placedBy = puzzle.CellSet{}, [puzzle.MaxCells]*cause{}
}

func (h *History) record(w *writer, link int) {
	c := &cause{technique: w.Technique, argument: w.argument, hint: h.hint, link: link, side: w.step.Side, limits: w.limits, signs: w.Signs}
	if w.step.Fills() {
		h.placed, h.placedBy[w.step.Target()] = h.placed.With(w.step.Target()), c
	}
	for _, part := range w.step.Parts {
		for d := range part.Digits.All() {
			h.removedBy[part.Cell][d-1] = c
		}
	}
}

// reason returns what a line that cites the cause opens into. The links of a
// supposition are all listed already, so a line gives just their number.
func (h *History) reason(c *cause) *argument.Argument {
	if c == nil || c.hint != h.hint || c.link > 0 {
		return nil
	}
	return c.argument
}
