package fast

import "futoshiki/solver/internal/bitboard"

// weights scores cells by their part in dead ends, as the dom/wdeg heuristic
// does. The increment keeps growing, so recent dead ends count most. Whole
// numbers keep the search alike on all machines.
type weights struct {
	of        [bitboard.Indexes]uint32
	increment uint32
}

const (
	firstIncrement = 1 << 8
	// The increment grows by a sixteenth. All is scaled down before a sum can overflow.
	incrementGrowth = 16
	maxIncrement    = 1 << 20
	rescaleShift    = 12
	// The cells that were forced on the way to a dead end share so many increments.
	forcedShare = 8
)

func (w *weights) reset() {
	w.increment = firstIncrement
	for i := range w.of {
		w.of[i] = 4 * firstIncrement
	}
}

func (w *weights) bump(cell bitboard.Index) { w.of[cell%bitboard.Indexes] += w.increment }

// recordDeadEnd notes a dead end, which came of a choice and the cells it forced.
func (w *weights) recordDeadEnd(chosen bitboard.Index, forced bitboard.Plane) {
	w.bump(chosen)
	share := forcedShare * w.increment / uint32(max(forced.Count(), 1))
	for cell := range forced.All() {
		w.of[cell] += share
	}
	w.increment += w.increment / incrementGrowth
	if w.increment > maxIncrement {
		w.increment >>= rescaleShift
		for i := range w.of {
			w.of[i] = w.of[i]>>rescaleShift + 1
		}
	}
}
