package hint

import (
	"iter"
	"math/bits"

	"futoshiki/solver/puzzle"
)

type (
	cell   = puzzle.Cell
	digits = puzzle.Digits
)

// cellSet keeps rows A to G in lo, and rows H and I in hi, so that no row
// straddles the two words.
type cellSet struct{ lo, hi uint64 }

const loCells = 7 * puzzle.MaxSize

func only(c cell) cellSet {
	if c < loCells {
		return cellSet{lo: 1 << (c & 63)}
	}
	return cellSet{hi: 1 << ((c - loCells) & 63)}
}

func setOf(cells ...cell) (s cellSet) {
	for _, c := range cells {
		s = s.with(c)
	}
	return s
}

func (s cellSet) or(t cellSet) cellSet    { return cellSet{s.lo | t.lo, s.hi | t.hi} }
func (s cellSet) and(t cellSet) cellSet   { return cellSet{s.lo & t.lo, s.hi & t.hi} }
func (s cellSet) minus(t cellSet) cellSet { return cellSet{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cellSet) with(c cell) cellSet     { return s.or(only(c)) }
func (s cellSet) without(c cell) cellSet  { return s.minus(only(c)) }
func (s cellSet) has(c cell) bool         { return !s.and(only(c)).empty() }
func (s cellSet) empty() bool             { return s.lo|s.hi == 0 }
func (s cellSet) len() int                { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the first member in reading order. There must be one.
func (s cellSet) first() cell {
	if s.lo != 0 {
		return cell(bits.TrailingZeros64(s.lo))
	}
	return loCells + cell(bits.TrailingZeros64(s.hi))
}

// rest drops the first member.
func (s cellSet) rest() cellSet {
	if s.lo != 0 {
		return cellSet{s.lo & (s.lo - 1), s.hi}
	}
	return cellSet{0, s.hi & (s.hi - 1)}
}

func (s cellSet) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for rest := s; !rest.empty(); rest = rest.rest() {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s cellSet) list() []cell {
	cells := make([]cell, 0, s.len())
	for c := range s.all() {
		cells = append(cells, c)
	}
	return cells
}

func digit(d int) digits { return digits(1<<uint(d&15)) >> 1 }

// single reports whether a set that is not empty has just one member.
func single(s digits) bool { return s&(s-1) == 0 }

// each yields the members of a set as sets of one.
func each(s digits) iter.Seq[digits] {
	return func(yield func(digits) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest & -rest) {
				return
			}
		}
	}
}
