// Package puzzle holds the rules that Futoshiki and Sudoku share.
//
// A puzzle is a square board with givens, the digits printed on it. A unit is
// a row, a column or, in Sudoku, a box, and holds each digit once. Two cells
// of one unit are peers. A sign says which of two neighbours is the smaller.
// A clash is a place where digits break one of these rules.
package puzzle

import (
	"errors"
	"fmt"

	"futoshiki/solver/internal/enum"
)

// Kind tells the two games apart.
type Kind uint8

// The kinds of puzzle.
const (
	Futoshiki Kind = iota // rows, columns and signs
	Sudoku                // size 9, with boxes and no signs
)

// String returns "futoshiki" or "sudoku".
func (k Kind) String() string {
	if k == Sudoku {
		return "sudoku"
	}
	return "futoshiki"
}

// ParseKind reads a kind's name, in either letter case.
func ParseKind(name string) (Kind, error) {
	return enum.Parse(name, enum.UpTo(Sudoku), "%[1]q is not a kind of puzzle: choose futoshiki or sudoku")
}

// Puzzle is a well-formed board, which may have any number of solutions.
// It never changes, so goroutines can share it.
type Puzzle struct {
	kind   Kind
	size   uint8
	givens Grid
	// The signs to the right of each cell and below it, as the one-line form
	// has them: '<' if this cell is the smaller, '>' if the larger, or 0.
	right, down [MaxCells]byte
}

// New checks that the givens and signs fit a board of that kind and size.
// Givens that clash are no error: they make a puzzle with no solution.
func New(kind Kind, size int, givens Grid, signs []Sign) (*Puzzle, error) {
	switch {
	case kind > Sudoku:
		return nil, errors.New("unknown kind of puzzle")
	case size < 1 || size > MaxSize:
		return nil, fmt.Errorf("size %d is outside 1 to %d", size, MaxSize)
	case kind == Sudoku && size != MaxSize:
		return nil, fmt.Errorf("a Sudoku has size %d, not %d", MaxSize, size)
	}
	p := &Puzzle{kind: kind, size: uint8(size), givens: givens}
	for c, d := range &givens {
		if d == 0 {
			continue
		}
		if err := p.checkGiven(Cell(c), int(d)); err != nil {
			return nil, err
		}
	}
	for _, sign := range signs {
		if err := p.addSign(sign); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *Puzzle) checkGiven(c Cell, digit int) error {
	if !p.Contains(c) {
		return fmt.Errorf("%v is off the %d×%[2]d board", c, p.size)
	}
	if digit < 0 || digit > p.Size() {
		return fmt.Errorf("%v holds %d, but a %d×%[3]d board has only the digits 1 to %[3]d", c, digit, p.size)
	}
	return nil
}

// Kind returns the game that the puzzle belongs to.
func (p *Puzzle) Kind() Kind { return p.kind }

// Size returns the number of rows, of columns and of digits.
func (p *Puzzle) Size() int { return int(p.size) }

// Given returns the digit printed in a cell, or 0.
func (p *Puzzle) Given(c Cell) int { return int(p.givens[c]) }

// Givens returns all the printed digits.
func (p *Puzzle) Givens() Grid { return p.givens }

// Contains reports whether the cell is on this board.
func (p *Puzzle) Contains(c Cell) bool { return c.Row() < p.Size() && c.Col() < p.Size() }

// Cells lists the board's cells in reading order.
func (p *Puzzle) Cells() []Cell {
	cells := make([]Cell, 0, p.Size()*p.Size())
	for row := range p.Size() {
		for col := range p.Size() {
			cells = append(cells, At(row, col))
		}
	}
	return cells
}

// Equal reports whether two puzzles have the same kind, size, givens and signs.
func (p *Puzzle) Equal(other *Puzzle) bool {
	return p == other || p != nil && other != nil && *p == *other
}

// WithGivens returns the same board and signs with other givens, such as a
// solution or a player's position. It panics if one does not fit the board.
func (p *Puzzle) WithGivens(givens Grid) *Puzzle {
	changed := *p
	for c, d := range &givens {
		if d != p.givens[c] {
			changed.setGiven(Cell(c), int(d))
		}
	}
	return &changed
}

// WithGiven returns a copy with one given set, or erased if digit is 0.
// It panics if the cell or the digit does not fit the board.
func (p *Puzzle) WithGiven(c Cell, digit int) *Puzzle {
	changed := *p
	changed.setGiven(c, digit)
	return &changed
}

func (p *Puzzle) setGiven(c Cell, digit int) {
	if err := p.checkGiven(c, digit); err != nil {
		panic(err)
	}
	p.givens[c] = uint8(digit)
}

// String returns the one-line form: 81 digits for a Sudoku; for a Futoshiki,
// rows of digits and signs, with the vertical signs between the rows.
func (p *Puzzle) String() string {
	n := p.Size()
	var buffer [3*MaxCells - 2*MaxSize]byte
	line := buffer[:0]
	for row := range n {
		for col := range n {
			c := At(row, col)
			line = append(line, '0'+p.givens[c])
			if p.kind == Futoshiki && col < n-1 {
				line = append(line, max(p.right[c], '-'))
			}
		}
		for col := 0; p.kind == Futoshiki && row < n-1 && col < n; col++ {
			line = append(line, max(p.down[At(row, col)], '-'))
		}
	}
	return string(line)
}
