package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// firstLines holds the first row and the first column.
var firstLines = [...]puzzle.UnitID{puzzle.FirstRow, puzzle.FirstColumn}

// allLines holds every row and column.
const allLines = puzzle.UnitSet(1)<<puzzle.FirstBox - 1

// findLocked finds the digits, in Set, that the base unit has only in the Cells
// that it shares with the cover unit. One of the two is a box.
func findLocked(b *candidates.Board, f *Findings) {
	boxes := b.Units &^ allLines
	for _, first := range firstLines {
		before := *b // the parallel lines are searched as one
		for line := first; boxes != 0 && line < first+puzzle.UnitID(b.Size); line++ {
			for box := range boxes.All() {
				if shared := b.CellsOf[line].Intersect(b.CellsOf[box]); !shared.Intersect(b.Open).Empty() {
					inLine, inBox := before.DigitsIn(b.CellsOf[line].Minus(shared)), before.DigitsIn(b.CellsOf[box].Minus(shared))
					offerLocked(b, box, line, before.DigitsIn(shared)&inLine&^inBox, f)
					offerLocked(b, line, box, before.DigitsIn(shared)&inBox&^inLine, f)
				}
			}
		}
	}
}

func offerLocked(b *candidates.Board, base, cover puzzle.UnitID, set puzzle.Digits, f *Findings) {
	for d := range candidates.Each(set) {
		f.offer(b, &Deduction{Technique: LockedCandidates, Base: 1 << base, Cover: 1 << cover, Set: d,
			Cells: b.CellsOf[base].Intersect(b.CellsOf[cover]), Targets: b.CellsOf[cover].Minus(b.CellsOf[base]), Digits: d})
	}
}
