package bitboard

import "futoshiki/solver/puzzle"

// keepPartners removes each candidate that has no partner across a bar, or
// across the lack of one, towards those cells. It reports whether it removed any.
func (r *Rules) keepPartners(digits []Plane, towards Plane) bool {
	// from[d] holds the cells that can take digits[d] or a higher one.
	var from [puzzle.MaxSize + 2]Plane
	for d := len(digits) - 1; d >= 0; d-- {
		from[d] = from[d+1].Or(digits[d])
	}
	var previous, lower, lost Plane
	for d, places := range digits {
		near := previous
		if d+1 < len(digits) {
			near = near.Or(digits[d+1])
		}
		noneNear, noneFar := towards.AndNot(near), towards.AndNot(lower.Or(from[d+2]))
		out := places.And(Plane{
			r.linked[puzzle.Bar].acrossLo(noneNear) | r.linked[puzzle.NoBar].acrossLo(noneFar),
			r.linked[puzzle.Bar].acrossHi(noneNear) | r.linked[puzzle.NoBar].acrossHi(noneFar),
		})
		lost, lower, previous = lost.Or(out), lower.Or(previous), places.AndNot(out)
		digits[d] = previous
	}
	return !lost.Empty()
}

// betweenBars makes each cell with bars on both sides in a line lie between its
// two neighbours: since they differ, one is a step lower and the other a step higher.
func (r *Rules) betweenBars(digits []Plane) {
	bars := &r.linked[puzzle.Bar]
	inRow, inColumn := bars[toLeft].And(bars[toRight]), bars[above].And(bars[below])
	var lower Plane
	for d, places := range digits {
		var higher Plane
		if d+1 < len(digits) {
			higher = digits[d+1]
		}
		fitRow := lower.left().And(higher.right()).Or(lower.right().And(higher.left()))
		fitColumn := lower.up().And(higher.down()).Or(lower.down().And(higher.up()))
		lower = places.AndNot(inRow.AndNot(fitRow)).AndNot(inColumn.AndNot(fitColumn))
		digits[d] = lower
	}
}
