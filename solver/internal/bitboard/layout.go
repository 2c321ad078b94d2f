package bitboard

import (
	"sync"

	"futoshiki/solver/puzzle"
)

// layout is a [puzzle.Layout] as planes. It never changes.
type layout struct {
	peers [Indexes]Plane
	// boxes is empty if the shape has none. lastKind is then Column.
	boxes    []Plane
	lastKind puzzle.UnitKind
	cells    Plane
	fillings Fillings

	// What fillBoxes needs: each box's first cell, the box at A1, and the shifts
	// that reach a box's last two rows and last two columns.
	corners        Plane
	firstBox       uint64
	down, sideways uint
}

// layouts is indexed by size, and by the height of a box.
var layouts [puzzle.MaxSize + 1][4]struct {
	once sync.Once
	layout
}

func layoutOf(shape puzzle.Shape) *layout {
	cached := &layouts[shape.Size][shape.BoxRows]
	cached.once.Do(func() { cached.build(shape.Layout()) })
	return &cached.layout
}

func (l *layout) build(from *puzzle.Layout) {
	l.cells = planeOfAll(from.Cells)
	for c := range from.Cells.All() {
		l.peers[PlaneOf(c).First()] = planeOfAll(from.Peers[c])
	}
	for u := range from.Units.All() {
		unit := u.Named()
		l.lastKind = unit.Kind
		for i, c := range from.Members[u][:from.Size] {
			places := &l.fillings[unit.Kind][(unit.Index+i)%from.Size]
			*places = places.Or(PlaneOf(c))
		}
		if unit.Kind == puzzle.Box {
			l.boxes = append(l.boxes, planeOfAll(from.CellsOf[u]))
			l.corners = l.corners.Or(PlaneOf(from.Members[u][0]))
		}
	}
	if from.HasBoxes() {
		l.firstBox, l.down, l.sideways = l.boxes[0].lo, uint(from.BoxRows-2)*stride, uint(from.BoxCols-2)
	}
}

func planeOfAll(cells puzzle.CellSet) (plane Plane) {
	for c := range cells.All() {
		plane = plane.Or(PlaneOf(c))
	}
	return plane
}

// units fills each unit of one kind that has any cell.
func (l *layout) units(a Plane, kind puzzle.UnitKind) Plane {
	switch kind {
	case puzzle.Row:
		return a.rows()
	case puzzle.Column:
		return a.columns()
	}
	return l.fillBoxes(a)
}

// fillBoxes fills each box that has any cell. No box lies across the two words.
func (l *layout) fillBoxes(a Plane) Plane {
	return Plane{l.toCorners(a.lo) & l.corners.lo * l.firstBox, l.toCorners(a.hi) & l.corners.hi * l.firstBox}
}

func (l *layout) toCorners(word uint64) uint64 {
	word |= word >> stride
	word |= word >> (l.down % 64)
	word |= word >> 1
	return word | word>>(l.sideways%64)
}
