package format

import (
	"errors"
	"io"
	"iter"
	"strings"

	"futoshiki/solver/puzzle"
)

// Options steer Read. The zero value detects everything.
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
}

// Parse reads a text that holds exactly one puzzle, in any format.
func Parse(text string) (*puzzle.Puzzle, error) {
	var found *puzzle.Puzzle
	for entry, err := range Read(strings.NewReader(text), Options{}) {
		if err != nil {
			return nil, err
		}
		if found != nil {
			return nil, &Error{Line: entry.Line, Err: errors.New("a second puzzle starts here, where only one is wanted")}
		}
		found = entry.Puzzle
	}
	return found, nil
}

// Read yields the puzzles of r as it comes to them. A bad puzzle yields an
// *Error, and reading goes on with the next. Input with no puzzle at all is an
// error too. Binary input, or more than 1 MB for one line or puzzle, ends it.
func Read(r io.Reader, opts Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		l := list{opts: opts, yield: yield, nineRows: puzzle.Sudoku}
		if opts.From != "" {
			var err error
			if l.from, err = ParseFormat(string(opts.From)); err != nil {
				l.fail(&fault{err: err})
				return
			}
		}
		l.lines = scanLines(r)
		for more := true; more && !l.stopped; {
			more = l.step()
		}
		l.finish()
	}
}
