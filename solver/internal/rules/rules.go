// Package rules states a puzzle's units, peers and signs as sets of cells,
// with the two deductions that the search, the hints and arc consistency all
// make from them: the bounds across a sign, and the only place in a unit.
package rules

import (
	"sync"

	"futoshiki/solver/puzzle"
)

// Rules is all that a puzzle says, apart from its givens.
type Rules struct {
	*Shape
	// Smaller and Larger hold, for each cell, the neighbours that a sign makes
	// smaller than it, and larger than it.
	Smaller, Larger [puzzle.MaxCells]puzzle.CellSet
	// Signed holds the cells beside a sign.
	Signed puzzle.CellSet
}

// Shape is the part of the rules that all puzzles of one kind and size share.
// It must not be changed.
type Shape struct {
	Size   int
	Digits puzzle.Digits
	Cells  puzzle.CellSet
	Units  UnitSet
	// CellsOf holds each unit's cells, and UnitsOf each cell's units.
	CellsOf [MaxUnits]puzzle.CellSet
	UnitsOf [puzzle.MaxCells]UnitSet
	// Peers holds, for each cell, the others that share a unit with it.
	Peers [puzzle.MaxCells]puzzle.CellSet
}

// Of returns the rules of p.
func Of(p *puzzle.Puzzle) *Rules {
	r := new(Rules)
	r.Load(p)
	return r
}

// Load makes r the rules of p, for loops that must not allocate.
func (r *Rules) Load(p *puzzle.Puzzle) {
	*r = Rules{Shape: shapeOf(p)}
	var buffer [2 * puzzle.MaxCells]puzzle.Sign
	for _, sign := range p.AppendSigns(buffer[:0]) {
		r.Smaller[sign.Larger] = r.Smaller[sign.Larger].With(sign.Smaller)
		r.Larger[sign.Smaller] = r.Larger[sign.Smaller].With(sign.Larger)
		r.Signed = r.Signed.With(sign.Smaller).With(sign.Larger)
	}
}

var shapes [puzzle.Sudoku + 1][puzzle.MaxSize + 1]struct {
	once  sync.Once
	shape *Shape
}

func shapeOf(p *puzzle.Puzzle) *Shape {
	cached := &shapes[p.Kind()][p.Size()]
	cached.once.Do(func() { cached.shape = newShape(p) })
	return cached.shape
}

func newShape(p *puzzle.Puzzle) *Shape {
	s := &Shape{Size: p.Size(), Digits: puzzle.UpTo(p.Size()), Cells: puzzle.CellSetOf(p.Cells()...)}
	for _, named := range p.Units() {
		u, cells := UnitOf(named), puzzle.CellSetOf(p.CellsOf(named)...)
		s.Units, s.CellsOf[u] = s.Units.With(u), cells
		for c := range cells.All() {
			s.UnitsOf[c] = s.UnitsOf[c].With(u)
			s.Peers[c] = s.Peers[c].Union(cells).Without(c)
		}
	}
	return s
}
