package notation

import (
	"errors"
	"fmt"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// list takes puzzles off the head of its input, one after another.
type list struct {
	input
	kind  *puzzle.Kind
	yield func(Result) bool
	// nineRows is the kind of a 9×9 board without signs; a marker sets it.
	nineRows                        puzzle.Kind
	counted                         countedList
	firstTitle                      row
	answered, afterOneLine, stopped bool
}

// step deals with the next puzzle or title, and reports whether more may follow.
func (l *list) step() bool {
	i := l.skipGaps(0)
	r, taken := l.at(i), i+1
	switch r.role {
	case end:
		return false
	case marker:
		l.nineRows, _ = puzzle.ParseKind(r.text)
		l.afterOneLine = false
	case title, label:
		if l.firstTitle.line == 0 && !l.answered {
			l.firstTitle = *r
		}
		// Words amid an untitled list of lines are more likely a bad line than a title.
		if l.afterOneLine && i == 0 && l.firstTitle.line == 0 && !lines.IsHeading(lines.Trim(r.text)) {
			l.fail(l.faultAt(i, "%s is not a puzzle: start a comment with #", lines.Quote(r.text)))
		}
	case oneLine:
		l.closeCounted()
		l.takeOneLine(i)
		l.afterOneLine = true
	default:
		more := l.takeRows(i)
		l.belowTitle = false
		return more
	}
	l.belowTitle = r.role == title
	l.drop(taken)
	return true
}

func (l *list) takeOneLine(i int) {
	r := l.at(i)
	switch f := r.whole.format; {
	case r.problem != nil:
		l.fail(l.faultAt(i, "%w", r.problem))
	case l.from != "" && l.from != f && (l.from != Sudoku || r.whole.puzzle.Kind() != puzzle.Sudoku):
		l.fail(l.faultAt(i, "this is in the %s format, not %s", f, l.from))
	default:
		l.emit(r.whole, r.line)
	}
}

// takeRows reads a puzzle of several lines, whose first is row i.
func (l *list) takeRows(i int) bool {
	var r reading
	var f *fault
	line := l.at(i).line
	if l.counted.line > 0 && l.isCountedHeading(i) {
		r, f = l.readCounted(i)
	} else {
		l.closeCounted()
		r, f = l.detect(0)
		if count, isCounted := l.countAt(0); isCounted && (r.format == Counted || f != nil && l.blamesCounted(f)) {
			l.counted = countedList{line: line, promised: count}
			l.drop(i + 1)
			return true
		}
	}
	if l.counted.line > 0 {
		l.counted.found++
	}
	switch {
	case l.failure != nil:
		return false // the unread rest may have been this puzzle's signs
	case f == nil:
		l.afterOneLine = r.format == Line
		l.emit(r, line)
		l.drop(r.next)
	case f.oneLine:
		l.afterOneLine = true
		l.fail(f)
		l.drop(i + 1)
	case l.counted.line > 0:
		l.fail(f)
		for l.drop(i + 1); !l.at(0).ends() && !l.startsCounted(0); {
			l.drop(1)
		}
	default:
		if l.fail(f); !l.stopped {
			l.skipBadPuzzle()
		}
	}
	return true
}

// blamesCounted reports whether the fault is that of a counted list's first puzzle.
func (l *list) blamesCounted(f *fault) bool {
	_, own := l.readCountedList(0)
	return (l.from == "" || l.from == Counted) && own != nil && own.err.Error() == f.err.Error()
}

func (l *list) closeCounted() {
	if f := l.counted.close(); f != nil {
		l.fail(f)
	}
}

func (l *list) emit(r reading, line int) {
	p, kind := r.puzzle, r.puzzle.Kind()
	switch {
	case l.kind != nil:
		kind = *l.kind
	case l.from == Sudoku:
		kind = puzzle.Sudoku
	case (r.format == Grid || r.format == Picture) && LooksLikeSudoku(p):
		kind = l.nineRows
	}
	if kind != p.Kind() {
		var err error
		if p, err = puzzle.New(kind, p.Size(), p.Givens(), p.Signs()); err != nil {
			l.fail(&fault{line: line, err: err})
			return
		}
	}
	l.send(Result{Puzzle: p, Line: line})
}

// LooksLikeSudoku reports whether the rows of p would be read as a Sudoku.
func LooksLikeSudoku(p *puzzle.Puzzle) bool { return p.Size() == puzzle.MaxSize && len(p.Signs()) == 0 }

func (l *list) fail(f *fault) {
	l.send(Result{Line: f.line, Err: f.err, Stopped: l.failure != nil})
}

func (l *list) send(result Result) {
	l.answered, l.pendingBytes, l.pendingRows = true, 0, 0
	l.stopped = l.stopped || !l.yield(result)
}

func (l *list) finish() {
	switch {
	case l.failure != nil:
		l.fail(&fault{line: l.lineCount, err: l.failure})
	case l.answered:
		l.closeCounted()
	case l.firstTitle.line > 0:
		l.fail(&fault{line: l.firstTitle.line, err: fmt.Errorf("found no puzzle, only words such as %s", lines.Quote(l.firstTitle.text))})
	default:
		l.fail(&fault{line: 1, err: errors.New("found no puzzle: the input is empty, or only comments")})
	}
}
