package notation

import (
	"slices"
	"strconv"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// fits reports whether fields can be a row of that width. Empty fields at the
// end are cells or padding, as needed.
func fits(fields []string, width int) bool {
	return len(lines.TrimPadding(fields)) <= width && width <= len(fields)
}

// share takes need rows from gaps that each offer so many. It reports whether
// that can be done, and whether in one way only.
func share(offers []int, need int) (taken []int, possible, unique bool) {
	taken = make([]int, len(offers))
	total, offering, left := 0, 0, need
	for i, offer := range offers {
		taken[i] = min(offer, left)
		left -= taken[i]
		total += offer
		offering += min(offer, 1)
	}
	return taken, left == 0, need == 0 || need == total || offering == 1
}

// boardRows is what a search for the rows of an n×n board has passed.
type boardRows struct {
	filled []int // the rows that hold something
	// Before each filled row, and after the last: the rows of bare separators,
	// and those together with the rows of spaces.
	bare, spaced []int
	stop         int
	mixed        bool // some empty cells are written out, and some are not
}

func (in *input) gatherRows(i, n int) boardRows {
	b := boardRows{bare: []int{0}, spaced: []int{0}}
	seen, writesEmpty, leavesEmpty := 0, false, false
	for ; len(b.filled) < n; i++ {
		r, cells, gap := in.at(i), in.cells(i), len(b.filled)
		if r.isGap() {
			if len(cells) >= n {
				b.bare[gap]++
				seen++
			} else if r.text == "" && seen >= n && !writesEmpty {
				break // an empty line after a whole table ends it
			}
			if r.text != "" {
				b.spaced[gap]++
			}
			continue
		}
		if r.role != data || !fits(cells, n) || isSignLine(cells) && (n > 4 || !writesEmpty && (leavesEmpty || seen >= n || b.bare[0] > 2)) {
			break
		}
		writesEmpty = writesEmpty || slices.ContainsFunc(cells, lines.IsEmptyMark)
		leavesEmpty = leavesEmpty || slices.Contains(cells[:n], "")
		b.filled, b.bare, b.spaced = append(b.filled, i), append(b.bare, 0), append(b.spaced, 0)
		seen++
	}
	b.stop, b.mixed = i, writesEmpty && leavesEmpty
	return b
}

// readBoard reads the digits of d from row i on. A blank row counts as a row
// of empty cells only where the board needs one.
func (in *input) readBoard(i int, d *draft) (next int, f *fault) {
	n := d.size
	b := in.gatherRows(i, n)
	taken, possible, unique := share(b.bare, n-len(b.filled))
	if !possible {
		taken, possible, unique = share(b.spaced, n-len(b.filled))
	}
	stop := in.cells(b.stop)
	damaged := len(b.filled) < n && in.at(b.stop).role == data && len(lines.TrimPadding(stop)) != 4
	if damaged && len(b.filled) == 1 {
		if f := in.blameFirstRow(b.filled[0], b.stop, n); f != nil {
			return 0, f
		}
	}
	switch {
	case damaged, !possible && in.at(b.stop).role == data && !isSignLine(stop):
		return 0, in.faultAt(b.stop, "the row has %d cells, but a %d×%[2]d board needs %[2]d", widthOf(stop, n), n)
	case !possible, len(b.filled) < n && (b.mixed || slices.ContainsFunc(b.filled, func(at int) bool { return isSignLine(in.cells(at)) })):
		return 0, in.faultAt(b.stop, "a %d×%[1]d board needs %[1]d rows, but this one ends after %d", n, len(b.filled))
	}
	if short := in.paddedRow(b.filled, n); short >= 0 {
		return 0, in.faultAt(short, "the row has %d cells, but a %d×%[2]d board needs %[2]d", len(lines.TrimPadding(in.cells(short))), n)
	}
	row := 0
	for k, at := range b.filled {
		row += taken[k]
		if f := in.readDigits(at, row, d); f != nil {
			return 0, f.reaching(b.stop)
		}
		row++
	}
	if !unique {
		return 0, in.faultAt(in.skipGaps(i), "it is unclear which blank rows are rows of the board: write 0 in their cells").inDoubt()
	}
	return b.stop, in.checkIndexes(b.filled)
}

// blameFirstRow looks for the fault in a first row that the second does not match.
func (in *input) blameFirstRow(first, second, n int) *fault {
	if f := in.readDigits(first, 0, &draft{size: puzzle.MaxSize}); f != nil {
		return f
	}
	width := len(lines.TrimPadding(in.cells(second)))
	if width > 2 && in.rowsOfWidth(second, width) >= width-1 {
		return in.faultAt(first, "the row has %d cells, but the rows below it have %d", n, width).reaching(second)
	}
	return nil
}

func widthOf(cells []string, wanted int) int {
	return max(len(lines.TrimPadding(cells)), min(len(cells), wanted))
}

// paddedRow finds the sign that a table is narrower than n, or starts with a
// size: it writes its empty cells out, yet its rows stop short. It returns such
// a row, or -1.
func (in *input) paddedRow(rows []int, n int) int {
	var short []int
	writesEmpty := false
	for _, i := range rows {
		cells := lines.TrimPadding(in.cells(i))
		if len(cells) < n {
			short = append(short, i)
		}
		writesEmpty = writesEmpty || slices.ContainsFunc(cells, lines.IsEmptyMark)
	}
	if writesEmpty && len(short) > 0 && (2*len(short) >= len(rows) || len(lines.TrimPadding(in.cells(short[0]))) < n-1) {
		return short[0]
	}
	return -1
}

func (in *input) readDigits(i, row int, d *draft) *fault {
	for col, field := range lines.TrimPadding(in.cells(i)) {
		if err := d.setDigit(puzzle.At(row, col), field); err != nil {
			return in.faultAt(i, "%w", err)
		}
	}
	return nil
}

// checkIndexes refuses numbered rows that are out of order.
func (in *input) checkIndexes(rows []int) *fault {
	for k := 1; k < len(rows) && in.at(rows[k]).index != ""; k++ {
		above, err := strconv.Atoi(in.at(rows[k-1]).index)
		if index := in.at(rows[k]).index; err == nil && index != strconv.Itoa(above+1) {
			return in.faultAt(rows[k], "row %d is followed by row %s: put the rows in order", above, lines.Quote(index))
		}
	}
	return nil
}

// readSize reads a row that holds a board's size alone.
func (in *input) readSize(i int) (size int, found bool, f *fault) {
	values, found := lines.Numbers(in.cells(i), 1)
	if !found {
		return 0, false, nil
	}
	if !isSize(values[0]) {
		return 0, true, in.faultAt(i, "%w", sizeError(values[0]))
	}
	return values[0], true, nil
}
