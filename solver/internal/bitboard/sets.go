package bitboard

import "futoshiki/solver/puzzle"

// sets applies naked and hidden sets to all units of one kind at once.
//
// In a unit of at most nine cells, sets of up to four remove exactly the
// candidates that no filling of the unit uses. Given one filling, a digit can
// move to another's cell only if that one can move on in turn, until some
// digit takes the cell first left. So it is a matter of which digits reach
// which, and Warshall's algorithm finds that.
func (r *Rules) sets(b *Board, filling *Digits, kind puzzle.UnitKind) {
	var unfinished [puzzle.MaxSize]int
	digits := unfinished[:0]
	for d, places := range b.Places[:r.size] {
		if places.Meets(b.Open) {
			digits = append(digits, d)
		}
	}
	reach := b.Places
	for _, via := range digits {
		own, onward := filling[via], reach[via]
		switch kind {
		case puzzle.Row:
			for _, d := range digits {
				reach[d] = reach[d].Or(onward.And(reach[d].And(own).rows()))
			}
		case puzzle.Column:
			for _, d := range digits {
				reach[d] = reach[d].Or(onward.And(reach[d].And(own).columns()))
			}
		default:
			for _, d := range digits {
				reach[d] = reach[d].Or(onward.And(r.fillBoxes(reach[d].And(own))))
			}
		}
	}
	for _, d := range digits {
		own, places := filling[d], b.Places[d]
		for _, other := range digits {
			wayBack := r.units(reach[other].And(own), kind)
			places = places.AndNot(filling[other].AndNot(wayBack))
		}
		b.Places[d] = places
	}
}
