package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// A string is a line with just two places for a digit. When one end of a string
// is a peer of one end of another, the digit is in at least one of the far ends.

// findStrings finds skyscrapers, whose two base lines are parallel, and kites,
// whose base lines cross. The near ends meet in the Cover unit. The Path runs
// from one far end, through the near ends, to the other.
func findStrings(b *candidates.Board, t ID, f *Findings) {
	if !b.HasBoxes() {
		return // The far ends would have no common peer that could hold the digit.
	}
	for d := range candidates.Each(b.Digits) {
		places := b.Holding(b.Open, d)
		var lines puzzle.UnitSet
		for u := range puzzle.FirstBox {
			if b.CellsOf[u].Intersect(places).Len() == 2 {
				lines = lines.With(u)
			}
		}
		for one := range lines.All() {
			for other := range lines.All() {
				if parallel := one.Named().Kind == other.Named().Kind; one < other && parallel == (t == Skyscraper) {
					offerStrings(b, t, one, other, d, f)
				}
			}
		}
	}
}

func offerStrings(b *candidates.Board, t ID, one, other puzzle.UnitID, digit puzzle.Digits, f *Findings) {
	ones, others := b.Holding(b.CellsOf[one], digit), b.Holding(b.CellsOf[other], digit)
	if !ones.Intersect(others).Empty() {
		return
	}
	for near := range ones.All() {
		for otherNear := range others.Intersect(b.Peers[near]).All() {
			meeting := b.SharedUnit(near, otherNear)
			far, otherFar := ones.Without(near).First(), others.Without(otherNear).First()
			isXWing := t == Skyscraper && (far.Row() == otherFar.Row() || far.Col() == otherFar.Col())
			if isXWing || (meeting >= puzzle.FirstBox) != (t == TwoStringKite) {
				continue
			}
			d := Deduction{Technique: t, Base: 1<<one | 1<<other, Cover: 1 << meeting, Cells: ones.Union(others), Set: digit, Digits: digit}
			d.Targets = commonPeers(b, puzzle.CellSetOf(far, otherFar)).Minus(d.Cells)
			for _, c := range [...]puzzle.Cell{far, near, otherNear, otherFar} {
				d.Path.add(c, digit)
			}
			f.offer(b, &d)
		}
	}
}
