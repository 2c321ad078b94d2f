package format

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/document"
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
	where := ""
	if e.Name != "" {
		where = e.Name + ": "
	}
	if e.Line > 0 {
		where += fmt.Sprintf("line %d: ", e.Line)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, where+e.Err.Error())
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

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
// the rest. Input with no puzzle at all is an error too. Binary input, or more
// than 1 MB for one line or puzzle, ends it.
func Read(r io.Reader, opts Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		ended := false
		send := func(result notation.Result) bool {
			var err error
			if result.Err != nil {
				err = &Error{opts.Name, result.Line, result.Err, result.Stopped}
			}
			ended = ended || !yield(Entry{result.Puzzle, opts.Name, result.Line}, err)
			return !ended
		}
		if from, err := ParseFormat(string(opts.From)); err != nil && opts.From != "" {
			send(notation.Result{Err: err})
		} else {
			readFewErrors(bufio.NewReader(plaintext.NewReader(r)), notation.Options{From: string(from), Kind: opts.Kind}, send)
		}
	}
}

// readFewErrors keeps a long file of bad lines from burying the rest of the output.
func readFewErrors(text *bufio.Reader, opts notation.Options, yield func(notation.Result) bool) {
	const maxErrors = 50
	var last notation.Result
	puzzles, shown, hidden := 0, 0, 0
	filter := func(result notation.Result) bool {
		if result.Err == nil {
			puzzles++
			return yield(result)
		}
		// A file in an unknown format fails again and again, which tells nothing new.
		isNews := puzzles > 0 || shown == 0 || result.OneLine && result.Err.Error() != last.Err.Error()
		if last = result; !result.Stopped && (!isNews || shown >= maxErrors) {
			hidden++
			return true
		}
		shown++
		return yield(result)
	}
	if !document.Read(text, opts, filter) {
		notation.Read(text, opts, filter)
	}
	if hidden > 0 && (puzzles > 0 || shown > 1) {
		yield(notation.Result{Line: last.Line, Err: fmt.Errorf("%d more errors up to this line are not shown", hidden)})
	}
}
