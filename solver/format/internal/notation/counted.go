package notation

import (
	"fmt"

	"futoshiki/solver/format/internal/lines"
)

// countedList follows a counted list, whose first line promises so many puzzles.
type countedList struct {
	line            int // of the count; 0 outside such a list
	promised, found int
}

// close ends the list, and says if it broke its promise.
func (t *countedList) close() *fault {
	ended := *t
	*t = countedList{}
	if ended.found == ended.promised {
		return nil
	}
	return &fault{line: ended.line, err: fmt.Errorf("the count is %d, but the list holds %d", ended.promised, ended.found)}
}

// countAt reads the first line of a counted list.
func (in *input) countAt(i int) (count int, found bool) {
	i = in.skipGaps(i)
	values, found := lines.Numbers(in.fields(i), 1)
	if !found || !in.isCountedHeading(in.skipWords(i+1)) {
		return 0, false
	}
	return values[0], true
}

func (in *input) isCountedHeading(i int) bool {
	_, found := lines.Numbers(in.fields(i), 2)
	return found
}

// readCountedList reads the count and the first puzzle.
func (in *input) readCountedList(i int) (reading, *fault) {
	if _, found := in.countAt(i); found {
		return in.readCounted(in.skipGaps(i) + 1)
	}
	if in.from == Counted {
		return reading{}, in.faultAt(in.skipGaps(i), "the counted format starts with the number of puzzles, and then a line with a size and a number of signs")
	}
	return reading{}, nil
}

// readCounted reads one puzzle: its size and number of signs, rows, and signs.
func (in *input) readCounted(i int) (reading, *fault) {
	i = in.skipWords(i)
	heading, _ := lines.Numbers(in.fields(i), 2)
	n, signs := heading[0], heading[1]
	if !isSize(n) {
		return reading{}, in.faultAt(i, "%w", sizeError(n)).reaching(i + 2)
	}
	d := draft{size: n}
	next, f := in.readBoard(i+1, &d)
	if f != nil {
		return reading{}, f.reaching(f.reach + 1)
	}
	for found := 0; ; found++ {
		at := in.skipWords(next)
		places, isSign := lines.Numbers(in.fields(at), 4)
		const wanted = "a sign, which is four numbers: row, column, row, column"
		switch {
		case !isSign && in.at(at).role == data && !in.startsCounted(at):
			return d.finish(Counted, next), further(in.checkEnd(next, wanted), in.checkSignCount(i, at, signs, found))
		case !isSign:
			return d.finish(Counted, next), in.checkSignCount(i, at, signs, found)
		}
		if err := d.addSignAt(places, 1); err != nil {
			return reading{}, in.faultAt(at, "%w", err)
		}
		next = at + 1
	}
}

func (in *input) checkSignCount(heading, end, promised, found int) *fault {
	if promised == found {
		return nil
	}
	return in.faultAt(heading, "the line promises %d signs, but the puzzle has %d", promised, found).reaching(end)
}

// startsCounted reports whether a heading is at i, with a row below it.
func (in *input) startsCounted(i int) bool {
	return in.isCountedHeading(i) && (in.at(in.skipGaps(i+1)).role == data || in.isBare(i+1))
}
