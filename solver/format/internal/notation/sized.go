package notation

import (
	"slices"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

const smallSudoku = "this is a %d×%[1]d Sudoku, but only a 9×9 Sudoku can be read; to solve it without its boxes, give --kind futoshiki"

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
		a.fail(i, smallSudoku, a.size)
	case height != a.size || width != a.size:
		a.fail(i, "%.30q is not the size of the table below it"+WhatIsRead, lines.Trim(in.at(i).text))
	case a.format == Grid && len(a.signs) > 0 && !hasZero:
		a.doubt("the signs' rows and columns could count from 0 or from 1: for 0, remove this line; for 1, add the number of signs to it")
	}
	return a
}

// smallSudokuAt returns the size of a board at row i that has no signs, is smaller
// than 9×9, and is parted into boxes by rules, bars or wider spaces. Else it is 0.
func (in *input) smallSudokuAt(i int) int {
	countCells := func(text string) int { return lines.Count(text, lines.Cells+"-") }
	if in.isLoneNumber(i) {
		i = in.skipGaps(i + 1)
	}
	first, n := in.at(i).text, countCells(in.at(i).text)
	if n != 4 && n != 6 && n != 8 || in.signLines(i) > 2 {
		return 0
	}
	inBoxes := slices.ContainsFunc([]string{"|", "  ", " "}, func(between string) bool {
		groups := slices.DeleteFunc(strings.Split(first, between), func(group string) bool { return countCells(group) == 0 })
		return len(groups) > 1 && len(groups) < n && !slices.ContainsFunc(groups, func(g string) bool { return countCells(g)*len(groups) != n })
	})
	rules := make([]string, n) // below each row
	for row := range n {
		if text := in.at(i).text; countCells(text) != n || hasSigns(text) {
			return 0
		} else if in.at(i+1).role == rule {
			rules[row] = strings.TrimSpace(in.at(i + 1).text)
		}
		i = in.skipGaps(i + 1)
	}
	if inBoxes || rules[0] == rules[n-2] && (rules[1] != rules[0] || rules[n/2-1] != rules[0]) {
		return n
	}
	return 0
}
