package fast

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// bands is a Sudoku position. A band is three rows, 27 bits in reading order.
// Within it a digit takes one of six pairings of rows with boxes, so a table
// look-up applies only place and locked candidates to the whole band.
type bands struct {
	// digit[band][d] holds the band's cells that can still be d+1.
	digit [3][puzzle.MaxSize]uint32
	// seen is digit as it was when last narrowed.
	seen [3][puzzle.MaxSize]uint32
	open [3]uint32
}

const (
	oneRow    = 1<<puzzle.MaxSize - 1
	bandCells = 27
	wholeBand = 1<<bandCells - 1
)

// load reports whether the givens keep clear of each other within their bands.
func (b *bands) load(givens *puzzle.Grid) bool {
	for band := range b.digit {
		blank := uint32(wholeBand)
		var allowed [puzzle.MaxSize]uint32
		for d := range allowed {
			allowed[d] = wholeBand
		}
		for i, d := range givens[band*bandCells:][:bandCells] {
			if d != 0 {
				if allowed[d-1]&(1<<i) == 0 {
					return false
				}
				b.digit[band][d-1] |= 1 << i
				allowed[d-1] &= bandTables.afterPlacing[i]
				blank &^= 1 << i
			}
		}
		for d := range allowed {
			b.digit[band][d] |= allowed[d] & blank
			b.seen[band][d] = ^uint32(0)
		}
		b.open[band] = wholeBand
	}
	return true
}

// propagate reports whether b survives, and finds its cells with two candidates.
func (b *bands) propagate(pairs *[3]uint32) bool {
	for again := true; again; {
		if !b.narrow() {
			return false
		}
		again = false
		for band := range b.digit {
			digits := &b.digit[band]
			var once, twice, thrice uint32
			for _, places := range digits {
				thrice |= twice & places
				twice |= once & places
				once |= places
			}
			if once != wholeBand {
				return false
			}
			pairs[band] = twice &^ thrice
			singles := b.open[band] &^ twice
			if singles == 0 {
				continue
			}
			again = true
			for d, places := range digits {
				for mine := places & singles; mine != 0; mine &= mine - 1 {
					digits[d] &= bandTables.afterPlacing[bits.TrailingZeros32(mine)%32]
				}
			}
		}
	}
	return true
}

// narrow applies the band tables to each digit that changed, until none does.
func (b *bands) narrow() bool {
	tables := &bandTables
	for again := true; again; {
		again = false
		for band := range b.digit {
			digits, seen := &b.digit[band], &b.seen[band]
			next, previous := &b.digit[(band+1)%3], &b.digit[(band+2)%3]
			for d := range digits {
				places := digits[d]
				if places == seen[d] {
					continue
				}
				again = true
				thirds := tables.thirdsOf[places&oneRow] | tables.thirdsOf[places>>9&oneRow]<<3 | tables.thirdsOf[places>>18&oneRow]<<6
				pairing := tables.pairings[thirds&oneRow]
				places &= pairing.cells
				if places == 0 {
					return false
				}
				columns := tables.columns[(places|places>>9|places>>18)&oneRow]
				next[d] &= columns.elsewhere
				previous[d] &= columns.elsewhere
				placed := places & pairing.alone & columns.narrowBoxes
				b.open[band] &^= placed
				// Spelled out, because the compiler does not unroll loops.
				digits[0] &^= placed
				digits[1] &^= placed
				digits[2] &^= placed
				digits[3] &^= placed
				digits[4] &^= placed
				digits[5] &^= placed
				digits[6] &^= placed
				digits[7] &^= placed
				digits[8] &^= placed
				digits[d], seen[d] = places, places
			}
		}
	}
	return true
}

// choose prefers the two-candidate cell with the most open peers.
func (b *bands) choose(pairs *[3]uint32) (bestBand, bestCell int) {
	cells := pairs
	if pairs[0]|pairs[1]|pairs[2] == 0 {
		cells = &b.open
	}
	best := -1 << 30
	for band, rest := range cells {
		for ; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros32(rest) % 32
			column := uint32(firstOfRows) << (i % 9)
			score := bits.OnesCount64(uint64(b.open[band]&^bandTables.afterPlacing[i]) |
				uint64(b.open[(band+1)%3]&column)<<32 | uint64(b.open[(band+2)%3]&column)<<33)
			if cells != pairs {
				for _, places := range &b.digit[band] {
					score -= 32 * int(places>>i&1)
				}
			}
			if score > best {
				best, bestBand, bestCell = score, band, i
			}
		}
	}
	return bestBand, bestCell
}

func (b *bands) grid() (grid puzzle.Grid) {
	for band := range b.digit {
		for d, places := range &b.digit[band] {
			for ; places != 0; places &= places - 1 {
				grid[band*bandCells+bits.TrailingZeros32(places)] = uint8(d + 1)
			}
		}
	}
	return grid
}
