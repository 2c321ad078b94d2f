package fast

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// bandDigits holds, at d, the cells of one band that can still be d+1. A Sudoku
// spends its time here, and the compiler unrolls no loop, so some are spelled out.
type bandDigits [puzzle.MaxSize]uint32

// at returns the candidates of a cell.
func (ds *bandDigits) at(i uint) uint32 {
	i %= 32
	return ds[0]>>i&1 + 2*(ds[1]>>i&1+2*(ds[2]>>i&1)) +
		8*(ds[3]>>i&1+2*(ds[4]>>i&1+2*(ds[5]>>i&1))) +
		64*(ds[6]>>i&1+2*(ds[7]>>i&1+2*(ds[8]>>i&1)))
}

// differences returns a bit for each digit whose cells differ.
func (ds *bandDigits) differences(other *bandDigits) uint32 {
	at := func(d int) uint32 { return -(ds[d] ^ other[d]) >> 31 }
	return at(0) + 2*(at(1)+2*at(2)) + 8*(at(3)+2*(at(4)+2*at(5))) + 64*(at(6)+2*(at(7)+2*at(8)))
}

// count returns the cells with at least one candidate, two, and three.
func (ds *bandDigits) count() (once, twice, thrice uint32) {
	addThree := func(a, b, c uint32) {
		one, two, three := a|b|c, a&b|(a|b)&c, a&b&c
		once, twice, thrice = once|one, twice|two|once&one, thrice|three|twice&one|once&two
	}
	addThree(ds[0], ds[1], ds[2])
	addThree(ds[3], ds[4], ds[5])
	addThree(ds[6], ds[7], ds[8])
	return once, twice, thrice
}

// narrow applies the band tables to the digits that changed, and reports whether
// the band survives. The cells that they fill leave the other digits only at the
// end, so that the processor can work on several digits at once.
func (ds *bandDigits) narrow(changed uint32, seen, next, previous *bandDigits, open *uint32) bool {
	var own bandDigits
	var filled, faults uint32
	for tables := &bandTables; changed != 0; changed &= changed - 1 {
		d := bits.TrailingZeros32(changed)
		places := ds[d]
		thirds := tables.thirdsOf[places&oneRow] | tables.thirdsOf[places>>9&oneRow]<<3 | tables.thirdsOf[places>>18&oneRow]<<6
		pairing := tables.pairings[thirds&oneRow]
		places &= pairing.cells
		columns := tables.columns[(places|places>>9|places>>18)&oneRow]
		next[d] &= columns.elsewhere
		previous[d] &= columns.elsewhere
		ds[d], seen[d], own[d] = places, places, places&pairing.alone&columns.narrowBoxes&*open
		faults |= (places-1)>>31 | filled&own[d] // no place is left, or two digits need one cell
		filled |= own[d]
	}
	*open &^= filled
	leaveThree := func(d int) {
		ds[d] &^= filled ^ own[d]
		ds[d+1] &^= filled ^ own[d+1]
		ds[d+2] &^= filled ^ own[d+2]
	}
	leaveThree(0)
	leaveThree(3)
	leaveThree(6)
	return faults == 0
}
