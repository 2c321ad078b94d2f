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
	rungs := []technique.ID{technique.ForcedExtreme, technique.ExcludedExtreme, technique.SignBounds, technique.OnlyPlace}
	if s.HasBars() {
		rungs = []technique.ID{technique.BesideDigit, technique.NoPartner, technique.OnlyPlace}
	}
	for _, t := range rungs {
		if s.Dead || s.Open.Empty() {
			break
		}
		s.Hardest = t
		s.Revisit()
		switch t {
		case technique.BesideDigit:
			s.Propagate(candidates.LinksOfFilledCells)
		case technique.SignBounds, technique.NoPartner:
			s.Propagate(candidates.Links)
		case technique.OnlyPlace:
			s.Propagate(candidates.OnlyPlaces)
		default:
			for !s.Dead && technique.ApplyExtremes(&s.Board, t) {
				s.Propagate(candidates.Singletons)
			}
		}
	}
	// The lowest rungs may fill the board against a link that they never looked at.
	s.Revisit()
	s.Propagate(candidates.Links)
}

// IsTrivial reports whether the trivial techniques fill the board.
func IsTrivial(p *puzzle.Puzzle) bool {
	s := Solver{Board: candidates.New(p.Rules(), p.Givens())}
	s.rateEasy()
	return s.Solved() && s.Hardest.Level() == technique.Trivial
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
