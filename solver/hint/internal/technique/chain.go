package technique

import (
	"cmp"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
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
	if b.Linked.Empty() {
		return
	}
	for _, s := range candidates.Sides {
		var bounds puzzle.Candidates
		var buffers [2][puzzle.MaxCells]Path
		paths, longer := buffers[0][:0], buffers[1][:0]
		for c := range b.Linked.All() {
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
		tooLow := candidates.TooLow(p.Sets[p.Len-1])
		for c := range b.EachAcross(p.Last(), s.Opposite()) {
			bound := candidates.Lowest(s.Mirror(b.Candidates[c]) &^ tooLow)
			if bound <= byShorterChains[c] {
				continue
			}
			f.add(newChain(b, p, s, c))
			if bound > bounds[c] {
				bounds[c] = bound
				longer = append(longer, *p)
				longer[len(longer)-1].add(c, bound)
			}
		}
	}
	return longer
}

func newChain(b *candidates.Board, p *Path, s candidates.Side, target puzzle.Cell) Deduction {
	d := Deduction{Technique: ChainOfSigns, Side: s, Cells: puzzle.CellSetOf(p.Cells[:p.Len]...), Path: *p,
		Targets: puzzle.CellSetOf(target), Digits: s.Mirror(candidates.TooLow(p.Sets[p.Len-1])) & b.Digits}
	if p.Len == 1 {
		d.Technique = SignBounds
	}
	return d
}

// findChainsNamed finds the chains of one technique. Sign bounds include the
// excluded extremes.
func findChainsNamed(b *candidates.Board, t ID, f *Findings) {
	var chains Findings
	FindChains(b, &chains)
	for _, d := range chains.List {
		if t == ExcludedExtreme {
			d.Technique, d.Digits = t, b.Extreme(d.Side.Opposite())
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
			atLeast = min(d.Path.Sets[i-1], atLeast>>1)
			if atLeast != 0 {
				below &^= candidates.TooLow(atLeast)
			}
		}
		list = append(list, Removal{d.Path.Cells[i], d.Side.Mirror(below)})
	}
	return list
}

// wholeChain keeps as little of the chain as the step's removals need, and then
// takes from each cell along it all that lies below the cell's bound.
func (s *Step) wholeChain(b *candidates.Board) Step {
	cells := s.Chain()
	furthest := slices.MaxFunc(s.Parts, func(one, other Part) int {
		return cmp.Or(slices.Index(cells, one.Cell)-slices.Index(cells, other.Cell), cmp.Compare(s.Side.Mirror(one.Digits), s.Side.Mirror(other.Digits)))
	})
	end := slices.Index(cells, furthest.Cell)
	for start := end - 1; start >= 0; start-- {
		p, ok := carryBounds(b, cells[start:end], s.Side)
		if !ok || p.Sets[p.Len-1] < s.Side.Mirror(furthest.Digits) {
			continue
		}
		whole := new(newChain(b, &p, s.Side, furthest.Cell)).Step(b)
		for p.Len--; p.Len > 0; p.Len-- {
			whole.Parts = append(whole.Parts, new(newChain(b, &p, s.Side, p.Cells[p.Len])).Step(b).Parts...)
		}
		return whole
	}
	return *s // A cell of the chain has no digit left, so it has no bound to carry.
}

// Chain returns the cells of a chain, with the target last.
func (d *Deduction) Chain() []puzzle.Cell {
	return append(slices.Clone(d.Path.Cells[:d.Path.Len]), d.Target())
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
		tooLow = candidates.TooLow(left)
	}
	return p, true
}
