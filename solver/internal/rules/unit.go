package rules

import (
	"iter"
	"math/bits"

	"futoshiki/solver/puzzle"
)

// Unit is a [puzzle.Unit] as an index: the rows, then the columns, then the boxes.
type Unit uint8

// Where each kind of unit starts, on a board of any size.
const (
	FirstRow Unit = iota * puzzle.MaxSize
	FirstColumn
	FirstBox
	// MaxUnits is the length of an array that any Unit can index.
	MaxUnits
)

// UnitOf returns a unit's index.
func UnitOf(u puzzle.Unit) Unit { return Unit(int(u.Kind)*puzzle.MaxSize + u.Index) }

// Named returns the unit as the public packages know it.
func (u Unit) Named() puzzle.Unit {
	return puzzle.Unit{Kind: puzzle.UnitKind(u / puzzle.MaxSize), Index: int(u % puzzle.MaxSize)}
}

// Cells lists the unit's cells on the largest board, in reading order. That
// serves every size, because a cell off the board has no candidates.
func (u Unit) Cells() *[puzzle.MaxSize]puzzle.Cell { return &unitCells[u] }

var unitCells = func() (cells [MaxUnits][puzzle.MaxSize]puzzle.Cell) {
	largest, _ := puzzle.New(puzzle.Sudoku, puzzle.MaxSize, puzzle.Grid{}, nil) // an empty Sudoku is well formed
	for _, u := range largest.Units() {
		copy(cells[UnitOf(u)][:], largest.CellsOf(u))
	}
	return cells
}()

// UnitSet is a set of units: unit u is bit u. Combine sets with |, & and &^.
type UnitSet uint32

// With returns the set and u.
func (s UnitSet) With(u Unit) UnitSet { return s | 1<<u }

// Has reports whether u is in the set.
func (s UnitSet) Has(u Unit) bool { return s&(1<<u) != 0 }

// First returns the earliest member: a row before a column before a box.
func (s UnitSet) First() Unit { return Unit(bits.TrailingZeros32(uint32(s))) }

// All yields the members in order.
func (s UnitSet) All() iter.Seq[Unit] {
	return func(yield func(Unit) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
