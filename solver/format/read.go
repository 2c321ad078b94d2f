package format

import (
	"bufio"
	"io"
	"iter"
	"strings"
	"unicode"

	"futoshiki/internal/phrase"
	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/document"
	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/puzzle"
)

// maxErrors keeps a long file of bad lines from burying the rest of the output.
const maxErrors = 50

// Parse reads a text that holds exactly one puzzle, in any format.
func Parse(text string) (found *puzzle.Puzzle, err error) {
	for entry, err := range Read(strings.NewReader(text), Options{}) {
		if err != nil {
			return nil, err
		}
		if found != nil {
			return nil, &Error{Line: entry.Line, Err: phrase.Error("a second puzzle starts here, where only one is wanted")}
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
		from, err := ParseFormat(string(opts.From))
		if opts.From != "" && err != nil {
			yield(Entry{Name: opts.Name}, &Error{Name: opts.Name, Err: err})
			return
		}
		text, wanted := bufio.NewReader(plaintext.NewReader(r)), notation.Options{From: string(from), Kind: opts.Kind}
		results := document.Read(text, wanted)
		if results == nil {
			results = notation.Read(text, wanted)
		}
		withFewErrors(opts.Name, results, yield)
	}
}

// withFewErrors passes the results on, but only counts the errors past maxErrors.
func withFewErrors(name string, results iter.Seq[notation.Result], yield func(Entry, error) bool) {
	var last Error
	puzzles, shown, hidden, lost := 0, 0, 0, 0
	for result := range results {
		var fault error
		if result.Err == nil {
			puzzles++
		} else {
			if strings.ContainsRune(result.Err.Error(), unicode.ReplacementChar) { // the fault is a byte that was not decoded
				result.Err = plaintext.ErrNotText
			}
			// A file in an unknown format fails again and again, which tells nothing new.
			isNews := puzzles > 0 || shown == 0 || result.Spoils == notation.OneLine && result.Err.Error() != last.Err.Error()
			last = Error{Name: name, Line: result.Line, Err: result.Err, Stopped: result.Spoils == notation.TheRest}
			if result.Spoils == notation.OneLine || isNews && result.Spoils != notation.NoPuzzle {
				lost++
			}
			if !last.Stopped && (!isNews || shown >= maxErrors) {
				hidden++
				continue
			}
			fault, shown = new(last), shown+1
		}
		if !yield(Entry{result.Puzzle, name, result.Line, lost}, fault) {
			return
		}
		lost = 0
	}
	if hidden > 0 && (puzzles > 0 || shown > 1 || lost > 0) {
		summary := phrase.Count(hidden, "{count} more error up to this line is not shown", "{count} more errors up to this line are not shown")
		yield(Entry{nil, name, last.Line, lost}, &Error{Name: name, Line: last.Line, Err: phrase.Error("{value}", summary)})
	}
}
