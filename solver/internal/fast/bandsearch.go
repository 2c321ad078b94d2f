package fast

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// bandShape is the one shape that the band engine knows, and it knows no links.
var bandShape = puzzle.Shape{Size: 9, BoxRows: 3, BoxCols: 3}

// bandCutoff is well above what hard puzzles need. The boards that pass it
// are sparse, often contradictory, and need the general search.
const bandCutoff = 1000

// searchBands reports whether it finished the count.
func (t *counter) searchBands(givens *puzzle.Grid) bool {
	var b bands
	t.startRun(bandCutoff)
	return !b.load(givens) || t.exploreBands(&b) || t.finished()
}

// exploreBands reports whether it went through all solutions of b, which it changes.
func (t *counter) exploreBands(b *bands) bool {
	var child bands // declared in the loop, it would move to the heap
	for t.enter() {
		if !b.propagate() {
			return t.deadEnd()
		}
		if b.open[0]|b.open[1]|b.open[2] == 0 {
			return t.solution(b.grid)
		}
		band, i := b.choose()
		d := bits.TrailingZeros32(b.digit[band].at(uint(i)))
		child = *b
		child.digit[band][d] &= bandTables.afterPlacing[i]
		if !t.exploreBands(&child) {
			return false
		}
		b.digit[band][d] &^= 1 << i
	}
	return false
}
