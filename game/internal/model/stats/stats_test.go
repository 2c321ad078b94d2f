package stats

import (
	"maps"
	"testing"
	"time"
)

var wins = []Win{
	{Date: "2025-02-26", Size: 5, Seconds: 90, Daily: "2025-02-26"},
	{Date: "2025-02-28", Size: 5, Seconds: 30, Daily: "2025-02-28"},
	{Date: "2025-03-01", Size: 5, Seconds: 10, Hints: 2, Daily: "2025-02-27"},
	{Date: "2025-03-01", Size: 7, Seconds: 40},
	{Date: "2025-03-02", Size: 5, Seconds: 60, Daily: "2025-03-02"},
}

func TestTimesAreSummedUpByCategory(t *testing.T) {
	const s = time.Second
	played := ByCategory(wins)
	want := Summary{All: Times{4, 10 * s, 45 * s}, Unaided: Times{3, 30 * s, 60 * s}, Helped: Times{1, 10 * s, 10 * s}}
	if got := Summarize(played[Category{Size: 5}]); got != want || len(played) != 2 {
		t.Errorf("%d categories; got %+v, want %+v", len(played), got, want)
	}
}

func TestALateDailyShowsButMendsNoStreak(t *testing.T) {
	want := map[string]Result{"2025-02-26": WonOnTime, "2025-02-27": WonLate, "2025-02-28": WonOnTime, "2025-03-02": WonOnTime}
	if got := Calendar(wins); !maps.Equal(got, want) {
		t.Errorf("the calendar is %v", got)
	}
	for day, want := range map[int]Streak{2: {1, 1}, 3: {1, 1}, 4: {0, 1}} {
		today := time.Date(2025, 3, day, 23, 30, 0, 0, time.FixedZone("", -9*3600))
		if got := DailyStreak(wins, today); got != want {
			t.Errorf("on day %d: got %v, want %v", day, got, want)
		}
	}
}
