package candidates

import (
	"iter"
	"math/bits"

	"futoshiki/solver/puzzle"
)

// Side is one end of a sign.
type Side uint8

// The ends of a sign.
const (
	Larger Side = iota
	Smaller
)

// Sides lists both ends of a sign.
var Sides = [...]Side{Larger, Smaller}

// TooLow returns the digits that the larger side of a sign cannot hold.
func TooLow(smaller puzzle.Digits) puzzle.Digits {
	return puzzle.AllDigits &^ puzzle.Greater.Support(smaller)
}

// Opposite returns the other end.
func (s Side) Opposite() Side { return Smaller - s }

// Mirror turns the digits upside down for the smaller side, so that reasoning
// written for "larger than" serves both sides. It is its own inverse.
func (s Side) Mirror(set puzzle.Digits) puzzle.Digits {
	if s == Smaller {
		return puzzle.Digits(bits.Reverse16(uint16(set)) >> (16 - puzzle.MaxSize))
	}
	return set
}

// First returns the bound that a set gives a cell on this side: its lowest digit for the larger, and its highest for the smaller.
func (s Side) First(set puzzle.Digits) puzzle.Digits { return s.Mirror(Lowest(s.Mirror(set))) }

// Extreme returns the top digit for the larger side, and 1 for the smaller.
func (b *Board) Extreme(s Side) puzzle.Digits { return s.Opposite().First(b.Digits) }

// Across returns the neighbours for which c is on side s of a sign.
func (b *Board) Across(c puzzle.Cell, s Side) puzzle.CellSet {
	if s == Larger {
		return b.Smaller(c)
	}
	return b.Larger(c)
}

// EachAcross yields the cells of Across, those in the row of c first.
func (b *Board) EachAcross(c puzzle.Cell, s Side) iter.Seq[puzzle.Cell] {
	neighbours, row := b.Across(c, s), b.CellsOf[c.Row()]
	return func(yield func(puzzle.Cell) bool) {
		for _, rest := range [...]puzzle.CellSet{neighbours.Intersect(row), neighbours.Minus(row)} {
			for ; !rest.Empty(); rest = rest.Rest() {
				if !yield(rest.First()) {
					return
				}
			}
		}
	}
}

// HasBars reports whether the links are Adjacent's, and not signs.
func (b *Board) HasBars() bool { return len(b.Relations) > 0 && puzzle.Adjacent.Allows(b.Relations[0]) }

// Relation returns how the digit in c must stand to that in other.
func (b *Board) Relation(c, other puzzle.Cell) puzzle.Relation {
	for _, relation := range b.Relations {
		if b.Related(relation, other).Has(c) {
			return relation
		}
	}
	return puzzle.Unlinked
}
