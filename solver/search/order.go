package search

import (
	"math/bits"
	"slices"

	"futoshiki/solver/puzzle"
)

// Ascending lists a cell's candidates from low to high. The list is the
// board's own, and another Order part may rearrange and return it.
func Ascending(b *Board, c puzzle.Cell) []int {
	n := 0
	for rest := b.places.at(c); rest != 0; rest &= rest - 1 {
		b.digits[n] = bits.TrailingZeros16(uint16(rest)) + 1
		n++
	}
	return b.digits[:n]
}

// Descending lists a cell's candidates from high to low.
func Descending(b *Board, c puzzle.Cell) []int {
	digits := Ascending(b, c)
	slices.Reverse(digits)
	return digits
}

// LeastConstraining lists first the digit that rules out the fewest candidates
// of empty peers, by a unit or a link. Ties go from low to high.
func LeastConstraining(b *Board, c puzzle.Cell) []int {
	digits := Ascending(b, c)
	var ruledOut [puzzle.MaxSize + 1]int
	for _, d := range digits {
		ruledOut[d] = b.rulesOut(c, d)
		if b.search.observer != nil {
			b.search.observer(Event{Kind: Rated, Board: b, Cell: c, Digit: d, Count: ruledOut[d]})
		}
	}
	slices.SortStableFunc(digits, func(x, y int) int { return ruledOut[x] - ruledOut[y] })
	return digits
}

func (b *Board) rulesOut(c puzzle.Cell, digit int) int {
	r, own := b.search.rules, puzzle.DigitsOf(digit)
	count := b.places[digit-1].Intersect(b.empty).Intersect(r.Peers[c]).Len()
	for neighbour := range r.LinkedTo(c).Intersect(b.empty).All() {
		count += (b.Candidates(neighbour) &^ b.Puzzle().Relation(neighbour, c).Support(own) &^ own).Len()
	}
	return count
}
