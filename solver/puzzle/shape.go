package puzzle

import "sync"

// Shape is a board's size, and that of its boxes, which is 0 by 0 if it has
// none. [Kind.Shape] gives the shapes that exist.
type Shape struct{ Size, BoxRows, BoxCols int }

// HasBoxes reports whether the board has boxes as well as rows and columns.
func (s Shape) HasBoxes() bool { return s.BoxRows > 0 }

// member returns the cell at a position of a unit, counted in reading order.
func (s Shape) member(u Unit, i int) Cell {
	switch u.Kind {
	case Row:
		return At(u.Index, i)
	case Column:
		return At(i, u.Index)
	}
	across := s.Size / s.BoxCols
	return At(u.Index/across*s.BoxRows+i/s.BoxCols, u.Index%across*s.BoxCols+i%s.BoxCols)
}

// Layout is a shape's units and peers, as tables. All puzzles of one shape
// share it, so it must not be changed.
type Layout struct {
	Shape
	Digits Digits
	Cells  CellSet
	Units  UnitSet
	// CellsOf holds each unit's cells, and UnitsOf each cell's units.
	CellsOf [MaxUnits]CellSet
	UnitsOf [MaxCells]UnitSet
	// Members lists each unit's cells in reading order. On a smaller board, a
	// cell that is off the board, and so has no candidates, fills up the list.
	Members [MaxUnits][MaxSize]Cell
	// Peers holds, for each cell, the others that share a unit with it.
	Peers [MaxCells]CellSet
}

// layouts is indexed by size, and by the height of a box.
var layouts [MaxSize + 1][4]struct {
	once sync.Once
	Layout
}

// Layout returns the shape's tables.
func (s Shape) Layout() *Layout {
	cached := &layouts[s.Size][s.BoxRows]
	cached.once.Do(func() { cached.build(s) })
	return &cached.Layout
}

func (l *Layout) build(s Shape) {
	l.Shape, l.Digits = s, UpTo(s.Size)
	for u := range MaxUnits {
		for i := range MaxSize {
			l.Members[u][i] = MaxCells - 1
		}
		if u.Named().Index < s.Size && (u < FirstBox || s.HasBoxes()) {
			l.addUnit(u)
		}
	}
}

func (l *Layout) addUnit(u UnitID) {
	for i := range l.Size {
		l.Members[u][i] = l.member(u.Named(), i)
	}
	cells := CellSetOf(l.Members[u][:l.Size]...)
	l.Units, l.CellsOf[u], l.Cells = l.Units.With(u), cells, l.Cells.Union(cells)
	for c := range cells.All() {
		l.UnitsOf[c] = l.UnitsOf[c].With(u)
		l.Peers[c] = l.Peers[c].Union(cells).Without(c)
	}
}

// OnlyPlaces returns the digits that have exactly one place in a unit, and all
// that have any. A filled cell must hold its digit as its one candidate.
func (l *Layout) OnlyPlaces(candidates *Candidates, u UnitID) (only, present Digits) {
	var twice Digits
	for _, c := range &l.Members[u] {
		twice |= present & candidates[c]
		present |= candidates[c]
	}
	return present &^ twice, present
}
