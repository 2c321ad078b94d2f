package bitboard

// PropagateGently places only the digits that are at most two steps away: by
// singleton, by only place, or by one sign and then singleton. What a sign
// rules out is not remembered, as by a player who keeps no marks. The board
// must have a solution.
func (r *Rules) PropagateGently(b *Board) {
	var raised, lowered Digits
	for before := (Plane{}); before != b.Open && !b.Open.Empty(); {
		before = b.Open
		raisedSingles := r.boundOnce(b, &raised, &r.larger, 0, 1)
		loweredSingles := r.boundOnce(b, &lowered, &r.smaller, r.size-1, -1)
		for d := range r.size {
			if !b.Places[d].Meets(b.Open) {
				continue
			}
			only, _ := r.onlyPlaces(b.Places[d])
			found := only.Or(raised[d].And(raisedSingles)).Or(lowered[d].And(loweredSingles))
			found = found.And(b.Open)
			if !found.Empty() {
				r.Place(b, d, found)
			}
		}
	}
}

// boundOnce sets left to what the signs of one sense leave of each cell, with no
// chain followed, and returns the cells that are left one digit. Of a cell's
// signs, the strongest does the work of all, so this is one step for each cell.
func (r *Rules) boundOnce(b *Board, left *Digits, signs *sides, d, step int) (singles Plane) {
	var once, twice Plane
	notPassed := r.cells
	for range r.size {
		places := b.Places[d]
		if !notPassed.Empty() {
			barred := Plane{signs.acrossLo(notPassed), signs.acrossHi(notPassed)}
			notPassed, places = notPassed.AndNot(places), places.AndNot(barred)
		}
		left[d], twice, once = places, twice.Or(once.And(places)), once.Or(places)
		d += step
	}
	return once.AndNot(twice)
}
