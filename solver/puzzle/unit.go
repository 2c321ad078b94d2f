package puzzle

import "fmt"

// UnitKind tells rows, columns and boxes apart.
type UnitKind uint8

// The kinds of unit. Only Sudoku has boxes.
const (
	Row UnitKind = iota
	Column
	Box
)

const boxSize = 3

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
		return fmt.Sprintf("row %c", 'A'+u.Index)
	case Column:
		return fmt.Sprintf("column %d", u.Index+1)
	default:
		return fmt.Sprintf("box %d", u.Index+1)
	}
}

// Units lists the rows, then the columns, then any boxes.
func (p *Puzzle) Units() []Unit {
	last := Column
	if p.kind == Sudoku {
		last = Box
	}
	var units []Unit
	for kind := Row; kind <= last; kind++ {
		for index := range p.Size() {
			units = append(units, Unit{kind, index})
		}
	}
	return units
}

// CellsOf lists a unit's cells in reading order.
func (p *Puzzle) CellsOf(u Unit) []Cell {
	cells := make([]Cell, p.size)
	for i := range cells {
		switch u.Kind {
		case Row:
			cells[i] = At(u.Index, i)
		case Column:
			cells[i] = At(i, u.Index)
		case Box:
			cells[i] = At(u.Index/boxSize*boxSize+i/boxSize, u.Index%boxSize*boxSize+i%boxSize)
		}
	}
	return cells
}

// SharedUnit returns a unit that holds both of two different cells,
// preferring a row or column to a box.
func (p *Puzzle) SharedUnit(a, b Cell) (Unit, bool) {
	switch {
	case a == b:
		return Unit{}, false
	case a.Row() == b.Row():
		return Unit{Row, a.Row()}, true
	case a.Col() == b.Col():
		return Unit{Column, a.Col()}, true
	case p.kind == Sudoku && boxOf(a) == boxOf(b):
		return Unit{Box, boxOf(a)}, true
	}
	return Unit{}, false
}

func boxOf(c Cell) int { return c.Row()/boxSize*boxSize + c.Col()/boxSize }

// Peers lists the other cells that share a unit with c, in reading order.
func (p *Puzzle) Peers(c Cell) []Cell {
	peers := make([]Cell, 0, 20)
	for row := range p.Size() {
		for col := range p.Size() {
			if _, shared := p.SharedUnit(c, At(row, col)); shared {
				peers = append(peers, At(row, col))
			}
		}
	}
	return peers
}
