package explain

import (
	"iter"
	"slices"

	"futoshiki/solver/hint/argument"
	"futoshiki/solver/puzzle"
)

// History remembers the steps explained so far, so that a later one can cite
// them. The zero value has none.
type History struct {
	removedBy [puzzle.MaxCells][puzzle.MaxSize]*writer
	placedBy  [puzzle.MaxCells]*writer
	// placed holds the cells that this hint has filled, which the player has not.
	placed puzzle.CellSet
	// hint counts the hints, and steps the steps and links.
	hint, steps int

	// Under a supposition, outer has the board before it, and that board's history.
	outer *page
}

// NextHint starts a hint on the board that the steps so far have left. Its
// lines cite those steps, but do not open into them.
func (h *History) NextHint() {
	h.hint++
	h.placed, h.placedBy = puzzle.CellSet{}, [puzzle.MaxCells]*writer{}
}

func (h *History) record(w *writer) {
	h.steps++
	w.hint, w.order = h.hint, h.steps
	if w.step.Fills() {
		h.placed, h.placedBy[w.step.Target()] = h.placed.With(w.step.Target()), w
	}
	for _, part := range w.step.Parts {
		for d := range part.Digits.All() {
			h.removedBy[part.Cell][d-1] = w
		}
	}
}

// opened returns the argument that a line which cites a step opens into, if any.
func (h *History) opened(why *writer) *argument.Argument {
	if why == nil || why.hint != h.hint {
		return nil
	}
	return why.told.Argument
}

// loss is the digits that one step took from a cell.
type loss struct {
	cause  *writer
	digits puzzle.Digits
}

// losses shares out the digits gone from a cell among few steps. The rest are
// blocked, or were gone when the position came.
func (p *page) losses(c puzzle.Cell, gone puzzle.Digits) (losses []loss, rest puzzle.Digits) {
	for rest = gone & p.board.Digits; ; {
		why, set := p.history.widestCause(c, rest&^p.blocked(c), rest)
		if why == nil {
			slices.SortFunc(losses, func(a, b loss) int { return a.cause.order - b.cause.order })
			return losses, rest
		}
		losses, rest = append(losses, loss{why, set}), rest&^set
	}
}

// widestCause returns, of the steps that took the wanted digits from a cell, the
// one that accounts for most of those gone. A bound accounts for all beyond it.
func (h *History) widestCause(c puzzle.Cell, wanted, gone puzzle.Digits) (widest *writer, set puzzle.Digits) {
	for d := range wanted.All() {
		why := h.removedBy[c][d-1]
		if why == nil {
			continue
		}
		var covered puzzle.Digits
		if limit := why.limits[c]; limit != 0 {
			covered = gone & beyond(why.step.Side, limit)
		}
		for other := range gone.All() {
			if h.removedBy[c][other-1] == why {
				covered = covered.With(other)
			}
		}
		if covered.Len() > set.Len() {
			widest, set = why, covered
		}
	}
	return widest, set
}

// blocked returns the digits that a cell's peers hold.
func (p *page) blocked(c puzzle.Cell) puzzle.Digits {
	return p.board.DigitsIn(p.board.Peers[c].Minus(p.board.Open))
}

// blockingUnits shares out those digits among the units of a cell that hold them, the fullest first.
func (p *page) blockingUnits(c puzzle.Cell, set puzzle.Digits) iter.Seq2[puzzle.UnitID, puzzle.Digits] {
	return func(yield func(puzzle.UnitID, puzzle.Digits) bool) {
		for {
			u := slices.MaxFunc(slices.Collect(p.board.UnitsOf[c].All()), func(a, b puzzle.UnitID) int {
				return (p.board.Placed[a] & set).Len() - (p.board.Placed[b] & set).Len()
			})
			if here := p.board.Placed[u] & set; here == 0 || !yield(u, here) {
				return
			}
			set &^= p.board.Placed[u]
		}
	}
}

// blockersOf returns, for each of those digits, a peer of the cell that holds it, and the units that they share.
func (p *page) blockersOf(c puzzle.Cell, set puzzle.Digits) (blockers puzzle.CellSet, units puzzle.UnitSet) {
	for u, here := range p.blockingUnits(c, set) {
		blockers, units = blockers.Union(p.board.Holding(p.board.CellsOf[u].Minus(p.board.Open), here)), units.With(u)
	}
	return blockers, units
}
