package notation

import (
	"cmp"
	"fmt"
	"regexp"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// WhatIsRead ends a message about text that is in no known format.
const WhatIsRead = "; puzzles are read as one line, n rows of n digits, a picture with < > ^ v, a game ID, JSON or XML"

var loneDigit = regexp.MustCompile(`^\s*[01._][\s,;]*$`)

// allows reports whether the user has left the format open, or named this one.
func (in *input) allows(format Format) bool {
	return in.From == "" || in.From == format || in.From == Sudoku && format == Grid
}

// detect tries every format on the rows from i on. Each reader returns nil if
// the rows do not even start like its format.
func (in *input) detect(i int) (best *attempt) {
	first := in.skipGaps(i)
	if a := in.readLoneDigit(first); a != nil {
		return a
	} else if in.counted.line > 0 && in.numbers(first, 2) != nil {
		return in.readCounted(first)
	}
	// Rows with a whole table of signs below them are not a board by themselves.
	blocks := in.readBlocks(i)
	attempts := []*attempt{in.readRelations(first), in.readComma(first), in.readCounted(first), nil, blocks}
	if blocks == nil || blocks.tables < 3 || !blocks.writesEmpty && !blocks.ambiguous {
		attempts[3] = in.readGridOrPicture(i)
	}
	for _, a := range attempts {
		switch {
		case !a.ok() && !best.ok():
			best = either(best, a, "")
		case a.ok() && (!best.ok() || a.next > best.next): // the other may have read only a part
			best = a
		case a.ok() && a.next == best.next:
			best = either(a, best, fmt.Sprintf("this can be read as %s or as %s: choose with --from", best.format, a.format))
		}
	}
	// A board below its size must explain as many rows as any format did before it
	// failed, or it may be the start of a damaged puzzle in that format.
	if !best.ok() {
		if sized := in.readSized(first); !sized.ok() || best == nil || in.skipWords(sized.next) >= best.reach {
			best = either(best, sized, "")
		}
	}
	return cmp.Or(best, in.begin("", first, 0).fail(first, "%.30q does not start a puzzle in %s format"+WhatIsRead, in.at(first).text, cmp.Or(in.From, "any")))
}

// readGridOrPicture prefers a picture where signs are drawn, and otherwise a grid.
func (in *input) readGridOrPicture(i int) *attempt {
	sample := in.pictureText(i)
	if hasSigns(sample) || in.From == Picture {
		if picture := in.readPicture(i, sample); picture != nil && (picture.ok() || len(picture.signs) > 0) {
			return picture
		}
	}
	grid := in.readGrid(i)
	if !grid.ok() {
		// A picture must get past the grid's fault, or it has only left the bad part out.
		picture := in.readPicture(i, sample)
		if grid == nil || picture != nil && (picture.ok() || hasSigns(sample)) && (picture.next > grid.reach || in.at(in.skipWords(picture.next)).ends()) {
			return picture
		}
	}
	return grid
}

// readLoneDigit reads a 1×1 board in the line format. A list of them is taken as
// such, though "1" and "0" are also one board in the comma format. Beside a
// larger board, the digit is more likely a count or the mark of an end.
func (in *input) readLoneDigit(i int) *attempt {
	isLone := func(i int) bool { return leadingEmpty(in.fields(i)) == 0 && loneDigit.MatchString(in.at(i).text) }
	if !in.allows(Line) || !isLone(i) {
		return nil
	}
	if in.From == "" {
		below := in.skipWords(i + 1)
		for below < i+puzzle.MaxCells && isLone(below) { // a board may have a line for each cell
			below = in.skipWords(below + 1)
		}
		next := *in.at(below)
		isAmongSmallest := next.role < oneLine || next.isNamed || next.record.Puzzle != nil && next.record.Puzzle.Size() <= 2 || isLone(below)
		if in.afterLarger || !isAmongSmallest || in.hasRole(i, below, label) {
			return nil
		}
	}
	a := in.begin(Line, i+1, 1)
	a.setDigit(i, 0, lines.Trim(in.at(i).text))
	return a
}
