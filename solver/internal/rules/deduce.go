package rules

import "futoshiki/solver/puzzle"

// TooLow returns the digits that the larger side of a sign cannot hold: those
// up to the lowest candidate of the smaller side. It may include bits past 9.
func TooLow(smaller puzzle.Digits) puzzle.Digits { return smaller ^ (smaller - 1) }

// TooHigh returns the digits that the smaller side of a sign cannot hold: those
// from the highest candidate of the larger side up. It includes bits past 9.
func TooHigh(larger puzzle.Digits) puzzle.Digits { return ^puzzle.UpTo(larger.Max() - 1) }

// OnlyPlaces returns the digits that have exactly one place in a unit, and all
// that have any. A filled cell must hold its digit as its one candidate.
func OnlyPlaces(candidates *puzzle.Candidates, u Unit) (only, present puzzle.Digits) {
	var twice puzzle.Digits
	for _, c := range u.Cells() {
		twice |= present & candidates[c]
		present |= candidates[c]
	}
	return present &^ twice, present
}
