package notation

import (
	"regexp"
	"strconv"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// This file reads the formats that courses have made up: blocks, comma, relations and counted.

// readBlocks tries each size that the first row's padding allows.
func (in *input) readBlocks(i int) (best *attempt) {
	first := in.cells(in.skipGaps(i))
	least := max(len(lines.TrimPadding(first)), 2) // a 1×1 has no tables of signs
	for n := min(len(first), puzzle.MaxSize); n >= least && in.allows(asBlocks) && !best.ok(); n-- {
		// With no row of signs read, the rows are more likely a grid.
		if a := in.tryBareRows(asBlocks, i, n, (*attempt).readThreeTables); a.next > in.skipWords(a.boardEnd)+1 || in.From != "" {
			best = either(best, a, "")
		}
	}
	return best
}

// readBelowSize reads a puzzle below row i, which gives its size if any is stated.
func (in *input) readBelowSize(format string, i int, stated []int, read func(*attempt)) *attempt {
	switch {
	case stated == nil || !in.allows(format):
		return nil
	case stated[0] < 1 || stated[0] > puzzle.MaxSize:
		return in.begin(format, i, 0).fail(i, "{size} is not the size of a board, which is 1 to 9", stated[0])
	}
	return in.tryBareRows(format, i+1, stated[0], read)
}

// readThreeTables reads blocks or comma: digits, the signs within rows, and the signs between rows.
func (a *attempt) readThreeTables() {
	a.readBoard()
	a.readSignTable(0, "<", ">")
	a.readSignTable(1, "^", "v")
	a.checkEnd(notPart)
}

// readSignTable reads horizontal signs if down is 0, and vertical ones if it is 1.
func (a *attempt) readSignTable(down int, smaller, larger string) {
	if a.size == 1 || !a.ok() {
		return
	} else if a.format == asComma {
		smaller, larger = "1", "-1"
	}
	a.readTable(a.size-down, a.size-1+down, func(row, col int, field string) {
		if value, isNumber := lines.Number(field); isNumber {
			field = strconv.Itoa(value)
		}
		if field == smaller || strings.EqualFold(field, larger) {
			a.addSign(puzzle.At(row, col), puzzle.At(row+down, col+1-down), field == smaller)
		} else if !lines.IsEmptyMark(field) {
			a.fail(a.next, "{text} is not a sign here: write {smaller}, {larger} or 0", quoted(field), smaller, larger)
		}
	})
}

var relation = regexp.MustCompile(`^([A-Z])(\d)[ \t,;]*([<>]?)[ \t,;]*([A-Z])(\d)$`)

// findKeyword returns the row after START: or REL: among the words from i on, or 0.
func (in *input) findKeyword(i int, word string) int {
	for last := in.skipWords(i); i < last; i++ {
		if strings.EqualFold(strings.Trim(in.at(i).text, lines.Separators+":"), word) {
			return i + 1
		}
	}
	return 0
}

func (a *attempt) readRelations() {
	a.next = a.findKeyword(a.next, "start")
	a.readBoard()
	a.next = a.findKeyword(a.next, "rel")
	if a.next == 0 {
		a.fail(a.boardEnd, "the line REL: must follow the board's rows")
	}
	a.readSignList(1, func(i int) []int {
		match := relation.FindStringSubmatch(strings.ToUpper(lines.Trim(a.at(i).text)))
		if match == nil {
			return nil
		}
		places := []int{int(match[1][0]-'A') + 1, int(match[2][0] - '0'), int(match[4][0]-'A') + 1, int(match[5][0] - '0')}
		if match[3] == ">" {
			return append(places[2:], places[:2]...)
		}
		return places
	})
	a.checkEnd("{text} is not a sign, which is two cells such as A2;A1")
}

// countAt reads the first line of a counted list, or returns nil.
func (in *input) countAt(i int) []int {
	if count := in.numbers(i, 1); count != nil && in.numbers(in.skipWords(i+1), 2) != nil {
		return count
	}
	return nil
}

// readCounted reads one puzzle: its size and number of signs, rows, and signs.
// The count of puzzles may stand above it. With no count, two numbers above rows
// of two, or in a row as wide as a board, are that board's first row.
func (in *input) readCounted(i int) *attempt {
	inList := in.From == asCounted || in.counted.line > 0
	if in.countAt(i) != nil {
		i, inList = in.skipWords(i+1), true
	}
	heading := in.numbers(i, 2)
	if heading != nil && !inList && (heading[0] < 3 || in.rowsOfWidth(i+1, heading[0]) < 2) {
		return nil
	}
	return in.readBelowSize(asCounted, i, heading, func(a *attempt) {
		a.readBoard()
		a.readSignList(1, func(i int) []int { return in.numbers(i, signFields) })
		if at := in.skipWords(a.next); in.at(at).role == data && in.numbers(at, 2) == nil {
			a.checkEnd(notSign)
		}
		if len(a.signs) != heading[1] {
			a.fail(i, "the line gives the number of signs as {promised}, but the puzzle has {found}", heading[1], len(a.signs))
		}
	})
}
