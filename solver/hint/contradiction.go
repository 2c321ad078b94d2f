package hint

import (
	"fmt"
	"slices"
	"strings"
)

func (b *board) findContradictions(f *findings) {
	for c := range b.open.all() {
		if b.cand[c] == 0 {
			f.list = append(f.list, deduction{technique: Singleton, effect: noDigit, targets: only(c)})
		}
	}
	for u := range b.units.all() {
		present, _ := b.census(u)
		for d := range each(b.full &^ present) {
			f.list = append(f.list, deduction{technique: OnlyPlace, effect: noPlace, unit: u, set: d})
		}
	}
	for low := range b.signed.all() {
		for high := range b.across(low, smaller) {
			if b.cand[high] == 0 || b.cand[low].Min() < b.cand[high].Max() {
				continue
			}
			// Either cell's bound can be the digit that divides them.
			for _, at := range [...]digits{b.cand[low] & -b.cand[low], highest(b.cand[high])} {
				d := deduction{technique: SignBounds, effect: brokenSign, cells: setOf(low, high)}
				d.path.add(low, ^(at - 1))
				d.path.add(high, upToLowest(at))
				f.list = append(f.list, d)
			}
		}
	}
}

func (t *teller) tellContradiction(m *move, out *telling) {
	switch m.effect {
	case noDigit:
		c := m.target()
		out.gist = fmt.Sprintf("%v has no digit left", c)
		if t.before != nil {
			out.why = t.sinceSupposing(c, out)
		} else {
			out.why = t.whyDigitsLeft(c, out)
		}
		out.why += fmt.Sprintf(" That leaves no digit for %v.", c)
	case noPlace:
		out.gist = fmt.Sprintf("%v has no place left for %d", m.unit, m.set.Min())
		out.why = t.whyNotElsewhere(m.unit, m.set, cellSet{}, out) + fmt.Sprintf(" That leaves no place for the %d.", m.set.Min())
	default:
		low, high := m.path.cells[0], m.path.cells[1]
		out.addSign(low, smaller, high)
		out.gist = fmt.Sprintf("%v is at least %d and %v at most %d, which breaks the sign %[1]v < %[3]v", low, t.cand[low].Min(), high, t.cand[high].Max())
		out.why = fmt.Sprintf("%v must be smaller than %v. But %[1]v is %[3]s and %[2]v is %[4]s, which breaks the sign.",
			low, high, t.bound(low, larger, t.cand[low].Min(), out), t.bound(high, smaller, t.cand[high].Max(), out))
	}
}

// endEarly cuts a way to a contradiction short, if a cell runs out of digits or
// a sign breaks before its end: no one would read on past that.
func (b *board) endEarly(moves []move) []move {
	now, f := *b, findings{collect: true}
	for i := range len(moves) - 2 {
		now.play(&moves[i])
		f.list = f.list[:0]
		now.findContradictions(&f)
		if at := slices.IndexFunc(f.list, func(d deduction) bool { return d.effect != noPlace }); at >= 0 {
			return b.endEarly(b.trim(append(moves[:i+1], b.move(&f.list[at]))))
		}
	}
	if last := len(moves) - 1; last > 0 && moves[last].effect == brokenSign {
		now.play(&moves[last-1])
		for c := range moves[last].cells.minus(now.holding(moves[last].cells, anyDigit)).all() {
			return b.trim(append(moves[:last], b.move(&deduction{effect: noDigit, targets: only(c)})))
		}
	}
	return moves
}

// contradiction tells the last move of the way to a contradiction, after that
// many earlier ones.
func (b *board) contradiction(m *move, earlier int) *ContradictionError {
	t := teller{board: *b, empty: b.area}
	told := t.tell(m)
	if earlier > 0 {
		told.why = fmt.Sprintf("In %s, the clues lead to a dead end. %s", plural(earlier, "one step", number(earlier)+" steps"), told.why)
	}
	return &ContradictionError{Cells: told.evidence.list(), reason: told.why}
}

// signLoop explains signs that lead round in a circle, or returns nil.
func (b *board) signLoop() *ContradictionError {
	// Peel off the cells with nothing larger beside them; only loops, and the
	// signs that lead into them, are left.
	rest := b.signed
	next := func(c cell) (cell, bool) {
		for above := range b.across(c, smaller) {
			if rest.has(above) {
				return above, true
			}
		}
		return 0, false
	}
	for was := (cellSet{}); was != rest; {
		was = rest
		for c := range was.all() {
			if _, found := next(c); !found {
				rest = rest.without(c)
			}
		}
	}
	if rest.empty() {
		return nil
	}
	var walk []cell
	c := rest.first()
	for ; !slices.Contains(walk, c); c, _ = next(c) {
		walk = append(walk, c)
	}
	loop := walk[slices.Index(walk, c):]
	var names []string
	for _, member := range loop {
		names = append(names, member.String())
	}
	return &ContradictionError{Cells: setOf(loop...).list(),
		reason: fmt.Sprintf("The signs run in a circle, %s < %v, so %[2]v would have to be smaller than itself.", strings.Join(names, " < "), c)}
}
