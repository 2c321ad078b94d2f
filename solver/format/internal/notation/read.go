// Package notation reads and writes each format, a file to each, and tells
// which format a text is in.
package notation

import (
	"io"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// Format is the name of a format, as the public package spells it.
type Format string

// The formats.
const (
	Line      Format = "line"
	Grid      Format = "grid"
	Picture   Format = "picture"
	Unequal   Format = "unequal"
	Blocks    Format = "blocks"
	Comma     Format = "comma"
	Relations Format = "relations"
	Counted   Format = "counted"
	Sudoku    Format = "sudoku"
)

// Result is a puzzle or the reason why there is none, with its line.
type Result struct {
	Puzzle *puzzle.Puzzle
	Line   int
	Err    error
	// Stopped says that the rest of the input was not read.
	Stopped bool
}

// Read yields the puzzles of r. Unless they are zero, from is the only format
// to try, and kind overrules the kind that the text shows.
func Read(r io.Reader, from Format, kind *puzzle.Kind, yield func(Result) bool) {
	l := list{kind: kind, yield: yield, nineRows: puzzle.Sudoku}
	l.from, l.scanner = from, lines.NewScanner(r)
	for more := true; more && !l.stopped; {
		more = l.step()
	}
	l.finish()
}
