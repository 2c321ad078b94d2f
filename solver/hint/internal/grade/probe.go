package grade

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/puzzle"
)

// Prober finds the candidates of one propagated board that easily lead to a
// contradiction.
type Prober struct {
	// safe holds the digits placed by a supposition that survived. They lead to
	// no more than it did, so they need no trial of their own.
	safe puzzle.Candidates
}

// Wrong returns the cell's candidates that fail.
func (p *Prober) Wrong(b *candidates.Board, c puzzle.Cell) (wrong puzzle.Digits) {
	for d := range candidates.Each(b.Candidates[c] &^ p.safe[c]) {
		trial := b.Suppose(c, d)
		if trial.Dead {
			wrong |= d
			continue
		}
		for placed := range b.Open.Minus(trial.Open).All() {
			p.safe[placed] |= trial.Candidates[placed]
		}
	}
	return wrong
}
