// Package bitboard applies the rules to all cells at once, with a set of cells
// for each digit. It gives no reasons, only what is left. The fast engine
// searches with it, and the generator asks it which clues a level can spare.
package bitboard

import (
	"iter"
	"math/bits"

	"futoshiki/solver/puzzle"
)

// Plane is a set of cells. Each row is nine bits and an empty guard bit, which
// lets one addition work on all rows at once:
//
//	lo  .FFFFFFFFF .EEEEEEEEE .DDDDDDDDD .CCCCCCCCC .BBBBBBBBB .AAAAAAAAA
//	hi                                   .IIIIIIIII .HHHHHHHHH .GGGGGGGGG
type Plane struct{ lo, hi uint64 }

const (
	stride  = 10
	loRows  = 6
	lastRow = (loRows - 1) * stride // where row F starts
	oneRow  = 1<<puzzle.MaxSize - 1

	threeRows = 1<<(3*stride) - 1
	hiStarts  = 1 | 1<<stride | 1<<(2*stride) // the first bit of each row
	loStarts  = hiStarts | hiStarts<<(3*stride)
	loCells   = loStarts * oneRow
	loGuards  = loStarts << puzzle.MaxSize
)

// Index is a cell's bit in a Plane: 0 to 63 in lo, and from 64 in hi.
type Index uint8

// Indexes is the length of an array that any Index can index.
const Indexes = 128

// And returns the cells in both.
func (a Plane) And(b Plane) Plane { return Plane{a.lo & b.lo, a.hi & b.hi} }

// Or returns the cells in either.
func (a Plane) Or(b Plane) Plane { return Plane{a.lo | b.lo, a.hi | b.hi} }

// AndNot returns the cells of a that are not in b.
func (a Plane) AndNot(b Plane) Plane { return Plane{a.lo &^ b.lo, a.hi &^ b.hi} }

func (a Plane) xor(b Plane) Plane { return Plane{a.lo ^ b.lo, a.hi ^ b.hi} }

// Empty reports whether there is no cell.
func (a Plane) Empty() bool { return a.lo|a.hi == 0 }

// Meets reports whether the two share a cell.
func (a Plane) Meets(b Plane) bool { return a.lo&b.lo|a.hi&b.hi != 0 }

// Count returns the number of cells.
func (a Plane) Count() int { return bits.OnesCount64(a.lo) + bits.OnesCount64(a.hi) }

// First returns the lowest index of a plane that is not empty.
func (a Plane) First() Index {
	if a.lo != 0 {
		return Index(bits.TrailingZeros64(a.lo))
	}
	return Index(64+bits.TrailingZeros64(a.hi)) % Indexes
}

// All yields the indexes from the lowest.
func (a Plane) All() iter.Seq[Index] {
	return func(yield func(Index) bool) {
		for word, next, base := a.lo, a.hi, 0; word|next != 0; word, next, base = next, 0, 64 {
			for ; word != 0; word &= word - 1 {
				if !yield(Index(base+bits.TrailingZeros64(word)) % Indexes) {
					return
				}
			}
		}
	}
}

// The shifts move every cell one step. They may spill into bits that are no
// cell's, so their results need a mask.
func (a Plane) right() Plane { return Plane{a.lo << 1, a.hi << 1} }
func (a Plane) left() Plane  { return Plane{a.lo >> 1, a.hi >> 1} }
func (a Plane) down() Plane  { return Plane{a.lo << stride, a.hi<<stride | a.lo>>lastRow} }
func (a Plane) up() Plane    { return Plane{a.lo>>stride | a.hi<<lastRow, a.hi >> stride} }

// rows fills each row that has any cell.
func (a Plane) rows() Plane {
	lo, hi := (a.lo+loCells)&loGuards, (a.hi+loCells)&loGuards
	return Plane{lo - lo>>puzzle.MaxSize, hi - hi>>puzzle.MaxSize}
}

// columns fills each column that has any cell.
func (a Plane) columns() Plane {
	three := a.lo | a.lo>>(3*stride) | a.hi
	all := (three | three>>stride | three>>(2*stride)) & oneRow * loStarts
	return Plane{all, all & threeRows}
}

// foldBands lays the three bands of three rows on each other. It returns where
// at least one has a cell, and at least two.
func (a Plane) foldBands() (once, twice uint64) {
	top, middle := a.lo&threeRows, a.lo>>(3*stride)
	return top | middle | a.hi, top&middle | (top|middle)&a.hi
}

// foldRows goes on from foldBands to one row, which counts each column up to two.
func foldRows(once, twice uint64) (onceInAll, twiceInAll uint64) {
	second, third := once>>stride, once>>(2*stride)
	return once | second | third, once&second | (once|second)&third | twice | twice>>stride | twice>>(2*stride)
}

// inColumns repeats a word's first row in all rows, and past the last of them.
func inColumns(row uint64) Plane {
	all := row & oneRow * loStarts
	return Plane{all, all}
}
