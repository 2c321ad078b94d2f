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
		for s := range places.All() {
			grid[geo.cellOf[s]] = uint8(d + 1)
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
