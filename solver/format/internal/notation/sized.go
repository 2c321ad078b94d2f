package notation

import (
	"slices"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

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
		a.fail(i, "%.30q is not the size of the table below it"+WhatIsRead, lines.Trim(in.at(i).text))
	case a.format == Grid && len(a.signs) > 0 && !hasZero:
		a.doubt("the signs' rows and columns could count from 0 or from 1: for 0, remove this line; for 1, add the number of signs to it")
	}
	return a
}
