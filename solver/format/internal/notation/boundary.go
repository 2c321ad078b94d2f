package notation

import (
	"regexp"
	"slices"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
)

const notPart phrase.Message = "{text} is not part of the puzzle above, which is whole"

// checkEnd accepts the puzzle only if what follows is not its own: a stray line
// there may have been meant as a sign.
func (a *attempt) checkEnd(stray phrase.Message) *attempt {
	if !a.ok() {
		return a
	}
	at := a.next
	for a.clearLabels(at); at < a.skipWords(at); a.clearLabels(at) {
		at++
	}
	below, r := *a.at(a.next), *a.at(at)
	if r.ends() {
		if below.role == title && strings.ContainsAny(below.text, "0123456789;") && !lines.Heading.MatchString(below.text) {
			a.fail(a.next, stray, quoted(below.text))
		}
		return a
	}
	isTitled := a.hasRole(a.next, at, title) && a.numbers(at, signFields) == nil && !hasSigns(r.text) && !lines.CellName.MatchString(r.text)
	mayBeNextPicture := a.format == asPicture && len(a.signs) > 0 && hasSigns(r.text)
	if !mayBeNextPicture && a.continuesWithSigns(a.next, at) || !isTitled && !a.isFollowedAt(at) {
		a.fail(at, stray, quoted(r.text))
	}
	return a
}

// continuesWithSigns reports whether row i is surely a sign in some notation:
// the words in the gap above it say so, or it is written out.
func (in *input) continuesWithSigns(gap, i int) bool {
	return in.isWrittenSign(i) || slices.ContainsFunc(in.rows[gap:i], func(r row) bool {
		return r.role == label || r.role == title && lines.AboutSigns.MatchString(r.text) && !lines.Heading.MatchString(strings.TrimRight(r.text, ": "))
	})
}

var digit = regexp.MustCompile(`\d`)

// isWrittenSign reports whether row i is like "(0,2) < (0,3)" or "A1 < A2".
func (in *input) isWrittenSign(i int) bool {
	text := in.at(i).text
	return (hasSigns(text) || strings.Contains(text, " than ")) && countCells(text) <= signFields &&
		(isSignLine(digit.FindAllString(text, signFields)) || len(lines.CellName.FindAllString(text, 3)) == 2)
}

// isFollowedAt reports whether a new puzzle starts at row i: one much like this,
// though it may be damaged, or else a good one.
func (a *attempt) isFollowedAt(i int) bool {
	rows, start := i, i
	if a.isLoneNumber(i) || a.numbers(i, 2) != nil {
		rows = a.skipWords(i + 1)
	}
	showsItsRows := a.size > 2 && (a.writesEmpty || !a.leavesEmpty)
	isAlike := showsItsRows && 2*a.rowsOfWidth(rows, a.size) > a.size+1
	// Signs that have lost a column are as wide as a 3×3.
	mayBeCut := a.size == signFields-1 && a.format == asGrid && a.numbers(i, a.size) != nil && a.writesEmpty
	mayBeSigns := rows == a.next && (mayBeCut || len(a.fields(i)) < a.size && a.width(i) <= signFields)
	isDoubtful := mayBeCut || (a.format != asPicture || rows > i) && a.isWrittenSign(rows) || a.signLines(rows) > 2
	if accepted := isAlike && !isDoubtful || a.lookingAhead > 1; accepted || mayBeSigns { // two puzzles ahead is enough, and keeps a list streaming
		return accepted
	}
	for start > a.next && a.at(start-1).isGap() {
		start--
	}
	a.lookingAhead++
	next := a.detect(start)
	a.lookingAhead--
	return next.ok() && (next.size > 1 || a.size == 1) && (!isDoubtful || !next.hasClashes())
}

// width counts the cells of row i, as a table or as a picture has them.
func (in *input) width(i int) int {
	if text := in.at(i).text; hasSigns(text) {
		return countCells(text)
	}
	return len(lines.TrimPadding(in.cells(i)))
}

// rowsOfWidth counts the rows of n cells among the next n that have any.
func (in *input) rowsOfWidth(i, n int) (count int) {
	for seen := 0; seen < n && in.at(in.skipGaps(i)).role == data; i++ {
		i = in.skipGaps(i)
		width := in.width(i)
		isWide := width == n || width > 0 && !hasSigns(in.at(i).text) && fits(in.cells(i), n) && !slices.ContainsFunc(in.cells(i), lines.IsEmptyMark)
		seen += min(width, 1)
		if isWide && lines.ConsistsOf(in.at(i).text, lines.Cells+lines.Separators+"<>|-") {
			count++
		}
	}
	return count
}

// skipBadPuzzle drops rows up to a place where a puzzle surely starts, and
// returns the last line dropped. Where in doubt it drops more, rather than make
// a puzzle out of a fragment.
func (in *input) skipBadPuzzle(blamed int) (line int) {
	i := in.skipGaps(0)
	width := in.width(i)
	for {
		line = in.at(i).line
		in.drop(i + 1)
		i = in.skipGaps(0)
		below := in.skipWords(i)
		amidSigns := in.at(below).role == data && (in.continuesWithSigns(0, below) || isSignLine(in.fields(below)) && !in.startsFourByFour(0, below))
		if r := in.at(i); r.ends() || r.line >= blamed && !amidSigns && (r.role == title || r.role == data && in.resumesAt(i, width)) {
			return line
		}
	}
}

// resumesAt reports whether a good puzzle starts at row i, after a bad one of that width.
func (in *input) resumesAt(i, width int) bool {
	isSize := in.isLoneNumber(i)
	if in.counted.line > 0 {
		return in.numbers(i, 2) != nil
	} else if !isSize && (i == 0 || in.isBare(i-1)) {
		return false
	}
	a := in.detect(i)
	// Narrow rows may be the bad puzzle's signs, and so may rows one cell shorter than its own.
	mayBeSigns := a.size != width && (a.size <= signFields || a.size == width-1)
	return a.ok() && a.size > 1 && !a.hasClashes() && (isSize || !mayBeSigns && in.rowsOfWidth(i, a.size) == a.size && (a.size != signFields || in.signLines(i) < 3))
}
