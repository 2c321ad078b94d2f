package puzzle

import (
	"iter"
	"math/bits"
)

// Digits is a set of the digits 1 to 9. Digit d is bit d-1.
type Digits uint16

// AllDigits holds 1 to 9.
const AllDigits Digits = 1<<MaxSize - 1

// DigitsOf returns the set of the digits given.
func DigitsOf(digits ...int) Digits {
	var set Digits
	for _, d := range digits {
		set = set.With(d)
	}
	return set
}

// UpTo returns the digits 1 to n, and none if n is below 1.
func UpTo(n int) Digits { return 1<<max(n, 0) - 1 }

// bit is empty for 0, so that an empty cell's digit needs no special case.
func bit(d int) Digits { return Digits(1<<uint(d)) >> 1 }

// Has reports whether d is in the set.
func (s Digits) Has(d int) bool { return s&bit(d) != 0 }

// With returns the set and d.
func (s Digits) With(d int) Digits { return s | bit(d) }

// Without returns the set less d.
func (s Digits) Without(d int) Digits { return s &^ bit(d) }

// Above returns the members larger than d.
func (s Digits) Above(d int) Digits { return s &^ UpTo(d) }

// Below returns the members smaller than d.
func (s Digits) Below(d int) Digits { return s & UpTo(d-1) }

// Len returns the number of members.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// Min returns the smallest member, or 0 if there is none.
func (s Digits) Min() int { return bits.Len16(uint16(s & -s)) }

// Max returns the largest member, or 0 if there is none.
func (s Digits) Max() int { return bits.Len16(uint16(s)) }

// All yields the members from low to high.
func (s Digits) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.Min()) {
				return
			}
		}
	}
}

// String writes the set as {1,2,4}.
func (s Digits) String() string {
	text := []byte{'{'}
	for d := range s.All() {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = append(text, '0'+byte(d))
	}
	return string(append(text, '}'))
}

// Candidates holds a set of digits for each Cell.
type Candidates [MaxCells]Digits
