package proof

import (
	"math"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/technique"
)

// This file chooses which candidate to refute; refute.go finds the refutation.

// trial is a candidate that has been supposed, with the easy techniques.
type trial struct {
	technique.Removal
	// length counts the digits that it placed: a guess at how long its refutation
	// is. gain counts the candidates that it removed.
	length, gain int
}

const (
	// maxCompared is how many candidates have their refutations found and compared.
	maxCompared = 12
	// carefulEffort is about a tenth of a second's work, and more than a proof in
	// one of the game's own puzzles takes.
	carefulEffort = 2000
)

// useSuppositions removes a candidate by refutation: the shortest that leads to
// a digit or, where no one refutation does, the next of a plan.
func (s *search) useSuppositions() (progress bool, err error) {
	if progress, err := s.followPlan(); progress || err != nil {
		return progress, err
	}
	if s.goal.Aim == FillAnyCell {
		if err := s.prover.CheckAnySettled(s.board.Open); err != nil {
			return false, err
		}
	}
	stuck := s.stuck()
	all, _, err := s.prover.probe(&stuck.Board)
	if err != nil {
		return false, err
	}
	var decisive []trial
	for _, wrong := range all {
		if len(decisive) < maxCompared && leadsToDigit(stuck, wrong.Removal) {
			decisive = append(decisive, wrong)
		}
	}
	best, err := s.shortestRefutation(decisive)
	if err != nil {
		return false, err
	}
	if best.Deduction != nil {
		return s.useOrPrepare(&best)
	}
	s.plan, err = (&planner{s.prover, s.goal, stuck.Open}).planFrom(stuck)
	if err != nil {
		return false, err
	}
	return s.followPlan()
}

// stuck returns the board after all that the hard techniques find.
func (s *search) stuck() grade.Solver {
	stuck := grade.NewSolver(&s.board)
	stuck.SolveHard()
	return stuck
}

// careful reports whether the proof has been quick enough, so far, to spend
// more time on making its refutations easy to follow.
func (s *search) careful() bool { return s.prover.effort < carefulEffort }

// followPlan makes the first planned refutation that is still needed.
func (s *search) followPlan() (progress bool, err error) {
	for ; len(s.plan) > 0; s.plan = s.plan[1:] {
		next := s.plan[0]
		if s.board.Candidates[next.Cell]&next.Digits == 0 {
			continue
		}
		n, _, err := s.refute(next.Removal, limits{easyOnly: !next.nested, maxCost: math.MaxInt, plan: next.inner})
		switch {
		case err != nil:
			return false, err
		case n.Deduction == nil:
		case next.nested || s.supposing() || !s.careful() || !s.tooWide(&n):
			return s.useRefutation(&n), nil
		default:
			n, err = s.narrow(n)
			if err != nil {
				return false, err
			}
			return s.useOrPrepare(&n)
		}
	}
	return false, nil
}

// useOrPrepare uses a refutation or, if it is too wide, a shorter one whose
// removal may narrow it.
func (s *search) useOrPrepare(n *node) (progress bool, err error) {
	if !s.careful() || !s.tooWide(n) {
		return s.useRefutation(n), nil
	}
	stuck := s.stuck()
	all, _, err := s.prover.probe(&stuck.Board)
	if err != nil {
		return false, err
	}
	shortest, err := s.shortestRefutation(all)
	if shortest.Deduction != nil && !s.tooWide(&shortest) {
		n = &shortest
	}
	return err == nil && s.useRefutation(n), err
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

// probe supposes each candidate of a propagated board. It returns those that
// easily fail, shortest first, and those that do not.
func (p *Prover) probe(b *candidates.Board) (wrong, survivors []trial, err error) {
	count := countCandidates(b)
	for c := range b.Open.All() {
		if err := p.spend(1); err != nil {
			return nil, nil, err
		}
		for d := range candidates.Each(b.Candidates[c]) {
			after := b.Suppose(c, d)
			t := trial{Removal: technique.Removal{Cell: c, Digits: d}, length: b.Open.Minus(after.Open).Len()}
			if after.Dead {
				wrong = append(wrong, t)
			} else {
				t.gain = count - countCandidates(&after)
				survivors = append(survivors, t)
			}
		}
	}
	slices.SortStableFunc(wrong, func(a, b trial) int { return a.length - b.length })
	return wrong, survivors, nil
}

// leadsToDigit reports whether the hard techniques place a digit after a removal.
func leadsToDigit(trial grade.Solver, wrong technique.Removal) bool {
	open := trial.Open
	trial.Remove(wrong.Cell, wrong.Digits)
	for {
		trial.Propagate(candidates.OnlyPlaces)
		if trial.Dead || trial.Open != open {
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
