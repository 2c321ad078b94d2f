package notation

import (
	"math"
	"slices"
	"strings"

	"futoshiki/internal/plaintext"
	"futoshiki/solver/format/internal/lines"
)

// input is the rows that no puzzle has taken yet. It reads a line only when a
// format asks to see it, so a list of any length takes little memory.
type input struct {
	classifier
	Options
	scanner *plaintext.Scanner
	rows    []row
	last    row   // stands for every row past the end, once its line is set
	failure error // what ended the input early
	// The lines read in all, and what has been read since the last puzzle.
	lineCount, pendingBytes, pendingRows int
	margin                               int  // empty columns left of a spreadsheet's table
	indented                             bool // tabs at the start of a row are not empty cells
	lookingAhead                         int  // puzzles that are waiting to see what follows them
	afterLarger                          bool // a board above 1×1, or a bad one, has been met since the last marker
	// counted follows a list whose first line promises so many puzzles.
	counted struct{ line, promised, found int }
}

// at returns a row by its distance from the head. The pointer is good until the next call.
func (in *input) at(i int) *row {
	for i >= len(in.rows) {
		if in.last.line > 0 {
			return &in.last
		}
		in.readLine()
	}
	return &in.rows[i]
}

// hasArrived reports whether there is a row i that a slow pipe would not keep us waiting for.
func (in *input) hasArrived(i int) bool {
	for i >= len(in.rows) && in.last.line == 0 && in.scanner.More {
		in.readLine()
	}
	return i < len(in.rows)
}

func (in *input) readLine() {
	switch before := len(in.rows); {
	case in.inJSON:
		in.failure, in.last.line = errJSONAmidText, in.lineCount
	case in.pendingBytes > lines.MaxBytes || in.pendingRows > lines.MaxRows:
		in.failure, in.last.line = lines.ErrLongText, in.lineCount
	case in.scanner.Scan():
		in.lineCount, in.pendingBytes = in.lineCount+1, in.pendingBytes+len(in.scanner.Bytes())+1
		in.rows = in.appendRows(in.rows, in.scanner.Bytes(), in.lineCount)
		in.pendingRows += len(in.rows) - before
	case in.scanner.Err() != nil:
		in.failure, in.last.line = in.scanner.Err(), in.lineCount+1
	default:
		in.last.line = max(in.lineCount, 1)
	}
}

// drop removes the first n rows.
func (in *input) drop(n int) { in.rows = slices.Delete(in.rows, 0, min(n, len(in.rows))) }

// fields returns a row's values, less the margin.
func (in *input) fields(i int) []string {
	fields := in.at(i).fields
	if in.indented && !strings.ContainsAny(in.at(i).text, ",;") {
		return fields[leadingEmpty(fields):]
	}
	if in.margin > 0 && leadingEmpty(fields) >= in.margin {
		return fields[in.margin:]
	}
	return fields
}

// cells is fields for a row of a board, whose digits may run together.
func (in *input) cells(i int) []string { return lines.Spread(in.fields(i)) }

// numbers reads a row of exactly that many numbers, or returns nil.
func (in *input) numbers(i, count int) []int { return lines.Numbers(in.fields(i), count) }

func (in *input) isLoneNumber(i int) bool { return lines.Numbers(in.cells(i), 1) != nil }

func leadingEmpty(fields []string) (count int) {
	for count < len(fields) && fields[count] == "" {
		count++
	}
	return count
}

// findMargin takes empty first columns for a margin only in a table that
// writes its empty cells out.
func (in *input) findMargin() {
	in.margin, in.indented = 0, false
	margin, writesEmpty := math.MaxInt, false
	for i, seen := in.skipWords(0), 0; seen < 3 && in.at(i).role == data; i, seen = in.skipWords(i+1), seen+1 {
		r := in.at(i)
		margin = min(margin, leadingEmpty(r.fields))
		if margin == 0 {
			in.margin, in.indented = 0, r.text[0] == '\t' && leadingEmpty(r.fields) == 0
			return
		}
		writesEmpty = writesEmpty || slices.ContainsFunc(r.fields, lines.IsEmptyMark)
		if writesEmpty {
			in.margin = margin
		}
	}
}

// skipGaps returns the first row from i on that is neither blank nor a rule.
func (in *input) skipGaps(i int) int {
	for in.at(i).isGap() {
		i++
	}
	return i
}

// skipWords passes over titles and labels too.
func (in *input) skipWords(i int) int {
	for r := in.at(i); r.isGap() || r.role == title || r.role == label; r = in.at(i) {
		i++
	}
	return i
}

// hasRole reports whether a row from one up to the other has that role.
func (in *input) hasRole(from, to int, wanted role) bool {
	return from < to && slices.ContainsFunc(in.rows[from:to], func(r row) bool { return r.role == wanted })
}

// isBare reports whether row i is separators alone, as a spreadsheet saves an empty row.
func (in *input) isBare(i int) bool { return in.at(i).isGap() && len(in.at(i).fields) > 1 }
