package hint

import "futoshiki/solver/puzzle"

// prober finds the candidates of one settled board that easily lead to a
// contradiction.
type prober struct {
	// safe holds the digits placed by a supposition that survived. They lead to
	// no more than it did, so they need no trial of their own.
	safe puzzle.Candidates
}

// wrong returns the cell's candidates that fail.
func (p *prober) wrong(b *board, c cell) (wrong digits) {
	for d := range each(b.cand[c] &^ p.safe[c]) {
		trial := b.suppose(c, d)
		if trial.dead {
			wrong |= d
			continue
		}
		for placed := range b.open.minus(trial.open).all() {
			p.safe[placed] |= trial.cand[placed]
		}
	}
	return wrong
}
