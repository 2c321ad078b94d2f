package bitboard

// Propagate applies links, singletons and only place until nothing
// changes, which is all that the techniques up to easy can find. It reports
// whether the board survives.
func (r *Rules) Propagate(b *Board) bool {
	digits := b.Places[:r.size]
	for {
		for again := r.hasBars; again; {
			again = r.keepPartners(digits)
		}
		once, twice := r.signBounds(digits)
		if once != r.cells {
			return false
		}
		singles, before := once.AndNot(twice), b.Open
		for d := range digits {
			places := digits[d]
			if !places.Meets(b.Open) && places.Count() == r.size {
				continue
			}
			only, everywhere := r.onlyPlaces(places)
			if !everywhere {
				return false
			}
			if found := only.Or(singles).And(places).And(b.Open); !found.Empty() && !r.Place(b, d, found) {
				return false
			}
		}
		if b.Open == before {
			return true
		}
	}
}

// Singletons applies that one technique, to a board that has a solution. It
// ignores signs, but heeds what a filled cell rules out across a bar or its lack.
func (r *Rules) Singletons(b *Board) {
	for before := (Plane{}); before != b.Open; {
		before = b.Open
		if r.hasBars {
			r.besideFilled(b)
		}
		var once, twice Plane
		for _, places := range &b.Places {
			twice, once = twice.Or(once.And(places)), once.Or(places)
		}
		for d := range r.size {
			r.Place(b, d, b.Places[d].And(b.Open).AndNot(twice))
		}
	}
}

// signBounds applies every sign. A cell can be d only if its smaller neighbours can
// be less, so one pass up the digits and one down follow all chains to their
// ends. It returns the cells with at least one candidate, and at least two.
func (r *Rules) signBounds(digits []Plane) (once, twice Plane) {
	notLess := r.cells
	for d := range digits {
		places := digits[d].AndNot(Plane{r.larger.acrossLo(notLess), r.larger.acrossHi(notLess)})
		digits[d], notLess = places, notLess.AndNot(places)
	}
	for d := len(digits) - 1; d >= 0; d-- {
		notMore := r.cells.AndNot(once)
		places := digits[d].AndNot(Plane{r.smaller.acrossLo(notMore), r.smaller.acrossHi(notMore)})
		digits[d], twice, once = places, twice.Or(once.And(places)), once.Or(places)
	}
	return once, twice
}

// Place puts the digit d+1 in the cells given, and reports whether no two clash.
func (r *Rules) Place(b *Board, d int, cells Plane) bool {
	var peers Plane
	for s := range cells.All() {
		peers = peers.Or(r.peers[s])
	}
	places := b.Places[d].AndNot(peers)
	for other := range &b.Places {
		b.Places[other] = b.Places[other].AndNot(cells)
	}
	b.Places[d], b.Open = places, b.Open.AndNot(cells)
	return !cells.Meets(peers)
}

// onlyPlaces returns those of a digit's places that are alone in some unit,
// and reports whether it has a place in every unit.
func (r *Rules) onlyPlaces(p Plane) (only Plane, everywhere bool) {
	crowded := Plane{p.lo & (p.lo - r.rowStarts.lo), p.hi & (p.hi - r.rowStarts.hi)}.rows()

	// Fold nine rows to three, and those to one, counting each column up to two.
	a, b, c := p.lo&threeRows, p.lo>>(3*stride), p.hi
	once, twice := a|b|c, a&b|(a|b)&c
	a, b, c = once, once>>stride, once>>(2*stride)
	once, twice = a|b|c, a&b|(a|b)&c|twice|twice>>stride|twice>>(2*stride)
	if bare := r.cells.AndNot(p.rows()); r.cells.lo&^once&oneRow|bare.lo|bare.hi != 0 {
		return Plane{}, false
	}
	columns := twice & oneRow * loStarts
	only = p.AndNot(crowded.And(Plane{columns, columns}))
	for _, box := range r.boxes {
		switch places := p.And(box); {
		case places.Empty():
			return Plane{}, false
		case places.Count() == 1:
			only = only.Or(places)
		}
	}
	return only, true
}
