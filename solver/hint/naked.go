package hint

import (
	"fmt"

	"futoshiki/internal/prose"
)

// findNaked finds cells of a unit that use up the digits in set.
func (b *board) findNaked(t Technique, units unitSet, f *findings) {
	var search subsets
	k := t.order()
	for u := range units.all() {
		if !b.worthSeeking(u, 2*k, f) {
			continue
		}
		var options [stride]digits
		for i, c := range &unitCells[u] {
			options[i] = b.cand[c]
		}
		for _, s := range search.find(&options, k) {
			cells := u.pick(s.things)
			b.offer(f, &deduction{technique: t, unit: u, cells: cells, set: s.options,
				targets: unitArea[u].and(b.open).minus(cells), digits: s.options})
		}
	}
}

func tellNaked(m *move, out *telling) {
	count := number(m.cells.len())
	out.where = fmt.Sprintf("Look at %v. Find %s cells that have only %[2]s digits between them.", m.unit, count)
	out.why = fmt.Sprintf("%s can only be %s. These %s cells use up all %[3]s digits, leaving none for the rest of %[4]v.",
		cellList(m.cells, "and"), prose.Digits(m.set, "or"), count, m.unit)
	if m.cells.len() == 2 {
		out.where = fmt.Sprintf("Look at %v. Find two cells that have the same two digits left.", m.unit)
		out.why = fmt.Sprintf("%s can only be %s. Whichever way round they go, they use up both digits for %v.",
			cellList(m.cells, "and"), prose.Digits(m.set, "or"), m.unit)
	}
}
