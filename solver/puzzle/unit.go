package puzzle

import "futoshiki/internal/phrase"

// UnitKind tells rows, columns and boxes apart.
type UnitKind uint8

// The kinds of unit.
const (
	Row UnitKind = iota
	Column
	Box
)

// Unit is a group of cells that holds each digit once. Index counts from 0,
// and boxes are numbered in reading order.
type Unit struct {
	Kind  UnitKind
	Index int
}

// String names the unit as "row B", "column 3" or "box 5".
func (u Unit) String() string {
	switch u.Kind {
	case Row:
		return phrase.Text("row {letter}", string(rune('A'+u.Index)))
	case Column:
		return phrase.Text("column {number}", u.Index+1)
	}
	return phrase.Text("box {number}", u.Index+1)
}

// Units lists the rows, then the columns, then any boxes.
func (p *Puzzle) Units() (units []Unit) {
	for u := range p.layout.Units.All() {
		units = append(units, u.Named())
	}
	return units
}

// CellsOf lists a unit's cells in reading order.
func (p *Puzzle) CellsOf(u Unit) []Cell { return p.layout.CellsOf[u.ID()].List() }

// SharedUnit returns a unit that holds both of two different cells,
// preferring a row or column to a box.
func (p *Puzzle) SharedUnit(a, b Cell) (Unit, bool) {
	if !p.layout.Peers[a].Has(b) {
		return Unit{}, false
	}
	return (p.layout.UnitsOf[a] & p.layout.UnitsOf[b]).First().Named(), true
}

// Peers lists the other cells that share a unit with c, in reading order.
func (p *Puzzle) Peers(c Cell) []Cell { return p.layout.Peers[c].List() }
