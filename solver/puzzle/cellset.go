package puzzle

import (
	"iter"
	"math/bits"
	"strings"
)

// CellSet is a set of cells. The zero value is empty, and sets compare with ==.
type CellSet struct {
	low, high uint64 // cell c is bit c of one 128-bit number
}

// CellSetOf returns the set of the cells given.
func CellSetOf(cells ...Cell) CellSet {
	var set CellSet
	for _, c := range cells {
		set = set.With(c)
	}
	return set
}

// only is the set of one cell. A shift past the end of a word gives 0.
func only(c Cell) CellSet { return CellSet{1 << c, 1 << (c - 64)} }

// Has reports whether c is in the set.
func (s CellSet) Has(c Cell) bool { return (s.low>>c|s.high>>(c-64))&1 != 0 }

// With returns the set and c.
func (s CellSet) With(c Cell) CellSet { return s.Union(only(c)) }

// Without returns the set less c.
func (s CellSet) Without(c Cell) CellSet { return s.Minus(only(c)) }

// Union returns the cells that are in either set.
func (s CellSet) Union(t CellSet) CellSet { return CellSet{s.low | t.low, s.high | t.high} }

// Intersect returns the cells that are in both sets.
func (s CellSet) Intersect(t CellSet) CellSet { return CellSet{s.low & t.low, s.high & t.high} }

// Minus returns the members that are not in t.
func (s CellSet) Minus(t CellSet) CellSet { return CellSet{s.low &^ t.low, s.high &^ t.high} }

// Empty reports whether the set has no member.
func (s CellSet) Empty() bool { return s.low|s.high == 0 }

// Len returns the number of members.
func (s CellSet) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the earliest member in reading order. There must be one.
func (s CellSet) First() Cell {
	if s.low != 0 {
		return Cell(bits.TrailingZeros64(s.low))
	}
	return Cell(64 + bits.TrailingZeros64(s.high))
}

// Rest returns the set less its first member.
func (s CellSet) Rest() CellSet {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return CellSet{s.low & low, s.high & (s.high - borrow)}
}

// All yields the members in reading order.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; !rest.Empty(); rest = rest.Rest() {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// List returns the members in reading order.
func (s CellSet) List() []Cell {
	cells := make([]Cell, 0, s.Len())
	for c := range s.All() {
		cells = append(cells, c)
	}
	return cells
}

// String writes the set as {A1,B3}.
func (s CellSet) String() string {
	var names []string
	for c := range s.All() {
		names = append(names, c.String())
	}
	return "{" + strings.Join(names, ",") + "}"
}
