package bitboard

import "futoshiki/solver/puzzle"

// Digits holds a set of cells for each digit: Digits[d] is for the digit d+1.
type Digits [puzzle.MaxSize]Plane

// DigitsOf sorts a grid's filled cells by digit.
func DigitsOf(grid *puzzle.Grid) (digits Digits) {
	for c, d := range grid {
		if d != 0 {
			digits[d-1] = digits[d-1].Or(geo.cell[c])
		}
	}
	return digits
}

// Grid is the reverse of DigitsOf.
func (ds *Digits) Grid() (grid puzzle.Grid) {
	for d, places := range ds {
		for ; !places.Empty(); places = places.Rest() {
			grid[geo.cellOf[places.First()%Spots]] = uint8(d + 1)
		}
	}
	return grid
}

// Board is a position. Copying it is how to remember it.
type Board struct {
	// Places holds the cells that can still take each digit.
	Places Digits
	// Open holds the cells whose digit has not yet left their peers.
	Open Plane
}

// Give narrows the cells given to the digits that a grid has there.
func (b *Board) Give(cells Plane, grid *Digits) {
	for d := range grid {
		b.Places[d] = b.Places[d].AndNot(cells.AndNot(grid[d]))
	}
}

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

// Size returns the number of digits.
func (r *Rules) Size() int { return r.size }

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

// across returns the cells with such a sign towards one of those given.
// It spells the shifts out, so as to be inlined.
func (s *sides) across(c Plane) Plane {
	return Plane{
		c.lo<<1&s[toLeft].lo | c.lo>>1&s[toRight].lo | c.lo<<stride&s[above].lo | (c.lo>>stride|c.hi<<lastRow)&s[below].lo,
		c.hi<<1&s[toLeft].hi | c.hi>>1&s[toRight].hi | (c.hi<<stride|c.lo>>lastRow)&s[above].hi | c.hi>>stride&s[below].hi,
	}
}
