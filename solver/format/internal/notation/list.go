// Package notation reads lists of puzzles from lines of text.
//
// Each line is first classified as a row. At the head of the list, every format
// then makes an attempt on the rows, and those that succeed must agree. Every
// row is accounted for: a puzzle is refused if one beside it may be a clue.
package notation

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

// Options are the format and the kind that the user has named, if any.
type Options struct {
	From string
	Kind *puzzle.Kind
}

// Result is a puzzle that starts at a line, or a fault there.
type Result struct {
	Puzzle *puzzle.Puzzle
	Line   int
	Err    error
	Spoils Extent
}

// Extent is how much of a list a fault spoils.
type Extent int

// The extents.
const (
	SomeRows Extent = iota
	OneLine         // which was meant as a whole puzzle
	NoPuzzle
	TheRest
)

// Read yields the puzzles of a decoded text, and at least one result.
func Read(r io.Reader, opts Options) iter.Seq[Result] {
	if opts.From == asSudoku && opts.Kind == nil {
		opts.Kind = new(puzzle.Sudoku)
	}
	return func(yield func(Result) bool) {
		l := list{input: input{Options: opts, scanner: plaintext.Lines(r)}, yield: yield}
		for more := true; more && !l.stopped; {
			more = l.step()
		}
		switch words := l.firstTitle; {
		case l.failure != nil:
			l.fail(l.last.line, TheRest, l.failure)
		case l.answered:
			l.closeCounted()
		case words.line > 0:
			l.fail(words.line, SomeRows, phrase.Error(whatIsRead, phrase.Error("found no puzzle, only words such as {text}", quoted(words.text))))
		default:
			l.fail(1, NoPuzzle, phrase.Error("found no puzzle: the input is empty, or only comments"))
		}
	}
}

