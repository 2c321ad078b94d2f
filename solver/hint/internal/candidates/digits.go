package candidates

import (
	"iter"

	"futoshiki/solver/puzzle"
)

// Deduction passes a digit around as the set that holds it alone, so that it
// combines with candidates directly.

// Digit returns the set of one digit, and the empty set for 0.
func Digit(d int) puzzle.Digits { return puzzle.Digits(0).With(d) }

// Lowest returns the lowest member of a set.
func Lowest(set puzzle.Digits) puzzle.Digits { return set & -set }

// Highest returns the highest member of a set.
func Highest(set puzzle.Digits) puzzle.Digits { return Digit(set.Max()) }

// AboveLowest returns a set without its lowest member.
func AboveLowest(set puzzle.Digits) puzzle.Digits { return set & (set - 1) }

// Single reports whether a set has at most one member.
func Single(set puzzle.Digits) bool { return AboveLowest(set) == 0 }

// Each yields the members of a set from low to high.
func Each(set puzzle.Digits) iter.Seq[puzzle.Digits] {
	return func(yield func(puzzle.Digits) bool) {
		for rest := set; rest != 0; rest = AboveLowest(rest) {
			if !yield(Lowest(rest)) {
				return
			}
		}
	}
}
