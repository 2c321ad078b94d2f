package bitboard

import "futoshiki/solver/puzzle"

// Rules is the part of a puzzle that solving never changes.
type Rules struct {
	size      int
	kind      puzzle.Kind
	cells     Plane
	rowStarts Plane
	// The cells that are larger, and smaller, than some neighbour.
	larger, smaller sides
}

// NewRules returns the rules of a board with no signs yet.
func NewRules(kind puzzle.Kind, size int) Rules {
	cells := geo.board[size]
	return Rules{size: size, kind: kind, cells: cells, rowStarts: cells.And(Plane{loStarts, hiStarts})}
}

// AddSign adds a sign between two neighbours.
func (r *Rules) AddSign(sign puzzle.Sign) {
	r.larger.add(sign.Larger, sign.Smaller)
	r.smaller.add(sign.Smaller, sign.Larger)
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

// sides holds the cells that have a sign of one sense, by the side it is on.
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

// acrossLo and acrossHi return the two words of the cells with such a sign
// towards one of those given. They are apart so as to be inlined.
func (s *sides) acrossLo(c Plane) uint64 {
	return c.lo<<1&s[toLeft].lo | c.lo>>1&s[toRight].lo | c.lo<<stride&s[above].lo | (c.lo>>stride|c.hi<<lastRow)&s[below].lo
}

func (s *sides) acrossHi(c Plane) uint64 {
	return c.hi<<1&s[toLeft].hi | c.hi>>1&s[toRight].hi | (c.hi<<stride|c.lo>>lastRow)&s[above].hi | c.hi>>stride&s[below].hi
}
