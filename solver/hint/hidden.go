package hint

import (
	"fmt"

	"futoshiki/internal/prose"
)

// findHidden finds digits, in set, that fill as many cells of a unit.
func (b *board) findHidden(t Technique, units unitSet, f *findings) {
	var search subsets
	k := t.order()
	for u := range units.all() {
		if !b.worthSeeking(u, 2*k+1, f) {
			continue
		}
		options := b.positions(u)
		for _, s := range search.find(&options, k) {
			cells := u.pick(s.options)
			b.offer(f, &deduction{technique: t, unit: u, cells: cells, set: s.things,
				targets: cells, digits: b.full &^ s.things})
		}
	}
}

// hides reports whether the technique is a hidden set.
func (t Technique) hides() bool { return t == HiddenPair || t == HiddenTriple || t == HiddenQuad }

func tellHidden(m *move, out *telling) {
	count := number(m.cells.len())
	out.where = fmt.Sprintf("Look at %v. Find %s digits that have only %[2]s places between them.", m.unit, count)
	out.why = fmt.Sprintf("%s needs %s, and they fit only in %s. These %s digits fill those %[4]s cells, leaving no room for any other.",
		prose.Capital(m.unit.String()), prose.Digits(m.set, "and"), cellList(m.cells, "and"), count)
}
