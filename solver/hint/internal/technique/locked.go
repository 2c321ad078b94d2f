package technique

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// firstLines holds the first row and the first column.
var firstLines = [...]puzzle.UnitID{puzzle.FirstRow, puzzle.FirstColumn}

// allLines holds every row and column.
const allLines = puzzle.UnitSet(1)<<puzzle.FirstBox - 1

// boxSides returns how many of the lines that start at first run through one
// box, and how many cells each of them has in it.
func boxSides(b *candidates.Board, first puzzle.UnitID) (lines, cells int) {
	if first == puzzle.FirstRow {
		return b.BoxRows, b.BoxCols
	}
	return b.BoxCols, b.BoxRows
}

// findLocked finds the digits, in Set, that the base unit has only in the Cells
// that it shares with the cover unit. One of the two is a box.
func findLocked(b *candidates.Board, f *Findings) {
	if !b.HasBoxes() {
		return
	}
	for _, first := range firstLines {
		// The boxes cut each line into parts. These count a digit's parts, up to two, in each line and each box.
		var parts [puzzle.MaxSize]table
		var once, twice [puzzle.MaxUnits]puzzle.Digits
		count, length := boxSides(b, first)
		for i := range b.Size {
			line := first + puzzle.UnitID(i)
			for part := range count {
				cells := b.Members[line][part*length:][:length]
				for _, c := range cells {
					parts[i][part] |= b.Candidates[c]
				}
				for _, u := range [...]puzzle.UnitID{line, boxOf(b, cells[0])} {
					twice[u] |= once[u] & parts[i][part]
					once[u] |= parts[i][part]
				}
			}
		}
		for i := range b.Size {
			line := first + puzzle.UnitID(i)
			for part, here := range parts[i][:count] {
				box := boxOf(b, b.Members[line][part*length])
				offerLocked(b, box, line, here&twice[line]&^twice[box], f)
				offerLocked(b, line, box, here&twice[box]&^twice[line], f)
			}
		}
	}
}

func boxOf(b *candidates.Board, c puzzle.Cell) puzzle.UnitID {
	return (b.UnitsOf[c] &^ allLines).First()
}

func offerLocked(b *candidates.Board, base, cover puzzle.UnitID, set puzzle.Digits, f *Findings) {
	for d := range candidates.Each(set) {
		f.offer(b, &Deduction{Technique: LockedCandidates, Base: 1 << base, Cover: 1 << cover, Set: d,
			Cells: b.CellsOf[base].Intersect(b.CellsOf[cover]), Targets: b.CellsOf[cover].Minus(b.CellsOf[base]), Digits: d})
	}
}
