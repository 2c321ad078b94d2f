package notation

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// These state no size, since it may be only a guess from the first row.
const (
	wrongWidth  phrase.Message = "the row {text} is not of the length that the lines above it call for"
	wrongHeight phrase.Message = "the rows end too soon"
)

// readBoard reads the rows of digits. Programs write -1 for an empty cell too,
// but beside another mark for that, it is more likely a sign.
func (a *attempt) readBoard() {
	var widths [puzzle.MaxSize]int // of each row, up to its last field that is not empty
	hasMinusOne := false
	a.readTable(a.size, a.size, func(row, col int, field string) {
		widths[row] = col + 1
		if field == "-1" {
			hasMinusOne = true
		} else {
			a.setDigit(a.next, puzzle.At(row, col), field)
		}
	})
	a.boardEnd = a.next
	lastColumnMayBePadding := a.format != asComma && slices.Max(widths[:]) < a.size
	if a.writesEmpty && (hasMinusOne || lastColumnMayBePadding || slices.ContainsFunc(widths[:], a.isCutShort)) {
		a.fail(a.skipGaps(a.start), "the table writes some empty cells out, and has -1 or nothing for others")
	}
}

// isCutShort reports whether a row of the board that ends after so many fields
// is more likely a narrower table's. It may leave its last cell empty, unless
// that leaves a lone number, which is more likely a size.
func (a *attempt) isCutShort(width int) bool {
	missing := a.size - width
	return width > 0 && missing > 1 || width == 1 && missing > 0
}

// readTable calls read with each field that is not empty.
func (a *attempt) readTable(height, width int, read func(row, col int, field string)) {
	switch {
	case a.bare == skipBare && a.format != asRelations:
		a.skipTitle()
	case a.bare == aboveTables, a.bare == betweenTables && a.tables > 0:
		a.skipBareRow(width)
	}
	a.tables++
	for row := 0; row < height && a.ok(); row++ {
		for col, field := range a.findRow(width) {
			a.writesEmpty = a.writesEmpty || lines.IsEmptyMark(field)
			a.leavesEmpty = a.leavesEmpty || field == ""
			if field != "" && a.ok() {
				read(row, col, field)
			}
		}
		if a.tables == 1 {
			a.noteRow(row)
		}
		a.next++
	}
}

// skipTitle passes the words above a table, if it has any.
func (a *attempt) skipTitle() {
	if table := a.skipWords(a.next); a.at(table).role == data && a.skipGaps(a.next) < table {
		a.next = table
	}
}

// findRow moves to the next row of a table, checks it, and returns its cells.
func (a *attempt) findRow(width int) []string {
	found := a.nextRow(width)
	cells := a.cells(a.next)
	isData := a.at(a.next).role == data
	switch isBoard := a.tables == 1; {
	case !found, isBoard && a.isSignBelowBoard(cells, width):
		a.fail(a.next, wrongHeight)
	case isData && !fits(cells, width):
		a.fail(a.next, wrongWidth, quoted(a.at(a.next).text))
	}
	if isData && a.bareCount > 0 {
		a.bareAboveData = true
	}
	return cells[:min(width, len(cells))]
}

// isSignBelowBoard tells a sign from a row of the board. The row of a narrow
// board may look just like one, but not if the board leaves its cells empty.
func (a *attempt) isSignBelowBoard(cells []string, width int) bool {
	const gapsAroundTable = 2 // any more bare rows are rows of empty cells
	switch {
	case !isSignLine(cells):
		return false
	case width > signFields:
		return true
	case a.writesEmpty:
		return a.leavesEmpty && a.format != asComma // which lists no signs by their places
	}
	return a.leavesEmpty || a.bareCount > gapsAroundTable
}

// fits reports whether fields can be a row of that width. Empty fields at the
// end are cells or padding, as needed.
func fits(fields []string, width int) bool {
	return len(lines.TrimPadding(fields)) <= width && width <= len(fields)
}
