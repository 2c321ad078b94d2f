package notation

import (
	"cmp"

	"futoshiki/internal/phrase"
)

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

// skipBareRow passes the one bare row that sets a table off from what is above it.
func (a *attempt) skipBareRow(width int) {
	a.nextRow(width)
	nothingIsAbove := a.tables == 0 && a.format != asComma && a.at(a.next).line == 1
	if !a.isBare(a.next) || nothingIsAbove {
		a.fail(a.next, "no blank row is above this table")
	}
	a.next++
}
