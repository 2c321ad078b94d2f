package notation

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
	inList := in.From == Counted || in.counted.line > 0
	if in.countAt(i) != nil {
		i, inList = in.skipWords(i+1), true
	}
	heading := in.numbers(i, 2)
	if heading == nil || !in.allows(Counted) || !inList && (heading[0] < 3 || in.rowsOfWidth(i+1, heading[0]) < 2) {
		return nil
	}
	return in.readAtSize(Counted, i, heading[0], func(a *attempt) {
		a.readBoard()
		at := in.skipWords(a.next)
		for places := in.numbers(at, signFields); a.ok() && places != nil; places = in.numbers(at, signFields) {
			a.addSignAt(at, places, 1)
			at = in.skipWords(a.next)
		}
		if in.at(at).role == data && in.numbers(at, 2) == nil {
			a.checkEnd(gridSign)
		}
		if len(a.signs) != heading[1] {
			a.fail(i, "the line promises %d signs, but the puzzle has %d", heading[1], len(a.signs))
		}
	})
}
