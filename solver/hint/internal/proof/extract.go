package proof

import (
	"slices"

	"futoshiki/solver/hint/internal/technique"
)

// bestProof runs the search, and returns the steps to its best conclusion, or nil.
// Trimming shortens some proofs more than others, so it compares several.
func (s *search) bestProof() (best []technique.Step, bestCost int) {
	if !s.run() {
		return nil, 0
	}
	slices.SortStableFunc(s.conclusions, byCost)
	if s.supposing() {
		return s.trimmed(s.stepsTo(&s.conclusions[0])), s.conclusions[0].cost
	}
	budget := 150 // steps to trim
	for i := range s.conclusions {
		steps := s.stepsTo(&s.conclusions[i])
		budget -= len(steps)
		steps = merge(s.start, makeWhole(s.start, s.trimmed(steps)))
		if cost := s.costOf(steps); best == nil || cost < bestCost {
			best, bestCost = steps, cost
		}
		if budget <= 0 || bestCost <= onlyPlaceWeight {
			break
		}
	}
	return best, bestCost
}

// stepsTo lists what a conclusion rests on, back to any supposition.
func (s *search) stepsTo(conclusion *node) (steps []technique.Step) {
	s.prover.traversals++
	s.visitAncestors(conclusion, s.prover.traversals, func(int32) {})
	for i := max(s.supposition, 0); i < len(s.nodes); i++ {
		if i == s.supposition || s.nodes[i].met == s.prover.traversals {
			steps = append(steps, s.nodes[i].Step(s.start))
		}
	}
	last := conclusion.Step(s.start)
	if s.goal.Aim == RemoveDigit {
		last.Parts = slices.DeleteFunc(last.Parts, func(part technique.Part) bool { return part.Removal != s.goal.removal() })
	}
	return append(steps, last)
}

func (s *search) trimmed(steps []technique.Step) []technique.Step {
	steps = trim(s.start, steps)
	if s.goal.Aim != FillAnyCell {
		steps = trim(s.start, postpone(steps))
	}
	if s.goal.Aim == Contradiction {
		steps = endEarly(s.start, steps)
	}
	return steps
}

// costOf adds up the steps that the player will be told.
func (s *search) costOf(steps []technique.Step) (cost int) {
	for i := range steps {
		if step := &steps[i]; i == len(steps)-1 || !step.ShownBy(&s.prover.Marks) {
			cost += weightAsStep(step.Deduction) + len(step.Merged)
		}
	}
	return cost
}
