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
	digit [3]bandDigits
	// seen is digit as it was when last narrowed.
	seen [3]bandDigits
	// open holds the empty cells, and pairs those that have two candidates.
	open, pairs [3]uint32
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
			b.seen[band][d] = wholeBand + 1 // unlike any set of cells
		}
		b.open[band] = wholeBand
	}
	return true
}

// propagate reports whether b survives. It goes round the bands until three in
// a row have not changed.
func (b *bands) propagate() bool {
	for band, next, previous, idle := 0, 1, 2, 0; idle < 3; band, next, previous = next, previous, band {
		digits := &b.digit[band]
		changed := digits.differences(&b.seen[band])
		if changed == 0 {
			idle++
			continue
		}
		idle = 0
		if !digits.narrow(changed, &b.seen[band], &b.digit[next], &b.digit[previous], &b.open[band]) {
			return false
		}
		once, twice, thrice := digits.count()
		if once != wholeBand {
			return false
		}
		b.pairs[band] = twice &^ thrice
		for singles := b.open[band] &^ twice; singles != 0; singles &= singles - 1 {
			i := uint(bits.TrailingZeros32(singles)) % 32
			digit := digits.at(i)
			if digit == 0 { // a peer has just taken it
				return false
			}
			digits[bits.TrailingZeros32(digit)] &= bandTables.afterPlacing[i]
		}
	}
	return true
}

// choose returns the cell to branch on. Of the cells with two candidates it
// prefers one with many open peers, and most of all with peers that are down to
// two candidates and share one with it, since a choice then fills those too.
func (b *bands) choose() (bestBand, bestCell int) {
	pairs := &b.pairs
	cells := pairs
	if pairs[0]|pairs[1]|pairs[2] == 0 {
		cells = &b.open
	}
	// A score has its cell in the low byte, so that max needs no branch.
	best := 0
	for band, rest := range cells {
		next, previous := (band+1)%3, (band+2)%3
		own, after, before := &b.digit[band], &b.digit[next], &b.digit[previous]
		for ; rest != 0; rest &= rest - 1 {
			i := uint(bits.TrailingZeros32(rest)) % 32
			digits := own.at(i)
			score := countPeers(i, b.open[band], b.open[next], b.open[previous])
			if cells == pairs {
				x, y := bits.TrailingZeros32(digits), bits.Len32(digits)-1
				score += 2 * countPeers(i, (own[x]|own[y])&pairs[band], (after[x]|after[y])&pairs[next], (before[x]|before[y])&pairs[previous])
			} else {
				score += 32 * (puzzle.MaxSize - bits.OnesCount32(digits))
			}
			best = max(best, score<<8|(255-band*32-int(i)))
		}
	}
	cell := int(^uint8(best))
	return cell / 32, cell % 32
}

// countPeers counts the peers of a band's cell i among some cells of each band.
func countPeers(i uint, own, next, previous uint32) int {
	column := bandTables.columnOf[i%32]
	return bits.OnesCount64(uint64(own&^bandTables.afterPlacing[i%32]) | uint64(next&column)<<32 | uint64(previous&column)<<33)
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
