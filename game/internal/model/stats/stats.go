// Package stats sums up a player's wins.
package stats

import (
	"errors"
	"slices"
	"time"

	"futoshiki/levels"
)

// Win is one solved game. It is stored as it stands.
type Win struct {
	// ID is the same wherever the win is counted, so that it counts once.
	ID string `json:"id"`
	// Date is the player's own calendar day, as 2006-01-02.
	Date string `json:"date"`
	Kind string `json:"kind"`
	Size int    `json:"size"`
	// Level is empty for a puzzle that has none.
	Level   string       `json:"level"`
	Style   levels.Style `json:"style,omitzero"`
	Seconds int          `json:"seconds"`
	Hints   int          `json:"hints"`
	// Puzzle is the puzzle's key. Wins from before save format 3 have none.
	Puzzle string `json:"puzzle,omitempty"`
	// Seen says that the solver had shown digits of the solution, and Repeat that the puzzle had been won before.
	Seen   bool `json:"seen,omitempty"`
	Repeat bool `json:"repeat,omitempty"`
	// Daily is the date of a daily puzzle.
	Daily string `json:"daily,omitempty"`
}

// Validate says what is impossible about a stored win.
func (w Win) Validate() error {
	if w.Size < 1 || w.Seconds < 0 || w.Hints < 0 {
		return errors.New("a win has an impossible size, time or count of hints")
	}
	_, err := time.Parse(time.DateOnly, w.Date)
	return err
}

// Time returns how long the game took.
func (w Win) Time() time.Duration { return time.Duration(w.Seconds) * time.Second }

// Unaided reports whether the win can set a record.
func (w Win) Unaided() bool { return w.Hints == 0 && !w.Seen && !w.Repeat }

// Category is what wins must share for their times to be compared.
type Category struct {
	Kind  string
	Size  int
	Level string
	Style levels.Style
}

// Category returns the win's kind, size, level and style.
func (w Win) Category() Category { return Category{w.Kind, w.Size, w.Level, w.Style} }

// ByCategory sorts wins into the categories that were played, keeping their order.
func ByCategory(wins []Win) map[Category][]Win {
	sorted := map[Category][]Win{}
	for _, win := range wins {
		sorted[win.Category()] = append(sorted[win.Category()], win)
	}
	return sorted
}

// Times sums up some wins.
type Times struct {
	Solved       int
	Best, Median time.Duration
}

// Summary has the times of all games, and of those without and with help.
type Summary struct{ All, Unaided, Helped Times }

// Summarize sums up wins.
func Summarize(wins []Win) Summary {
	var unaided, helped []time.Duration
	for _, win := range wins {
		if win.Unaided() {
			unaided = append(unaided, win.Time())
		} else {
			helped = append(helped, win.Time())
		}
	}
	return Summary{All: timesOf(slices.Concat(unaided, helped)), Unaided: timesOf(unaided), Helped: timesOf(helped)}
}

func timesOf(times []time.Duration) Times {
	n := len(times)
	if n == 0 {
		return Times{}
	}
	slices.Sort(times)
	return Times{Solved: n, Best: times[0], Median: (times[(n-1)/2] + times[n/2]) / 2}
}
