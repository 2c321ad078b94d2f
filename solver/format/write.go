package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/internal/enum"
	"futoshiki/solver/puzzle"
)

// ErrCannotHold is the cause of a Writer's refusal of a puzzle, of which it then writes nothing.
var ErrCannotHold = errors.New("format cannot hold")

// Writer writes a list of puzzles so that Read gives the same list back. Only
// Digits leaves something out: the signs or bars of a full board.
type Writer struct {
	out      io.Writer
	to       Format
	marked   *puzzle.Kind   // what the last marker named
	previous *puzzle.Puzzle // nil at the start of a list
	buffer   []byte
	held     int // how many puzzles wait in the buffer
}

// NewWriter returns a Writer for a format that has a constant here.
func NewWriter(w io.Writer, to Format) (*Writer, error) {
	written := []Format{Line, Grid, Picture, Unequal, Digits, Blocks, Comma, Relations, Counted, CNF}
	to, err := enum.Parse(string(to), written, "cannot write the format %q: choose %s")
	if err != nil {
		return nil, err
	}
	return &Writer{out: w, to: to}, nil
}

// CheckKind says why a format cannot hold puzzles of that kind, if it cannot.
func CheckKind(to Format, kind puzzle.Kind) error {
	onlySigns := to == Blocks || to == Comma || to == Relations || to == Counted
	switch {
	case kind.HasBoxes() && (onlySigns || to == Unequal):
		return fmt.Errorf("the %s %w a Sudoku: choose line, grid or picture", to, ErrCannotHold)
	case kind == puzzle.Adjacent && (onlySigns || to == Grid || to == Digits):
		return fmt.Errorf("the %s %w Adjacent's bars: choose line, picture or unequal", to, ErrCannotHold)
	}
	return nil
}

// Write adds a puzzle to the list, with one call to the underlying writer.
// A Counted list starts with its length, so it waits for [Writer.Flush].
func (w *Writer) Write(p *puzzle.Puzzle) error {
	if w.to == Digits && oneline.IsFull(p) {
		kind := puzzle.Futoshiki
		if p.Shape().HasBoxes() {
			kind = puzzle.Sudoku
		}
		p, _ = puzzle.New(kind, p.Size(), p.Givens(), nil) // the givens are those of a puzzle
	}
	if err := CheckKind(w.to, p.Kind()); err != nil {
		return err
	}
	if w.to == CNF && w.previous != nil {
		return fmt.Errorf("the cnf %w a second puzzle: write a file for each", ErrCannotHold)
	}
	if w.to == Comma && p.Size() == 1 {
		return fmt.Errorf("the comma %w a 1×1 board, which would read as two: choose line", ErrCannotHold)
	}
	if w.previous != nil && w.to != Line && w.to != Unequal {
		w.buffer = append(w.buffer, '\n')
	}
	switch isUnnamed := p.Kind() == puzzle.Futoshiki || p.Kind() == puzzle.Sudoku; {
	case !w.needsMarker(p):
	case w.to == Line && isUnnamed: // line k stays puzzle k, and the other kinds name themselves
		w.buffer = fmt.Appendf(w.buffer, "%v:", p.Kind())
	case w.to != Line:
		w.buffer, w.marked = fmt.Appendf(w.buffer, "# %v\n", p.Kind()), new(p.Kind())
	}
	w.buffer, w.previous = appendPuzzle(w.buffer, w.to, p), p
	w.held++
	if w.to == Counted {
		return nil
	}
	return w.Flush()
}

// Flush writes the puzzles that a Counted list has gathered, and starts another list.
func (w *Writer) Flush() error {
	if w.held == 0 {
		return nil
	}
	if w.to == Counted {
		w.buffer, w.previous = append(fmt.Appendln(nil, w.held), w.buffer...), nil
	}
	_, err := w.out.Write(w.buffer)
	w.buffer, w.held = w.buffer[:0], 0
	return err
}

