package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

// A chain carries a bound along signs that all lead one way. Its Path runs from
// the far end to the target's neighbour, and holds each cell's bound. An
// excluded extreme and sign bounds are the chains of one sign.
//
// This file is written for a target on the larger side. For the smaller side
// the digits are mirrored, the bounds in the Path included.

// IsChain reports whether the deduction carries a bound along one sign or more.
func (d *Deduction) IsChain() bool {
	return d.Effect == Removes && d.Technique >= ExcludedExtreme && d.Technique <= ChainOfSigns
}

// FindChains finds, for each cell, the shortest chains that rule out each of
// its digits.
func FindChains(b *candidates.Board, f *Findings) {
	if b.Signed.Empty() {
		return
	}
	for _, s := range candidates.Sides {
		var bounds puzzle.Candidates
		var buffers [2][puzzle.MaxCells]Path
		paths, longer := buffers[0][:0], buffers[1][:0]
		for c := range b.Signed.All() {
			bounds[c] = candidates.Lowest(s.Mirror(b.Candidates[c]))
			if bounds[c] != 0 && !b.Across(c, s.Opposite()).Empty() {
				paths = append(paths, Path{})
				paths[len(paths)-1].add(c, bounds[c])
			}
		}
		for len(paths) > 0 {
			paths, longer = extendChains(b, paths, longer[:0], s, &bounds, f), paths
		}
	}
}

// extendChains follows each path across one more sign, and appends to longer
// those that raise a cell's bound.
func extendChains(b *candidates.Board, paths, longer []Path, s candidates.Side, bounds *puzzle.Candidates, f *Findings) []Path {
	byShorterChains := *bounds
	for i := range paths {
		p := &paths[i]
		tooLow := rules.TooLow(p.Sets[p.Len-1])
		for c := range b.EachAcross(p.Last(), s.Opposite()) {
			bound := candidates.Lowest(s.Mirror(b.Candidates[c]) &^ tooLow)
			if bound <= byShorterChains[c] {
				continue
			}
			d := Deduction{Technique: ChainOfSigns, Side: s, Cells: puzzle.CellSetOf(p.Cells[:p.Len]...), Path: *p,
				Targets: puzzle.CellSetOf(c), Digits: s.Mirror(tooLow) & b.Digits}
			if p.Len == 1 {
				d.Technique = SignBounds
			}
			f.add(d)
			if bound > bounds[c] {
				bounds[c] = bound
				longer = append(longer, *p)
				longer[len(longer)-1].add(c, bound)
			}
		}
	}
	return longer
}

// findChainsNamed finds the chains of one technique. Sign bounds include the
// excluded extremes.
func findChainsNamed(b *candidates.Board, t ID, f *Findings) {
	var chains Findings
	FindChains(b, &chains)
	for _, d := range chains.List {
		if t == ExcludedExtreme {
			d.Digits = b.Extreme(d.Side.Opposite())
		}
		if (d.Path.Len > 1) == (t == ChainOfSigns) {
			f.offer(b, &d)
		}
	}
}

// appendChainPremises asks each cell to lack only the low digits that the sign
// before it does not rule out.
func (d *Deduction) appendChainPremises(list []Removal, set puzzle.Digits) []Removal {
	atLeast := candidates.Highest(d.Side.Mirror(set))
	for i := d.Path.Len - 1; i >= 0 && atLeast > 1; i-- {
		below := atLeast - 1
		if i > 0 {
			if atLeast = min(d.Path.Sets[i-1], atLeast>>1); atLeast != 0 {
				below &^= rules.TooLow(atLeast)
			}
		}
		list = append(list, Removal{d.Path.Cells[i], d.Side.Mirror(below)})
	}
	return list
}

// ShortestChain returns as little of a chain as the step's removals need on
// this board.
func (s *Step) ShortestChain(b *candidates.Board) Path {
	_, removed := s.Removed()
	for start := s.Path.Len - 1; start >= 0; start-- {
		p, ok := carryBounds(b, s.Path.Cells[start:s.Path.Len], s.Side)
		if ok && p.Sets[p.Len-1] >= candidates.Highest(s.Side.Mirror(removed)) {
			return p
		}
	}
	return s.Path
}

// carryBounds works out each cell's bound from the one before it. It fails if
// that leaves a cell no digit.
func carryBounds(b *candidates.Board, cells []puzzle.Cell, s candidates.Side) (p Path, ok bool) {
	var tooLow puzzle.Digits
	for _, c := range cells {
		left := s.Mirror(b.Candidates[c]) &^ tooLow
		if left == 0 {
			return p, false
		}
		p.add(c, candidates.Lowest(left))
		tooLow = rules.TooLow(left)
	}
	return p, true
}
