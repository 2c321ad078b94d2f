package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// findSqueezes finds a digit that would force a second across a sign, where a
// third cell of that line has only those two. The Path is the third cell, and
// then the target's neighbour with the digits that the pattern can bear there.
func findSqueezes(b *candidates.Board, f *Findings) {
	pairs := cellsWith(b, 2)
	for c := range b.Linked.Intersect(b.Open).All() {
		for _, s := range candidates.Sides {
			for neighbour := range b.Across(c, s).Intersect(b.Open).All() {
				offerSqueezes(b, c, s, neighbour, pairs, f)
			}
		}
	}
}

func offerSqueezes(b *candidates.Board, c puzzle.Cell, s candidates.Side, neighbour puzzle.Cell, pairs puzzle.CellSet, f *Findings) {
	for third := range b.Peers[c].Intersect(b.Peers[neighbour]).Intersect(pairs).All() {
		both := b.Candidates[third]
		digit := s.Opposite().First(both)
		room := b.Relation(neighbour, c).Support(digit)
		if forced := both &^ digit; b.Candidates[neighbour]&room == forced {
			d := Deduction{Technique: Squeeze, Side: s, Cells: puzzle.CellSetOf(neighbour, third), Targets: puzzle.CellSetOf(c), Digits: digit}
			d.Path.add(third, both)
			d.Path.add(neighbour, ^room|forced)
			f.offer(b, &d)
		}
	}
}
