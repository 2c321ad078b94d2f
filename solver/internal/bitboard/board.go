package bitboard

import "futoshiki/solver/puzzle"

// These tables tie planes to cells.
var planeOfCell, planeAt, cellAt = func() (ofCell [puzzle.MaxCells]Plane, at [Indexes]Plane, cells [Indexes]puzzle.Cell) {
	for c := range puzzle.Cell(puzzle.MaxCells) {
		only := Plane{1 << c.Col(), 0}
		for range c.Row() {
			only = only.down().And(Plane{loCells, loCells})
		}
		ofCell[c], at[only.First()], cells[only.First()] = only, only, c
	}
	return ofCell, at, cells
}()

// Plane returns the set of that one cell.
func (s Index) Plane() Plane { return planeAt[s%Indexes] }

// PlaneOf returns the set of one cell.
func PlaneOf(c puzzle.Cell) Plane { return planeOfCell[c] }

// Digits holds a set of cells for each digit: Digits[d] is for the digit d+1.
type Digits [puzzle.MaxSize]Plane

// DigitsOf sorts a grid's filled cells by digit.
func DigitsOf(grid *puzzle.Grid) (digits Digits) {
	for c, d := range grid {
		if d != 0 {
			digits[d-1] = digits[d-1].Or(planeOfCell[c])
		}
	}
	return digits
}

// Grid is the reverse of DigitsOf.
func (ds *Digits) Grid() (grid puzzle.Grid) {
	for d, places := range ds {
		for s := range places.All() {
			grid[cellAt[s]] = uint8(d + 1)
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
