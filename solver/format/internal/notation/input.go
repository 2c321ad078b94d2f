package notation

import (
	"bufio"
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
)

// input is the rows that no puzzle has taken yet. It reads a line only when a
// format asks to see it, so a list of any length takes little memory.
type input struct {
	from    Format
	scanner *bufio.Scanner
	classifier
	rows []row
	last row // stands for every row past the end
	// failure is what ended the input early.
	failure error
	// The lines read in all, and what has been read since the last puzzle.
	lineCount, pendingBytes, pendingRows int
	// margin is the number of empty columns left of a spreadsheet's table.
	margin int
	// indented means that tabs at the start of a row are not empty cells.
	indented bool
	// belowTitle means that a title came just before the head.
	belowTitle bool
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
	if in.scanner == nil {
		return false
	}
	switch {
	case in.pendingBytes > lines.MaxBytes || in.pendingRows > lines.MaxRows:
		in.failure = lines.ErrLongText
	case in.scanner.Scan():
		in.lineCount++
		in.pendingBytes += len(in.scanner.Bytes()) + 1
		before := len(in.rows)
		in.rows = in.appendRows(in.rows, in.scanner.Bytes(), in.lineCount)
		in.pendingRows += len(in.rows) - before
		return true
	case in.scanner.Err() != nil:
		in.failure = in.scanner.Err()
		in.lineCount++
	}
	in.scanner, in.last.line = nil, in.lineCount
	return false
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
func (in *input) cells(i int) []string {
	fields := in.fields(i)
	if slices.ContainsFunc(fields, func(f string) bool { return len(f) > 2 }) {
		return lines.Spread(fields)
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
	in.margin, in.indented = 0, false
	margin, writesEmpty := lines.MaxBytes, false
	for range 3 {
		if i = in.skipWords(i); in.at(i).role == data {
			fields := in.at(i).fields
			if margin = min(margin, leadingEmpty(fields)); margin == 0 {
				in.indented = in.at(i).text[0] == '\t' && leadingEmpty(fields) == 0
				return
			}
			writesEmpty = writesEmpty || slices.ContainsFunc(fields, lines.IsEmptyMark)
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

// checkNoTitle refuses words above a sign line: they may be a damaged sign, or
// change the meaning of the rest.
func (in *input) checkNoTitle(from, to int) *fault {
	for i := from; i < to; i++ {
		if in.at(i).role == title {
			return in.faultAt(i, "%s stands among the signs: start a comment with #", lines.Quote(in.at(i).text)).reaching(to)
		}
	}
	return nil
}
