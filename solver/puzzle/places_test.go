package puzzle_test

import (
	"testing"

	"futoshiki/solver/puzzle"
)

func TestPlacesAreCandidatesSeenByDigit(t *testing.T) {
	candidatesOf := func(c puzzle.Cell) puzzle.Digits { return puzzle.Digits(c) * 181 & puzzle.UpTo(puzzle.MaxSize) }
	var places puzzle.Places
	for c := range puzzle.Cell(puzzle.MaxCells) {
		for d := range candidatesOf(c).All() {
			places[d-1] = places[d-1].With(c)
		}
	}
	for c := range puzzle.Cell(puzzle.MaxCells) {
		if got := places.At(c); got != candidatesOf(c) {
			t.Errorf("%v has %v, want %v", c, got, candidatesOf(c))
		}
	}
}
