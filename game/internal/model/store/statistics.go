package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"futoshiki/game/internal/model/stats"
)

// Statistics lists every win, oldest first.
type Statistics struct {
	header
	Wins []stats.Win `json:"wins"`
	// Seen holds the keys of the puzzles of whose solution the solver has shown digits.
	Seen Set `json:"seen,omitempty"`
}

// Add counts the wins that are not counted yet. Of two wins with one ID, the earlier stands.
func (s *Statistics) Add(wins ...stats.Win) {
	all := slices.Concat(s.Wins, wins)
	slices.SortStableFunc(all, func(a, b stats.Win) int { return strings.Compare(a.Date, b.Date) })
	s.Wins = nil
	counted := map[string]bool{}
	for _, win := range all {
		if !counted[win.ID] {
			counted[win.ID], s.Wins = true, append(s.Wins, win)
		}
	}
}

// Find returns the win that has an ID.
func (s *Statistics) Find(id string) (stats.Win, bool) {
	if i := slices.IndexFunc(s.Wins, func(win stats.Win) bool { return win.ID == id }); i >= 0 {
		return s.Wins[i], true
	}
	return stats.Win{}, false
}

// Judge returns a new win with what the player already knew of its puzzle.
func (s *Statistics) Judge(win stats.Win) stats.Win {
	win.Seen = s.Seen.Has(win.Puzzle)
	win.Repeat = win.Repeat || slices.ContainsFunc(s.Wins, func(old stats.Win) bool { return old.Puzzle == win.Puzzle })
	return win
}

func dailyID(date string) string { return "daily-" + date }

func (s *Statistics) prepare() string {
	*s = Statistics{header: header{version}}
	return "statistics.json"
}

func (s *Statistics) accept() error {
	if s.Version == 1 {
		s.nameWins()
	}
	for _, win := range s.Wins {
		if win.ID == "" {
			return errors.New("a win has no id")
		}
		if err := win.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// nameWins gives the wins of version 1 IDs, the same at every reading. Wins
// that look alike are numbered, so that each is kept.
func (s *Statistics) nameWins() {
	alike := map[string]int{}
	for i, win := range s.Wins {
		id := digest(fmt.Sprintln(win.Date, win.Kind, win.Size, win.Level, win.Seconds, win.Hints))
		if win.Daily != "" {
			id = dailyID(win.Daily)
		}
		alike[id]++
		if alike[id] > 1 {
			id = fmt.Sprintf("%s-%d", id, alike[id])
		}
		s.Wins[i].ID = id
	}
}
