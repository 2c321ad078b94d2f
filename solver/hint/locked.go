package hint

import (
	"fmt"

	"futoshiki/internal/prose"
)

// findLocked finds digits that a unit can have only in the cells that it
// shares with another, which is in lines.
func (b *board) findLocked(f *findings) {
	if !b.sudoku {
		return
	}
	for _, first := range [...]unit{0, firstColumn} {
		var thirds [stride][3]digits
		for line := range unit(stride) {
			for i, c := range &unitCells[first+line] {
				thirds[line][i/3] |= b.cand[c]
			}
		}
		for line := range unit(stride) {
			band := line / 3 * 3
			for i, here := range thirds[line] {
				restOfLine := thirds[line][(i+1)%3] | thirds[line][(i+2)%3]
				restOfBox := thirds[band+(line+1)%3][i] | thirds[band+(line+2)%3][i]
				if locked := here & (restOfLine ^ restOfBox); locked != 0 {
					box := boxOf(unitCells[first+line][3*i])
					b.offerLocked(box, first+line, locked&restOfLine, f)
					b.offerLocked(first+line, box, locked&restOfBox, f)
				}
			}
		}
	}
}

func (b *board) offerLocked(home, crossing unit, set digits, f *findings) {
	for d := range each(set) {
		b.offer(f, &deduction{technique: LockedCandidates, unit: home, lines: 1 << crossing, set: d,
			cells: unitArea[home].and(unitArea[crossing]), targets: unitArea[crossing].minus(unitArea[home]), digits: d})
	}
}

func (t *teller) tellLocked(m *move, out *telling) {
	crossing, at := m.lines.first(), t.holding(m.cells, m.set)
	if at.len() < 2 {
		at = m.cells
	}
	out.where = fmt.Sprintf("Look at where %v crosses %v.", m.unit, crossing)
	out.why = fmt.Sprintf("%s needs %s, and it fits only in %s. Those cells are %s in %v too, so that %[7]s gets its %[6]d from one of them.",
		prose.Capital(m.unit.String()), aDigit(m.set), cellList(at, "or"), plural(at.len()-1, "both", "all"), crossing, m.set.Min(), crossing.kind())
}
