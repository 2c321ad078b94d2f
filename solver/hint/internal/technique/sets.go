package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// A singleton is a naked set of one, and an only place a hidden one.

func findSingletons(b *candidates.Board, f *Findings) {
	for c := range b.Open.All() {
		if set := b.Candidates[c]; set.Len() == 1 {
			f.add(Deduction{Technique: Singleton, Effect: Places, Targets: puzzle.CellSetOf(c), Digits: set})
		}
	}
}

// findOnlyPlaces finds the digits, in Set, that the base unit has in one cell.
func findOnlyPlaces(b *candidates.Board, f *Findings) {
	for u := range b.Units.All() {
		only, _ := b.OnlyPlaces(&b.Candidates, u)
		for d := range candidates.Each(only &^ b.Placed[u]) {
			place := b.Holding(b.CellsOf[u], d)
			f.add(Deduction{Technique: OnlyPlace, Effect: Places, Base: 1 << u, Cells: place, Set: d, Targets: place, Digits: d})
		}
	}
}

// findSets finds as many Cells of the base unit as there are digits in Set. In a
// naked set the cells have no other digit, and in a hidden one the digits no other cell.
func findSets(b *candidates.Board, t ID, units puzzle.UnitSet, f *Findings) {
	var search subsetSearch
	k, hidden := t.subsetSize(), t.IsHiddenSet()
	for u := range units.All() {
		switch empty := b.Size - b.Placed[u].Len(); {
		case f.AtOnce && (empty < 2*k || hidden && empty == 2*k):
			// The other cells are a set of the other sort and a lower rung, with the same removals.
		case hidden:
			for _, s := range search.find(new(positions(b, u)), k) {
				cells := cellsAt(b, u, s.options)
				f.offer(b, &Deduction{Technique: t, Base: 1 << u, Cells: cells, Set: s.items,
					Targets: cells, Digits: b.Digits &^ s.items})
			}
		default:
			var options table
			for i, c := range &b.Members[u] {
				options[i] = b.Candidates[c]
			}
			for _, s := range search.find(&options, k) {
				cells := cellsAt(b, u, s.items)
				f.offer(b, &Deduction{Technique: t, Base: 1 << u, Cells: cells, Set: s.options,
					Targets: b.CellsOf[u].Minus(cells), Digits: s.options})
			}
		}
	}
}

// IsHiddenSet reports whether the technique is a hidden pair, triple or quad.
func (t ID) IsHiddenSet() bool { return t == HiddenPair || t == HiddenTriple || t == HiddenQuad }

// cellsAt returns the unit's cells at those positions, counted from 1.
func cellsAt(b *candidates.Board, u puzzle.UnitID, positions puzzle.Digits) (cells puzzle.CellSet) {
	for i := range positions.All() {
		cells = cells.With(b.Members[u][i-1])
	}
	return cells
}

// positions returns, for each digit, where in the unit it fits.
func positions(b *candidates.Board, u puzzle.UnitID) (where table) {
	// This transposes a 9×9 matrix of bits, eight digits at a time: multiplying
	// by spread moves bit i of a byte to bit 0 of byte 7-i.
	const spread, lowBits = 0x8040201008040201, 0x0101010101010101
	var bytes uint64
	cells := &b.Members[u]
	for i, c := range cells[:8] {
		set := b.Candidates[c]
		bytes |= uint64(set&0xff) * spread >> 7 & lowBits << i
		where[8] |= set >> 8 << i
	}
	last := b.Candidates[cells[8]]
	for d := range 8 {
		where[d] = puzzle.Digits(bytes>>(56-8*d))&0xff | last>>d&1<<8
	}
	where[8] |= last & (1 << 8)
	return where
}
