// Package notation reads lists of puzzles from lines of text, with a file for
// each format that takes several lines.
//
// Each line is first classified as a row. At the head of the list, every format
// then makes an attempt on the rows, and those that succeed must agree.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

// Read yields the puzzles of a decoded text, and at least one result.
func Read(r io.Reader, opts Options, yield func(Result) bool) {
	l := list{yield: yield}
	if opts.From == Sudoku && opts.Kind == nil {
		opts.Kind = new(puzzle.Sudoku)
	}
	l.Options, l.scanner = opts, plaintext.Lines(r)
	for more := true; more && !l.stopped; {
		more = l.step()
	}
	switch {
	case l.failure != nil:
		l.fail(l.last.line, "%w", l.failure)
	case l.answered:
		l.closeCounted()
	case l.firstTitle.line > 0:
		l.fail(l.firstTitle.line, "found no puzzle, only words such as %.30q"+WhatIsRead, lines.Trim(l.firstTitle.text))
	default:
		l.send(Failure(Error{Name: l.Name, Line: 1, Err: errors.New("found no puzzle: the input is empty, or only comments"), ofList: true}))
	}
}

// list takes puzzles off the head of its input, one after another.
type list struct {
	input
	yield                           func(Result) bool
	marked                          *puzzle.Kind // what the last marker named
	inPairs                         bool         // the records give a puzzle and its solution
	titledRows                      int          // titles, one after another, that hold the like of a row of a board
	title                           string       // the one just above the head, if any
	firstTitle                      row
	previous                        *puzzle.Puzzle
	answered, afterOneLine, stopped bool
}

// step deals with the next puzzle or title, and reports whether more may follow.
func (l *list) step() bool {
	l.clearLabels(l.skipGaps(0))
	i := l.skipGaps(0)
	r, taken := *l.at(i), i+1
	switch r.role {
	case marker:
		kind, _ := puzzle.ParseKind(r.text)
		l.marked, l.afterOneLine, l.afterLarger, l.inPairs = &kind, false, false, false
	case title, label:
		l.takeTitle(r, i)
	case oneLine:
		l.takeOneLine(r)
	case data:
		taken = l.takeRows(r, i)
	}
	if r.role == title || r.role == marker {
		l.title = r.text
	} else {
		l.title, l.titledRows = "", 0
	}
	l.drop(taken)
	return r.role != end
}

var pairsHeader = regexp.MustCompile(`(?i)(puzzle|quiz|question|board)\w*\s*[,;\t|].*(solution|answer)`)

var likeRow = regexp.MustCompile(`(^|[^\w.])([\d.]{4,9}|(\d[ ,]+){3,}\d)([^\w.]|$)`)

func (l *list) takeTitle(r row, i int) {
	if l.firstTitle.line == 0 && !l.answered {
		l.firstTitle = r
	}
	l.inPairs = l.inPairs || pairsHeader.MatchString(r.text)
	width := countCells(likeRow.FindString(r.text))
	if width > 0 {
		l.titledRows++
	} else {
		l.titledRows = 0
	}
	// Words amid an untitled list of lines are more likely a bad line than a title.
	if l.afterOneLine && i == 0 && l.firstTitle.line == 0 && !lines.Heading.MatchString(lines.Trim(r.text)) {
		l.fail(r.line, "%.30q is not a puzzle: start a comment with #", lines.Trim(r.text))
	} else if width > 0 && l.titledRows == width {
		l.fail(r.line, "%.30q and the lines above it look like rows of a board: label them 1, 2, 3… or not at all", lines.Trim(r.text))
	}
}

func (l *list) takeOneLine(r row) {
	l.closeCounted()
	l.afterOneLine = true
	format, p := Line, r.record.Puzzle
	if r.record.IsGameID && p.Kind() == puzzle.Sudoku {
		format = Sudoku
	} else if r.record.IsGameID {
		format = Unequal
	}
	err := cmp.Or(r.record.Err, lines.NamedRule(l.title))
	if err == nil && !r.record.HasSolution && oneline.IsFull(p) {
		if fields := lines.Fields(r.text); len(fields) > 1 && (l.inPairs || slices.Contains(lines.TrimPadding(fields), "")) {
			err = oneline.ErrOnlySolution
		}
	}
	l.inPairs = l.inPairs || r.record.HasSolution
	switch {
	case err != nil:
		l.send(Failure(Error{Name: l.Name, Line: r.line, Err: err, ofOneLine: true}))
	case !l.allows(format) && (l.From != Sudoku || p.Kind() != puzzle.Sudoku):
		l.fail(r.line, "this is in the %s format, not %s", format, l.From)
	default:
		l.emit(p, nil, r)
	}
}

