// Package puzzle states the rules, once, for every kind of puzzle.
//
// A puzzle is a shape, givens and links. The shape is a square board and its
// units: rows, columns and perhaps boxes, each of which holds each digit once.
// Two cells of one unit are peers. Givens are the digits printed on the board.
// A link relates the digits of two neighbours, as a sign or a bar does.
// A clash is a place where digits break one of these rules.
package puzzle

import (
	"fmt"

	"futoshiki/internal/phrase"
)

// Puzzle is a well-formed board, which may have any number of solutions.
// It never changes, so goroutines can share it.
type Puzzle struct {
	layout *Layout
	givens Grid
	links  links
}

// New is [FromLinks] for a puzzle whose links, if any, are signs.
func New(kind Kind, size int, givens Grid, signs []Sign) (*Puzzle, error) {
	all := make([]Link, 0, MaxLinks)
	for _, sign := range signs {
		all = append(all, sign.Link())
	}
	return FromLinks(kind, size, givens, all)
}

// FromLinks checks that the givens and links fit a board of that kind and size.
// In Adjacent, neighbours whose link is not listed have no bar.
// Givens that clash are no error: they make a puzzle with no solution.
func FromLinks(kind Kind, size int, givens Grid, links []Link) (*Puzzle, error) {
	shape, err := kind.Shape(size)
	if err != nil {
		return nil, err
	}
	p := &Puzzle{layout: shape.Layout(), givens: givens}
	for c, d := range &givens {
		if int(d) > size || size < MaxSize && d != 0 && !p.Contains(Cell(c)) {
			return nil, p.checkGiven(Cell(c), int(d))
		}
	}
	for _, link := range links {
		if err := p.addLink(kind, link); err != nil {
			return nil, err
		}
	}
	if unmarked := kinds[kind].unmarked; unmarked != Unlinked {
		p.linkTheRest(unmarked)
	}
	return p, nil
}

func (p *Puzzle) checkGiven(c Cell, digit int) error {
	if !p.Contains(c) {
		return fmt.Errorf("%v is off the %d×%[2]d board", c, p.Size())
	}
	if digit < 0 || digit > p.Size() {
		return phrase.Error("{cell} holds {digit}, but a {size}×{size} board has only the digits 1 to {size}", c, digit, p.Size())
	}
	return nil
}

// Shape returns the size of the board, and of its boxes.
func (p *Puzzle) Shape() Shape { return p.layout.Shape }

// Size returns the number of rows, of columns and of digits.
func (p *Puzzle) Size() int { return p.layout.Size }

// Given returns the digit printed in a cell, or 0.
func (p *Puzzle) Given(c Cell) int { return int(p.givens[c]) }

// Givens returns all the printed digits.
func (p *Puzzle) Givens() Grid { return p.givens }

// Contains reports whether the cell is on this board.
func (p *Puzzle) Contains(c Cell) bool { return p.layout.Cells.Has(c) }

// Cells lists the board's cells in reading order.
func (p *Puzzle) Cells() []Cell { return p.layout.Cells.List() }

// Equal reports whether two puzzles have the same shape, givens and links.
func (p *Puzzle) Equal(other *Puzzle) bool {
	return p == other || p != nil && other != nil && *p == *other
}

// WithGivens returns the same board and links with other givens, such as a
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

// String returns the one-line form. A Sudoku is its digits. Any other kind has
// rows of digits and links, with the vertical links between the rows, and
// starts with its name and a colon unless it is a Futoshiki.
func (p *Puzzle) String() string {
	const symbols = "-<>~-" // by Relation
	n, kind := p.Size(), p.Kind()
	line := make([]byte, 0, 3*MaxCells)
	if kind != Futoshiki && kind != Sudoku {
		line = append(append(line, kind.String()...), ':')
	}
	for row := range n {
		for col := range n {
			c := At(row, col)
			line = append(line, '0'+p.givens[c])
			if kind != Sudoku && col < n-1 {
				line = append(line, symbols[p.links[toRight][c]])
			}
		}
		for col := 0; kind != Sudoku && row < n-1 && col < n; col++ {
			line = append(line, symbols[p.links[below][At(row, col)]])
		}
	}
	return string(line)
}
