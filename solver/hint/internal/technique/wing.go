package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// cellsWith returns the empty cells that have just that many candidates.
func cellsWith(b *candidates.Board, count int) (cells puzzle.CellSet) {
	for c := range b.Open.All() {
		if b.Candidates[c].Len() == count {
			cells = cells.With(c)
		}
	}
	return cells
}

// findWings finds a pivot xy, or for an XYZ-wing xyz, whose wings are xz and yz.
// The Path is the pivot and then its two wings, each with its digits.
func findWings(b *candidates.Board, t ID, f *Findings) {
	pairs := cellsWith(b, 2)
	pivots := pairs
	// Without boxes, a peer of all three cells would be in their line: a naked triple.
	if t == XYZWing && b.HasBoxes() {
		pivots = cellsWith(b, 3)
	} else if t == XYZWing {
		return
	}
	for pivot := range pivots.All() {
		for wings := b.Peers[pivot].Intersect(pairs); !wings.Empty(); wings = wings.Rest() {
			for other := range wings.Rest().All() {
				offerWing(b, t, pivot, wings.First(), other, f)
			}
		}
	}
}

func offerWing(b *candidates.Board, t ID, pivot, one, other puzzle.Cell, f *Findings) {
	own, xz, yz := b.Candidates[pivot], b.Candidates[one], b.Candidates[other]
	if t == XYWing && (own != xz^yz || (own&xz).Len() != 1) || t == XYZWing && (own != xz|yz || b.Peers[one].Has(other)) {
		return
	}
	d := Deduction{Technique: t, Cells: puzzle.CellSetOf(pivot, one, other), Digits: xz & yz}
	d.Targets = commonPeers(b, b.Holding(d.Cells, d.Digits)).Without(pivot)
	for _, c := range [...]puzzle.Cell{pivot, one, other} {
		d.Path.add(c, b.Candidates[c])
	}
	f.offer(b, &d)
}

// commonPeers returns the cells that are peers of all those given.
func commonPeers(b *candidates.Board, cells puzzle.CellSet) puzzle.CellSet {
	peers := b.Cells
	for c := range cells.All() {
		peers = peers.Intersect(b.Peers[c])
	}
	return peers
}
