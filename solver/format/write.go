package format

import (
	"errors"
	"fmt"
	"io"

	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/puzzle"
)

// ErrSudoku is a Writer's refusal of a Sudoku in the Unequal format.
var ErrSudoku = errors.New("the unequal format cannot hold a Sudoku: choose line, grid or picture")

// Writer writes a list of puzzles so that Read gives the same list back.
type Writer struct {
	out     io.Writer
	to      Format
	started bool
	buffer  []byte
}

// NewWriter returns a Writer for Line, Grid, Picture, Unequal or Digits.
func NewWriter(w io.Writer, to Format) (*Writer, error) {
	switch to {
	case Line, Grid, Picture, Unequal, Digits:
		return &Writer{out: w, to: to}, nil
	}
	return nil, fmt.Errorf("cannot write the format %q: choose line, grid, picture, unequal or digits", to)
}

// Write adds a puzzle to the list, with one call to the underlying writer.
func (w *Writer) Write(p *puzzle.Puzzle) error {
	text := w.buffer[:0]
	switch w.to {
	case Line:
		text = append(append(text, p.String()...), '\n')
	case Unequal:
		if p.Kind() == puzzle.Sudoku {
			return ErrSudoku
		}
		text = notation.AppendUnequal(text, p)
	case Digits:
		text = w.appendDigits(text, p)
	case Grid:
		text = notation.AppendGrid(w.appendMarker(text, p), p)
	default:
		text = notation.AppendPicture(w.appendMarker(text, p), p)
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
	likeSudoku := p.Kind() == puzzle.Futoshiki && notation.LooksLikeSudoku(p)
	if w.started || likeSudoku {
		text = fmt.Appendf(text, "# %v\n", p.Kind())
	}
	return text
}
