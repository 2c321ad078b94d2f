// Package document finds the puzzles in JSON and XML. It streams them, and
// leaves the reading of each to package notation.
package document

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/notation"
	"futoshiki/solver/format/internal/oneline"
)

// maxDepth is far above what any list of puzzles needs.
const maxDepth = 32

var (
	errTooDeep  = phrase.Error("the nesting is deeper than the limit of {number} levels", maxDepth)
	errNoPuzzle = phrase.Error("found no puzzle: no value in this document is a one-line puzzle, a game ID or a list of rows")
	errEnough   = errors.New("the caller wants no more")

	codeFence = regexp.MustCompile("^\\s*```+\\w*[ \\r]*(\\n|$)")
	xmlStart  = regexp.MustCompile(`(?i)^\s*<(\?xml|opensudoku)`)
	// Plain lists of rows are left to the reader of lines, which also knows how
	// programming languages write them. JSON starts with an object, with several
	// puzzles on a line, or with one cell to a line.
	jsonStart = regexp.MustCompile(`^[\s\[]*\{\s*"|^\s*\[ *"[^"]{18,}" *, *"|^\s*\[\s*\[\s*"[^"]{18,}"|^\s*(\[\s*){3}([^,\[\]]+,){8}|^[\s\[]*\[\s*[\r\n]\s*[^\s,\[]{1,4},\s*[\r\n]`)
)

// Read yields the puzzles of r. It returns nil, having read nothing, if r is neither JSON nor XML.
func Read(r *bufio.Reader, opts notation.Options) iter.Seq[notation.Result] {
	head, read := codeFence.ReplaceAll(peek(r), nil), (*document).readJSON
	if xmlStart.Match(head) {
		read = (*document).readXML
	} else if !jsonStart.Match(head) {
		return nil
	}
	return func(yield func(notation.Result) bool) {
		d := &document{source: r, opts: opts, yield: yield, line: 1}
		if err := read(d); !errors.Is(err, io.EOF) && !errors.Is(err, errEnough) {
			yield(notation.Result{Line: d.line, Err: phrase.Error("cannot read this as JSON or XML: {cause}", err), Spoils: notation.TheRest})
		} else if d.last.Line == 0 {
			yield(notation.Result{Line: 1, Err: errNoPuzzle})
		}
	}
}

// peek returns the input up to the end of its first line that has more than
// brackets. It waits for no more than that, as the input may be a slow pipe.
func peek(r *bufio.Reader) []byte {
	for wanted := 1; ; wanted = r.Buffered() + 1 {
		_, err := r.Peek(wanted)
		head, _ := r.Peek(r.Buffered())
		if err != nil || bytes.ContainsAny(bytes.TrimLeft(codeFence.ReplaceAll(head, nil), "[{ \t\r\n"), "\r\n") {
			return head
		}
	}
}

// document passes the input on to a parser, within the limits on what may lie
// between two puzzles. It passes a line at a time, so as to know the parser's line.
type document struct {
	source *bufio.Reader
	opts   notation.Options
	yield  func(notation.Result) bool
	line   int
	last   notation.Result
	// The bytes and lines read since the last result.
	pendingBytes, pendingLines int
	afterBreak                 bool
}

func (d *document) Read(buffer []byte) (n int, err error) {
	if d.pendingBytes > lines.MaxBytes || d.pendingLines > lines.MaxRows {
		return 0, lines.ErrLongText
	} else if _, err := d.source.Peek(1); err != nil {
		return 0, err
	} else if d.afterBreak {
		d.line, d.pendingLines = d.line+1, d.pendingLines+1
	}
	ready, _ := d.source.Peek(min(d.source.Buffered(), len(buffer)))
	line, _, found := bytes.Cut(ready, []byte("\n"))
	d.afterBreak, d.pendingBytes = found, d.pendingBytes+len(line)
	n, err = d.source.Read(buffer[:min(len(line)+1, len(ready))])
	if bytes.HasPrefix(line, []byte("```")) && codeFence.Match(line) {
		copy(buffer, bytes.Repeat([]byte(" "), len(line)))
	}
	return n, err
}

// holdsPuzzle reports whether a string is meant as a puzzle, on one line or several.
func holdsPuzzle(text string) bool {
	return oneline.Find(text).Found() || lines.HoldsCells(text) && !strings.ContainsFunc(text, func(r rune) bool { return r >= 'a' && r < 'v' })
}

// read reads a value as if it were a file, whose puzzles all start on that line.
func (d *document) read(text string, line int) (results []notation.Result) {
	for result := range notation.Read(strings.NewReader(text), d.opts) {
		results = append(results, notation.Result{Puzzle: result.Puzzle, Line: line, Err: result.Err})
		if result.Err != nil {
			break
		}
	}
	return results
}

func (d *document) refuse(err error) error {
	return d.send([]notation.Result{{Line: d.line, Err: err}})
}

// send yields the puzzles of one record. A full board beside an unfinished
// one is its solution, and so is one that solves the record before.
func (d *document) send(results []notation.Result) error {
	isFull := func(r notation.Result) bool { return r.Err == nil && oneline.IsFull(r.Puzzle) }
	if slices.ContainsFunc(results, func(r notation.Result) bool { return !isFull(r) }) {
		results = slices.DeleteFunc(results, isFull)
	}
	for _, result := range results {
		isSolution := oneline.Solves(result.Puzzle, d.last.Puzzle)
		d.last, d.pendingBytes, d.pendingLines = result, 0, 0
		if !isSolution && !d.yield(result) {
			return errEnough
		}
	}
	return nil
}
