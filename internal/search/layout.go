package search

import "futoshiki/solver/puzzle"

// layout is a puzzle's rules as sets of cells.
type layout struct {
	size    int
	all     cells
	units   []cells
	unitsOf [puzzle.MaxCells]uint32 // a bit for each index into units
	peers   [puzzle.MaxCells]cells
	// The neighbours that a sign makes smaller, or larger, than each cell.
	smaller, larger [puzzle.MaxCells]cells
	// The same signs for whole sets at once.
	less, greater sides
	signed        bool
}

// sides holds the cells that have a sign of one sense towards each neighbour.
type sides struct{ left, right, up, down cells }

func newLayout(p *puzzle.Puzzle) *layout {
	l := &layout{size: p.Size(), all: setOf(p.Cells())}
	for i, unit := range p.Units() {
		members := p.CellsOf(unit)
		set := setOf(members)
		l.units = append(l.units, set)
		for _, c := range members {
			l.peers[c] = l.peers[c].or(set).without(only(c))
			l.unitsOf[c] |= 1 << i
		}
	}
	for _, sign := range p.Signs() {
		a, b := sign.Smaller, sign.Larger
		l.signed = true
		l.smaller[b] = l.smaller[b].or(only(a))
		l.larger[a] = l.larger[a].or(only(b))
		l.less.add(a, b)
		l.greater.add(b, a)
	}
	return l
}

func (s *sides) add(c, neighbour puzzle.Cell) {
	side := &s.down
	switch int(neighbour) - int(c) {
	case -1:
		side = &s.left
	case 1:
		side = &s.right
	case -puzzle.MaxSize:
		side = &s.up
	}
	*side = side.or(only(c))
}

// than returns the cells that have such a sign towards a member of set.
func (s *sides) than(set cells) cells {
	across := s.left.and(set.later(1)).or(s.right.and(set.earlier(1)))
	along := s.up.and(set.later(puzzle.MaxSize)).or(s.down.and(set.earlier(puzzle.MaxSize)))
	return across.or(along)
}
