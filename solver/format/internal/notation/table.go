package notation

import (
	"cmp"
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
	case a.bare == aboveTables, a.bare == betweenTables && a.tables > 0:
		a.nextRow(width)
		if nothingIsAbove := a.at(a.next).line == 1; nothingIsAbove || !a.isBare(a.next) {
			a.fail(a.next, "no blank row is above this table")
		}
		a.next++
	case a.bare == skipBare && a.format != asRelations:
		if table := a.skipWords(a.next); a.at(table).role == data && a.skipGaps(a.next) < table { // words stand above it
			a.next = table
		}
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

// A bare row is separators alone, such as ",,,". A spreadsheet saves an empty
// cell as nothing, so the row may be a gap or a row of empty cells. Only the
// whole puzzle shows which, so it is read in each way.

// bareRows is a way to take them.
type bareRows int

const (
	skipBare      bareRows = iota // each is a gap
	keepBare                      // each is a row of empty cells
	betweenTables                 // likewise, but for one between each table and the next
	aboveTables                   // and one above the first
	keepSpaces                    // a line of spaces is a row of empty cells too
)

const unclearRows phrase.Message = "it is unclear which blank rows are rows of the board: write 0 in their cells"

// tryBareRows reads an n×n puzzle at row i. Bare rows are gaps if that works for
// a table that writes its empty cells. Otherwise the ways that work must agree.
func (in *input) tryBareRows(format string, i, n int, read func(*attempt)) *attempt {
	try := func(way bareRows) *attempt {
		a := in.begin(format, i, n)
		a.bare = way
		read(a)
		return a
	}
	asGaps := try(skipBare)
	if asGaps.bareCount == 0 || asGaps.ok() && asGaps.writesEmpty {
		return asGaps
	}
	var asCells *attempt
	for _, way := range []bareRows{keepBare, betweenTables, aboveTables} {
		asCells = either(asCells, try(way).ifPlausible(), unclearRows)
	}
	if asCells == nil {
		asCells = try(keepSpaces).ifPlausible()
	}
	// One bare row may set a table off. Of several, any could belong to one that leaves its cells empty.
	if asCells == nil && asGaps.ok() && asGaps.leavesEmpty && asGaps.bareCount > 1 {
		return asGaps.doubt(unclearRows)
	}
	return cmp.Or(asCells, asGaps)
}

// ifPlausible returns nil for an attempt that failed, or that made a board or
// the tables of its signs out of bare rows alone.
func (a *attempt) ifPlausible() *attempt {
	inventsSignTables := a.format == asBlocks && len(a.signs) == 0
	if a.ambiguous || a.ok() && a.next > a.skipGaps(a.start) && !inventsSignTables {
		return a
	}
	return nil
}

// nextRow moves past the gaps to a row of a table, and reports whether there is one.
func (a *attempt) nextRow(width int) bool {
	for ; a.at(a.next).isGap(); a.next++ {
		r := a.at(a.next)
		isSpaces := r.role == blank && r.text != "" && len(r.fields) == 0
		if !isSpaces && len(r.fields) < width {
			continue // too narrow to be a row of this table
		}
		a.bareCount++
		if a.bare == keepSpaces || a.bare != skipBare && !isSpaces {
			return true
		}
	}
	return a.at(a.next).role == data
}