// list takes puzzles off the head of its input, one after another.
type list struct {
	input
	yield                           func(Result) bool
	marked                          *puzzle.Kind // what the last marker named
	otherRule                       error        // what a title has named since
	inPairs                         bool         // each puzzle comes with its solution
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
		l.marked, l.otherRule, l.afterOneLine, l.afterLarger, l.inPairs = &kind, nil, false, false, false
	case title, label:
		l.takeTitle(r, i)
	case oneLine:
		last, err := l.cluesBelow(i)
		if r.record.Err == nil && err != nil {
			l.skipBadPuzzle(l.at(last).line + 1)
			r.record.Err, taken = err, 0
		}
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

var (
	pairsHeader = regexp.MustCompile(`(?i)(puzzle|quiz|question|board)\w*\s*([,;\t|].*(solution|answer)|:\W*$)`)
	likeRow     = regexp.MustCompile(`(^|[^\w.])([\d.]{4,9}|(\d[ ,]+){3,}\d)([^\w.]|$)`)
	plainTitle  = regexp.MustCompile(`(?i)^\W*(classic|standard|sudoku\W*$)|futoshiki`)
)

func (l *list) takeTitle(r row, i int) {
	if l.firstTitle.line == 0 && !l.answered {
		l.firstTitle = r
	}
	if rule := lines.NamedRule(r.text, ""); rule != nil || l.title == "" && plainTitle.MatchString(r.text) {
		l.otherRule = rule
	}
	l.inPairs = l.inPairs || pairsHeader.MatchString(r.text)
	l.titledRows++
	switch width := countCells(likeRow.FindString(r.text)); {
	// Words amid an untitled list of lines are more likely a bad line than a title.
	case l.afterOneLine && i == 0 && l.firstTitle.line == 0 && !lines.Heading.MatchString(lines.Trim(r.text)):
		l.fail(r.line, SomeRows, phrase.Error("{text} is not a puzzle: start a comment with #", quoted(r.text)))
	case width == 0:
		l.titledRows = 0
	case width == l.titledRows:
		l.fail(r.line, SomeRows, phrase.Error("{text} and the lines above it look like rows of a board: label them 1, 2, 3… or not at all", quoted(r.text)))
	}
}

func (l *list) takeOneLine(r row) {
	l.closeCounted()
	l.afterOneLine = true
	format, p := asLine, r.record.Puzzle
	if r.record.IsGameID && p.Kind() == puzzle.Sudoku {
		format = asSudoku
	} else if r.record.IsGameID {
		format = asUnequal
	}
	switch err := cmp.Or(r.record.Err, l.otherRule); {
	case err != nil:
		l.fail(r.line, OneLine, err)
	case !l.allows(format) && (l.From != asSudoku || p.Kind() != puzzle.Sudoku):
		l.fail(r.line, SomeRows, phrase.Error("this is in the {found} format, not {wanted}", format, l.From))
	default:
		l.emit(p, nil, r)
	}
	l.inPairs = l.inPairs || r.record.HasSolution
}

// takeRows reads a puzzle of several lines, whose first is row i. It returns how
// many rows are done with.
func (l *list) takeRows(first row, i int) int {
	l.findMargin()
	if l.numbers(i, 2) == nil {
		l.closeCounted()
	}
	a := l.detect(0)
	if count := l.countAt(i); count != nil && a.format == asCounted && !a.ambiguous {
		l.counted.line, l.counted.promised = first.line, count[0]
		return i + 1
	} else if !a.ok() && l.isLoneNumber(i) && l.at(l.skipGaps(i+1)).role == oneLine {
		return i + 1 // the number counts the lines below it
	}
	l.counted.found++
	lastRow, stray := a.strayClues(i)
	switch text, isAlone := lines.Trim(first.text), l.at(l.skipWords(i+1)).ends(); {
	case l.failure != nil:
		return len(l.rows) // the unread rest may have been this puzzle's signs
	case stray != nil:
		l.skipBadPuzzle(l.at(lastRow).line + 1)
		l.fail(first.line, SomeRows, stray)
		return 0
	case a.ok():
		p, err := l.withRules(a)
		l.afterOneLine = a.format == asLine
		l.emit(p, cmp.Or(l.otherRule, err), first)
		return a.next
	case l.afterLarger && loneDigit.MatchString(text) && isAlone:
		l.fail(first.line, NoPuzzle, phrase.Error("a stray {digit} is no puzzle", text))
		return i + 1
	case len(text) > 2 && len(lines.Words(text)) == 1 && (isAlone || l.From == asLine || l.amidLines(i)):
		first.record.Puzzle, first.record.Err = oneline.Line(text) // a lone word is a short line with a slip
		l.takeOneLine(first)
		return i + 1
	}
	err := cmp.Or(l.otherRule, a.cause())
	if last := l.skipBadPuzzle(l.at(a.reach).line); last > a.line+2*oneline.LongestRow {
		err = phrase.Error("{cause}; nothing was read from here to line {number}", err, fmt.Sprint(last))
	}
	l.fail(a.line, SomeRows, err)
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
		l.fail(c.line, NoPuzzle, phrase.Error("the count is {promised}, but the list holds {found}", c.promised, c.found))
	}
	l.counted.line, l.counted.found = 0, 0
}

// emit yields a puzzle. A full board that its label or its place shows to be a
// solution is none: it is passed over, or shows that a puzzle is missing.
func (l *list) emit(p *puzzle.Puzzle, err error, first row) {
	if err == nil && l.Kind != nil && *l.Kind != p.Kind() {
		p, err = puzzle.FromLinks(*l.Kind, p.Size(), p.Givens(), p.Links())
	}
	isFull := err == nil && !first.record.HasSolution && oneline.IsFull(p)
	isLabelled := isFull && lines.AboutSolution.MatchString(l.title+first.text)
	isField := isFull && first.role == oneLine && len(lines.Fields(first.text)) > 1
	switch {
	case err != nil:
		l.fail(first.line, SomeRows, err)
	case isLabelled && oneline.Solves(p, l.previous):
		l.inPairs = true
	case (isLabelled || isField) && l.inPairs, isField && slices.Contains(lines.TrimPadding(lines.Fields(first.text)), ""):
		l.fail(first.line, OneLine, oneline.ErrOnlySolution)
	default:
		l.send(Result{Puzzle: p, Line: first.line})
	}
	l.previous = p
}

func (l *list) fail(line int, spoils Extent, err error) {
	l.send(Result{Line: line, Err: err, Spoils: spoils})
}

func (l *list) send(result Result) {
	l.answered, l.pendingBytes, l.pendingRows = true, 0, 0
	l.afterLarger = result.Puzzle == nil || result.Puzzle.Size() > 1
	l.stopped = l.stopped || !l.yield(result)
}
