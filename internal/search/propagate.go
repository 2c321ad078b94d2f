package search

import (
	"math"
	"math/bits"
)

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
// The board is dead if a digit has none. Only units where the digit has lost a
// place since examined are looked at.
func (b *board) crossReference(l *layout, examined *planes) (changed, alive bool) {
	_, undecided := b.places.tally(l.size)
	for d := range l.size {
		plane := b.places[d]
		taken, everywhere := l.onlyPlaces(plane, examined[d].without(plane))
		examined[d] = plane
		if !everywhere {
			return changed, false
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

// onlyPlaces looks at the units of the lost cells. It returns the members of
// plane that are alone in one, and whether each has a member.
func (l *layout) onlyPlaces(plane, lost cells) (alone cells, everywhere bool) {
	var units uint32
	for ; !lost.empty(); lost = lost.rest() {
		units |= l.unitsOf[lost.first()]
	}
	for ; units != 0; units &= units - 1 {
		places := plane.and(l.units[bits.TrailingZeros32(units)])
		if places.empty() {
			return alone, false
		}
		// A mask, since a branch here is mispredicted half the time.
		var mask uint64
		if places.rest().empty() {
			mask = math.MaxUint64
		}
		alone = alone.or(places.and(cells{mask, mask}))
	}
	return alone, true
}
