package proof

import (
	"math"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/technique"
)

// This file chooses which candidate to refute; refute.go finds the refutation.

// wrongCandidate is one that is known to lead to a contradiction.
type wrongCandidate struct {
	technique.Removal
	// length is a guess at how long its refutation is.
	length int
}

func byLength(a, b wrongCandidate) int { return a.length - b.length }

// useSuppositions removes a candidate by refutation: the shortest that leads to
// a digit or, if that one is too wide, a shorter one that may narrow it.
func (s *search) useSuppositions() (progress bool, err error) {
	if s.goal.Aim == FillAnyCell {
		if err := s.prover.CheckAnySettled(s.board.Open); err != nil {
			return false, err
		}
	}
	all, decisive, err := s.wrongCandidates()
	if err != nil {
		return false, err
	}
	if len(all) == 0 {
		return s.useNesting()
	}
	best, err := s.shortestRefutation(decisive, true)
	if err == nil && (best.Deduction == nil || s.tooWide(&best)) {
		var other node
		if other, err = s.shortestRefutation(all, true); err == nil && (best.Deduction == nil || !s.tooWide(&other)) {
			best = other
		}
	}
	return err == nil && s.useRefutation(&best), err
}

// useRefutation reports whether there was one to use.
func (s *search) useRefutation(n *node) bool {
	switch {
	case n.Deduction == nil:
		return false
	case s.goal.metBy(n.Deduction):
		s.conclude(*n)
	default:
		s.apply(n)
	}
	return true
}

// wrongCandidates lists those that easily fail, shortest first. The decisive
// ones are those whose removal lets the hard techniques place a digit.
func (s *search) wrongCandidates() (all, decisive []wrongCandidate, err error) {
	stuck := grade.NewSolver(&s.board)
	stuck.SolveHard()
	var prober grade.Prober
	for c := range s.board.Open.All() {
		if err := s.prover.spend(1); err != nil {
			return nil, nil, err
		}
		for d := range candidates.Each(prober.Wrong(&stuck.Board, c)) {
			placed := s.board.Open.Minus(stuck.Suppose(c, d).Open)
			wrong := wrongCandidate{technique.Removal{Cell: c, Digits: d}, placed.Len()}
			all = append(all, wrong)
			if leadsToDigit(stuck, wrong.Removal) {
				decisive = append(decisive, wrong)
			}
		}
	}
	slices.SortStableFunc(all, byLength)
	slices.SortStableFunc(decisive, byLength)
	return all, decisive, nil
}

// leadsToDigit reports whether the hard techniques place a digit after a removal.
func leadsToDigit(trial grade.Solver, wrong technique.Removal) bool {
	open := trial.Open
	trial.Remove(wrong.Cell, wrong.Digits)
	for {
		if trial.Propagate(candidates.OnlyPlaces); trial.Dead || trial.Open != open {
			return true
		}
		if !trial.ApplyPattern(technique.FirstHard, technique.LastHard) {
			return false
		}
	}
}

// refuteGoal tries the very digit that the player asked about. If that
// refutation is too wide, the search goes on, as other digits may narrow it.
func (s *search) refuteGoal() error {
	if s.goal.Aim != RemoveDigit || len(s.conclusions) > 0 || !failsEasily(s.board, s.goal.removal()) {
		return nil
	}
	n, _, err := s.refute(s.goal.removal(), limits{easyOnly: true, maxCost: math.MaxInt})
	if err == nil && (!s.tooWide(&n) || s.fallback.Deduction == nil) {
		n, err = s.narrow(n)
	}
	switch {
	case err != nil:
		return err
	case !s.tooWide(&n):
		s.conclude(n)
	case s.fallback.Deduction == nil || n.cost < s.fallback.cost:
		s.fallback = n
	}
	return nil
}

func failsEasily(b candidates.Board, candidate technique.Removal) bool {
	b.Revisit()
	return b.Suppose(candidate.Cell, candidate.Digits).Dead
}
