package fast

import "futoshiki/solver/puzzle"

// board is a position of the general engine.
type board struct {
	// digit[d] holds the cells that can still be d+1.
	digit [puzzle.MaxSize]plane
	// open holds the cells whose digit has not yet left their peers.
	open plane
}

// sides holds the cells that have a sign of one sense on each of their sides.
type sides struct{ left, right, up, down plane }

// across returns the cells with such a sign towards one of those given.
func (s *sides) across(c plane) plane {
	return plane{
		c.lo<<1&s.left.lo | c.lo>>1&s.right.lo | c.lo<<stride&s.up.lo | (c.lo>>stride|c.hi<<lastRow)&s.down.lo,
		c.hi<<1&s.left.hi | c.hi>>1&s.right.hi | (c.hi<<stride|c.lo>>lastRow)&s.up.hi | c.hi>>stride&s.down.hi,
	}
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
	*side = side.or(geo.only[geo.spotOf[c]])
}

// rules is the part of a problem that a search never changes.
type rules struct {
	size            int
	kind            puzzle.Kind
	cells           plane
	rowStarts       plane
	larger, smaller sides
}

// load sets the rules, and returns the starting board.
func (r *rules) load(p *Problem) (b board) {
	*r = rules{size: p.Size, kind: p.Kind, cells: geo.board[p.Size]}
	r.rowStarts = r.cells.and(geo.units[firstColumn])
	for _, sign := range p.Signs {
		r.larger.add(sign.Larger, sign.Smaller)
		r.smaller.add(sign.Smaller, sign.Larger)
	}
	blank := r.cells
	for c, d := range &p.Givens {
		if d != 0 {
			cell := geo.only[geo.spotOf[c]]
			b.digit[d-1], blank = b.digit[d-1].or(cell), blank.andNot(cell)
		}
	}
	for d := range p.Size {
		b.digit[d] = b.digit[d].or(blank)
	}
	b.open = r.cells
	return b
}

// propagate applies sign bounds, singletons and only place until nothing
// changes. At a contradiction it returns the cells to blame, and else none.
func (r *rules) propagate(b *board) (blame plane) {
	digits := b.digit[:r.size]
	for {
		once, twice := r.bound(digits)
		if once != r.cells {
			return r.cells.andNot(once)
		}
		singles, before := once.andNot(twice), b.open
		for d := range digits {
			places := digits[d]
			if !places.meets(b.open) && places.count() == r.size {
				continue
			}
			lone, bare := r.lonePlaces(places)
			if !bare.empty() {
				return bare
			}
			if found := lone.or(singles).and(places).and(b.open); !found.empty() {
				if clash := r.place(b, d, found); !clash.empty() {
					return clash
				}
			}
		}
		if b.open == before {
			return plane{}
		}
	}
}

// bound applies every sign. A cell can be d only if its smaller neighbours can
// be less, so one pass up the digits and one down follow all chains to their
// ends. It returns the cells with at least one candidate, and at least two.
func (r *rules) bound(digits []plane) (once, twice plane) {
	notLess := r.cells
	for d := range digits {
		places := digits[d].andNot(r.larger.across(notLess))
		digits[d], notLess = places, notLess.andNot(places)
	}
	for d := len(digits) - 1; d >= 0; d-- {
		places := digits[d].andNot(r.smaller.across(r.cells.andNot(once)))
		digits[d], twice, once = places, twice.or(once.and(places)), once.or(places)
	}
	return once, twice
}

// place puts digit d+1 in the cells given, and returns any two that clash.
func (r *rules) place(b *board, d int, cells plane) (clash plane) {
	var peers plane
	for rest := cells; !rest.empty(); rest = rest.rest() {
		peers = peers.or(geo.peers[r.kind&1][rest.first()%spots])
	}
	places := b.digit[d].andNot(peers)
	for other := range &b.digit {
		b.digit[other] = b.digit[other].andNot(cells)
	}
	b.digit[d], b.open = places, b.open.andNot(cells)
	return cells.and(peers)
}

// lonePlaces returns those of a digit's places that are alone in some unit,
// or else the cells of a unit that has no place for it.
func (r *rules) lonePlaces(p plane) (lone, bare plane) {
	rows := plane{rowsOf(p.lo), rowsOf(p.hi)}
	if !r.cells.andNot(rows).empty() {
		return plane{}, r.cells.andNot(rows)
	}
	crowded := plane{rowsOf(p.lo & (p.lo - r.rowStarts.lo)), rowsOf(p.hi & (p.hi - r.rowStarts.hi))}

	// Fold nine rows to three, and those to one, counting each column up to two.
	a, b, c := p.lo&threeRows, p.lo>>(3*stride), p.hi
	once, twice := a|b|c, a&b|(a|b)&c
	a, b, c = once, once>>stride, once>>(2*stride)
	once, twice = a|b|c, a&b|(a|b)&c|twice|twice>>stride|twice>>(2*stride)
	if missing := r.cells.lo &^ once & oneRow; missing != 0 {
		return plane{}, r.cells.and(plane{missing * loStarts, missing * hiStarts})
	}
	columns := twice & oneRow * loStarts
	lone = p.andNot(crowded.and(plane{columns, columns}))
	if r.kind == puzzle.Sudoku {
		for _, box := range geo.units[firstBox:] {
			switch places := p.and(box); {
			case places.empty():
				return plane{}, box
			case places.rest().empty():
				lone = lone.or(places)
			}
		}
	}
	return lone, plane{}
}

// rowsOf fills each row of a word that has any cell.
func rowsOf(word uint64) uint64 {
	guards := (word + loCells) & loGuards
	return guards - guards>>puzzle.MaxSize
}

func (b *board) grid() (grid puzzle.Grid) {
	for d, places := range &b.digit {
		for ; !places.empty(); places = places.rest() {
			grid[geo.cellOf[places.first()%spots]] = uint8(d + 1)
		}
	}
	return grid
}
