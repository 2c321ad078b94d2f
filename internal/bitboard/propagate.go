package bitboard

import "futoshiki/solver/puzzle"

// Propagate applies sign bounds, singletons and only place until nothing
// changes, which is all that the techniques up to easy can find. At a
// contradiction it returns the cells to blame, and otherwise none.
func (r *Rules) Propagate(b *Board) (blame Plane) {
	digits := b.Places[:r.size]
	for {
		once, twice := r.bound(digits)
		if once != r.cells {
			return r.cells.AndNot(once)
		}
		singles, before := once.AndNot(twice), b.Open
		for d := range digits {
			places := digits[d]
			if !places.Meets(b.Open) && places.Count() == r.size {
				continue
			}
			lone, bare := r.lonePlaces(places)
			if !bare.Empty() {
				return bare
			}
			if found := lone.Or(singles).And(places).And(b.Open); !found.Empty() {
				if clash := r.Place(b, d, found); !clash.Empty() {
					return clash
				}
			}
		}
		if b.Open == before {
			return Plane{}
		}
	}
}

// Singletons applies that one technique, to a board that has a solution.
func (r *Rules) Singletons(b *Board) {
	for before := (Plane{}); before != b.Open; {
		before = b.Open
		var once, twice Plane
		for _, places := range &b.Places {
			twice, once = twice.Or(once.And(places)), once.Or(places)
		}
		for d := range r.size {
			r.Place(b, d, b.Places[d].And(b.Open).AndNot(twice))
		}
	}
}

// bound applies every sign. A cell can be d only if its smaller neighbours can
// be less, so one pass up the digits and one down follow all chains to their
// ends. It returns the cells with at least one candidate, and at least two.
func (r *Rules) bound(digits []Plane) (once, twice Plane) {
	notLess := r.cells
	for d := range digits {
		places := digits[d].AndNot(r.larger.across(notLess))
		digits[d], notLess = places, notLess.AndNot(places)
	}
	for d := len(digits) - 1; d >= 0; d-- {
		places := digits[d].AndNot(r.smaller.across(r.cells.AndNot(once)))
		digits[d], twice, once = places, twice.Or(once.And(places)), once.Or(places)
	}
	return once, twice
}

// Place puts the digit d+1 in the cells given, and returns any that clash.
func (r *Rules) Place(b *Board, d int, cells Plane) (clash Plane) {
	var peers Plane
	for rest := cells; !rest.Empty(); rest = rest.Rest() {
		peers = peers.Or(geo.peers[r.kind&1][rest.First()%Spots])
	}
	places := b.Places[d].AndNot(peers)
	for other := range &b.Places {
		b.Places[other] = b.Places[other].AndNot(cells)
	}
	b.Places[d], b.Open = places, b.Open.AndNot(cells)
	return cells.And(peers)
}

// lonePlaces returns those of a digit's places that are alone in some unit,
// or else the cells of the units that have no place for it.
func (r *Rules) lonePlaces(p Plane) (lone, bare Plane) {
	if bare = r.cells.AndNot(p.rows()); !bare.Empty() {
		return Plane{}, bare
	}
	crowded := Plane{p.lo & (p.lo - r.rowStarts.lo), p.hi & (p.hi - r.rowStarts.hi)}.rows()

	// Fold nine rows to three, and those to one, counting each column up to two.
	a, b, c := p.lo&threeRows, p.lo>>(3*stride), p.hi
	once, twice := a|b|c, a&b|(a|b)&c
	a, b, c = once, once>>stride, once>>(2*stride)
	once, twice = a|b|c, a&b|(a|b)&c|twice|twice>>stride|twice>>(2*stride)
	if missing := r.cells.lo &^ once & oneRow; missing != 0 {
		return Plane{}, r.cells.And(Plane{missing * loStarts, missing * hiStarts})
	}
	columns := twice & oneRow * loStarts
	lone = p.AndNot(crowded.And(Plane{columns, columns}))
	if r.kind == puzzle.Sudoku {
		for _, box := range &geo.boxes {
			switch places := p.And(box); {
			case places.Empty():
				return Plane{}, box
			case places.Rest().Empty():
				lone = lone.Or(places)
			}
		}
	}
	return lone, Plane{}
}
