package grade

import (
	"futoshiki/solver/hint/internal/candidates"
	"futoshiki/solver/hint/internal/technique"
	"futoshiki/solver/puzzle"
)

// Stalls counts the times that only a level's own techniques lead on, with no supposition.
func Stalls(p *puzzle.Puzzle, level technique.Level) (count int, finished bool) {
	s := Solver{Board: candidates.New(p.Rules(), p.Givens())}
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
