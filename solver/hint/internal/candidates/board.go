// Package candidates holds the board that a deduction works on: the digits
// that each cell may still hold, and the fast propagation of the easy
// techniques over them.
package candidates

import (
	"slices"

	"futoshiki/solver/puzzle"
)

// Board is the state of a deduction. A copy is independent of its original, so
// a supposition is tried on a copy.
type Board struct {
	*puzzle.Rules
	// Candidates holds the digits left for each cell. A filled cell has its own.
	Candidates puzzle.Candidates
	// Open holds the empty cells, and Placed the digits filled in each unit.
	Open   puzzle.CellSet
	Placed [puzzle.MaxUnits]puzzle.Digits
	// Dead is set once Propagate has met a contradiction.
	Dead bool
	// Changed gathers the units that Propagate has changed. Its reader clears it.
	Changed puzzle.UnitSet

	// The cells and units that Propagate has yet to look at.
	pendingCells puzzle.CellSet
	pendingUnits puzzle.UnitSet
}

// New returns the board on which the digits of grid have left their peers, and
// nothing else has been deduced.
func New(r *puzzle.Rules, grid puzzle.Grid) Board {
	b := Board{Rules: r, Open: r.Cells}
	for c := range r.Cells.All() {
		if d := Digit(int(grid[c])); d != 0 {
			b.Dead = b.Dead || b.placedAround(c)&d != 0
			b.Fill(c, d)
		}
	}
	for c := range b.Open.All() {
		b.Candidates[c] = r.Digits &^ b.placedAround(c)
	}
	b.Revisit()
	return b
}

func (b *Board) placedAround(c puzzle.Cell) (placed puzzle.Digits) {
	for u := range b.UnitsOf[c].All() {
		placed |= b.Placed[u]
	}
	return placed
}

// Fill writes a digit in a cell, and leaves the peers' candidates as they are.
func (b *Board) Fill(c puzzle.Cell, d puzzle.Digits) {
	b.Candidates[c] = d
	b.Open = b.Open.Without(c)
	for u := range b.UnitsOf[c].All() {
		b.Placed[u] |= d
	}
}

// Unfill makes a cell of one candidate empty, and leaves it that candidate.
func (b *Board) Unfill(c puzzle.Cell) {
	b.Open = b.Open.With(c)
	for u := range b.UnitsOf[c].All() {
		b.Placed[u] &^= b.Candidates[c]
	}
}

// Place fills a cell and takes the digit from its peers.
func (b *Board) Place(c puzzle.Cell, d puzzle.Digits) {
	b.Candidates[c] = 0
	// The peers that have the digit are listed without a branch, because the
	// processor could not predict one, and suppositions spend most time here.
	var losers [32]puzzle.Cell
	count, shift := uint(0), uint(d.Min()-1)%16
	for u := range b.UnitsOf[c].All() {
		for _, peer := range &b.Members[u] {
			losers[count%32] = peer
			count += uint(b.Candidates[peer] >> shift & 1)
		}
	}
	for _, peer := range losers[:count] {
		b.Candidates[peer] &^= d
		b.pendingCells = b.pendingCells.With(peer)
	}
	b.Fill(c, d)
}

// Remove takes digits from a cell, and reports whether it had any of them.
func (b *Board) Remove(c puzzle.Cell, set puzzle.Digits) bool {
	if b.Candidates[c]&set == 0 {
		return false
	}
	b.Candidates[c] &^= set
	b.pendingCells = b.pendingCells.With(c)
	return true
}

// Solved reports whether the board was filled with no contradiction.
func (b *Board) Solved() bool { return !b.Dead && b.Open.Empty() }

// Holding returns those of the cells that have any of the digits.
func (b *Board) Holding(cells puzzle.CellSet, set puzzle.Digits) (found puzzle.CellSet) {
	for c := range cells.All() {
		if b.Candidates[c]&set != 0 {
			found = found.With(c)
		}
	}
	return found
}

// DigitsIn returns every candidate of the cells.
func (b *Board) DigitsIn(cells puzzle.CellSet) (set puzzle.Digits) {
	for c := range cells.All() {
		set |= b.Candidates[c]
	}
	return set
}

// Narrowest returns the first of the cells with the fewest candidates. There must be one.
func (b *Board) Narrowest(cells puzzle.CellSet) puzzle.Cell {
	return slices.MinFunc(cells.List(), func(c, d puzzle.Cell) int { return b.Candidates[c].Len() - b.Candidates[d].Len() })
}

// CellsIn returns every cell of the units.
func (b *Board) CellsIn(units puzzle.UnitSet) (cells puzzle.CellSet) {
	for u := range units.All() {
		cells = cells.Union(b.CellsOf[u])
	}
	return cells
}

// SharedUnit returns a unit of two peers, a line in preference to a box.
func (b *Board) SharedUnit(one, other puzzle.Cell) puzzle.UnitID {
	return (b.UnitsOf[one] & b.UnitsOf[other]).First()
}

// Blocker returns a filled peer of c that holds the digit.
func (b *Board) Blocker(c puzzle.Cell, d puzzle.Digits) (peer puzzle.Cell, found bool) {
	peers := b.Holding(b.Peers[c].Minus(b.Open), d)
	return peers.First(), !peers.Empty()
}
