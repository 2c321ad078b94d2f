package bitboard

import "futoshiki/solver/puzzle"

// Rules is the part of a puzzle that solving never changes.
type Rules struct {
	*layout
	size      int
	cells     Plane
	rowStarts Plane
	// The cells that are larger, and smaller, than some neighbour.
	larger, smaller sides
	// The cells that differ by one from some neighbour, and those that must not.
	barred, unbarred  sides
	hasSigns, hasBars bool
}

// NewRules returns the rules of a board with no links yet.
func NewRules(shape puzzle.Shape) Rules {
	l := layoutOf(shape)
	return Rules{layout: l, size: shape.Size, cells: l.cells, rowStarts: l.cells.And(Plane{loStarts, hiStarts})}
}

// AddLink adds a link between two neighbours.
func (r *Rules) AddLink(link puzzle.Link) {
	var ofA, ofB *sides
	switch link.Relation {
	case puzzle.Less:
		ofA, ofB, r.hasSigns = &r.smaller, &r.larger, true
	case puzzle.Greater:
		ofA, ofB, r.hasSigns = &r.larger, &r.smaller, true
	case puzzle.Bar:
		ofA, ofB, r.hasBars = &r.barred, &r.barred, true
	case puzzle.NoBar:
		ofA, ofB, r.hasBars = &r.unbarred, &r.unbarred, true
	default:
		panic("the bitboards do not know the link " + link.String())
	}
	ofA.add(link.A, link.B)
	ofB.add(link.B, link.A)
}

// Start returns the board with those givens, before any reasoning.
func (r *Rules) Start(givens *puzzle.Grid) Board {
	b := Board{Places: DigitsOf(givens), Open: r.cells}
	blank := r.cells
	for _, given := range &b.Places {
		blank = blank.AndNot(given)
	}
	for d := range r.size {
		b.Places[d] = b.Places[d].Or(blank)
	}
	return b
}

// sides holds the cells that have a link of one relation, by the side it is on.
type sides [4]Plane

const (
	toLeft = iota
	toRight
	above
	below
)

func (s *sides) add(c, neighbour puzzle.Cell) {
	side := 0
	if c < neighbour {
		side = toRight
	}
	if c-neighbour != 1 && neighbour-c != 1 {
		side += above
	}
	s[side] = s[side].Or(geo.cell[c])
}

// acrossLo and acrossHi return the two words of the cells with such a link
// towards one of those given. They are apart so as to be inlined.
func (s *sides) acrossLo(c Plane) uint64 {
	return c.lo<<1&s[toLeft].lo | c.lo>>1&s[toRight].lo | c.lo<<stride&s[above].lo | (c.lo>>stride|c.hi<<lastRow)&s[below].lo
}

func (s *sides) acrossHi(c Plane) uint64 {
	return c.hi<<1&s[toLeft].hi | c.hi>>1&s[toRight].hi | (c.hi<<stride|c.lo>>lastRow)&s[above].hi | c.hi>>stride&s[below].hi
}
