package hint

import "fmt"

// extreme returns the top digit for the larger side, and 1 for the smaller.
func (b *board) extreme(s side) digits {
	if s == larger {
		return digit(b.size)
	}
	return 1
}

// nearExtreme returns the extreme digit and the one next to it.
func (b *board) nearExtreme(s side) digits {
	e := b.extreme(s)
	return (e | e<<1 | e>>1) & b.full
}

// forcer returns a neighbour that leaves c, on side s of it, only the extreme digit.
func (b *board) forcer(c cell, s side) (cell, bool) {
	for other := range b.across(c, s) {
		if b.cand[other]&^b.nearExtreme(s) == 0 {
			return other, true
		}
	}
	return 0, false
}

// findForced finds cells that the neighbour in cells leaves only the extreme digit.
func (b *board) findForced(f *findings) {
	for c := range b.signed.and(b.open).all() {
		for s := larger; s <= smaller; s++ {
			if other, forced := b.forcer(c, s); forced && b.cand[c]&b.extreme(s) != 0 && b.cand[other]&^b.extreme(s) != 0 {
				f.list = append(f.list, deduction{technique: ForcedExtreme, effect: places, side: s,
					cells: only(other), targets: only(c), digits: b.extreme(s)})
			}
		}
	}
}

func (t *teller) tellForced(m *move, out *telling) {
	c, other := m.target(), m.cells.first()
	out.addSign(c, m.side, other)
	out.where = fmt.Sprintf("Look at the sign between %s.", cellList(m.cells.with(c), "and"))
	next := (t.nearExtreme(m.side) &^ m.digits).Min()
	out.why = fmt.Sprintf("%v must be %v than %v, which is %s. Only one digit is %[2]v than %[5]d.",
		c, m.side, other, t.bound(other, m.side, next, out), next)
}

// excludes reports whether the move only takes 1 from the larger side of a
// sign, or the top digit from the smaller.
func (b *board) excludes(m *move) bool {
	if m.effect != removes || m.technique < ExcludedExtreme || m.technique > ChainOfSigns {
		return false
	}
	_, set := m.removed()
	return set == b.extreme(m.side.opposite())
}

func (t *teller) tellExcluded(m *move, out *telling) {
	out.technique, out.evidence = ExcludedExtreme, cellSet{}
	for _, d := range append([]*deduction{m.deduction}, m.also...) {
		other := d.path.cells[d.path.len-1]
		out.addSign(d.target(), m.side, other)
		out.evidence = out.evidence.with(other)
	}
	cells, set := m.removed()
	edge := fmt.Sprintf("%d is the %s digit of all.", set.Min(), [...]string{"smallest", "largest"}[m.side])
	if cells.len() == 1 {
		out.where = fmt.Sprintf("Look at the sign between %s.", cellList(cells.or(out.evidence), "and"))
		out.why = fmt.Sprintf("%v must be %v than %v, and %s", cells.first(), m.side, out.evidence.first(), edge)
		if other := out.evidence.first(); !t.open.has(other) {
			out.why = fmt.Sprintf("%v must be %v than %v, which is %d.", cells.first(), m.side, other, t.cand[other].Min())
		}
		return
	}
	out.where = fmt.Sprintf("Look at the signs beside %s.", cellList(cells, "and"))
	out.why = fmt.Sprintf("%s must each be %v than a neighbour, and %s", cellList(cells, "and"), m.side, edge)
	out.so = fmt.Sprintf("So %s of them can be %d.", plural(cells.len()-1, "neither", "none"), set.Min())
}
