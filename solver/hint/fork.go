package hint

import "fmt"

// findForks finds cells that are on one side of both their neighbours in a
// line. The neighbours are in cells, and set is the one digit of theirs that
// the removed digits could pass.
func (b *board) findForks(f *findings) {
	for c := range b.signed.and(b.open).all() {
		for s := larger; s <= smaller; s++ {
			if b.signs[s][c]>>left&3 == 3 {
				b.offerFork(c, s, left, f)
			}
			if b.signs[s][c]>>up&3 == 3 {
				b.offerFork(c, s, up, f)
			}
		}
	}
}

func (b *board) offerFork(c cell, s side, direction int, f *findings) {
	one, other := neighbour(c, direction), neighbour(c, direction^1)
	both := s.view(b.cand[one] | b.cand[other])
	if barred := s.view(upToLowest(both & (both - 1))); b.cand[c]&barred != 0 {
		b.offer(f, &deduction{technique: Fork, side: s, unit: shared(one, other), cells: setOf(one, other),
			set: s.view(both & -both), targets: only(c), digits: barred & b.full})
	}
}

func (t *teller) tellFork(m *move, out *telling) {
	c, s := m.target(), m.side
	for other := range m.cells.all() {
		out.addSign(c, s, other)
	}
	out.where = fmt.Sprintf("Look at the signs on both sides of %v, in %v.", c, m.unit)
	out.why = fmt.Sprintf("%v must be %v than both %s. Those two share a %s, so they cannot be equal", c, s, cellList(m.cells, "and"), m.unit.kind())
	both := s.view(t.union(m.cells))
	if single(both) {
		out.why += ", yet they have only one digit between them."
		return
	}
	second := s.nearest(s.view(both & (both - 1)))
	out.why += fmt.Sprintf(": at their %s they are %d and %d.", [...]string{"lowest", "highest"}[s], s.nearest(s.view(both)), second)
	out.so = beyond(m)
}
