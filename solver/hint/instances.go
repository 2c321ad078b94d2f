package hint

import (
	"context"
	"fmt"

	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/explain"
	"futoshiki/solver/hint/internal/proof"
	"futoshiki/solver/puzzle"
)

// Instances returns every use of a technique on those candidates, such as a
// step's Before, each with all the changes that it can make. A lesson can so
// accept any right answer.
//
// A cell counts as filled if p gives it, or if it has one candidate that no
// peer has. Singleton alone lists the latter too, as they may be still empty.
// SignBounds lists excluded extremes as well, and NoPartner the uses of BesideDigit.
// ForcingChain and Refutation both list every supposition that fails without nesting.
func Instances(ctx context.Context, p *puzzle.Puzzle, before puzzle.Candidates, t Technique) (told []Step, err error) {
	if p == nil {
		return nil, errNoPuzzle
	}
	if t > Refutation {
		return nil, fmt.Errorf("there is no %v", t)
	}
	b := candidates.New(p.Rules(), p.Givens())
	for c := range b.Open.All() {
		b.Candidates[c] &= before[c]
		if b.Candidates[c] == 0 {
			return nil, &ContradictionError{[]puzzle.Cell{c}, phrase.Text("{cell} has no digit left.", c)}
		}
	}
	unfilled := b
	for c := range b.Open.All() {
		if d := b.Candidates[c]; candidates.Single(d) && b.Holding(b.Peers[c], d).Empty() {
			b.Fill(c, d)
		}
	}
	searched := &b
	if t == Singleton {
		searched = &unfilled
	}
	steps, err := proof.Instances(ctx, searched, t)
	for i := range steps {
		at := b
		if t == Singleton {
			at.Unfill(steps[i].Target())
		}
		told = append(told, new(explain.History).Explain(&at, &steps[i]))
	}
	return told, err
}
