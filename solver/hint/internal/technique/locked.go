package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// firstLines holds the first row and the first column.
var firstLines = [...]puzzle.UnitID{puzzle.FirstRow, puzzle.FirstColumn}

func hasBoxes(b *candidates.Board) bool { return b.Units.Has(puzzle.FirstBox) }

// findLocked finds the digits, in Set, that the base unit has only in the Cells
// that it shares with the cover unit. One of the two is a box.
func findLocked(b *candidates.Board, f *Findings) {
	if !hasBoxes(b) {
		return
	}
	for _, first := range firstLines {
		// The boxes cut each line into thirds.
		var thirds [puzzle.MaxSize][3]puzzle.Digits
		for line := range puzzle.UnitID(puzzle.MaxSize) {
			for i, c := range &b.Members[first+line] {
				thirds[line][i/3] |= b.Candidates[c]
			}
		}
		for line := range puzzle.UnitID(puzzle.MaxSize) {
			band := line / 3 * 3
			for i, here := range thirds[line] {
				restOfLine := thirds[line][(i+1)%3] | thirds[line][(i+2)%3]
				restOfBox := thirds[band+(line+1)%3][i] | thirds[band+(line+2)%3][i]
				if locked := here & (restOfLine ^ restOfBox); locked != 0 {
					c := b.Members[first+line][3*i]
					box := (b.UnitsOf[c] >> puzzle.FirstBox << puzzle.FirstBox).First()
					offerLocked(b, box, first+line, locked&restOfLine, f)
					offerLocked(b, first+line, box, locked&restOfBox, f)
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
