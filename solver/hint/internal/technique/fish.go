package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/internal/rules"
	"futoshiki/solver/puzzle"
)

// findFish finds parallel base lines that have the digit in Set only in the
// Cells where they cross as many cover lines.
func findFish(b *candidates.Board, t ID, f *Findings) {
	var search subsetSearch
	for i, first := range firstLines {
		firstCover := firstLines[1-i]
		var byDigit [puzzle.MaxSize]table
		for line := range rules.Unit(b.Size) {
			for d, where := range positions(b, first+line) {
				byDigit[d][line] = where
			}
		}
		for d := range b.Digits.All() {
			for _, s := range search.find(&byDigit[d-1], t.subsetSize()) {
				base, cover := rules.UnitSet(s.items)<<first, rules.UnitSet(s.options)<<firstCover
				inBase, inCover := b.CellsIn(base), b.CellsIn(cover)
				f.offer(b, &Deduction{Technique: t, Base: base, Cover: cover, Set: candidates.Digit(d),
					Cells: inCover.Intersect(inBase), Targets: inCover.Minus(inBase), Digits: candidates.Digit(d)})
			}
		}
	}
}
