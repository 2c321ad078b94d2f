package format

import (
	"errors"
	"fmt"
	"io"

	"futoshiki/solver/puzzle"
)

// Writer writes a list of puzzles so that Read gives the same list back.
type Writer struct {
	out     io.Writer
	to      Format
	started bool
	buffer  []byte
}

// NewWriter returns a Writer for Line, Grid, Picture or Unequal.
func NewWriter(w io.Writer, to Format) (*Writer, error) {
	switch to {
	case Line, Grid, Picture, Unequal:
		return &Writer{out: w, to: to}, nil
	}
	return nil, fmt.Errorf("cannot write the format %q: choose line, grid, picture or unequal", to)
}

// Write adds a puzzle to the list, with one call to the underlying writer.
// Unequal cannot hold a Sudoku.
func (w *Writer) Write(p *puzzle.Puzzle) error {
	text := w.buffer[:0]
	switch w.to {
	case Line:
		text = append(append(text, p.String()...), '\n')
	case Unequal:
		if p.Kind() == puzzle.Sudoku {
			return errors.New("the unequal format cannot hold a Sudoku: choose line, grid or picture")
		}
		text = appendUnequal(text, p)
	case Grid:
		text = appendGrid(w.appendMarker(text, p), p)
	default:
		text = appendPicture(w.appendMarker(text, p), p)
	}
	w.buffer, w.started = text, true
	_, err := w.out.Write(text)
	return err
}

// appendMarker names the kind where rows alone would mislead: between two
// puzzles, and above a 9×9 Futoshiki that has no signs.
func (w *Writer) appendMarker(text []byte, p *puzzle.Puzzle) []byte {
	if w.started {
		text = append(text, '\n')
	}
	likeSudoku := p.Kind() == puzzle.Futoshiki && p.Size() == puzzle.MaxSize && len(p.Signs()) == 0
	if w.started || likeSudoku {
		text = fmt.Appendf(text, "# %v\n", p.Kind())
	}
	return text
}

func appendGrid(text []byte, p *puzzle.Puzzle) []byte {
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)), ' ')
		if c.Col() == p.Size()-1 {
			text[len(text)-1] = '\n'
		}
	}
	for _, s := range p.Signs() {
		text = fmt.Appendf(text, "%d %d %d %d\n", s.Smaller.Row(), s.Smaller.Col(), s.Larger.Row(), s.Larger.Col())
	}
	return text
}

func appendPicture(text []byte, p *puzzle.Puzzle) []byte {
	n := p.Size()
	for row := range n {
		for col := range n {
			c := puzzle.At(row, col)
			text = append(text, ".123456789"[p.Given(c)])
			if col < n-1 {
				text = append(text, ' ', symbolBetween(p, c, c+1, "<> "), ' ')
			}
		}
		text = append(text, '\n')
		if row == n-1 {
			break
		}
		for col := range n {
			text = append(text, symbolBetween(p, puzzle.At(row, col), puzzle.At(row+1, col), "^v "), ' ', ' ', ' ')
		}
		for text[len(text)-1] == ' ' {
			text = text[:len(text)-1]
		}
		text = append(text, '\n')
	}
	return text
}

// symbolBetween picks from symbols for a < b, a > b and no sign.
func symbolBetween(p *puzzle.Puzzle, a, b puzzle.Cell, symbols string) byte {
	switch {
	case p.Less(a, b):
		return symbols[0]
	case p.Less(b, a):
		return symbols[1]
	}
	return symbols[2]
}

func appendUnequal(text []byte, p *puzzle.Puzzle) []byte {
	text = append(text, '0'+byte(p.Size()), ':')
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)))
		for _, side := range "URDL" {
			if other, found := neighbour(c, byte(side), p.Size()); found && p.Less(other, c) {
				text = append(text, byte(side))
			}
		}
		text = append(text, ',')
	}
	return append(text, '\n')
}

// neighbour returns the cell on that side of c: U, R, D or L.
func neighbour(c puzzle.Cell, side byte, size int) (puzzle.Cell, bool) {
	row, col := c.Row(), c.Col()
	switch side {
	case 'U':
		row--
	case 'R':
		col++
	case 'D':
		row++
	default:
		col--
	}
	return puzzle.At(row, col), min(row, col) >= 0 && max(row, col) < size
}
