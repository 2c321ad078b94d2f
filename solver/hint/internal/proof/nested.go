package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/technique"
)

// useNesting is the last resort: a supposition that is followed with the whole
// ladder, further suppositions included.
func (s *search) useNesting() (progress bool, err error) {
	wrong := []wrongCandidate{{Removal: s.goal.removal()}}
	if s.goal.Aim != RemoveDigit {
		if wrong, err = s.deeplyWrongCandidates(); err != nil {
			return false, err
		}
	}
	best, err := s.shortestRefutation(wrong, false)
	return s.useRefutation(&best), err
}

// deeplyWrongCandidates returns the few that the ladder refutes most quickly.
// If it refutes none, it returns the wrong candidate that gets furthest.
func (s *search) deeplyWrongCandidates() ([]wrongCandidate, error) {
	stuck := grade.NewSolver(&s.board)
	stuck.SolveHard()
	var refuted, survivors []wrongCandidate
	for c := range s.board.Open.All() {
		possible := s.prover.possible[c]
		if s.goal.Aim == Contradiction {
			possible = 0
		}
		for d := range candidates.Each(s.board.Candidates[c] &^ possible) {
			trial, wrong := stuck, technique.Removal{Cell: c, Digits: d}
			trial.Remove(c, ^d)
			if err := trial.SolveExpert(s.prover.ctx); err != nil {
				return nil, err
			}
			if err := s.prover.spend(10 + trial.ExpertSteps); err != nil {
				return nil, err
			}
			switch {
			case trial.Dead && leadsToDigit(stuck, wrong):
				refuted = append(refuted, wrongCandidate{wrong, trial.ExpertSteps})
			case trial.Dead:
				// Several such will be needed before a digit follows.
				refuted = append(refuted, wrongCandidate{wrong, 3 * (trial.ExpertSteps + 1)})
			case candidates.Single(possible):
				survivors = append(survivors, wrongCandidate{wrong, s.board.Candidates[c].Len() * countCandidates(&trial.Board)})
			}
		}
	}
	few := 3
	if refuted == nil {
		refuted, few = survivors, 1
	}
	slices.SortStableFunc(refuted, byLength)
	return refuted[:min(few, len(refuted))], nil
}

func countCandidates(b *candidates.Board) (count int) {
	for c := range b.Open.All() {
		count += b.Candidates[c].Len()
	}
	return count
}
