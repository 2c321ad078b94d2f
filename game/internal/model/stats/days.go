package stats

import "time"

// Result is how a day's puzzle was won.
type Result uint8

// The results, from the worst.
const (
	NotWon Result = iota
	WonLate
	WonOnTime
)

// Calendar returns the result of each daily puzzle, by its date as 2006-01-02.
func Calendar(wins []Win) map[string]Result {
	days := map[string]Result{}
	for _, win := range wins {
		switch {
		case win.Daily == "":
		case win.Date <= win.Daily: // a link can come from where it is tomorrow already
			days[win.Daily] = WonOnTime
		default:
			days[win.Daily] = max(days[win.Daily], WonLate)
		}
	}
	return days
}

// Streak counts days in a row. The current one ends today, or yesterday while today is still to win.
type Streak struct{ Current, Longest int }

// DailyStreak counts the daily puzzles won on their own day. A late win does not mend it.
func DailyStreak(wins []Win, today time.Time) Streak {
	days := Calendar(wins)
	// Stepping in UTC, no day is lost to a change of the clocks.
	today = time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	won := func(day time.Time) bool { return days[day.Format(time.DateOnly)] == WonOnTime }
	runUpTo := func(day time.Time) (length int) {
		for won(day.AddDate(0, 0, -length)) {
			length++
		}
		return length
	}
	streak := Streak{Current: max(runUpTo(today), runUpTo(today.AddDate(0, 0, -1)))}
	for date := range days {
		if day, err := time.Parse(time.DateOnly, date); err == nil && !won(day.AddDate(0, 0, 1)) {
			streak.Longest = max(streak.Longest, runUpTo(day))
		}
	}
	return streak
}
