package notation

import (
	"slices"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// signFields is how many numbers a sign has, and so the width of the board whose rows look like signs.
const signFields = 4

const notSign phrase.Message = "{text} is not a sign, which is four numbers: the row and column of the smaller cell, then of the larger"

// isSignLine reports whether fields are the places of two neighbours.
func isSignLine(fields []string) bool {
	v := lines.Numbers(fields, signFields)
	return v != nil && (v[0]-v[2])*(v[0]-v[2])+(v[1]-v[3])*(v[1]-v[3]) == 1
}

// readGrid reads rows of digits and then sign lines. With no signs,
// that is the sudoku format too. It tries each size that the first row's
// padding allows.
func (in *input) readGrid(i int) *attempt {
	first := in.skipGaps(i)
	cells := in.cells(first)
	least, most := len(lines.TrimPadding(cells)), len(cells)
	switch {
	case !in.allows(asGrid):
		return nil
	case least > puzzle.MaxSize && in.rowsOfWidth(first+1, least) == 0 && in.width(first+1) > signFields:
		const advice = "the row {text} is longer than the next: one of its cells may hold a comma or a space"
		return in.begin(asGrid, i, 0).fail(first, advice, quoted(in.at(first).text))
	case least > puzzle.MaxSize:
		return in.begin(asGrid, i, 0).fail(first, "the row has {count} cells, but a board has at most 9", least)
	case first > i && in.isBare(first-1) && isSignLine(cells): // the signs below an empty table
		least, most = 2, max(most, len(in.at(first-1).fields))
	case in.From != asGrid:
		least = max(least, 2)
	}
	var best *attempt
	for n := min(most, puzzle.MaxSize); n >= max(least, 1); n-- {
		a := in.tryBareRows(asGrid, i, n, (*attempt).readDigitsAndSigns)
		// A square table is the board, unless a bare row may only set it off from what is above, or from its signs.
		setsOff := in.isBare(i) && in.at(i).line > 1 || n == signFields && in.isBare(a.boardEnd-1) && len(a.signs) > 0
		if a.ok() && n == most && !setsOff && (!in.isBare(a.boardEnd) || len(a.signs) > 0) {
			return a
		}
		best = either(best, a, "the table could be of two sizes: write 0 in its empty cells")
	}
	return best
}

func (a *attempt) readDigitsAndSigns() {
	in, first := a.input, a.skipGaps(a.next)
	a.readBoard()
	if a.bare != skipBare && in.isBare(a.next) && len(in.at(a.next).fields) == a.size && a.bareAboveData {
		a.doubt(unclearRows) // the bare row below could take the place of one above
	}
	startsWithSize := a.size > 1 && slices.Equal(in.numbers(first, 1), []int{a.size}) && in.at(a.next).text != ""
	if below := in.skipWords(a.next); startsWithSize && in.at(below).role == data && !isSignLine(in.fields(below)) {
		a.fail(first, "the first row is the board's size, as in the comma format")
	}
	a.checkInStep(first)
	a.readSignList(0, func(i int) []int {
		places := in.numbers(i, signFields)
		mayStartNext := a.size > signFields && a.leavesEmpty && !isSignLine(in.fields(i)) // four givens, and then empty cells
		if places == nil || mayStartNext || i > a.next && in.startsFourByFour(a.next, i) {
			return nil
		}
		return places
	})
	a.checkEnd(notSign)
}

// checkInStep catches a missing or extra row in a list of boards with blank
// lines between them, which would shift every board after it.
func (a *attempt) checkInStep(first int) {
	n, cells := a.size, a.cells(a.next)
	if n == signFields || a.at(a.next).role != data || !fits(cells, n) || isSignLine(cells) {
		return
	}
	for k := first; k < a.next+n; k++ {
		if a.at(k).role == blank && !a.isBare(k) {
			a.next = min(k, a.next)
			a.fail(a.next, "the rows have {size} cells each, but there are not {size} of them before the blank line", n)
			return
		}
	}
}

// startsFourByFour tells a new 4×4 board from four sign lines, after the gap
// that runs from row gap to row i. In doubt they are signs, and a bad one is
// then reported.
func (in *input) startsFourByFour(gap, i int) bool {
	allowed := 2
	if in.hasRole(gap, i, title) {
		allowed = 3
	}
	if in.hasRole(gap, i, label) || in.signLines(i) > allowed {
		return false
	}
	a := in.tryBareRows(asGrid, i, 4, (*attempt).readBoard)
	return a.ok() && !slices.ContainsFunc(a.puzzle().Clashes(a.givens), func(c puzzle.Clash) bool { return c.Unit.Kind == puzzle.Row })
}

// signLines counts, among the next four rows, those that start as a sign does.
func (in *input) signLines(i int) (count int) {
	for range 4 {
		i = in.skipGaps(i) + 1
		if fields := in.fields(i - 1); isSignLine(fields[:min(len(fields), signFields)]) {
			count++
		}
	}
	return count
}
