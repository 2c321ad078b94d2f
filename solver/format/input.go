package format

import (
	"bufio"
	"fmt"
	"slices"
)

// input is the rows that no puzzle has taken yet. It reads a line only when a
// format asks to see it, so a list of any length takes little memory.
type input struct {
	from  Format
	lines *bufio.Scanner
	classifier
	rows []row
	last row // stands for every row past the end
	// failure is what ended the input early.
	failure error
	// The lines read in all, and the bytes read since the last puzzle.
	lineCount, pendingBytes int
	// margin is the number of empty columns left of a spreadsheet's table.
	margin int
}

// at returns a row by its distance from the head. The pointer shows the
// row's content until the next drop.
func (in *input) at(i int) *row {
	for i >= len(in.rows) {
		if !in.readLine() {
			return &in.last
		}
	}
	return &in.rows[i]
}

func (in *input) readLine() bool {
	if in.lines == nil {
		return false
	}
	switch {
	case in.pendingBytes > maxBytes || len(in.rows) > maxRows:
		in.failure = errLongText
	case in.lines.Scan():
		in.lineCount++
		in.pendingBytes += len(in.lines.Bytes()) + 1
		in.rows = in.appendRows(in.rows, in.lines.Bytes(), in.lineCount)
		return true
	case in.lines.Err() != nil:
		in.failure = in.lines.Err()
		in.lineCount++
	}
	in.lines, in.last.line = nil, in.lineCount
	return false
}

// drop removes the first n rows.
func (in *input) drop(n int) { in.rows = slices.Delete(in.rows, 0, min(n, len(in.rows))) }

// fields returns a row's values, less the margin.
func (in *input) fields(i int) []string {
	fields := in.at(i).fields
	if in.margin > 0 && leadingEmpty(fields) >= in.margin {
		return fields[in.margin:]
	}
	return fields
}

// cells is fields for a row of a board, whose digits may run together.
func (in *input) cells(i int) []string {
	fields := in.fields(i)
	if slices.ContainsFunc(fields, func(f string) bool { return len(f) > 2 }) {
		return spread(fields)
	}
	return fields
}

func leadingEmpty(fields []string) int {
	if i := slices.IndexFunc(fields, func(f string) bool { return f != "" }); i >= 0 {
		return i
	}
	return len(fields)
}

// findMargin takes empty first columns for a margin only in a table that
// writes its empty cells out.
func (in *input) findMargin(i int) {
	in.margin = 0
	margin, writesEmpty := maxBytes, false
	for range 3 {
		if i = in.skipWords(i); in.at(i).role == data {
			fields := in.at(i).fields
			if margin = min(margin, leadingEmpty(fields)); margin == 0 {
				return
			}
			writesEmpty = writesEmpty || slices.ContainsFunc(fields, isEmptyMark)
		}
		if in.at(i).ends() {
			break
		}
		i++
	}
	if writesEmpty {
		in.margin = margin
	}
}

// skipGaps returns the first row from i on that is not blank.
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

func (in *input) hasRole(from, to int, wanted role) bool {
	for i := from; i < to; i++ {
		if in.at(i).role == wanted {
			return true
		}
	}
	return false
}

// fault is why a format does not fit. Where none fits, the fault of the one
// that reached furthest is reported.
type fault struct {
	line, reach int
	err         error
}

func (in *input) faultAt(i int, format string, args ...any) *fault {
	return &fault{in.at(i).line, i, fmt.Errorf(format, args...)}
}

func (f *fault) reaching(i int) *fault {
	f.reach = i
	return f
}

// further returns the fault that reached further; either may be nil.
func further(a, b *fault) *fault {
	if a == nil || b != nil && b.reach > a.reach {
		return b
	}
	return a
}