// takeRows reads a puzzle of several lines, whose first is row i. It returns how
// many rows are done with.
func (l *list) takeRows(first row, i int) int {
	l.findMargin()
	if l.numbers(i, 2) == nil {
		l.closeCounted()
	}
	a := l.detect(0)
	if count := l.countAt(i); count != nil && a.format == Counted && !a.ambiguous {
		l.counted.line, l.counted.promised = first.line, count[0]
		return i + 1
	} else if !a.ok() && l.isLoneNumber(i) && l.at(l.skipGaps(i+1)).role == oneLine {
		return i + 1 // the number counts the lines below it
	}
	if err := l.otherRules(a, i); err != nil {
		l.fail(first.line, "%w", err)
		return 0
	}
	// Four signs can pass for a 4×4, but seldom for one whose givens agree.
	bareSigns := a.ok() && a.size == 4 && l.signLines(i) == 4 && l.at(l.skipGaps(a.next)).role == data && a.hasClashes()
	if bareSigns || l.isWrittenSign(i) && (!a.ok() || l.isWrittenSign(i+1) && l.isWrittenSign(i+2) && l.isWrittenSign(i+3)) {
		l.skipBadPuzzle(0)
		if l.at(l.skipGaps(0)).role == data {
			l.skipBadPuzzle(0) // the board that the signs belong to
		}
		l.fail(first.line, "%.30q looks like a sign: write each below the board, as the row and column of the smaller cell, then of the larger", lines.Trim(first.text))
		return 0
	}
	l.counted.found++
	switch text := lines.Trim(first.text); {
	case l.failure != nil:
		return len(l.rows) // the unread rest may have been this puzzle's signs
	case a.ok():
		p, err := l.withRules(a)
		l.afterOneLine = a.format == Line
		l.emit(p, err, first)
		return a.next
	case l.afterLarger && loneDigit.MatchString(text) && l.at(l.skipWords(i+1)).ends():
		l.send(Failure(Error{Name: l.Name, Line: first.line, Err: fmt.Errorf("a stray %s is no puzzle", text), ofList: true}))
		return i + 1
	case len(text) > 2 && len(lines.Words(text)) == 1 && (l.at(l.skipWords(i+1)).ends() || l.From == Line || l.amidLines(i)):
		first.record.Puzzle, first.record.Err = oneline.Line(text) // a lone word is a short line with a slip
		l.takeOneLine(first)
		return i + 1
	}
	if cause := l.causeOfFault(a); cause != nil {
		a.message, a.args = "%w", []any{cause}
	}
	if last := l.skipBadPuzzle(l.at(a.reach).line); last > a.line+2*oneline.LongestRow {
		a.message += fmt.Sprintf("; nothing was read from here to line %d", last)
	}
	l.fail(a.line, a.message, a.args...)
	return 0
}

// amidLines reports whether row i starts a few stubs of the line format that stand beside a whole line.
func (l *list) amidLines(i int) bool {
	const mostStubs = 4 // a board that is broken into rows has more
	isStub := func(r *row) bool {
		return r.role == data && len(lines.Words(r.text)) == 1 && strings.ContainsAny(r.text, "-<>")
	}
	next := i
	for next < i+mostStubs && isStub(l.at(next)) {
		next++
	}
	return next > i && (l.afterOneLine || l.at(next).role == oneLine)
}

// closeCounted ends a counted list, and says if it broke its promise.
func (l *list) closeCounted() {
	if c := l.counted; c.line > 0 && c.found != c.promised {
		l.send(Failure(Error{Name: l.Name, Line: c.line, Err: fmt.Errorf("the count is %d, but the list holds %d", c.promised, c.found), ofList: true}))
	}
	l.counted.line, l.counted.found = 0, 0
}

// emit yields a puzzle, unless it is labelled as the solution of the one before.
func (l *list) emit(p *puzzle.Puzzle, err error, first row) {
	if err == nil && l.Kind != nil && *l.Kind != p.Kind() {
		p, err = puzzle.FromLinks(*l.Kind, p.Size(), p.Givens(), p.Links())
	}
	words := l.title + first.text
	isSolution := words != "" && oneline.Solves(p, l.previous) && lines.AboutSolution.MatchString(words)
	l.previous = p
	if err != nil {
		l.send(Failure(Error{Name: l.Name, Line: first.line, Err: err}))
	} else if !isSolution {
		l.send(Result{Entry: Entry{Puzzle: p, Name: l.Name, Line: first.line}})
	}
}

func (l *list) fail(line int, message string, args ...any) {
	l.send(Failure(Error{Name: l.Name, Line: line, Err: fmt.Errorf(message, args...), Stopped: l.failure != nil}))
}

func (l *list) send(result Result) {
	l.answered, l.pendingBytes, l.pendingRows = true, 0, 0
	l.afterLarger = result.Puzzle == nil || result.Puzzle.Size() > 1
	l.stopped = l.stopped || !l.yield(result)
}
