package search

import (
	"math/bits"

	"futoshiki/solver/puzzle"
)

// cells is a set of cells: cell c is bit c of a 128-bit number.
type cells struct{ low, high uint64 }

func only(c puzzle.Cell) cells {
	return cells{1 << c, 1 << (c - 64)} // a shift past the word's end gives 0
}

func setOf(list []puzzle.Cell) cells {
	var set cells
	for _, c := range list {
		set = set.or(only(c))
	}
	return set
}

func (s cells) or(t cells) cells      { return cells{s.low | t.low, s.high | t.high} }
func (s cells) and(t cells) cells     { return cells{s.low & t.low, s.high & t.high} }
func (s cells) xor(t cells) cells     { return cells{s.low ^ t.low, s.high ^ t.high} }
func (s cells) without(t cells) cells { return cells{s.low &^ t.low, s.high &^ t.high} }
func (s cells) empty() bool           { return s.low|s.high == 0 }
func (s cells) len() int              { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// first returns the earliest member in reading order.
func (s cells) first() puzzle.Cell {
	if s.low != 0 {
		return puzzle.Cell(bits.TrailingZeros64(s.low))
	}
	return puzzle.Cell(64 + bits.TrailingZeros64(s.high))
}

// rest returns the set less its first member.
func (s cells) rest() cells {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return cells{s.low & low, s.high & (s.high - borrow)}
}

// later moves every member n places on in reading order, and earlier moves it back.
func (s cells) later(n uint) cells   { return cells{s.low << n, s.high<<n | s.low>>(64-n)} }
func (s cells) earlier(n uint) cells { return cells{s.low>>n | s.high<<(64-n), s.high >> n} }
