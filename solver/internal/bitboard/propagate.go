package bitboard

import "futoshiki/solver/puzzle"

// Propagate applies links, singletons and only place until nothing
// changes, which is all that the techniques up to easy can find. It reports
// whether the board survives.
func (r *Rules) Propagate(b *Board) bool {
	digits := b.Places[:r.size]
	for {
		narrowing := r.hasBars && r.keepPartners(digits, r.cells)
		var once, twice Plane
		if r.hasSigns {
			once, twice = r.signBounds(digits)
		} else {
			once, twice = atLeast(digits)
		}
		before := b.Open
		if once != r.cells || !r.placeForced(b, once.AndNot(twice)) {
			return false
		}
		if b.Open == before && !narrowing {
			return true
		}
	}
}

// atLeast returns the cells with at least one candidate, and at least two.
func atLeast(digits []Plane) (once, twice Plane) {
	for _, places := range digits {
		twice, once = twice.Or(once.And(places)), once.Or(places)
	}
	return once, twice
}

// placeForced places the singles and the only places, and reports whether the
// board survives. The fast engine spends its time here, so it makes few calls.
func (r *Rules) placeForced(b *Board, singles Plane) bool {
	for d := range b.Places[:r.size] {
		places := b.Places[d]
		if !places.Meets(b.Open) && places.Count() == r.size {
			continue
		}
		once, twice := foldRows(places.foldBands())
		borrowed := r.borrowed(places)
		if loGuards&^(borrowed.lo&borrowed.hi)|r.cells.lo&oneRow&^once != 0 {
			return false // the digit has no place in some line
		}
		crowded := places.And(borrowed).rows().And(inColumns(twice))
		if r.boxes != nil {
			inBoxes, everywhere := r.crowdedBoxes(places)
			if !everywhere {
				return false
			}
			crowded = crowded.And(inBoxes)
		}
		if found := places.And(b.Open).AndNot(crowded.AndNot(singles)); !found.Empty() && !r.Place(b, d, found) {
			return false
		}
	}
	return true
}

// borrowed sets each row's guard bit and takes 1 from the row. That clears the
// row's first cell or, if it has none, its guard bit.
func (r *Rules) borrowed(p Plane) Plane { return Plane{p.lo + r.borrow.lo, p.hi + r.borrow.hi} }

// crowdedBoxes fills the boxes that have several of the places, and reports whether all have one.
func (l *layout) crowdedBoxes(places Plane) (crowded Plane, everywhere bool) {
	everywhere = true
	for _, box := range l.boxes {
		count := places.And(box).Count()
		several := uint64(int64(1-count) >> 63) // all ones, or none
		crowded, everywhere = crowded.Or(box.And(Plane{several, several})), everywhere && count > 0
	}
	return crowded, everywhere
}

// Singletons applies that one technique, to a board that has a solution. It
// ignores signs, but heeds what a filled cell rules out across a bar or its lack.
func (r *Rules) Singletons(b *Board) {
	for before := (Plane{}); before != b.Open; {
		before = b.Open
		if r.hasBars {
			r.keepPartners(b.Places[:r.size], r.cells.AndNot(b.Open))
		}
		_, twice := atLeast(b.Places[:])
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
		places := digits[d].AndNot(Plane{r.linked[puzzle.Greater].acrossLo(notLess), r.linked[puzzle.Greater].acrossHi(notLess)})
		digits[d], notLess = places, notLess.AndNot(places)
	}
	for d := len(digits) - 1; d >= 0; d-- {
		notMore := r.cells.AndNot(once)
		places := digits[d].AndNot(Plane{r.linked[puzzle.Less].acrossLo(notMore), r.linked[puzzle.Less].acrossHi(notMore)})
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
	// Spelled out, because the compiler does not unroll loops.
	p, rest := &b.Places, Plane{^cells.lo, ^cells.hi}
	p[0], p[1], p[2] = p[0].And(rest), p[1].And(rest), p[2].And(rest)
	p[3], p[4], p[5] = p[3].And(rest), p[4].And(rest), p[5].And(rest)
	p[6], p[7], p[8] = p[6].And(rest), p[7].And(rest), p[8].And(rest)
	b.Places[d], b.Open = places, b.Open.AndNot(cells)
	return !cells.Meets(peers)
}
