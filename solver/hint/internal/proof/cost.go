package proof

import "futoshiki/solver/hint/internal/technique"

// What a proof costs the player. A step counts for more than the difference
// between two easy steps, so the proof with fewer steps wins. Under a
// supposition the cost is mostly the cells to look at.
const (
	stepWeight      = 20
	onlyPlaceWeight = stepWeight + 3
	linkWeight      = 8
	cellWeight      = 24
	patternWeight   = 12
)

// weightAsStep is the cost of a deduction, apart from those that it rests on.
func weightAsStep(d *technique.Deduction) int {
	rung := patternWeight + 2*int(d.Technique-technique.FirstHard)
	switch level := d.Technique.Level(); {
	case d.Supposition != nil:
		return 2*stepWeight + d.Supposition.Weight
	case level == technique.Expert:
		return 4*stepWeight + rung
	case level == technique.Hard:
		return stepWeight + rung
	case d.Technique == technique.OnlyPlace:
		return onlyPlaceWeight
	case d.Technique == technique.NoPartner:
		return stepWeight + 2 // a little more than beside a digit
	}
	return stepWeight + d.Cells.Len()
}

// weightAsLink is its cost under a supposition, apart from its cells.
func weightAsLink(d *technique.Deduction) int { return weightAsStep(d) - stepWeight + linkWeight }

func byCost(a, b node) int { return a.cost - b.cost }

// maxEvidence is as many cells as a player can follow in one refutation: 3n,
// and the supposed one.
func (s *search) maxEvidence() int { return 3*s.board.Size + 1 }

func (s *search) tooWide(refutation *node) bool {
	return refutation.Supposition.Evidence.Len() > s.maxEvidence()
}

// compareRefutations orders them by cost, which counts double for one that is too wide.
func (s *search) compareRefutations(a, b *node) int {
	cost := func(n *node) int {
		if s.tooWide(n) {
			return 2 * n.cost
		}
		return n.cost
	}
	return cost(a) - cost(b)
}
