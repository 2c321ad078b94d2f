package hint

import (
	"fmt"

	"futoshiki/internal/prose"
)

// findFish finds parallel lines that have a digit only where they cross as
// many other lines. Both groups are in lines, unit is the first of the former,
// and cells are the crossings.
func (b *board) findFish(t Technique, f *findings) {
	var search subsets
	for _, first := range [...]unit{0, firstColumn} {
		var options [stride][stride]digits
		for line := range unit(b.size) {
			for d, where := range b.positions(first + line) {
				options[d][line] = where
			}
		}
		for d := range b.full.All() {
			for _, s := range search.find(&options[d-1], t.order()) {
				homes, crossing := unitSet(s.things)<<first, unitSet(s.options)<<(firstColumn-first)
				b.offer(f, &deduction{technique: t, unit: homes.first(), lines: homes | crossing, set: digit(d),
					cells: homes.area().and(crossing.area()), targets: crossing.area().minus(homes.area()), digits: digit(d)})
			}
		}
	}
}

func tellFish(m *move, out *telling) {
	homes := m.homes()
	crossing := m.lines &^ homes
	out.where = fmt.Sprintf("Look at where %d can go in %s.", m.set.Min(), lineList(homes))
	out.why = fmt.Sprintf("%s each need %s, and can have it only in %s. That gives each of those %ss its %d, leaving none for the other %ss.",
		prose.Capital(lineList(homes)), aDigit(m.set), lineList(crossing), crossing.first().kind(), m.set.Min(), m.unit.kind())
}
