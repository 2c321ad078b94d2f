package puzzle

import (
	"iter"
	"math/bits"
)

// UnitID is a [Unit] as an index: the rows, then the columns, then the boxes.
type UnitID uint8

// Where each kind of unit starts, on a board of any size.
const (
	FirstRow UnitID = iota * MaxSize
	FirstColumn
	FirstBox
	// MaxUnits is the length of an array that any UnitID can index.
	MaxUnits
)

// ID returns the unit's index.
func (u Unit) ID() UnitID { return UnitID(int(u.Kind)*MaxSize + u.Index) }

// Named returns the unit by its kind and number.
func (u UnitID) Named() Unit {
	return Unit{Kind: UnitKind(u / MaxSize), Index: int(u % MaxSize)}
}

// UnitSet is a set of units: unit u is bit u. Combine sets with |, & and &^.
type UnitSet uint32

// With returns the set and u.
func (s UnitSet) With(u UnitID) UnitSet { return s | 1<<u }

// Has reports whether u is in the set.
func (s UnitSet) Has(u UnitID) bool { return s&(1<<u) != 0 }

// First returns the earliest member: a row before a column before a box.
func (s UnitSet) First() UnitID { return UnitID(bits.TrailingZeros32(uint32(s))) }

// All yields the members in order.
func (s UnitSet) All() iter.Seq[UnitID] {
	return func(yield func(UnitID) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}
