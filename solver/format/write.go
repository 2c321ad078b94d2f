package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

// ErrSudoku is a Writer's refusal of a Sudoku in the Unequal format.
var ErrSudoku = errors.New("the unequal format cannot hold a Sudoku: choose line, grid or picture")

// Writer writes a list of puzzles so that Read gives the same list back. Only
// Digits leaves something out: the signs of a full board.
type Writer struct {
	out     io.Writer
	to      Format
	started bool
	// For Digits: the kind that the last marker named, if any, and whether more rows could pass for part of the last board.
	marked   *puzzle.Kind
	leftOpen bool
	buffer   []byte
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
	if w.started && w.to != Line && w.to != Unequal {
		text = append(text, '\n')
	}
	switch w.to {
	case Line:
		text = append(append(text, p.String()...), '\n')
	case Unequal:
		if p.Kind() == puzzle.Sudoku {
			return ErrSudoku
		}
		text = oneline.AppendUnequal(text, p)
	case Digits:
		text = w.appendBareRows(text, p)
	case Grid:
		text = appendSigns(appendDigits(w.appendMarker(text, p), p), p)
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
	if w.started || p.Kind() == puzzle.Futoshiki && notation.LooksLikeSudoku(p) {
		text = fmt.Appendf(text, "# %v\n", p.Kind())
	}
	return text
}

// appendBareRows adds to the rows only what they need to be read back: the
// signs of an unfinished board, and a marker where they would pass for another.
func (w *Writer) appendBareRows(text []byte, p *puzzle.Puzzle) []byte {
	unfinished := !oneline.IsFull(p)
	withSigns := unfinished && len(p.Signs()) > 0
	nineRows := puzzle.Sudoku
	if w.marked != nil {
		nineRows = *w.marked
	}
	mayRunOn := withSigns || w.leftOpen || unfinished && p.Size() <= 4 || p.Size() == 1
	if w.started && mayRunOn || p.Size() == puzzle.MaxSize && !withSigns && p.Kind() != nineRows {
		text, w.marked = fmt.Appendf(text, "# %v\n", p.Kind()), new(p.Kind())
	}
	text, w.leftOpen = appendDigits(text, p), withSigns || p.Size() == 1
	if withSigns {
		return appendSigns(text, p)
	}
	return text
}

func appendSigns(text []byte, p *puzzle.Puzzle) []byte {
	for _, s := range p.Signs() {
		text = fmt.Appendf(text, "%d %d %d %d\n", s.Smaller.Row(), s.Smaller.Col(), s.Larger.Row(), s.Larger.Col())
	}
	return text
}

func appendDigits(text []byte, p *puzzle.Puzzle) []byte {
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)), ' ')
		if c.Col() == p.Size()-1 {
			text[len(text)-1] = '\n'
		}
	}
	return text
}

func appendPicture(text []byte, p *puzzle.Puzzle) []byte {
	sign := func(a, b puzzle.Cell, less, more string) string {
		if p.Less(a, b) {
			return less
		} else if p.Less(b, a) {
			return more
		}
		return " "
	}
	for row := range slices.Chunk(p.Cells(), p.Size()) {
		var below []byte
		for _, c := range row {
			text = append(text, ".123456789"[p.Given(c)], ' ', sign(c, c+1, "<", ">")[0], ' ')
			below = append(below, sign(c, c+puzzle.MaxSize, "^", "v")[0], ' ', ' ', ' ')
		}
		text = fmt.Appendf(bytes.TrimRight(text, " "), "\n%s\n", bytes.TrimRight(below, " "))
	}
	return text[:len(text)-1] // the last row has no signs below it
}
