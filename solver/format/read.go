package format

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"strings"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/document"
	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/puzzle"
)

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
// *Error, and reading goes on with the next; after 50 errors, one more sums up
// the rest. Input with no puzzle at all is an error too. Input that is not
// text, or more than 1 MB for one line or puzzle, ends it.
func Read(r io.Reader, opts Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		if opts.From != "" {
			from, err := ParseFormat(string(opts.From))
			if err != nil {
				yield(Entry{Name: opts.Name}, &Error{Name: opts.Name, Err: err})
				return
			}
			opts.From = from
		}
		text := bufio.NewReader(plaintext.NewReader(r))
		read := func(found func(notation.Result) bool) {
			if !document.Read(text, opts, found) {
				notation.Read(text, opts, found)
			}
		}
		notation.WithFewErrors(read, func(result notation.Result) bool {
			if result.Err != nil {
				return yield(result.Entry, result.Err)
			}
			return yield(result.Entry, nil)
		})
	}
}
