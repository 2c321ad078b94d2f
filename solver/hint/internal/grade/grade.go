package grade

import (
	"context"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Climb goes as far as the patterns up to top lead, each only where those below it are stuck.
func Climb(p *puzzle.Puzzle, top technique.ID) Solver {
	s := Solver{Board: candidates.New(p.Rules(), p.Givens())}
	for {
		s.Propagate(candidates.OnlyPlaces)
		if s.Dead || s.Open.Empty() || !s.ApplyPattern(technique.FirstHard, top) {
			return s
		}
	}
}

// Rate goes as far as any technique leads without nesting. It uses up each rung
// before it tries the next, so that Hardest is a rung that the puzzle needs.
func Rate(ctx context.Context, p *puzzle.Puzzle) (Solver, error) {
	s := Solver{Board: candidates.New(p.Rules(), p.Givens())}
	s.rateEasy()
	err := s.solveExpert(ctx)
	return s, err
}

func (s *Solver) rateEasy() {
	s.Propagate(candidates.Singletons)
	for _, t := range [...]technique.ID{technique.ForcedExtreme, technique.ExcludedExtreme, technique.SignBounds, technique.OnlyPlace} {
		if s.Dead || s.Open.Empty() {
			break
		}
		s.Hardest = t
		switch t {
		case technique.SignBounds:
			s.Revisit()
			s.Propagate(candidates.SignBounds)
		case technique.OnlyPlace:
			s.Revisit()
			s.Propagate(candidates.OnlyPlaces)
		default:
			for !s.Dead && technique.ApplyExtremes(&s.Board, t) {
				s.Propagate(candidates.Singletons)
			}
		}
	}
	s.Dead = s.Dead || !s.SignsHold()
}

// RateNested finishes a board that Rate left unsolved. Wherever the ladder is
// stuck, it takes a digit from the solution and counts it as an expert step.
func (s *Solver) RateNested(ctx context.Context, solution puzzle.Grid) error {
	s.Hardest = technique.Refutation
	for !s.Open.Empty() {
		narrowest := s.Open.First()
		for c := range s.Open.All() {
			if s.Candidates[c].Len() < s.Candidates[narrowest].Len() {
				narrowest = c
			}
		}
		s.Remove(narrowest, ^candidates.Digit(int(solution[narrowest])))
		s.ExpertSteps++
		if err := s.solveExpert(ctx); err != nil {
			return err
		}
	}
	return nil
}
