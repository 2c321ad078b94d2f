package proof

import (
	"context"

	"futoshiki/solver"
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
)

// Instances returns every use of a technique on a board, each as a whole step.
// Both kinds of supposition give every one that fails without nesting.
func Instances(ctx context.Context, b *candidates.Board, t technique.ID) (steps []technique.Step, err error) {
	if t > technique.LastExpertPattern {
		steps = refutations(ctx, b)
	}
	var found technique.Findings
	technique.Find(b, t, b.Units, &found)
	for i := range found.List {
		// The cases of one line make one step.
		if d := &found.List[i]; t != technique.LineCases || i == 0 || d.Base != found.List[i-1].Base {
			step := d.Step(b)
			steps = append(steps, step.Whole(b))
		}
	}
	return steps, ctx.Err()
}

func refutations(ctx context.Context, b *candidates.Board) (steps []technique.Step) {
	p := &Prover{Board: b, Report: solver.Report{Verdict: solver.Unique}, ctx: ctx} // That verdict lifts the limit on effort.
	s := p.newSearch(Goal{}, 0)
	for c := range b.Open.All() {
		for d := range candidates.Each(b.Candidates[c]) {
			if n := s.refuteEasily(technique.Removal{Cell: c, Digits: d}); n != nil {
				steps = append(steps, n.Step(b))
				makeLinksWhole(b, steps[len(steps)-1:])
			}
		}
	}
	return steps
}
