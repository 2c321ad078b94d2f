package bitboard

import "futoshiki/solver/puzzle"

// geometry holds the tables that tie planes to cells. It never changes.
type geometry struct {
	only   [Indexes]Plane
	cell   [puzzle.MaxCells]Plane
	cellOf [Indexes]puzzle.Cell
}

var geo = newGeometry()

func newGeometry() (g geometry) {
	for c := range puzzle.Cell(puzzle.MaxCells) {
		var only Plane
		if bit := c.Row()*stride + c.Col(); c.Row() < loRows {
			only.lo = 1 << bit
		} else {
			only.hi = 1 << (bit - loRows*stride)
		}
		s := only.First()
		g.only[s], g.cell[c], g.cellOf[s] = only, only, c
	}
	return g
}

// Plane returns the set of that one cell.
func (s Index) Plane() Plane { return geo.only[s%Indexes] }

// PlaneOf returns the set of one cell.
func PlaneOf(c puzzle.Cell) Plane { return geo.cell[c] }
