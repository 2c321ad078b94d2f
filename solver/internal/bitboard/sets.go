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
	type digit struct {
		own, reach Plane // its cells in the filling, and those of the digits that it reaches
		index      int
	}
	var unfinished [puzzle.MaxSize]digit
	digits := unfinished[:0]
	for d, places := range b.Places[:r.size] {
		if places.Meets(b.Open) {
			digits = append(digits, digit{filling[d], places, d})
		}
	}
	for via := range digits {
		own, onward := digits[via].own, digits[via].reach
		switch kind {
		case puzzle.Row:
			for d := range digits {
				reach := &digits[d].reach
				*reach = reach.Or(onward.And(reach.And(own).rows()))
			}
		case puzzle.Column:
			for d := range digits {
				reach := &digits[d].reach
				*reach = reach.Or(onward.And(reach.And(own).columns()))
			}
		default:
			for d := range digits {
				reach := &digits[d].reach
				*reach = reach.Or(onward.And(r.fillBoxes(reach.And(own))))
			}
		}
	}
	// Two digits reach each other just if they reach the same cells.
	for d := range digits {
		one := &digits[d]
		for e := range digits[:d] {
			other := &digits[e]
			apart := r.units(one.reach.xor(other.reach), kind)
			b.Places[one.index] = b.Places[one.index].AndNot(other.own.And(apart))
			b.Places[other.index] = b.Places[other.index].AndNot(one.own.And(apart))
		}
	}
}
