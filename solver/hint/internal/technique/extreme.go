package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// lastTwo returns the extreme digit of a side, and the one next to it.
func lastTwo(b *candidates.Board, s candidates.Side) puzzle.Digits {
	extreme := b.Extreme(s)
	return (extreme | extreme<<1 | extreme>>1) & b.Digits
}

// forcingNeighbour returns one that leaves c, on side s of it, only the extreme digit.
func forcingNeighbour(b *candidates.Board, c puzzle.Cell, s candidates.Side) (puzzle.Cell, bool) {
	for other := range b.EachAcross(c, s) {
		if b.Candidates[other]&^lastTwo(b, s) == 0 {
			return other, true
		}
	}
	return 0, false
}

// findForcedExtremes finds cells that the neighbour in Cells leaves only the
// extreme digit.
func findForcedExtremes(b *candidates.Board, f *Findings) {
	for c := range b.Linked.Intersect(b.Open).All() {
		for _, s := range candidates.Sides {
			extreme := b.Extreme(s)
			if b.Candidates[c]&extreme == 0 {
				continue
			}
			if other, found := forcingNeighbour(b, c, s); found && b.Candidates[other]&^extreme != 0 {
				f.add(Deduction{Technique: ForcedExtreme, Effect: Places, Side: s,
					Cells: puzzle.CellSetOf(other), Targets: puzzle.CellSetOf(c), Digits: extreme})
			}
		}
	}
}

// ApplyExtremes applies ForcedExtreme, and ExcludedExtreme too if that is top.
// It keeps no reasons, and reports whether anything changed.
func ApplyExtremes(b *candidates.Board, top ID) (changed bool) {
	for c := range b.Linked.Intersect(b.Open).All() {
		for _, s := range candidates.Sides {
			if _, found := forcingNeighbour(b, c, s); found {
				changed = b.Remove(c, ^b.Extreme(s)) || changed
			}
			if top == ExcludedExtreme && !b.Across(c, s).Empty() {
				changed = b.Remove(c, b.Extreme(s.Opposite())) || changed
			}
		}
	}
	return changed
}

// ExcludesExtreme reports whether the step only takes 1 from the larger side
// of a sign, or the top digit from the smaller.
func (s *Step) ExcludesExtreme(b *candidates.Board) bool {
	_, set := s.Removed()
	return s.IsChain() && s.Path.Len == 1 && set == b.Extreme(s.Side.Opposite())
}
