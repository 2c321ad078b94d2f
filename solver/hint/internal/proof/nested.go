package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/technique"
)

// nest plans the last resort: a supposition that is followed with the whole
// ladder, further suppositions included.
func (p *planner) nest(s *grade.Solver, survivors []trial) (step planned, err error) {
	step = planned{Removal: p.goal.removal(), nested: true}
	if p.goal.Aim != RemoveDigit {
		step.Removal, err = p.mostPromising(s, survivors)
		if err != nil {
			return step, err
		}
	}
	supposed := *s
	supposed.Remove(step.Cell, ^step.Digits)
	step.inner, err = p.supposing().planFrom(supposed)
	return step, err
}

// mostPromising picks a wrong candidate that gains much both when it is supposed
// and when it is removed.
func (p *planner) mostPromising(s *grade.Solver, survivors []trial) (technique.Removal, error) {
	if p.goal.Aim != Contradiction {
		survivors = slices.DeleteFunc(survivors, func(t trial) bool { return !p.prover.knowsWrong(t.Removal) })
	}
	if len(survivors) == 0 {
		return technique.Removal{}, ErrTooLong
	}
	count := countCandidates(&s.Board)
	for i := range survivors {
		t, without := &survivors[i], s.Board
		without.Remove(t.Cell, t.Digits)
		without.Propagate(candidates.OnlyPlaces)
		t.gain *= 1 + count - countCandidates(&without)
	}
	return slices.MaxFunc(survivors, func(a, b trial) int { return a.gain - b.gain }).Removal, nil
}

// countCandidates counts those that must go before the board is full.
func countCandidates(b *candidates.Board) (count int) {
	for c := range b.Open.All() {
		count += b.Candidates[c].Len() - 1
	}
	return count
}
