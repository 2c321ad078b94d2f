package stats

import (
	"testing"
	"time"
)

func TestSummarize(t *testing.T) {
	wins := []Win{
		{Date: "2025-02-26", Seconds: 90},
		{Date: "2025-02-28", Seconds: 30},
		{Date: "2025-03-01", Seconds: 10, Hints: 2},
		{Date: "2025-03-01", Seconds: 40},
		{Date: "2025-03-02", Seconds: 60},
	}
	for day, streak := range map[int]int{2: 3, 3: 3, 4: 0} {
		want := Summary{Times{4, 30 * time.Second, 50 * time.Second}, Times{1, 10 * time.Second, 10 * time.Second}, streak}
		if got := Summarize(wins, time.Date(2025, 3, day, 23, 30, 0, 0, time.FixedZone("", -9*3600))); got != want {
			t.Errorf("on day %d: got %+v, want %+v", day, got, want)
		}
	}
}
