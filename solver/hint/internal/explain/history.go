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
	// hint counts the hints, and steps the steps and links.
	hint, steps int

	// Under a supposition, outer is the board before it, and before its history.
	outer  *candidates.Board
	before *History
}

// cause is an earlier step or link, as much as a line needs to cite it.
type cause struct {
	technique technique.ID
	step      *technique.Step
	argument  *argument.Argument
	// groups holds the colours that cells have in the argument.
	groups [puzzle.MaxCells]argument.Group
	summary
	// order is its place among all the steps.
	hint, order int
	// link is its number within a supposition, or 0.
	link int
	// A step about signs leaves each of its cells a limit on one side.
	limits map[puzzle.Cell]puzzle.Digits
	signs  []puzzle.Sign
}

// summary is what a later line says and draws of a step that it rests on.
type summary struct {
	// gist is the reason in one clause.
	gist phrase
	// The lit cells show which of litDigits they may hold.
	lit       puzzle.CellSet
	litDigits puzzle.Digits
}

// NextHint starts a hint on the board that the steps so far have left. Its
// lines cite those steps, but do not open into them.
func (h *History) NextHint() {
	h.hint++
	h.placed, h.placedBy = puzzle.CellSet{}, [puzzle.MaxCells]*cause{}
}

func (h *History) record(w *writer, link int) {
	h.steps++
	c := &cause{technique: w.told.Technique, step: w.step, argument: w.argument, groups: w.groups, summary: w.summary,
		hint: h.hint, order: h.steps, link: link, limits: w.limits, signs: w.told.Signs}
	if w.step.Fills() {
		h.placed, h.placedBy[w.step.Target()] = h.placed.With(w.step.Target()), c
	}
	for _, part := range w.step.Parts {
		for d := range part.Digits.All() {
			h.removedBy[part.Cell][d-1] = c
		}
	}
}

// when returns the order of a cause. A nil one came with the position, before any step.
func (c *cause) when() int {
	if c == nil {
		return 0
	}
	return c.order
}

// opens reports whether a line that cites the cause opens into it. The links of
// a supposition are all listed already, so a line gives just their number.
func (h *History) opens(c *cause) bool { return c != nil && c.hint == h.hint && c.link == 0 }
