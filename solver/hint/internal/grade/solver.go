// Package grade takes a board up the ladder of techniques as fast as it can,
// keeping no reasons, to learn how hard it is.
package grade

import (
	"context"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Solver applies techniques to its board. Every technique only gains from fewer
// candidates, so where it ends does not depend on the order of its findings.
type Solver struct {
	candidates.Board
	// Hardest is the highest rung used so far.
	Hardest technique.ID
	// ExpertSteps counts the times that an expert technique was needed.
	ExpertSteps int

	// unseen holds, for each pattern, the units changed since it was last looked for.
	unseen [technique.LastExpertPattern + 1]puzzle.UnitSet
	// nextProbe is the cell from which the search for a wrong supposition goes on.
	nextProbe puzzle.Cell
}

// New starts from the givens of p.
func New(p *puzzle.Puzzle) Solver { return Solver{Board: candidates.New(p.Rules(), p.Givens())} }

// ApplyPattern applies the lowest pattern from first to last that changes
// anything, and reports whether one did.
func (s *Solver) ApplyPattern(first, last technique.ID) bool {
	for t := technique.FirstHard; t <= technique.LastExpertPattern; t++ {
		s.unseen[t] |= s.Changed
	}
	s.Changed = 0
	for t := first; t <= last; t++ {
		units := s.unseen[t]
		if units == 0 {
			continue
		}
		s.unseen[t] = 0
		found := technique.Findings{AtOnce: true}
		technique.Find(&s.Board, t, units, &found)
		if found.Applied > 0 {
			s.Hardest = max(s.Hardest, t)
			return true
		}
	}
	return false
}

// Climb goes as far as the patterns up to top lead, each only where those below
// it are stuck. It reports whether the board is left neither solved nor dead.
func (s *Solver) Climb(top technique.ID) (stuck bool) {
	for {
		s.Propagate(candidates.OnlyPlaces)
		if s.Dead || s.Open.Empty() {
			return false
		}
		if !s.ApplyPattern(technique.FirstHard, top) {
			return true
		}
	}
}

// SolveHard is Climb to the last of the hard techniques.
func (s *Solver) SolveHard() (stuck bool) { return s.Climb(technique.LastHard) }

// solveExpert goes as far as any technique leads without nesting.
func (s *Solver) solveExpert(ctx context.Context) error {
	for s.SolveHard() {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !s.ApplyPattern(technique.FirstExpertPattern, technique.LastExpertPattern) && !s.refuteOne() {
			break
		}
		s.ExpertSteps++
	}
	return nil
}

// refuteOne removes a candidate that easily leads to a contradiction, and
// reports whether there was one. It starts with the cells of two candidates,
// where success places a digit.
func (s *Solver) refuteOne() bool {
	var safe puzzle.Candidates
	for _, pairs := range [...]bool{true, false} {
		for range puzzle.MaxCells {
			c := s.nextProbe
			if set := s.Candidates[c]; !candidates.Single(set) && (set.Len() == 2) == pairs {
				if wrong := s.wrongIn(c, &safe); wrong != 0 {
					s.Remove(c, wrong)
					s.Hardest = technique.Refutation
					return true
				}
			}
			s.nextProbe = (c + 1) % puzzle.MaxCells
		}
	}
	return false
}

// wrongIn returns the candidates of a cell that easily fail. The digits placed by a supposition
// that survived join safe: they lead to no more than it did, so they need no trial of their own.
func (s *Solver) wrongIn(c puzzle.Cell, safe *puzzle.Candidates) (wrong puzzle.Digits) {
	for d := range candidates.Each(s.Candidates[c] &^ safe[c]) {
		trial := s.Suppose(c, d)
		if trial.Dead {
			wrong |= d
			continue
		}
		for placed := range s.Open.Minus(trial.Open).All() {
			safe[placed] |= trial.Candidates[placed]
		}
	}
	return wrong
}
