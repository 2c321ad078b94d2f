package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// In Adjacent, a candidate needs a partner in each neighbour: a digit that differs
// from it by one across a bar, and by more where there is none. The two techniques
// of this file differ only in whether that neighbour, which is in Cells, is filled.

// IsAcrossBar reports whether the deduction removes digits across one bar, or the lack of one.
func (d *Deduction) IsAcrossBar() bool {
	return d.Effect == Removes && (d.Technique == BesideDigit || d.Technique == NoPartner)
}

// findPartnerless finds the candidates that have no partner in one of those neighbours.
func findPartnerless(b *candidates.Board, neighbours puzzle.CellSet, f *Findings) {
	if !b.HasBars() {
		return
	}
	for c := range b.Open.All() {
		for neighbour := range b.LinkedTo(c).Intersect(neighbours).All() {
			if d := newPartnerless(b, c, neighbour); d.Digits != 0 && b.Candidates[neighbour] != 0 {
				f.add(d)
			}
		}
	}
}

func newPartnerless(b *candidates.Board, c, neighbour puzzle.Cell) Deduction {
	d := Deduction{Technique: BesideDigit, Cells: puzzle.CellSetOf(neighbour), Targets: puzzle.CellSetOf(c)}
	d.Digits = b.Candidates[c] &^ b.Relation(c, neighbour).Partners(b.Candidates[neighbour])
	if b.Open.Has(neighbour) {
		d.Technique = NoPartner
	}
	return d
}

// findBrokenBars finds neighbours of which no two candidates are partners. Either
// cell's candidates will do to show it, and one may be cheaper to prove.
func findBrokenBars(b *candidates.Board, f *Findings) {
	for c := range b.Linked.All() {
		for other := range b.LinkedTo(c).All() {
			partners := b.Relation(other, c).Partners(b.Candidates[c])
			if b.Candidates[c] != 0 && b.Candidates[other] != 0 && b.Candidates[other]&partners == 0 {
				d := Deduction{Technique: NoPartner, Effect: BrokenLink, Cells: puzzle.CellSetOf(c, other)}
				d.Path.add(c, b.Candidates[c])
				d.Path.add(other, ^partners)
				f.add(d)
			}
		}
	}
}
