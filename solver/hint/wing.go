package hint

import (
	"fmt"

	"futoshiki/internal/prose"
)

// findWings finds XY-wings. The path is the pivot and then its two wings, each
// with its two digits.
func (b *board) findWings(f *findings) {
	var pairs cellSet
	for c := range b.open.all() {
		if b.cand[c].Len() == 2 {
			pairs = pairs.with(c)
		}
	}
	for pivot := range pairs.all() {
		xy := b.cand[pivot]
		for wings := b.peers(pivot).and(pairs); !wings.empty(); wings = wings.rest() {
			one := wings.first()
			xz := b.cand[one]
			if (xy & xz).Len() != 1 {
				continue
			}
			for other := range wings.rest().all() {
				if b.cand[other] != xy^xz {
					continue
				}
				d := deduction{technique: XYWing, cells: setOf(pivot, one, other),
					targets: b.peers(one).and(b.peers(other)).without(pivot), digits: xz &^ xy}
				d.path.add(pivot, xy)
				d.path.add(one, xz)
				d.path.add(other, xy^xz)
				b.offer(f, &d)
			}
		}
	}
}

func tellWing(m *move, out *telling) {
	cells, sets := m.path.cells, m.path.sets
	if sets[0]&sets[1] > sets[0]&sets[2] {
		cells[1], cells[2], sets[1], sets[2] = cells[2], cells[1], sets[2], sets[1]
	}
	targets, _ := m.removed()
	out.where = fmt.Sprintf("Look at %s. Each has two digits left.", cellList(m.cells, "and"))
	out.why = fmt.Sprintf("%[1]v is %[2]s. If it is %[3]d, %[4]v (%[10]s) must be %[5]d. If it is %[6]d, %[7]v (%[11]s) must be %[5]d. Either way, %[8]s %[9]s.",
		cells[0], prose.Digits(sets[0], "or"), (sets[0] & sets[1]).Min(), cells[1], m.digits.Min(), (sets[0] & sets[2]).Min(), cells[2],
		cellList(targets, "and"), plural(targets.len(), "shares", "each share")+" "+wingUnits(targets, cells[1], cells[2])+" with "+aDigit(m.digits),
		prose.Digits(sets[1], "or"), prose.Digits(sets[2], "or"))
}

// wingUnits names the kinds of unit that the targets share with the wings.
func wingUnits(targets cellSet, wings ...cell) string {
	var kinds []string
	for _, first := range [...]unit{0, firstColumn, firstBox} {
		found := false
		for c := range targets.all() {
			for _, wing := range wings {
				found = found || shared(c, wing)/stride == first/stride
			}
		}
		if found {
			kinds = append(kinds, first.kind())
		}
	}
	return "a " + prose.Join(kinds, "or")
}
