package grade

import (
	"context"

	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Rate goes as far as any technique leads without nesting. It uses up each rung
// before it tries the next, so that Hardest is a rung that the puzzle needs.
func Rate(ctx context.Context, p *puzzle.Puzzle) (Solver, error) {
	s := New(p)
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
	s := New(p)
	s.rateEasy()
	return s.Solved() && s.Hardest.Level() == technique.Trivial
}

// RateNested finishes a board that Rate left unsolved. Wherever the ladder is
// stuck, it takes a digit from the solution and counts it as an expert step.
func (s *Solver) RateNested(ctx context.Context, solution puzzle.Grid) error {
	s.Hardest = technique.Refutation
	for !s.Open.Empty() {
		narrowest := s.Narrowest(s.Open)
		s.Remove(narrowest, ^candidates.Digit(int(solution[narrowest])))
		s.ExpertSteps++
		if err := s.solveExpert(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Stalls counts the times that only a level's own techniques lead on, with no supposition.
func Stalls(p *puzzle.Puzzle, level technique.Level) (count int, finished bool) {
	s := New(p)
	var found technique.Findings
	for {
		var ledOn bool
		switch level {
		case technique.Easy:
			ledOn = s.easyRound(&found)
		case technique.Hard:
			s.Propagate(candidates.OnlyPlaces)
			ledOn = !s.Dead && !s.Open.Empty() && s.ApplyPattern(technique.FirstHard, technique.LastHard)
		default:
			ledOn = s.SolveHard() && s.ApplyPattern(technique.FirstExpertPattern, technique.LastExpertPattern)
		}
		if !ledOn {
			return count, s.Solved()
		}
		count++
	}
}

// easyRound goes as far as the trivial techniques lead, and then makes every easy step that there is.
func (s *Solver) easyRound(found *technique.Findings) (ledOn bool) {
	if s.HasBars() {
		s.Propagate(candidates.LinksOfFilledCells)
	} else {
		s.Propagate(candidates.Singletons)
	}
	found.List = found.List[:0]
	technique.FindEasy(&s.Board, found)
	for i := range found.List {
		d := &found.List[i]
		ledOn = s.Remove(d.Target(), d.Takes(d.Target())) || ledOn
	}
	return ledOn && !s.Dead
}
