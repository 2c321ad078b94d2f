package notation

import (
	"cmp"
	"slices"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// bareRows is a way to take the rows of bare separators. A spreadsheet saves an
// empty cell as nothing, so such a row may be a gap or a row of empty cells.
type bareRows int

const (
	skipBare      bareRows = iota
	keepBare               // each is a row of empty cells
	betweenTables          // likewise, but for one between each table and the next
	aboveTables            // and one above the first
	keepSpaces             // a line of spaces is a row of empty cells too
)

// These state no size, since it may be only a guess from the first row.
const (
	unclearRows = "it is unclear which blank rows are rows of the board: write 0 in their cells"
	wrongWidth  = "the row %.30q is not of the length that the lines above it call for" + WhatIsRead
	wrongHeight = "the rows end too soon" + WhatIsRead
)

// tryBareRows reads an n×n puzzle at row i. Bare rows are gaps if that works for
// a table that writes its empty cells. Otherwise the ways that work must agree.
func (in *input) tryBareRows(format string, i, n int, read func(*attempt)) *attempt {
	try := func(bare bareRows) *attempt {
		a := in.begin(format, i, n)
		a.bare = bare
		read(a)
		return a
	}
	plain := try(skipBare)
	if plain.ok() && plain.writesEmpty || plain.bareCount == 0 {
		return plain
	}
	var best *attempt
	for bare := keepBare; bare <= aboveTables || bare == keepSpaces && best == nil; bare++ {
		if a := try(bare); a.ambiguous || a.ok() && a.next > in.skipGaps(i) && (format != "blocks" || len(a.signs) > 0) {
			best = either(best, a, unclearRows)
		}
	}
	if best == nil && plain.ok() && plain.leavesEmpty && plain.bareCount > 1 {
		plain.doubt(unclearRows)
	}
	return cmp.Or(best, plain)
}

// readAtSize reads a puzzle below row i, which gives its size.
func (in *input) readAtSize(format string, i, size int, read func(*attempt)) *attempt {
	if size < 1 || size > puzzle.MaxSize {
		return in.begin(format, i, 0).fail(i, "%d is not the size of a board, which is 1 to 9"+WhatIsRead, size)
	}
	return in.tryBareRows(format, i+1, size, read)
}

// fits reports whether fields can be a row of that width. Empty fields at the
// end are cells or padding, as needed.
func fits(fields []string, width int) bool {
	return len(lines.TrimPadding(fields)) <= width && width <= len(fields)
}

// nextRow moves past the gaps to a row of a table, and reports whether there is one.
func (a *attempt) nextRow(width int) bool {
	for ; a.at(a.next).isGap(); a.next++ {
		r := a.at(a.next)
		if isSpaces := r.role == blank && r.text != "" && len(r.fields) == 0; isSpaces || len(r.fields) >= width {
			if a.bareCount++; a.bare == keepSpaces || a.bare != skipBare && !isSpaces {
				return true
			}
		}
	}
	return a.at(a.next).role == data
}

// readTable calls read with each field that is not empty.
func (a *attempt) readTable(height, width int, read func(row, col int, field string)) {
	if at := a.skipWords(a.next); a.bare == skipBare && a.format != "relations" && a.at(at).role == data && a.skipGaps(a.next) < at {
		a.next = at // past the table's title
	} else if a.bare == aboveTables || a.bare == betweenTables && a.tables > 0 {
		if a.nextRow(width); !a.isBare(a.next) || a.tables == 0 && a.format != "comma" && a.at(a.next).line == 1 {
			a.fail(a.next, "no blank row is above this table")
		}
		a.next++
	}
	a.tables++
	for row := 0; row < height && a.ok(); row++ {
		found := a.nextRow(width)
		cells := a.cells(a.next)
		// A narrow board's row may look like a sign, but not once cells were left empty.
		leftEmpty := a.leavesEmpty && a.format != "comma" || !a.writesEmpty && (a.leavesEmpty || a.bareCount > 2)
		if !found || a.tables == 1 && (width > 4 || leftEmpty) && isSignLine(cells) {
			a.fail(a.next, wrongHeight)
		} else if a.at(a.next).role == data && !fits(cells, width) {
			a.fail(a.next, wrongWidth, lines.Trim(a.at(a.next).text))
		}
		a.bareAboveData = a.bareAboveData || a.bareCount > 0 && a.at(a.next).role == data
		for col, field := range cells[:min(width, len(cells))] {
			a.writesEmpty, a.leavesEmpty = a.writesEmpty || lines.IsEmptyMark(field), a.leavesEmpty || field == ""
			if field != "" && a.ok() {
				read(row, col, field)
			}
		}
		a.next++
	}
}

// readBoard reads the rows of digits. Programs write -1 for an empty cell too,
// but beside another mark for that, it is more likely a sign.
func (a *attempt) readBoard() {
	var widths [puzzle.MaxSize]int
	hasMinus := false
	a.readTable(a.size, a.size, func(row, col int, field string) {
		if widths[row], hasMinus = col+1, hasMinus || field == "-1"; field != "-1" {
			a.setDigit(a.next, puzzle.At(row, col), field)
		}
	})
	isShort := func(width int) bool { return width > 0 && width < min(max(a.size-1, 2), a.size) }
	mayBePadding := a.format != "comma" && slices.Max(widths[:]) < a.size
	if a.boardEnd = a.next; a.writesEmpty && (hasMinus || mayBePadding || slices.ContainsFunc(widths[:], isShort)) {
		a.fail(a.skipGaps(a.start), "the table writes some empty cells out, and has -1 or nothing for others"+WhatIsRead)
	}
}
