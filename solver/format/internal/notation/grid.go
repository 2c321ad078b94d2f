package notation

import (
	"cmp"
	"fmt"
	"slices"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// readGrid reads rows of digits and then sign lines. With nine rows and no
// signs, that is the sudoku format too.
func (in *input) readGrid(i int) (reading, *fault) {
	first := in.skipGaps(i)
	least, most := in.gridSizes(i)
	if in.from == Sudoku {
		least, most = puzzle.MaxSize, puzzle.MaxSize
	}
	if least > puzzle.MaxSize {
		return reading{}, in.faultAt(first, "the row has %d cells: %w", least, sizeError(least))
	}
	if _, isSized := lines.Numbers(in.fields(first), 1); most < 2 && in.from == "" && isSized {
		return reading{}, nil
	}
	var found []reading
	var worst *fault
	for n := least; n <= min(most, puzzle.MaxSize); n++ {
		r, f := in.readGridOfSize(i, n)
		if f == nil && (n > 1 || in.from != "") {
			found = append(found, r)
		}
		worst = further(worst, f)
	}
	if len(found) == 0 || worst != nil && worst.doubt && !in.isSquareTable(i, found[len(found)-1].puzzle.Size()) {
		return reading{}, further(worst, in.faultAt(first, "%s is not a row of a puzzle", lines.Quote(in.at(first).text)))
	}
	largest := found[len(found)-1]
	if len(found) > 1 && !in.isSquareTable(i, largest.puzzle.Size()) {
		return reading{}, in.faultAt(first, "the table could be %d×%[1]d or %d×%[2]d: write 0 in its empty cells",
			found[0].puzzle.Size(), largest.puzzle.Size()).inDoubt()
	}
	return largest, nil
}

// gridSizes returns the sizes that the first row allows.
func (in *input) gridSizes(i int) (least, most int) {
	first := in.skipGaps(i)
	cells := in.cells(first)
	least, most = len(lines.TrimPadding(cells)), len(cells)
	if first > i && isSignLine(cells) && len(in.at(first-1).fields) > 1 {
		// The signs of a spreadsheet whose board is all empty.
		return 2, max(most, len(in.at(first-1).fields))
	}
	return least, most
}

// isSquareTable reports whether exactly n rows of exactly n fields start at i.
func (in *input) isSquareTable(i, n int) bool {
	for in.at(i).isGap() && len(in.fields(i)) < 2 {
		i++
	}
	if in.belowTitle && in.isBare(i) || n == 4 && in.isBare(i+3) && isSignLine(in.fields(i+4)) {
		return false // that blank row may only set off the title, or the signs
	}
	for k := range n {
		if len(in.fields(i+k)) != n || isSignLine(in.fields(i+k)) {
			return false
		}
	}
	return in.at(i+n).role != blank || len(in.fields(i+n)) < 2 || isSignLine(in.fields(in.skipGaps(i+n)))
}

func (in *input) readGridOfSize(i, n int) (reading, *fault) {
	d := draft{size: n}
	next, f := in.readBoard(i, &d)
	if f != nil {
		return reading{}, f
	}
	below := in.skipWords(next)
	if size, isSized := lines.Numbers(in.fields(in.skipGaps(i)), 1); isSized && size[0] == n && in.at(below).role == data && !isSignLine(in.fields(below)) {
		return reading{}, in.faultAt(i, "the first row is the board's size, as in the comma format")
	}
	if f := cmp.Or(in.checkNoSignBlock(next, n), in.checkListInStep(i, next, n)); f != nil {
		return reading{}, f
	}
	for {
		at := in.skipWords(next)
		places, isSign := lines.Numbers(in.fields(at), 4)
		if !isSign || at > next && in.startsFourByFour(next, at) {
			break
		}
		if in.hasRole(next, at, title) && in.signLines(at) == 4 && in.isCleanBoard(at, 4) {
			return reading{}, in.faultAt(at, "these rows could be signs or a new 4×4 puzzle: remove the title above them, or add the line # futoshiki")
		}
		if f := in.checkNoTitle(next, at); f != nil {
			return reading{}, f
		}
		if err := d.addSignAt(places, 0); err != nil {
			return reading{}, in.faultAt(at, "%w", err)
		}
		if in.from == Sudoku {
			return reading{}, in.faultAt(at, "a Sudoku has no signs")
		}
		next = at + 1
	}
	return d.finish(Grid, next), in.checkEnd(next, "a sign, which is four numbers: row, column, row, column")
}

// checkListInStep catches a missing or extra row in a list of boards with
// blank lines between them, which would shift every board after it.
func (in *input) checkListInStep(i, next, n int) *fault {
	if r := in.at(next); n == 4 || r.role != data || !fits(in.cells(next), n) || isSignLine(in.cells(next)) {
		return nil
	}
	for k := in.skipGaps(i); k < next+n; k++ {
		if r := in.at(k); r.role != blank || len(r.fields) > 1 {
			continue
		}
		if k < next {
			return in.faultAt(k, "a %d×%[1]d board needs %[1]d rows, but this one ends early", n).reaching(next)
		}
		return in.faultAt(next, "a %d×%[1]d board needs %[1]d rows, but this one has more", n)
	}
	return nil
}

// startsFourByFour tells a new 4×4 board from four sign lines, after the
// gap that runs from row gap to row i. In doubt they are signs, and a bad one
// is then reported.
func (in *input) startsFourByFour(gap, i int) bool {
	allowed := 2
	if in.hasRole(gap, i, title) {
		allowed = 3
	}
	return !in.hasRole(gap, i, label) && in.signLines(i) <= allowed && in.isCleanBoard(i, 4)
}

// signLines counts them among the next four rows.
func (in *input) signLines(i int) (count int) {
	for range 4 {
		i = in.skipGaps(i)
		if isSignLine(in.fields(i)) {
			count++
		}
		i++
	}
	return count
}

// isCleanBoard reports whether an n×n board starts at i, with no digit twice in a row.
func (in *input) isCleanBoard(i, n int) bool {
	d := draft{size: n}
	if _, f := in.readBoard(i, &d); f != nil {
		return false
	}
	clashes := d.finish(Grid, 0).puzzle.Clashes(d.givens)
	return !slices.ContainsFunc(clashes, func(c puzzle.Clash) bool { return c.Unit.Kind == puzzle.Row })
}

// AppendGrid writes the grid format.
func AppendGrid(text []byte, p *puzzle.Puzzle) []byte {
	for _, c := range p.Cells() {
		text = append(text, '0'+byte(p.Given(c)), ' ')
		if c.Col() == p.Size()-1 {
			text[len(text)-1] = '\n'
		}
	}
	for _, s := range p.Signs() {
		text = fmt.Appendf(text, "%d %d %d %d\n", s.Smaller.Row(), s.Smaller.Col(), s.Larger.Row(), s.Larger.Col())
	}
	return text
}
