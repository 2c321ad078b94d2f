// Package format reads puzzles as courses, programs and people write them
// down, and writes them in most of those forms.
//
// The format is detected from the content. Text that could be read in two
// ways is refused, never guessed at.
package format

import (
	"strconv"
	"strings"
	"unicode"

	"futoshiki/internal/phrase"
	"futoshiki/solver/internal/enum"
	"futoshiki/solver/puzzle"
)

// Format is the name of one way to write a puzzle down, as docs/formats.md gives it.
type Format string

// The formats. All but Sudoku are written.
const (
	Line      Format = "line"      // the whole puzzle on one line
	Grid      Format = "grid"      // rows of digits, then signs as "row column row column", from 0
	Picture   Format = "picture"   // the board as text, with < > ^ v between its cells
	Unequal   Format = "unequal"   // a game ID of Simon Tatham's Unequal
	Blocks    Format = "blocks"    // digits, horizontal signs and vertical signs, a block each
	Comma     Format = "comma"     // the size, then such blocks with 1 and -1 for signs
	Relations Format = "relations" // the size, START:, rows, REL:, then signs as "A2;A1"
	Counted   Format = "counted"   // a count, then for each puzzle "size signs", rows, and signs from 1
	Sudoku    Format = "sudoku"    // rows of digits, with boxes
	Digits    Format = "digits"    // bare rows, as courses want their solutions; read as a Grid
	CNF       Format = "cnf"       // DIMACS clauses, for a SAT solver; read as a Line
)

// ParseFormat reads the name of a format that [Read] knows, in either letter case.
func ParseFormat(name string) (Format, error) {
	read := []Format{Line, Grid, Picture, Unequal, Blocks, Comma, Relations, Counted, Sudoku}
	return enum.Parse(name, read, "%q is not a format: choose %s")
}

// Options steer [Read]. The zero value detects everything.
type Options struct {
	// Name stands for the input in messages.
	Name string
	// From is the only format to try.
	From Format
	// Kind overrules the kind of puzzle that the text shows.
	Kind *puzzle.Kind
}

// Entry is a puzzle and the place where it starts.
type Entry struct {
	Puzzle *puzzle.Puzzle
	Name   string
	Line   int
	// Lost counts the bad puzzles since the last entry, so that answers can keep
	// their places: those whose errors were not shown, and this one if it is bad.
	Lost int
}

// Error says where input is bad, and why.
type Error struct {
	// Name is that of the file, if it has one.
	Name string
	// Line counts from 1, and is 0 for a fault of the whole file.
	Line int
	Err  error
	// Stopped says that the rest of the input was not read.
	Stopped bool
}

// Error holds no control characters, so it is safe to show on a terminal.
func (e *Error) Error() string {
	text := e.Err.Error()
	if e.Line > 0 {
		text = phrase.Text("line {number}: {cause}", strconv.Itoa(e.Line), text)
	}
	if e.Name != "" {
		text = phrase.Text("{file}: {cause}", e.Name, text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, text)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