// needsMarker reports whether p would pass for another kind, or for a part of the puzzle before.
func (w *Writer) needsMarker(p *puzzle.Puzzle) bool {
	before, isRows := w.previous, w.to == Grid || w.to == Picture || w.to == Digits
	switch {
	case before == nil, w.to == Unequal, w.to == Counted:
	case w.to == Line: // a lone digit is a puzzle only among the smallest
		return before.Size() == 1 && p.Size() > 2 || before.Size() > 1 && p.Size() == 1
	case w.to == Grid, w.to == Picture, min(before.Size(), p.Size()) == 1:
		return true
	case w.to == Digits && (len(before.Links())+len(p.Links()) > 0 || p.Size() <= 4 && !oneline.IsFull(p)):
		return true
	}
	return isRows && notation.KindOfRows(p, w.marked) != p.Kind()
}

func appendPuzzle(text []byte, to Format, p *puzzle.Puzzle) []byte {
	switch to {
	case Line:
		return append(append(text, p.String()...), '\n')
	case Unequal:
		return oneline.AppendUnequal(text, p)
	case Picture:
		return appendPicture(text, p)
	case CNF:
		return appendCNF(text, p)
	case Blocks:
		text = appendSignTable(append(appendDigits(text, p, ' '), '\n'), p, 0, ' ', "<", ">")
		return appendSignTable(append(text, '\n'), p, 1, ' ', "^", "v")
	case Comma:
		text = appendDigits(fmt.Appendln(text, p.Size()), p, ',')
		return appendSignTable(appendSignTable(text, p, 0, ',', "1", "-1"), p, 1, ',', "1", "-1")
	case Relations:
		text = append(appendDigits(fmt.Appendf(text, "%d\nSTART:\n", p.Size()), p, ';'), "REL:\n"...)
		for _, s := range p.Signs() {
			text = fmt.Appendf(text, "%v;%v\n", s.Smaller, s.Larger)
		}
		return text
	case Counted:
		return appendSigns(appendDigits(fmt.Appendln(text, p.Size(), len(p.Signs())), p, ' '), p, 1)
	}
	return appendSigns(appendDigits(text, p, ' '), p, 0)
}

// appendSigns lists the signs, with rows and columns that count from base.
func appendSigns(text []byte, p *puzzle.Puzzle, base int) []byte {
	for _, s := range p.Signs() {
		text = fmt.Appendln(text, s.Smaller.Row()+base, s.Smaller.Col()+base, s.Larger.Row()+base, s.Larger.Col()+base)
	}
	return text
}

func appendDigits(text []byte, p *puzzle.Puzzle, separator byte) []byte {
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)), separator)
		if c.Col() == p.Size()-1 {
			text[len(text)-1] = '\n'
		}
	}
	return text
}

// appendSignTable writes horizontal signs if down is 0, and vertical ones if it is 1.
func appendSignTable(text []byte, p *puzzle.Puzzle, down int, separator byte, less, greater string) []byte {
	words := [...]string{puzzle.Unlinked: "0", puzzle.Less: less, puzzle.Greater: greater}
	for row := range p.Size() - down {
		for col := range p.Size() - 1 + down {
			text = append(append(text, words[p.Relation(puzzle.At(row, col), puzzle.At(row+down, col+1-down))]...), separator)
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func appendPicture(text []byte, p *puzzle.Puzzle) []byte {
	const beside, under = " <>| ", " ^v- " // by Relation
	for row := range slices.Chunk(p.Cells(), p.Size()) {
		var below []byte
		for _, c := range row {
			text = append(text, ".123456789"[p.Given(c)], ' ', beside[p.Relation(c, c+1)], ' ')
			below = append(below, under[p.Relation(c, c+puzzle.MaxSize)], ' ', ' ', ' ')
		}
		text = fmt.Appendf(bytes.TrimRight(text, " "), "\n%s\n", bytes.TrimRight(below, " "))
	}
	return text[:len(text)-1] // the last row has no signs below it
}
