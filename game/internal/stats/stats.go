// Package stats sums up a player's wins.
package stats

import (
	"errors"
	"slices"
	"time"
)

// Win is one solved game. It is stored as it stands.
type Win struct {
	// Date is the player's own calendar day, as 2006-01-02.
	Date string `json:"date"`
	Kind string `json:"kind"`
	Size int    `json:"size"`
	// Level is empty for a puzzle that has none.
	Level   string `json:"level"`
	Seconds int    `json:"seconds"`
	Hints   int    `json:"hints"`
	Daily   string `json:"daily,omitempty"`
}

// Validate says what is impossible about a stored win.
func (w Win) Validate() error {
	if w.Size < 1 || w.Seconds < 0 || w.Hints < 0 {
		return errors.New("a win has an impossible size, time or count of hints")
	}
	_, err := time.Parse(time.DateOnly, w.Date)
	return err
}

// Times sums up some wins.
type Times struct {
	Solved       int
	Best, Median time.Duration
}

// Summary counts games with hints apart.
type Summary struct {
	Unaided, Hinted Times
	// Streak is the number of days in a row with a win, up to today or yesterday.
	Streak int
}

// Summarize sums up wins as they stand on a day.
func Summarize(wins []Win, today time.Time) Summary {
	var unaided, hinted []time.Duration
	days := map[string]bool{}
	for _, win := range wins {
		days[win.Date] = true
		if took := time.Duration(win.Seconds) * time.Second; win.Hints > 0 {
			hinted = append(hinted, took)
		} else {
			unaided = append(unaided, took)
		}
	}
	summary := Summary{Unaided: timesOf(unaided), Hinted: timesOf(hinted)}
	// Stepping in UTC, no day is lost to a change of the clocks.
	day := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	if !days[day.Format(time.DateOnly)] {
		day = day.AddDate(0, 0, -1)
	}
	for ; days[day.Format(time.DateOnly)]; day = day.AddDate(0, 0, -1) {
		summary.Streak++
	}
	return summary
}

func timesOf(times []time.Duration) Times {
	n := len(times)
	if n == 0 {
		return Times{}
	}
	slices.Sort(times)
	return Times{Solved: n, Best: times[0], Median: (times[(n-1)/2] + times[n/2]) / 2}
}
