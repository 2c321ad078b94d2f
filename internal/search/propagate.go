package search

// tightenBounds keeps the smaller side of each sign below the other's largest
// candidate, and the larger side above the other's smallest. Each digit
// depends only on the digits already swept, so one sweep each way settles
// whole chains.
func (b *board) tightenBounds(l *layout) {
	if !l.signed {
		return
	}
	places := b.places[:l.size]
	noneHigher, noneLower := l.all, l.all
	for d := len(places) - 1; d >= 0; d-- {
		places[d] = places[d].without(l.less.than(noneHigher))
		noneHigher = noneHigher.without(places[d])
	}
	for d := range places {
		places[d] = places[d].without(l.greater.than(noneLower))
		noneLower = noneLower.without(places[d])
	}
}

// spreadSingles takes each cell's only candidate from its peers, and reports
// whether that removed any.
func (b *board) spreadSingles(l *layout) (changed bool) {
	for {
		one, two := b.places.tally(l.size)
		singles := one.without(two).without(b.spread)
		if singles.empty() || one != l.all {
			return changed
		}
		b.spread = b.spread.or(singles)
		for d, before := range b.places[:l.size] {
			plane := before
			for set := singles.and(plane); !set.empty(); set = set.rest().and(plane) {
				plane = plane.without(l.peers[set.first()])
			}
			b.places[d] = plane
			changed = changed || plane != before
		}
	}
}

// crossReference gives each digit that has one place in a unit that place.
// The board is dead if a digit has none. Digits whose places are still as in
// examined are passed over.
func (b *board) crossReference(l *layout, examined *planes) (changed, alive bool) {
	_, undecided := b.places.tally(l.size)
	for d := range l.size {
		plane := b.places[d]
		if plane == examined[d] {
			continue
		}
		examined[d] = plane
		var taken cells
		for _, unit := range l.units {
			places := plane.and(unit)
			if places.empty() {
				return changed, false
			}
			if places.len() == 1 {
				taken = taken.or(places)
			}
		}
		if taken = taken.and(undecided); taken.empty() {
			continue
		}
		for other := range l.size {
			b.places[other] = b.places[other].without(taken)
		}
		b.places[d], changed = plane, true
	}
	return changed, true
}
