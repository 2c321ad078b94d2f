package format

import (
	"errors"
	"io"
	"iter"
	"strings"

	"futoshiki/solver/format/internal/notation"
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
		var from Format
		if opts.From != "" {
			var err error
			if from, err = ParseFormat(string(opts.From)); err != nil {
				yield(Entry{Name: opts.Name}, &Error{Name: opts.Name, Err: err})
				return
			}
		}
		notation.Read(r, notation.Format(from), opts.Kind, func(found notation.Result) bool {
			entry := Entry{found.Puzzle, opts.Name, found.Line}
			if found.Err != nil {
				return yield(entry, &Error{opts.Name, found.Line, found.Err, found.Stopped})
			}
			return yield(entry, nil)
		})
	}
}
