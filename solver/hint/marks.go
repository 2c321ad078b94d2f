package hint

import (
	"slices"

	"futoshiki/solver/puzzle"
)

// marksShowMore reports whether the pencil marks lack any candidate of the root.
func (q *inquiry) marksShowMore() bool {
	for c := range q.root.open.all() {
		if q.marks[c] != 0 && q.root.cand[c]&^q.marks[c] != 0 {
			return true
		}
	}
	return false
}

// provenMarks returns the root less each candidate that the marks lack and
// that the techniques up to top prove wrong.
func (q *inquiry) provenMarks(top Technique) (*board, error) {
	b := *q.root
	crossOff := func(c cell, set digits) bool { return q.marks[c] != 0 && b.remove(c, set&^q.marks[c]) }
	for changed := true; changed; {
		changed = false
		f := findings{collect: true}
		b.findChains(&f)
		for t := Fork; t <= top; t++ {
			b.findPatterns(t, b.units, &f)
		}
		for i := range f.list {
			for c := range f.list[i].targets.all() {
				changed = crossOff(c, f.list[i].digits) || changed
			}
		}
		for c := range b.open.all() {
			if err := q.ctx.Err(); err != nil {
				return nil, err
			}
			if top < ForcingChain || q.marks[c] == 0 {
				continue
			}
			b.unsettle()
			for d := range each(b.cand[c] &^ q.marks[c]) {
				changed = b.suppose(c, d).dead && crossOff(c, d) || changed
			}
		}
	}
	return &b, nil
}

// shown reports whether the pencil marks lack all that d would remove.
func (s *search) shown(d *deduction) bool {
	for c := range s.holding(d.targets, d.digits).all() {
		if s.marks[c] == 0 || s.marks[c]&s.cand[c]&d.digits != 0 {
			return false
		}
	}
	return d.effect == removes
}

// shownBy reports whether the pencil marks lack all that the move removes.
func (m *move) shownBy(marks *puzzle.Candidates) bool {
	return m.effect == removes && !slices.ContainsFunc(m.cuts, func(c cut) bool {
		return marks[c.cell] == 0 || marks[c.cell]&c.digits != 0
	})
}
