package fast

import "futoshiki/solver/internal/bitboard"

// heat scores cells by their part in dead ends. The reward for each grows, so
// that old trouble fades. Whole numbers keep the search alike on all machines.
type heat struct {
	of     [bitboard.Spots]uint32
	reward uint32
}

const (
	firstReward = 1 << 8
	// A reward grows by a sixteenth, and is cut back before any sum can overflow.
	rewardGrowth = 16
	maxReward    = 1 << 20
	coolingShift = 12
	// The cells that were forced on the way to a dead end share several rewards.
	forcedShare = 8
)

func (h *heat) reset() {
	h.reward = firstReward
	for i := range h.of {
		h.of[i] = 4 * firstReward
	}
}

func (h *heat) warm(cell bitboard.Spot) { h.of[cell%bitboard.Spots] += h.reward }

// blame notes a dead end, which came of a choice and the cells it forced.
func (h *heat) blame(chosen bitboard.Spot, forced bitboard.Plane) {
	h.warm(chosen)
	share := forcedShare * h.reward / uint32(max(forced.Count(), 1))
	for cell := range forced.All() {
		h.of[cell] += share
	}
	if h.reward += h.reward / rewardGrowth; h.reward > maxReward {
		h.reward >>= coolingShift
		for i := range h.of {
			h.of[i] = h.of[i]>>coolingShift + 1
		}
	}
}

// hottest returns the open cell with the most heat for each candidate.
func (h *heat) hottest(b *bitboard.Board) bitboard.Spot {
	const multipleOfAllCounts = 2520
	counts := b.CountCandidates()
	// A score has its cell in the low byte, so that max needs no branch.
	best := uint64(0)
	for count, rest := 2, b.Open; !rest.Empty(); count++ {
		cells := counts.Equal(count).And(rest)
		rest = rest.AndNot(cells)
		scale := uint64(multipleOfAllCounts/uint16(count)) << 8
		for cell := range cells.All() {
			best = max(best, uint64(h.of[cell])*scale|uint64(^cell))
		}
	}
	return ^bitboard.Spot(best)
}
