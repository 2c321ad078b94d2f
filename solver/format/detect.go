package format

import (
	"slices"
	"strings"

	"futoshiki/solver/puzzle"
)

// detect tries every format on the rows from i on. It succeeds if those that
// fit agree on the puzzle.
func (in *input) detect(i int) (reading, *fault) {
	in.findMargin(i)
	var found reading
	var worst *fault
	for _, reader := range []struct {
		format Format
		read   func(int) (reading, *fault)
	}{
		{Line, in.readLoneDigit}, {Relations, in.readRelations}, {Comma, in.readComma}, {Counted, in.readCountedList},
		{Blocks, in.readBlocks}, {Grid, in.readGrid}, {Picture, in.readPicture},
	} {
		if in.from != "" && in.from != reader.format && (in.from != Sudoku || reader.format != Grid) {
			continue
		}
		r, f := reader.read(i)
		switch {
		case f != nil:
			worst = further(worst, f)
		case r.puzzle == nil:
		case r.format == Line && len(in.fields(r.next-1)) == 1:
			return r, nil // a list of 1×1 lines, though "1" and "0" are also one board in the comma format
		case found.puzzle == nil:
			found = r
		case !found.puzzle.Equal(r.puzzle):
			return reading{}, in.faultAt(in.skipGaps(i), "this can be read as %s or as %s: choose with --from", found.format, r.format)
		}
	}
	if found.puzzle != nil {
		return found, nil
	}
	if sample := in.pictureText(i); in.from == "" && strings.Contains(sample, ".") {
		// A picture without signs, in a table that is no grid.
		if r, f := in.readAnyPicture(i, sample); f == nil {
			return r, nil
		}
	}
	first := in.skipGaps(i)
	if worst == nil && in.from != "" {
		worst = in.faultAt(first, "%s is not in the %s format", quote(in.at(first).text), in.from)
	}
	return reading{}, further(worst, in.faultAt(first, "%s is not the start of a puzzle", quote(in.at(first).text)))
}

// checkEnd accepts a puzzle that ends before row i only if what follows is
// not its own: a stray line there may have been meant as a sign.
func (in *input) checkEnd(i int, wanted string) *fault {
	at := in.skipWords(i)
	r := in.at(at)
	if r.ends() || in.startsPuzzle(i) {
		return nil
	}
	_, isSign := numbers(in.fields(at), 4)
	if in.hasRole(i, at, title) && !isSign && !cellName.MatchString(r.text) && !consistsOf(r.text, uprightSigns+separators) {
		return nil
	}
	return in.faultAt(at, "%s is not %s", quote(r.text), wanted)
}

// startsPuzzle reports whether the next rows look like a new puzzle, good or bad.
func (in *input) startsPuzzle(gap int) bool {
	i := in.skipWords(gap)
	if in.at(i).role != data {
		return false
	}
	below := in.skipWords(i + 1)
	if size, isSized := numbers(in.fields(i), 1); isSized && size[0] > 0 &&
		(in.isKeyword(below, "START") || in.startsCounted(below) || size[0] > 1 && fits(in.cells(below), size[0])) {
		return true
	}
	cells := in.cells(i)
	n := len(trimPadding(cells))
	if !slices.ContainsFunc(cells, isEmptyMark) && !isSignLine(cells) && len(cells) > 1 && isSize(len(cells)) &&
		(i > gap || in.isSquareTable(i, len(cells))) && slices.Contains(cells, "") && in.isCleanBoard(gap, len(cells)) {
		return true
	}
	switch _, isSign := numbers(cells, 4); {
	case isSign:
		return i > gap && in.startsFourByFour(gap, i)
	case strings.ContainsAny(in.pictureText(i), sideSigns+uprightSigns) && i > gap && in.isPicture(i):
		return true
	case n <= 4:
		return n > 1 && i > gap && in.isCleanBoard(i, n)
	}
	return 2*len(in.gatherRows(i, min(n, puzzle.MaxSize)).filled) > n || i > gap && in.rowsOfWidth(i, n) > n/2
}

func (in *input) isPicture(i int) bool {
	r, f := in.readDottedPicture(i, layouts("")[0])
	return f == nil && r.puzzle.Size() > 1
}

// rowsOfWidth counts them among the next n rows, which are not blank.
func (in *input) rowsOfWidth(i, n int) (count int) {
	for k := i; k < i+min(n, 2*puzzle.MaxSize) && in.at(k).role == data; k++ {
		if fits(in.cells(k), n) {
			count++
		}
	}
	return count
}

// skipBadPuzzle drops rows up to a place where a puzzle surely starts. Where
// in doubt it drops more, rather than make a puzzle out of a fragment.
func (in *input) skipBadPuzzle() {
	first := in.skipGaps(0)
	width := len(trimPadding(in.cells(first)))
	in.drop(first + 1)
	for {
		i := in.skipGaps(0)
		switch r := in.at(i); {
		case r.ends(), r.role == title:
			return
		case r.role == data && in.resumesAt(i, width):
			in.drop(i)
			return
		}
		in.drop(i + 1)
	}
}

func (in *input) resumesAt(i, width int) bool {
	_, isSized := numbers(in.fields(i), 1)
	if !isSized && i == 0 {
		return false
	}
	r, f := in.detect(i)
	if f != nil || r.puzzle.Size() == 1 {
		return false
	}
	if n := r.puzzle.Size(); r.format == Grid || r.format == Picture {
		return in.rowsOfWidth(i, n) == n && (n == width || n > 4 && n != width-1) && (n != 4 || in.startsFourByFour(0, i))
	}
	return true
}
