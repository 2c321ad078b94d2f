package bitboard

import "futoshiki/solver/puzzle"

// Rules is the part of a puzzle that solving never changes.
type Rules struct {
	*layout
	size   int
	cells  Plane
	borrow Plane // what borrowed adds
	// linked holds, for each relation, the cells that stand in it to some neighbour.
	linked            [puzzle.NoBar + 1]sides
	hasSigns, hasBars bool
}

// NewRules returns the rules of a board with no links yet.
func NewRules(shape puzzle.Shape) Rules {
	l := layoutOf(shape)
	borrow := Plane{loGuards - l.cells.lo&loStarts, loGuards - l.cells.hi&loStarts}
	return Rules{layout: l, size: shape.Size, cells: l.cells, borrow: borrow}
}

// AddLink adds a link between two neighbours. It looks things up, because no
// branch on a relation or a side could be predicted.
func (r *Rules) AddLink(link puzzle.Link) {
	side := sideTowards[link.B-link.A] % 4
	ofA, ofB := &r.linked[link.Relation][side], &r.linked[link.Relation.Reversed()][side^1]
	*ofA, *ofB = ofA.Or(PlaneOf(link.A)), ofB.Or(PlaneOf(link.B))
	if link.Relation >= puzzle.Bar {
		r.hasBars = true
	} else {
		r.hasSigns = true
	}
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

// sideTowards is indexed by a neighbour less its cell. Opposite sides differ in the lowest bit.
var sideTowards = [256]uint8{256 - 1: toLeft, 1: toRight, 256 - puzzle.MaxSize: above, puzzle.MaxSize: below}

// acrossLo and acrossHi return the two words of the cells with such a link
// towards one of those given. They are apart so as to be inlined.
func (s *sides) acrossLo(c Plane) uint64 {
	return c.lo<<1&s[toLeft].lo | c.lo>>1&s[toRight].lo | c.lo<<stride&s[above].lo | (c.lo>>stride|c.hi<<lastRow)&s[below].lo
}

func (s *sides) acrossHi(c Plane) uint64 {
	return c.hi<<1&s[toLeft].hi | c.hi>>1&s[toRight].hi | (c.hi<<stride|c.lo>>lastRow)&s[above].hi | c.hi>>stride&s[below].hi
}
