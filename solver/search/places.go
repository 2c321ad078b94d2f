package search

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// places is how a board keeps its candidates: places[d-1] holds the cells where
// the digit d can stand. So one subtraction takes a digit from all of a cell's
// peers. What it says of a filled cell means nothing.
//
// The search spends its time here, which is why some loops are written out.
type places puzzle.Places

// at returns the digits that can stand in a cell.
func (p *places) at(c puzzle.Cell) puzzle.Digits { return (*puzzle.Places)(p).At(c) }

// remove takes digits from some cells.
func (p *places) remove(cells puzzle.CellSet, digits puzzle.Digits) {
	for ; digits != 0; digits &= digits - 1 {
		d := bits.TrailingZeros16(uint16(digits))
		p[d] = p[d].Minus(cells)
	}
}

// any returns the cells that have a digit.
func (p *places) any() puzzle.CellSet {
	return p[0].Union(p[1]).Union(p[2]).Union(p[3]).Union(p[4]).Union(p[5]).Union(p[6]).Union(p[7]).Union(p[8])
}

// atLeast returns the cells that have at least one digit, and at least two.
func (p *places) atLeast() (one, two puzzle.CellSet) {
	for d := range p {
		two = two.Union(one.Intersect(p[d]))
		one = one.Union(p[d])
	}
	return one, two
}

// fewest returns those of the cells that have the fewest digits.
func (p *places) fewest(cells puzzle.CellSet) puzzle.CellSet {
	one, two := p.atLeast()
	if none := cells.Minus(one); !none.Empty() {
		return none
	}
	if single := cells.Minus(two); !single.Empty() {
		return single
	}
	// Count for all cells at once, in binary: a set for each bit of the count.
	add := func(a, b puzzle.CellSet) (sum, carry puzzle.CellSet) {
		return a.Union(b).Minus(a.Intersect(b)), a.Intersect(b)
	}
	var ones, twos, fours, eights puzzle.CellSet
	for _, carry := range p {
		ones, carry = add(ones, carry)
		twos, carry = add(twos, carry)
		fours, carry = add(fours, carry)
		eights = eights.Union(carry)
	}
	for _, bit := range [...]puzzle.CellSet{eights, fours, twos, ones} {
		if fewer := cells.Minus(bit); !fewer.Empty() {
			cells = fewer
		}
	}
	return cells
}

// lostSince returns the cells that have lost a digit.
func (p *places) lostSince(before *places) (cells puzzle.CellSet) {
	for d := range p {
		cells = cells.Union(before[d].Minus(p[d]))
	}
	return cells
}

// byCell is a copy of some places, cell by cell, for the rules about whole units.
type byCell struct {
	from       places
	candidates puzzle.Candidates
}

// of returns the digits of those cells, and none for the others. One board is
// much like the next, so it changes only what differs from last time.
func (v *byCell) of(p *places, cells puzzle.CellSet) *puzzle.Candidates {
	for d := range p {
		now := p[d].Intersect(cells)
		for c := range now.Minus(v.from[d]).Union(v.from[d].Minus(now)).All() {
			v.candidates[c] ^= 1 << d
		}
		v.from[d] = now
	}
	return &v.candidates
}
