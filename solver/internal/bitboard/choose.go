package bitboard

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// Choose returns the open cell that is best to branch on: the one with the most
// weight for each of its candidates, and the more so the more ties it has.
func (r *Rules) Choose(b *Board, weights *[Indexes]uint32) Index {
	var ones, twos, fours, eights Plane
	for _, carry := range b.Places[:r.size] {
		ones, carry = ones.xor(carry), ones.And(carry)
		twos, carry = twos.xor(carry), twos.And(carry)
		fours, eights = fours.xor(carry), eights.Or(fours.And(carry))
	}
	oddTies, twoTies := r.ties(b)
	return ^Index(max(
		bestOfWord(b.Open.lo, &[...]uint64{ones.lo, twos.lo, fours.lo, eights.lo, oddTies.lo, twoTies.lo}, weights, 0),
		bestOfWord(b.Open.hi, &[...]uint64{ones.hi, twos.hi, fours.hi, eights.hi, oddTies.hi, twoTies.hi}, weights, 64),
	))
}

// worth is indexed by a cell's number of candidates, plus 16 for each tie.
var worth = func() (table [64]uint32) {
	const multipleOfAllCounts = 2520
	for ties := range 4 {
		for count := 1; count <= puzzle.MaxSize; count++ {
			table[count+16*ties] = uint32(multipleOfAllCounts / count * (2 + ties))
		}
	}
	return table
}()

// bestOfWord returns the highest score among some cells, given a word for each
// binary place of their index in worth. A score has its cell, inverted, in the
// low byte, so that max needs no branch.
func bestOfWord(cells uint64, key *[6]uint64, weights *[Indexes]uint32, first uint64) (best uint64) {
	for ; cells != 0; cells &= cells - 1 {
		i := uint64(bits.TrailingZeros64(cells)) % 64
		k := key[0]>>i&1 + 2*(key[1]>>i&1+2*(key[2]>>i&1+2*(key[3]>>i&1+2*(key[4]>>i&1+2*(key[5]>>i&1)))))
		best = max(best, uint64(weights[(first+i)%Indexes])*uint64(worth[k%64])<<8|(255-first-i))
	}
	return best
}

// ties counts, up to three, the ways in which a choice in a cell is felt at once:
// a sign to an open cell, a bar to one, which counts twice, or a candidate with
// just one other place in a line.
func (r *Rules) ties(b *Board) (odd, twoOrMore Plane) {
	beside := func(relation puzzle.Relation) Plane {
		return Plane{r.linked[relation].acrossLo(b.Open), r.linked[relation].acrossHi(b.Open)}
	}
	larger, smaller, barred := beside(puzzle.Greater), beside(puzzle.Less), beside(puzzle.Bar)
	one, two, three := larger.Or(smaller).Or(barred), larger.And(smaller).Or(barred), Plane{}
	for _, places := range b.Places[:r.size] {
		rest := places.And(r.borrowed(places))
		inRow := places.AndNot(rest.And(r.borrowed(rest)).rows())
		inColumn := places.AndNot(places.columnsOfThree())
		either, both := inRow.Or(inColumn), inRow.And(inColumn)
		three = three.Or(two.And(either)).Or(one.And(both))
		one, two = one.Or(either), two.Or(both).Or(one.And(either))
	}
	return one.xor(two).xor(three), two
}

// columnsOfThree fills each column that has three cells or more.
func (a Plane) columnsOfThree() Plane {
	once, twice := a.foldBands()
	thrice := a.lo & (a.lo >> (3 * stride)) & a.hi
	second, third := once>>stride, once>>(2*stride)
	thrice |= thrice>>stride | thrice>>(2*stride) | once&second&third |
		twice&(second|third) | twice>>stride&(once|third) | twice>>(2*stride)&(once|second)
	return inColumns(thrice)
}
