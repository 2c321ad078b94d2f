package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// findWings finds XY-wings. The Path is the pivot and then its two wings, each
// with its two digits.
func findWings(b *candidates.Board, f *Findings) {
	var pairs puzzle.CellSet
	for c := range b.Open.All() {
		if b.Candidates[c].Len() == 2 {
			pairs = pairs.With(c)
		}
	}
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
				if b.Candidates[other] != yz {
					continue
				}
				d := Deduction{Technique: XYWing, Cells: puzzle.CellSetOf(pivot, one, other),
					Targets: b.Peers[one].Intersect(b.Peers[other]).Without(pivot), Digits: xz & yz}
				d.Path.add(pivot, xy)
				d.Path.add(one, xz)
				d.Path.add(other, yz)
				f.offer(b, &d)
			}
		}
	}
}
