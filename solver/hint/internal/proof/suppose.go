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
// a digit or, where no one refutation does, the next of a plan. It reports whether it did.
func (s *search) useSuppositions() bool {
	if s.followPlan() {
		return true
	}
	if s.goal.Aim == FillAnyCell && s.prover.err == nil {
		s.prover.err = s.prover.CheckAnySettled(s.board.Open)
	}
	stuck, all := s.stuck()
	var decisive []trial
	for _, wrong := range all {
		if len(decisive) < maxCompared && leadsToDigit(stuck, wrong.Removal) {
			decisive = append(decisive, wrong)
		}
	}
	if best := s.shortestRefutation(decisive); best != nil {
		s.useOrPrepare(best)
		return true
	}
	s.plan = (&planner{s.prover, s.goal, stuck.Open}).planFrom(stuck)
	return s.followPlan()
}

// stuck returns the board after all that the hard techniques find, and the candidates that easily fail there.
func (s *search) stuck() (grade.Solver, []trial) {
	stuck := grade.Solver{Board: s.board}
	stuck.Revisit()
	stuck.SolveHard()
	wrong, _ := s.prover.probe(&stuck.Board)
	return stuck, wrong
}

// careful reports whether the proof has been quick enough, so far, to spend
// more time on making its refutations easy to follow.
func (s *search) careful() bool { return s.prover.effort < carefulEffort }

// followPlan makes the first planned refutation that is still needed, and reports whether there was one.
func (s *search) followPlan() bool {
	for ; len(s.plan) > 0; s.plan = s.plan[1:] {
		next := s.plan[0]
		if s.board.Candidates[next.Cell]&next.Digits == 0 {
			continue
		}
		switch n, _ := s.refute(next.Removal, limits{easyOnly: !next.nested, maxCost: math.MaxInt, plan: next.inner}); {
		case n == nil:
			continue
		case next.nested || s.supposing() || !s.careful() || !s.tooWide(n):
			s.useRefutation(n)
		default:
			s.useOrPrepare(s.narrow(n))
		}
		return true
	}
	return false
}

// useOrPrepare uses a refutation or, if it is too wide, a shorter one whose
// removal may narrow it.
func (s *search) useOrPrepare(n *node) {
	if s.careful() && s.tooWide(n) {
		_, all := s.stuck()
		if shortest := s.shortestRefutation(all); shortest != nil && !s.tooWide(shortest) {
			n = shortest
		}
	}
	s.useRefutation(n)
}

func (s *search) useRefutation(n *node) {
	if s.goal.metBy(n.Deduction) {
		s.conclude(*n)
	} else {
		s.apply(n)
	}
}

// probe supposes each candidate of a propagated board. It returns those that
// easily fail, shortest first, and those that do not.
func (p *Prover) probe(b *candidates.Board) (wrong, survivors []trial) {
	count := countCandidates(b)
	for c := range b.Open.All() {
		if !p.spend(1) {
			return nil, nil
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
	return wrong, survivors
}

// leadsToDigit reports whether the hard techniques place a digit after a removal.
func leadsToDigit(trial grade.Solver, wrong technique.Removal) bool {
	open := trial.Open
	trial.Remove(wrong.Cell, wrong.Digits)
	return climbUntil(&trial, func() bool { return trial.Dead || trial.Open != open })
}

// refuteGoal tries the very digit that the player asked about. If that
// refutation is too wide, the search goes on, as other digits may narrow it.
func (s *search) refuteGoal() {
	if s.goal.Aim != RemoveDigit || len(s.conclusions) > 0 {
		return
	}
	n := s.refuteEasily(s.goal.removal())
	if n != nil && (!s.tooWide(n) || s.fallback == nil) {
		n = s.narrow(n)
	}
	switch {
	case n == nil:
	case !s.tooWide(n):
		s.conclude(*n)
	case s.fallback == nil || n.cost < s.fallback.cost:
		s.fallback = n
	}
}

// refuteEasily returns nil if the easy techniques cannot, which it learns first in the quick way.
func (s *search) refuteEasily(candidate technique.Removal) (n *node) {
	b := s.board
	b.Revisit()
	if b.Suppose(candidate.Cell, candidate.Digits).Dead {
		n, _ = s.refute(candidate, easily)
	}
	return n
}
