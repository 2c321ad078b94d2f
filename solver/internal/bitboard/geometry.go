package bitboard

import "futoshiki/solver/puzzle"

// geometry holds the tables that tie planes to cells. It never changes.
type geometry struct {
	only   [Indexes]Plane
	peers  [2][Indexes]Plane         // by the kind of puzzle
	board  [puzzle.MaxSize + 1]Plane // by size
	boxes  [puzzle.MaxSize]Plane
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
		s, lines := only.First(), only.rows().Or(only.columns())
		g.only[s], g.cell[c], g.cellOf[s] = only, only, c
		g.peers[puzzle.Futoshiki][s] = lines.AndNot(only)
		g.peers[puzzle.Sudoku][s] = lines.Or(only.boxes()).AndNot(only)
		g.boxes[c.Row()/3*3+c.Col()/3] = only.boxes()
		for size := max(c.Row(), c.Col()) + 1; size <= puzzle.MaxSize; size++ {
			g.board[size] = g.board[size].Or(only)
		}
	}
	return g
}

// Plane returns the set of that one cell.
func (s Index) Plane() Plane { return geo.only[s%Indexes] }

// PlaneOf returns the set of one cell.
func PlaneOf(c puzzle.Cell) Plane { return geo.cell[c] }
