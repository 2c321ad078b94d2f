package notation

import "futoshiki/solver/internal/enum"

// Format is the name of one way to write a puzzle down.
type Format string

// The formats that are read.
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
)

// Digits is bare rows, as courses want their solutions. It is read as a [Grid].
const Digits Format = "digits"

// Formats lists every format that is read.
var Formats = []Format{Line, Grid, Picture, Unequal, Blocks, Comma, Relations, Counted, Sudoku}

// ParseFormat reads a format's name, in either letter case.
func ParseFormat(name string) (Format, error) {
	return enum.Parse(name, Formats, "%q is not a format: choose %s")
}
