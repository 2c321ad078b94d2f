package notation

import (
	"cmp"
	"regexp"
	"slices"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// The formats, by the names that a user gives.
const (
	asLine      = "line"
	asGrid      = "grid"
	asPicture   = "picture"
	asUnequal   = "unequal"
	asBlocks    = "blocks"
	asComma     = "comma"
	asRelations = "relations"
	asCounted   = "counted"
	asSudoku    = "sudoku"
)

var (
	loneDigit = regexp.MustCompile(`^\s*[01._][\s,;]*$`)
	word      = regexp.MustCompile(`(?i)[a-z]*[a-uwyz][a-z]*`)
)

// allows reports whether the user has left the format open, or named this one.
func (in *input) allows(format string) bool {
	return in.From == "" || in.From == format || in.From == asSudoku && format == asGrid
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
	size, blocks := lines.Numbers(in.cells(first), 1), in.readBlocks(i)
	var relations, rows *attempt
	if size != nil && in.findKeyword(first+1, "start") > 0 {
		relations = in.readBelowSize(asRelations, first, size, (*attempt).readRelations)
	}
	// Rows with a whole table of signs below them are not a board by themselves.
	if blocks == nil || blocks.tables < 3 || !blocks.writesEmpty && !blocks.ambiguous {
		rows = in.readGridOrPicture(i)
	}
	comma := in.readBelowSize(asComma, first, size, (*attempt).readThreeTables)
	for _, a := range []*attempt{relations, comma, in.readCounted(first), rows, blocks} {
		switch {
		case !a.ok() && !best.ok():
			best = either(best, a, "")
		case a.ok() && (!best.ok() || a.next > best.next): // the other may have read only a part
			best = a
		case a.ok() && a.next == best.next:
			best = either(a, best, "this can be read as {one} or as {other}: choose with --from")
		}
	}
	// A board below its size must explain as many rows as any format did before it
	// failed, or it may be the start of a damaged puzzle in that format.
	if !best.ok() {
		if sized := in.readSized(first); !sized.ok() || best == nil || in.skipWords(sized.next) >= best.reach {
			best = either(best, sized, "")
		}
	}
	return cmp.Or(best, in.begin("", first, 0).fail(first, "{text} does not start a puzzle", quoted(in.at(first).text)))
}

// readSized reads a grid or picture below a line such as "5" or "5 5". Above a
// Sudoku, the number may also be the size of its boxes, or count the puzzles.
func (in *input) readSized(i int) *attempt {
	stated := append(lines.Numbers(in.cells(i), 1), in.numbers(i, 2)...)
	if stated == nil {
		return nil
	}
	in.clearLabels(in.skipWords(i + 1))
	a := in.readGridOrPicture(i + 1)
	height, width := stated[0], stated[len(stated)-1]
	if a == nil || !a.ok() && a.size != height && a.size != puzzle.MaxSize {
		return nil
	}
	// Nine rows below a 5 are more likely a 5×5 with its signs between the digits.
	isSudoku := a.size == puzzle.MaxSize && len(a.signs) == 0 && height != 5 && (len(stated) == 1 || height*width == 9)
	hasZero := slices.ContainsFunc(a.signs, func(s puzzle.Sign) bool { return min(s.Smaller, s.Larger).Row()*min(s.Smaller, s.Larger).Col() == 0 })
	switch {
	case isSudoku || !a.ok():
	case height*width == a.size && min(height, width) > 1 && len(a.signs) == 0:
		if len(stated) == 2 {
			a.boxRows = height
		}
	case height != a.size || width != a.size:
		a.fail(i, "{text} is not the size of the table below it", quoted(in.at(i).text))
	case a.format == asGrid && len(a.signs) > 0 && !hasZero:
		a.doubt("the signs' rows and columns could count from 0 or from 1: for 0, remove this line; for 1, add the number of signs to it")
	}
	return a
}

// readGridOrPicture prefers a picture where signs are drawn, and otherwise a grid.
func (in *input) readGridOrPicture(i int) *attempt {
	sample := in.pictureText(i)
	if hasSigns(sample) || in.From == asPicture {
		if picture := in.readPicture(i, sample); picture != nil && (picture.ok() || len(picture.signs) > 0) {
			return picture
		}
	}
	grid := in.readGrid(i)
	if !grid.ok() {
		// A picture must get past the grid's fault, or it has only left the bad part out.
		picture := in.readPicture(i, sample)
		drawsSigns := hasSigns(word.ReplaceAllString(sample, "")) // the v of a bad cell such as #DIV/0! is none
		if grid == nil || picture != nil && (picture.ok() || drawsSigns) && (picture.next > grid.reach || in.at(in.skipWords(picture.next)).ends()) {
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
	if !in.allows(asLine) || !isLone(i) {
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
	a := in.begin(asLine, i+1, 1)
	a.setDigit(i, 0, lines.Trim(in.at(i).text))
	return a
}
