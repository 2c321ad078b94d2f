package bitboard

import "futoshiki/solver/puzzle"

// PropagateGently places only the digits that are at most two steps away: by
// singleton, by only place, or by one link and then singleton. What a link
// rules out is not remembered, as by a player who keeps no marks. The board
// must have a solution.
func (r *Rules) PropagateGently(b *Board) {
	for before := (Plane{}); before != b.Open && !b.Open.Empty(); {
		before = b.Open
		var forced Digits
		if r.hasBars {
			for side := range r.linked[puzzle.Bar] {
				r.partnerOnce(b, &forced, side)
			}
		} else {
			r.boundOnce(b, &forced, &r.linked[puzzle.Greater], 0, 1)
			r.boundOnce(b, &forced, &r.linked[puzzle.Less], r.size-1, -1)
		}
		for d := range r.size {
			if !b.Places[d].Meets(b.Open) {
				continue
			}
			found := r.onlyPlaces(b.Places[d]).Or(forced[d]).And(b.Open)
			if !found.Empty() {
				r.Place(b, d, found)
			}
		}
	}
}

// onlyPlaces returns those of a digit's places that are alone in some unit.
func (r *Rules) onlyPlaces(p Plane) Plane {
	_, twice := foldRows(p.foldBands())
	crowded := p.And(r.borrowed(p)).rows().And(inColumns(twice))
	if r.boxes != nil {
		inBoxes, _ := r.crowdedBoxes(p)
		crowded = crowded.And(inBoxes)
	}
	return p.AndNot(crowded)
}

// boundOnce adds to forced the cells that the signs of one sense leave one digit,
// with no chain followed. Of a cell's signs, the strongest does the work of all,
// so this is one step for each cell.
func (r *Rules) boundOnce(b *Board, forced *Digits, signs *sides, d, step int) {
	left, notPassed := b.Places, r.cells
	for ; d >= 0 && d < r.size && !notPassed.Empty(); d += step {
		left[d] = left[d].AndNot(Plane{signs.acrossLo(notPassed), signs.acrossHi(notPassed)})
		notPassed = notPassed.AndNot(b.Places[d])
	}
	forced.addSingles(&left)
}

// partnerOnce is boundOnce for the bar, or the lack of one, on one side of each cell.
func (r *Rules) partnerOnce(b *Board, forced *Digits, side int) {
	var barred, unbarred sides
	barred[side], unbarred[side] = r.linked[puzzle.Bar][side], r.linked[puzzle.NoBar][side]
	left := b.Places
	for d := range r.size {
		noneNear, noneFar := r.cells, r.cells
		for other, places := range b.Places[:r.size] {
			if other == d-1 || other == d+1 {
				noneNear = noneNear.AndNot(places)
			} else if other != d {
				noneFar = noneFar.AndNot(places)
			}
		}
		left[d] = left[d].AndNot(Plane{
			barred.acrossLo(noneNear) | unbarred.acrossLo(noneFar),
			barred.acrossHi(noneNear) | unbarred.acrossHi(noneFar),
		})
	}
	forced.addSingles(&left)
}

// addSingles adds each cell that has one digit in left, under that digit.
func (ds *Digits) addSingles(left *Digits) {
	_, twice := atLeast(left[:])
	for d, places := range left {
		ds[d] = ds[d].Or(places.AndNot(twice))
	}
}
