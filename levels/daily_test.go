package levels_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"futoshiki/levels"
	"futoshiki/solver/hint"
)

// dailyCycle is 52 weeks under each of 16 symmetries.
const dailyCycle = 52 * 7 * 16

// If this fails, the change must go: players of different releases would no
// longer share their daily puzzle.
func TestDailyIsFrozen(t *testing.T) {
	sum := sha256.New()
	for day := range dailyCycle {
		p, level := levels.Daily(2026, time.January, 1+day)
		fmt.Fprintln(sum, level, p)
	}
	const want = "9eec0d6b3ea98e7b2a4a2d6947e16028bec05f0ad6fe1155e90ec79d1dcdaffd"
	if got := fmt.Sprintf("%x", sum.Sum(nil)); got != want {
		t.Errorf("the daily puzzles have the checksum %s, want %s", got, want)
	}
}

func TestDailyPuzzlesAreDistinctAndOfTheirWeekdaysLevel(t *testing.T) {
	week := [7]hint.Level{hint.Expert, hint.Easy, hint.Easy, hint.Hard, hint.Easy, hint.Hard, hint.Hard}
	distinct := map[string]bool{}
	for day := range dailyCycle {
		date := time.Date(1965, time.January, 1+day, 0, 0, 0, 0, time.UTC)
		p, level := levels.Daily(date.Date())
		rating, err := hint.Grade(t.Context(), p)
		if err != nil || rating.Level != level || rating.Nested || level != week[date.Weekday()] {
			t.Fatalf("%v: %v is called %v, and rated %+v, %v", date, p, level, rating, err)
		}
		distinct[p.String()] = true
	}
	if len(distinct) != dailyCycle {
		t.Errorf("%d distinct puzzles in %d days", len(distinct), dailyCycle)
	}
}
