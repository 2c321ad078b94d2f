package puzzle

import (
	"fmt"
	"strings"
)

const (
	// MaxSize is the largest number of rows, and of columns, on a board.
	MaxSize = 9
	// MaxCells is the length of an array that any Cell can index.
	MaxCells = MaxSize * MaxSize
	// MaxLinks is the number of pairs of neighbours on the largest board.
	MaxLinks = 2 * MaxSize * (MaxSize - 1)
)

// Cell is a place on a board, numbered row*MaxSize+column whatever the
// board's size. So a cell knows its own name, and cells sort in reading order.
type Cell uint8

// At returns the cell in that row and column, both counted from 0.
func At(row, col int) Cell { return Cell(row*MaxSize + col) }

// Row counts from 0.
func (c Cell) Row() int { return int(c) / MaxSize }

// Col counts from 0.
func (c Cell) Col() int { return int(c) % MaxSize }

// Beside reports whether the two cells share an edge.
func (c Cell) Beside(other Cell) bool {
	rows, cols := c.Row()-other.Row(), c.Col()-other.Col()
	return rows*rows+cols*cols == 1
}

// String returns the cell's name, from A1 to I9: the letter is the row.
func (c Cell) String() string { return string([]byte{'A' + byte(c.Row()), '1' + byte(c.Col())}) }

// ParseCell reads a name such as B3, in either letter case.
func ParseCell(name string) (Cell, error) {
	upper := strings.ToUpper(strings.TrimSpace(name))
	if len(upper) != 2 || upper[0] < 'A' || upper[0] > 'I' || upper[1] < '1' || upper[1] > '9' {
		return 0, fmt.Errorf("%q is not a cell: cells are named A1 to I9", name)
	}
	return At(int(upper[0]-'A'), int(upper[1]-'1')), nil
}

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// Grid holds a digit for each Cell, and 0 for an empty one.
type Grid [MaxCells]uint8
