package hint

import (
	"iter"
	"math/bits"

	"futoshiki/solver/puzzle"
)

// unit numbers the rows from 0, the columns from 9 and the boxes from 18.
type unit uint8

// unitSet has bit u set for unit u.
type unitSet uint32

const (
	stride      = puzzle.MaxSize
	firstColumn = unit(stride)
	firstBox    = unit(2 * stride)
	unitCount   = 3 * stride

	anyDigit digits = 1<<stride - 1
)

// The geometry of the largest board serves every size, because a cell off the
// board has no candidates.
var unitCells, unitArea, unitsOf = layOut()

func layOut() (cells [unitCount][stride]cell, area [unitCount]cellSet, of [puzzle.MaxCells]unitSet) {
	for c := range cell(puzzle.MaxCells) {
		for _, u := range [...]unit{rowOf(c), columnOf(c), boxOf(c)} {
			cells[u][area[u].len()] = c
			area[u] = area[u].with(c)
			of[c] |= 1 << u
		}
	}
	return cells, area, of
}

func rowOf(c cell) unit    { return unit(c / stride) }
func columnOf(c cell) unit { return firstColumn + unit(c%stride) }
func boxOf(c cell) unit    { return firstBox + unit(c/(3*stride)*3+c%stride/3) }

// pick returns the unit's cells at those positions: position i is digit i+1.
func (u unit) pick(positions digits) (cells cellSet) {
	for i := range positions.All() {
		cells = cells.with(unitCells[u][i-1])
	}
	return cells
}

func (s unitSet) first() unit { return unit(bits.TrailingZeros32(uint32(s))) }

func (s unitSet) all() iter.Seq[unit] {
	return func(yield func(unit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

func (s unitSet) area() (cells cellSet) {
	for u := range s.all() {
		cells = cells.or(unitArea[u])
	}
	return cells
}

// A direction leads from a cell to a neighbour. Opposites differ in the low bit.
const (
	left = iota
	right
	up
	down
)

func neighbour(c cell, direction int) cell {
	const offsets uint32 = 0xff<<(8*left) | 1<<(8*right) | (0x100-stride)<<(8*up) | stride<<(8*down)
	return c + cell(offsets>>(8*(direction&3)))
}

// side is one end of a sign.
type side uint8

const (
	larger side = iota
	smaller
)

func (s side) opposite() side { return s ^ 1 }

// view mirrors the digits for the smaller side, so that reasoning written for
// "larger than" serves both. It is its own inverse.
func (s side) view(set digits) digits {
	if s == smaller {
		return digits(bits.Reverse16(uint16(set)) >> (16 - stride))
	}
	return set
}

// upToLowest returns the digits that are not above the lowest of the set.
func upToLowest(set digits) digits { return (set ^ (set - 1)) & anyDigit }

// highest returns the highest digit of a set, as a set.
func highest(set digits) digits { return digit(set.Max()) }

// nearest returns the digit of a neighbour that leaves most room on this side.
func (s side) nearest(set digits) int {
	if s == larger {
		return set.Min()
	}
	return set.Max()
}
