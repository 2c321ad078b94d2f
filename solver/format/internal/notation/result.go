package notation

import (
	"fmt"
	"strings"
	"unicode"

	"futoshiki/internal/plaintext"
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
	// ofOneLine says that the line was meant as a whole puzzle.
	ofOneLine bool
	// ofList says that no one puzzle is at fault.
	ofList bool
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

// Result is an entry, and the reason why it has no puzzle, if it has none.
type Result struct {
	Entry
	Err *Error
}

// Failure returns the result of a fault.
func Failure(err Error) Result {
	if strings.ContainsRune(err.Err.Error(), unicode.ReplacementChar) { // the fault is a byte that was not decoded
		err.Err = plaintext.ErrNotText
	}
	return Result{Entry{Name: err.Name, Line: err.Line}, &err}
}

// WithFewErrors keeps a long file of bad lines from burying the rest of the
// output. It passes on what read finds, but only counts the errors past the 50th.
func WithFewErrors(read func(yield func(Result) bool), yield func(Result) bool) {
	const maxErrors = 50
	var last *Error
	puzzles, shown, hidden := 0, 0, 0
	lost, wanted := 0, true
	read(func(result Result) bool {
		if err := result.Err; err == nil {
			puzzles++
		} else {
			// A file in an unknown format fails again and again, which tells nothing new.
			isNews := puzzles > 0 || shown == 0 || err.ofOneLine && err.Err.Error() != last.Err.Error()
			last = err
			if !err.ofList && (isNews || err.ofOneLine) {
				lost++
			}
			if !err.Stopped && (!isNews || shown >= maxErrors) {
				hidden++
				return true
			}
			shown++
		}
		result.Lost, lost = lost, 0
		wanted = wanted && yield(result)
		return wanted
	})
	if wanted && hidden > 0 && (puzzles > 0 || shown > 1 || lost > 0) {
		summary := Failure(Error{Name: last.Name, Line: last.Line, Err: fmt.Errorf("%d more errors up to this line are not shown", hidden)})
		summary.Lost = lost
		yield(summary)
	}
}
