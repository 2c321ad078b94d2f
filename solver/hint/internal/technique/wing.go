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

// findXYWings finds a pivot xy whose wings are xz and yz. The Path is the pivot
// and then its two wings, each with its digits.
func findXYWings(b *candidates.Board, f *Findings) {
	pairs := cellsWith(b, 2)
	for pivot := range pairs.All() {
		xy := b.Candidates[pivot]
		for wings := b.Peers[pivot].Intersect(pairs); !wings.Empty(); wings = wings.Rest() {
			one := wings.First()
			xz := b.Candidates[one]
			if (xy & xz).Len() != 1 {
				continue
			}
			yz := xy ^ xz
			for other := range wings.Rest().All() {
				if b.Candidates[other] == yz {
					offerWing(b, XYWing, pivot, one, other, f)
				}
			}
		}
	}
}

// findXYZWings is findXYWings for a pivot that has z too.
func findXYZWings(b *candidates.Board, f *Findings) {
	if !b.HasBoxes() {
		return // A cell that is a peer of all three would be in their line: a naked triple.
	}
	pairs := cellsWith(b, 2)
	for pivot := range cellsWith(b, 3).All() {
		xyz := b.Candidates[pivot]
		for wings := b.Peers[pivot].Intersect(pairs); !wings.Empty(); wings = wings.Rest() {
			one := wings.First()
			for other := range wings.Rest().Minus(b.Peers[one]).All() {
				if b.Candidates[one]|b.Candidates[other] == xyz {
					offerWing(b, XYZWing, pivot, one, other, f)
				}
			}
		}
	}
}

func offerWing(b *candidates.Board, t ID, pivot, one, other puzzle.Cell, f *Findings) {
	z := b.Candidates[one] & b.Candidates[other]
	d := Deduction{Technique: t, Cells: puzzle.CellSetOf(pivot, one, other), Digits: z}
	d.Targets = commonPeers(b, b.Holding(d.Cells, z)).Without(pivot)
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
