package proof

import (
	"cmp"
	"slices"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/grade"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Finding the links of a refutation takes hundreds of times as long as learning
// that there is one. So where a proof needs many, they are first planned with
// no reasons kept, and links are found only for those that the plan still needs.

// plan lists candidates to refute, in order.
type plan []planned

type planned struct {
	technique.Removal
	// A nested refutation takes more than the easy techniques. Any refutations
	// that it takes are in inner.
	nested bool
	inner  plan
}

// planner plans how to get from a board to its next digit or, under a
// supposition, to a contradiction.
type planner struct {
	prover *Prover
	goal   Goal
	// open holds the cells that are empty at the start.
	open puzzle.CellSet
}

// supposing returns the planner for what follows a supposition.
func (p *planner) supposing() *planner {
	return &planner{prover: p.prover, goal: Goal{Aim: Contradiction}}
}

func (p *planner) arrived(s *grade.Solver) bool {
	if s.Dead || p.goal.Aim == Contradiction {
		return s.Dead
	}
	return s.Open != p.open || p.goal.Aim == RemoveDigit && s.Candidates[p.goal.Cell]&p.goal.Digit == 0
}

// planFrom refutes all that it can until it arrives, and keeps what proved needed.
func (p *planner) planFrom(s grade.Solver) (kept plan) {
	var all plan
	var before []grade.Solver
	for s.SolveHard(); p.prover.err == nil && !p.arrived(&s); s.SolveHard() {
		for _, step := range p.advance(&s) {
			if !p.arrived(&s) && s.Candidates[step.Cell]&step.Digits != 0 {
				all, before = append(all, step), append(before, s)
				s.Remove(step.Cell, step.Digits)
				s.Propagate(candidates.OnlyPlaces)
			}
		}
	}
	for i, step := range slices.Backward(all) {
		if p.prover.spend(1) && !p.works(before[i], kept) {
			kept = slices.Insert(kept, 0, step)
		}
	}
	return kept
}

// advance returns every easy refutation. If there is none it applies a pattern. The last
// resort is a supposition that is followed with the whole ladder, further suppositions included.
func (p *planner) advance(s *grade.Solver) (next plan) {
	wrong, survivors := p.prover.probe(&s.Board)
	for _, t := range wrong {
		next = append(next, planned{Removal: t.Removal})
	}
	if next != nil || s.ApplyPattern(technique.FirstExpertPattern, technique.LastExpertPattern) {
		return next
	}
	candidate := p.goal.removal()
	if p.goal.Aim != RemoveDigit {
		candidate = p.mostPromising(s, survivors)
	}
	supposed := *s
	supposed.Remove(candidate.Cell, ^candidate.Digits)
	return plan{{candidate, true, p.supposing().planFrom(supposed)}}
}

// works reports whether the plan arrives from that board.
func (p *planner) works(s grade.Solver, steps plan) bool {
	for _, step := range steps {
		if p.prover.ctx.Err() != nil || !climbUntil(&s, func() bool { return p.arrived(&s) || p.refutes(s, step) }) {
			return false
		}
		s.Remove(step.Cell, step.Digits)
	}
	return climbUntil(&s, func() bool { return p.arrived(&s) })
}

func (p *planner) refutes(s grade.Solver, step planned) bool {
	s.Remove(step.Cell, ^step.Digits)
	s.Propagate(candidates.OnlyPlaces)
	return s.Dead || step.nested && p.supposing().works(s, step.inner)
}

// climbUntil applies the easy techniques and then, only if done needs them, the
// hard ones. It reports whether that was enough.
func climbUntil(s *grade.Solver, done func() bool) bool {
	s.Propagate(candidates.OnlyPlaces)
	if done() {
		return true
	}
	was := s.Candidates
	s.SolveHard()
	return s.Candidates != was && done()
}

// mostPromising picks a wrong candidate that gains much both when it is supposed
// and when it is removed.
func (p *planner) mostPromising(s *grade.Solver, survivors []trial) technique.Removal {
	if p.goal.Aim != Contradiction {
		survivors = slices.DeleteFunc(survivors, func(t trial) bool { return !p.prover.knowsWrong(t.Removal) })
	}
	if len(survivors) == 0 {
		p.prover.err = cmp.Or(p.prover.err, ErrTooLong)
		return technique.Removal{}
	}
	count := countCandidates(&s.Board)
	for i := range survivors {
		t, without := &survivors[i], s.Board
		without.Remove(t.Cell, t.Digits)
		without.Propagate(candidates.OnlyPlaces)
		t.gain *= 1 + count - countCandidates(&without)
	}
	return slices.MaxFunc(survivors, func(a, b trial) int { return a.gain - b.gain }).Removal
}

// countCandidates counts those that must go before the board is full.
func countCandidates(b *candidates.Board) (count int) {
	for c := range b.Open.All() {
		count += b.Candidates[c].Len() - 1
	}
	return count
}
