package notation

import (
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// checkEnd accepts a puzzle that ends before row i only if what follows is
// not its own: a stray line there may have been meant as a sign.
func (in *input) checkEnd(i int, wanted string) *fault {
	at := in.skipWords(i)
	r := in.at(at)
	if last := in.at(i); r.ends() && last.role == title && strings.ContainsAny(last.text, "0123456789;") && !lines.IsHeading(last.text) {
		return in.faultAt(i, "%s is not %s", lines.Quote(last.text), wanted)
	}
	if r.ends() || in.startsPuzzle(i) {
		return nil
	}
	if r.role == keyword {
		return in.faultAt(at, "%s: is out of place: the relations format has the size, START:, the rows, REL: and the signs", r.text)
	}
	_, isSign := lines.Numbers(in.fields(at), 4)
	if in.hasRole(i, at, title) && !isSign && !lines.NamesCell(r.text) && !lines.ConsistsOf(r.text, uprightSigns+lines.Separators) {
		return nil
	}
	return in.faultAt(at, "%s is not %s", lines.Quote(r.text), wanted)
}

// startsPuzzle reports whether the next rows look like a new puzzle, good or bad.
func (in *input) startsPuzzle(gap int) bool {
	i := in.skipWords(gap)
	if in.at(i).role != data {
		return false
	}
	below := in.skipWords(i + 1)
	if size, isSized := lines.Numbers(in.fields(i), 1); isSized && size[0] > 0 &&
		(in.isKeyword(below, "START") || in.startsCounted(below) || size[0] > 1 && fits(in.cells(below), size[0])) {
		return true
	}
	cells := in.cells(i)
	n := len(lines.TrimPadding(cells))
	if !slices.ContainsFunc(cells, lines.IsEmptyMark) && !isSignLine(cells) && len(cells) > 1 && isSize(len(cells)) &&
		(i > gap || in.isSquareTable(i, len(cells))) && slices.Contains(cells, "") && in.isCleanBoard(gap, len(cells)) {
		return true
	}
	switch _, isSign := lines.Numbers(cells, 4); {
	case i > gap && in.isPicture(i):
		return true
	case isSign:
		return i > gap && in.startsFourByFour(gap, i) || in.startsSignBlock(in.gatherRows(i, 4).stop, 4)
	case n <= 4:
		return n > 1 && i > gap && in.isCleanBoard(i, n)
	}
	if m := len(in.cells(below)); i > gap && m > n && m > 4 && in.rowsOfWidth(below, m) == m-1 {
		return true // a board whose first row is short
	}
	return 2*len(in.gatherRows(i, min(n, puzzle.MaxSize)).filled) > n || i > gap && in.rowsOfWidth(i, n) > n/2
}

func (in *input) isPicture(i int) bool {
	r, f := in.readDottedPicture(i, layouts("")[0])
	return f == nil && len(r.puzzle.Signs()) > 0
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
	width := len(lines.TrimPadding(in.cells(first)))
	in.drop(first + 1)
	for {
		i := in.skipGaps(0)
		switch r := in.at(i); {
		case r.ends(), r.role == title && !in.leadsToSign(i):
			return
		case r.role == data && in.resumesAt(i, width):
			in.drop(i)
			return
		}
		in.drop(i + 1)
	}
}

func (in *input) resumesAt(i, width int) bool {
	_, isSized := lines.Numbers(in.cells(i), 1)
	if (!isSized || len(in.fields(i)) > 1) && (i == 0 || in.isBare(i-1)) {
		return false
	}
	r, f := in.detect(i)
	if f != nil || r.puzzle.Size() == 1 {
		return false
	}
	if n := r.puzzle.Size(); r.format == Grid || r.format == Picture {
		return in.rowsOfWidth(i, n) == n && mayFollow(n, width) && (n != 4 || in.startsFourByFour(0, i))
	}
	return true
}

// mayFollow reports whether n rows can be a new board after a bad one of that
// width. Narrow rows may be its signs, and so may rows that are one cell shorter.
func mayFollow(n, width int) bool { return n == width || n > 4 && n != width-1 }

// leadsToSign reports whether the title at i stands among a grid's signs.
func (in *input) leadsToSign(i int) bool {
	below := in.skipGaps(i + 1)
	return isSignLine(in.fields(below)) && !in.startsFourByFour(i, below)
}
