package bitboard

// PropagateGently places only the digits that are at most two steps away: by
// singleton, by only place, or by one sign and then singleton. What a sign
// rules out is not remembered, as by a player who keeps no marks. The board
// must have a solution.
func (r *Rules) PropagateGently(b *Board) {
	for before := (Plane{}); before != b.Open; {
		before = b.Open
		raised, raisedSingles := r.boundOnce(b, &r.larger, 0, 1)
		lowered, loweredSingles := r.boundOnce(b, &r.smaller, r.size-1, -1)
		for d := range r.size {
			only, _ := r.onlyPlaces(b.Places[d])
			found := only.Or(raised[d].And(raisedSingles)).Or(lowered[d].And(loweredSingles))
			if found = found.And(b.Open); !found.Empty() {
				r.Place(b, d, found)
			}
		}
	}
}

// boundOnce returns what the signs of one sense leave of each cell, with no
// chain followed, and the cells that are left one digit. Of a cell's signs, the
// strongest does the work of all, so this is one step for each cell.
func (r *Rules) boundOnce(b *Board, signs *sides, d, step int) (left Digits, singles Plane) {
	var once, twice Plane
	notPassed := r.cells
	for range r.size {
		left[d] = b.Places[d].AndNot(Plane{signs.acrossLo(notPassed), signs.acrossHi(notPassed)})
		twice, once = twice.Or(once.And(left[d])), once.Or(left[d])
		notPassed = notPassed.AndNot(b.Places[d])
		d += step
	}
	return left, once.AndNot(twice)
}
