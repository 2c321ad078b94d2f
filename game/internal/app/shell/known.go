package shell

import (
	"time"

	"futoshiki/game/internal/model/store"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// SawSolution records that the player has been shown digits of a puzzle's solution. No later win of it sets a record.
func (s *Shell) SawSolution(p *puzzle.Puzzle) {
	if key := store.Key(p); !s.Statistics.Seen.Has(key) {
		change(s, &s.Statistics, func(all *store.Statistics) { all.Seen.Add(key) })
	}
}

// DateIfTodays returns today's date for today's daily, however the player came by it, and "" for any other puzzle.
func (s *Shell) DateIfTodays(p *puzzle.Puzzle) string {
	today := s.Today()
	if daily, _ := levels.Daily(today.Date()); p.Equal(daily) {
		return today.Format(time.DateOnly)
	}
	return ""
}
