package hint

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// propagate applies the easy techniques up to top until nothing changes. It is
// their fast form, which looks only at what has changed and keeps no reasons.
// Top is Singleton, SignBounds (which covers every sign technique) or OnlyPlace.
func (b *board) propagate(top Technique) {
	for !b.dead {
		b.settleCells(top >= SignBounds)
		if top < OnlyPlace || b.dead || b.open.empty() || !b.settleUnits() {
			return
		}
	}
}

func (b *board) settleCells(signs bool) {
	var changed unitSet
	// Working in waves lets a cell's removals gather before it is looked at.
	for !b.dirty.empty() {
		wave := b.dirty
		b.dirty = cellSet{}
		for ; !wave.empty(); wave = wave.rest() {
			c := wave.first()
			set := b.cand[c]
			if set == 0 {
				b.dead = true
				return
			}
			changed |= unitsOf[c]
			if single(set) && b.open.has(c) {
				b.place(c, set)
			}
			if !signs {
				continue
			}
			for rest := b.signs[smaller][c]; rest != 0; rest &= rest - 1 {
				b.remove(neighbour(c, bits.TrailingZeros8(rest)), set^(set-1))
			}
			for rest := b.signs[larger][c]; rest != 0; rest &= rest - 1 {
				b.remove(neighbour(c, bits.TrailingZeros8(rest)), ^puzzle.UpTo(set.Max()-1))
			}
		}
	}
	b.stale |= changed & b.units
	b.touched |= changed & b.units
}

// place fills the cell and takes the digit from its peers. It has no branch
// that depends on a peer, as the processor could not predict one.
func (b *board) place(c cell, d digits) {
	shift := uint(bits.TrailingZeros16(uint16(d))) & 15
	row, col := c/stride, c%stride
	b.cand[c] = 0
	var inRow, lo, hi uint64
	cells := (*[stride]digits)(b.cand[row*stride:])
	for i := stride - 1; i >= 0; i-- {
		inRow = inRow<<1 | uint64(cells[i]&d)
		cells[i] &^= d
	}
	column := (*[puzzle.MaxCells - stride + 1]digits)(b.cand[col:])
	for i := len(column) - 1; i >= loCells; i -= stride {
		hi = hi<<stride | uint64(column[i]&d)
		column[i] &^= d
	}
	for i := loCells - stride; i >= 0; i -= stride {
		lo = lo<<stride | uint64(column[i]&d)
		column[i] &^= d
	}
	hit := cellSet{lo >> shift << (col & 15), hi >> shift << (col & 15)}
	if start := row * stride; start < loCells {
		hit.lo |= inRow >> shift << (start & 63)
	} else {
		hit.hi |= inRow >> shift << ((start - loCells) & 63)
	}
	b.dirty = b.dirty.or(hit)
	if b.sudoku {
		for _, peer := range &unitCells[boxOf(c)] {
			b.remove(peer, d)
		}
	}
	b.fill(c, d)
}

// settleUnits narrows each cell that is a digit's only place in a stale unit,
// and reports whether there was one.
func (b *board) settleUnits() bool {
	for u := range b.stale.all() {
		if b.placed[u] == b.full {
			continue
		}
		present, lone := b.census(u)
		if present != b.full {
			b.dead = true
			return false
		}
		if lone == 0 {
			continue
		}
		for _, c := range &unitCells[u] {
			if mine := b.cand[c] & lone; mine != 0 {
				// Of two such digits one is dropped, and is missed next time round.
				b.remove(c, ^(mine & -mine))
			}
		}
	}
	b.stale = 0
	return !b.dirty.empty()
}

// census returns the digits that a unit has or can have, and the unplaced
// digits that fit just one of its cells.
func (b *board) census(u unit) (present, lone digits) {
	var twice digits
	for _, c := range &unitCells[u] {
		set := b.cand[c]
		twice |= present & set
		present |= set
	}
	return present, present &^ twice &^ b.placed[u]
}

// signsHold reports whether every sign can still be kept by its own two cells.
func (b *board) signsHold() bool {
	for c := range b.signed.all() {
		for above := range b.across(c, smaller) {
			if b.cand[c].Min() >= b.cand[above].Max() {
				return false
			}
		}
	}
	return true
}

// suppose returns the board after that digit and all that easily follows.
func (b *board) suppose(c cell, d digits) board {
	trial := *b
	trial.remove(c, ^d)
	trial.propagate(OnlyPlace)
	return trial
}
