package proof

import (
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
func (p *planner) planFrom(s grade.Solver) (plan, error) {
	var all plan
	var before []grade.Solver
	for s.SolveHard(); !p.arrived(&s); s.SolveHard() {
		next, err := p.advance(&s)
		if err != nil {
			return nil, err
		}
		for _, step := range next {
			if !p.arrived(&s) && s.Candidates[step.Cell]&step.Digits != 0 {
				all, before = append(all, step), append(before, s)
				s.Remove(step.Cell, step.Digits)
				s.Propagate(candidates.OnlyPlaces)
			}
		}
	}
	return p.needed(all, before)
}

// advance returns every easy refutation. If there is none it applies a pattern,
// and failing that it nests.
func (p *planner) advance(s *grade.Solver) (next plan, err error) {
	wrong, survivors, err := p.prover.probe(&s.Board)
	for _, t := range wrong {
		next = append(next, planned{Removal: t.Removal})
	}
	if err != nil || next != nil || s.ApplyPattern(technique.FirstExpertPattern, technique.LastExpertPattern) {
		return next, err
	}
	step, err := p.nest(s, survivors)
	return plan{step}, err
}

// needed drops each refutation that the later ones can do without.
func (p *planner) needed(all plan, before []grade.Solver) (plan, error) {
	var kept plan
	for i, step := range slices.Backward(all) {
		if err := p.prover.spend(1); err != nil {
			return nil, err
		}
		if !p.works(before[i], kept) {
			kept = slices.Insert(kept, 0, step)
		}
	}
	return kept, nil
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
