package explain

import (
	"iter"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// This file works out what took each digit from a cell: an earlier step, or a peer that holds it.

// loss is the digits that one step took from a cell.
type loss struct {
	cause  *cause
	digits puzzle.Digits
}

// losses shares out the digits gone from a cell among few steps. The rest are
// blocked, or were gone when the position came.
func (p *page) losses(c puzzle.Cell, gone puzzle.Digits) (losses []loss, rest puzzle.Digits) {
	for rest = gone & p.board.Digits; ; {
		why, set := p.history.widestCause(c, rest&^p.blocked(c), rest)
		if why == nil {
			return losses, rest
		}
		losses, rest = append(losses, loss{why, set}), rest&^set
	}
}

// blocked returns the digits that a cell's peers hold.
func (p *page) blocked(c puzzle.Cell) puzzle.Digits {
	return p.board.DigitsIn(p.board.Peers[c].Minus(p.board.Open))
}

// widestCause returns, of the steps that took the wanted digits from a cell, the
// one that accounts for most of those gone. A bound accounts for all beyond it.
func (h *History) widestCause(c puzzle.Cell, wanted, gone puzzle.Digits) (widest *cause, set puzzle.Digits) {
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

// beyond returns the digits below a limit on the larger side, or above one on the smaller.
func beyond(s candidates.Side, limit puzzle.Digits) puzzle.Digits {
	return s.Mirror(s.Mirror(limit) - 1)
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

// blockersOf returns, for each of those digits, a peer of the cell that holds it.
func (p *page) blockersOf(c puzzle.Cell, set puzzle.Digits) (blockers puzzle.CellSet) {
	for u, here := range p.blockingUnits(c, set) {
		blockers = blockers.Union(p.board.Holding(p.board.CellsOf[u].Minus(p.board.Open), here))
	}
	return blockers
}
