// Package format reads puzzles as courses, programs and people write them
// down, and writes them in most of those forms.
//
// The format is detected from the content. Text that could be read in two
// ways is refused, never guessed at.
package format

import "futoshiki/solver/format/internal/notation"

type (
	// Format is the name of one way to write a puzzle down, as docs/formats.md gives it.
	Format = notation.Format
	// Options steer [Read]: the input's Name in messages, the only format to read
	// it From, and the Kind of its puzzles. The zero value detects everything.
	Options = notation.Options
	// Entry is a Puzzle, with the Name of its file and the Line where it starts.
	Entry = notation.Entry
	// Error says in which file and Line input is bad, why, and whether reading Stopped there.
	Error = notation.Error
)

// The formats that a [Writer] knows.
const (
	Line             = notation.Line
	Grid             = notation.Grid
	Picture          = notation.Picture
	Unequal          = notation.Unequal
	Digits           = notation.Digits
	Blocks           = notation.Blocks
	Comma            = notation.Comma
	Relations        = notation.Relations
	Counted          = notation.Counted
	CNF       Format = "cnf" // DIMACS clauses, for a SAT solver
)

// ParseFormat reads the name of a format that [Read] knows, in either letter case.
func ParseFormat(name string) (Format, error) { return notation.ParseFormat(name) }
