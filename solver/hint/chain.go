package hint

import (
	"fmt"
	"slices"
	"strings"

	"futoshiki/internal/prose"
)

// A chain carries a bound along signs that all lead one way. Its path runs from
// the far end to the target's neighbour, and holds each cell's bound as seen
// from the target's side. An excluded extreme and sign bounds are the chains of
// one sign. This file is written for the larger side; side.view gives the other.

// findChains finds, for each cell, the shortest chains that rule out each of
// its digits.
func (b *board) findChains(f *findings) {
	for s := larger; s <= smaller; s++ {
		var bound [stride * stride]digits
		var first, second [stride * stride]path
		ends, longer := first[:0], second[:0]
		for c := range b.signed.all() {
			set := s.view(b.cand[c])
			if bound[c] = set & -set; set != 0 && b.signs[s.opposite()][c] != 0 {
				ends = append(ends, path{1, [stride]cell{c}, [stride]digits{bound[c]}})
			}
		}
		for len(ends) > 0 {
			longer = b.extendChains(ends, longer[:0], s, &bound, f)
			ends, longer = longer, ends
		}
	}
}

// extendChains follows each path across one more sign, where that raises a bound.
func (b *board) extendChains(ends, longer []path, s side, bound *[stride * stride]digits, f *findings) []path {
	shorter := *bound
	for i := range ends {
		p := &ends[i]
		barred := upToLowest(p.sets[p.len-1])
		for c := range b.across(p.cells[p.len-1], s.opposite()) {
			rest := s.view(b.cand[c]) &^ barred
			raised := rest & -rest
			if raised <= shorter[c] {
				continue
			}
			d := deduction{technique: ChainOfSigns, side: s, cells: setOf(p.cells[:p.len]...), path: *p,
				targets: only(c), digits: s.view(barred) & b.full}
			if p.len == 1 {
				d.technique = SignBounds
			}
			f.list = append(f.list, d)
			if raised > bound[c] {
				bound[c] = raised
				longer = append(longer, *p)
				longer[len(longer)-1].add(c, raised)
			}
		}
	}
	return longer
}

// chainNeeds asks of each cell only the digits that the next sign does not bar.
func chainNeeds(list []loss, d *deduction, set digits) []loss {
	atLeast := highest(d.side.view(set))
	for i := d.path.len - 1; i >= 0 && atLeast > 1; i-- {
		below := atLeast - 1
		if i > 0 {
			if atLeast = min(d.path.sets[i-1], atLeast>>1); atLeast != 0 {
				below &^= upToLowest(atLeast)
			}
		}
		list = append(list, loss{d.path.cells[i], d.side.view(below)})
	}
	return list
}

// carry returns the bounds along the cells, each from the one before it, or
// nil if they leave a cell no digit.
func (b *board) carry(cells []cell, s side) []digits {
	bounds := make([]digits, len(cells))
	var barred digits
	for i, c := range cells {
		rest := s.view(b.cand[c]) &^ barred
		if rest == 0 {
			return nil
		}
		bounds[i] = rest & -rest
		barred = upToLowest(rest)
	}
	return bounds
}

// shortestRun returns as little of the chain as the move's removals need.
func (b *board) shortestRun(m *move) (cells []cell, bounds []digits) {
	_, set := m.removed()
	for start := m.path.len - 1; start >= 0; start-- {
		cells = m.path.cells[start:m.path.len]
		if bounds = b.carry(cells, m.side); bounds != nil && bounds[len(bounds)-1] >= highest(m.side.view(set)) {
			return cells, bounds
		}
	}
	return cells, m.path.sets[:m.path.len]
}

func (t *teller) tellChain(m *move, out *telling) {
	if t.excludes(m) {
		t.tellExcluded(m, out)
		return
	}
	s, c := m.side, m.target()
	cells, bounds := t.shortestRun(m)
	out.evidence = setOf(cells...)
	start := t.bound(cells[0], s, s.view(bounds[0]).Min(), out)
	if len(cells) == 1 {
		out.technique = SignBounds
		out.addSign(c, s, cells[0])
		out.where = fmt.Sprintf("Look at the sign between %s.", cellList(only(c).with(cells[0]), "and"))
		out.why = fmt.Sprintf("%v must be %v than %v, which is %s.", c, s, cells[0], start)
		return
	}
	names := []string{cells[0].String()}
	var follows []string
	for i := 1; i < len(cells); i++ {
		out.addSign(cells[i], s, cells[i-1])
		names = append(names, cells[i].String())
		clause := fmt.Sprintf("%v %s %d", cells[i], s.limit(), s.view(bounds[i]).Min())
		if skipped := (bounds[i] - 1) &^ upToLowest(bounds[i-1]); skipped != 0 {
			clause += fmt.Sprintf(" (it cannot be %s)", prose.Digits(s.view(skipped), "or"))
		}
		follows = append(follows, clause)
	}
	out.addSign(c, s, cells[len(cells)-1])
	names = append(names, c.String())
	if c < cells[0] {
		// Written in reading order, the signs face as they do on the board.
		slices.Reverse(names)
		s = s.opposite()
	}
	out.where = fmt.Sprintf("Follow the signs from %v to %v.", cells[0], c)
	out.why = fmt.Sprintf("The signs say %s. %v is %s, which makes %s.",
		strings.Join(names, [...]string{" < ", " > "}[s]), cells[0], start, prose.Join(follows, "and"))
	out.so = beyond(m)
}

// beyond concludes that the move's target lies beyond the bound just told.
func beyond(m *move) string {
	_, set := m.removed()
	return fmt.Sprintf("%v is %v still, so it cannot be %s.", m.target(), m.side, prose.Digits(set, "or"))
}
