package notation

import (
	"cmp"
	"slices"
	"strings"

	"futoshiki/internal/phrase"
	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/puzzle"
)

// A wall is a line drawn between two cells. Walls between all cells are only a
// table's. Any others are a rule: boxes, Adjacent's bars, or one that we lack.

var errIrregularWalls = phrase.Error("the lines between the cells mark jigsaw regions or cages, which cannot be played; if they are Adjacent's bars, give --kind adjacent")

type walls struct {
	boxRows      int // the height of the boxes that they make, if any
	areIrregular bool
	bars         []puzzle.Link
}

// drawnRow is a row of a board, with the columns of its cells in the text.
type drawnRow struct {
	at      int
	text    string
	columns []int
}

// noteRow keeps a table's row, whose cells have places only if all are written out.
func (a *attempt) noteRow(row int) {
	text := a.at(a.next).text
	a.drawn[row] = drawnRow{at: a.next, text: text}
	if columns := lines.ColumnsOf(text, lines.Cells+"-"); len(columns) == a.size {
		a.drawn[row].columns = columns
	}
}

func (a *attempt) findWalls() (w walls) {
	n, rows := a.size, a.drawn[:a.size]
	var beside [][]string // in each row, what stands between one cell and the next
	below := make([]string, n-1)
	for row, r := range rows {
		var gaps []string
		for col, x := range r.columns {
			if col > 0 {
				gaps = append(gaps, r.text[r.columns[col-1]+1:x])
			}
			if c := puzzle.At(row, col); col > 0 && strings.Contains(gaps[col-1], "|") {
				w.bars = append(w.bars, puzzle.Link{A: c - 1, B: c, Relation: puzzle.Bar})
			}
		}
		if gaps != nil {
			beside = append(beside, gaps)
		}
		for i := r.at + 1; row < n-1 && i < rows[row+1].at; i++ {
			below[row] += a.at(i).text
		}
		for col, x := range r.columns {
			if c := puzzle.At(row, col); row < n-1 && x < len(below[row]) && below[row][x] == '-' {
				w.bars = append(w.bars, puzzle.Link{A: c, B: c + puzzle.MaxSize, Relation: puzzle.Bar})
			}
		}
	}
	width, uneven := period(beside, func(gap string) int { return lines.Count(gap, "|+=") })
	if width == 0 && !uneven && len(a.signs) == 0 {
		width, _ = period(beside, func(gap string) int { return len(gap) })
	}
	height, _ := period([][]string{below}, a.weighRule)
	isBroken := func(line string) bool { // into heavy and light parts, or into Adjacent's bars
		dashes := strings.Count(line, "-")
		return strings.Contains(line, "--") && strings.Contains(line, "==") ||
			height == 0 && len(a.signs) == 0 && dashes > 0 && dashes < n && !strings.Contains(line, "--")
	}
	w.areIrregular = uneven || width*height > 0 && width*height != n || slices.ContainsFunc(below, isBroken)
	if width > 0 {
		height = n / width
	}
	w.boxRows = cmp.Or(height, a.boxRows)
	return w
}

// weighRule weighs what is drawn between two rows. Among signs, a dash for each column means no sign.
func (a *attempt) weighRule(line string) int {
	switch dashes := strings.Count(line, "-"); {
	case strings.Contains(line, "="):
		return 2
	case dashes > a.size, dashes > 0 && len(a.signs) == 0:
		return 1
	}
	return 0
}

// period returns how many cells lie between the gaps that outweigh the lightest,
// or 0. A sign may stand in place of a wall. The gaps are uneven if some are
// walls and some are open, with no period.
func period(rows [][]string, weigh func(gap string) int) (cells int, uneven bool) {
	all := slices.Concat(rows...)
	if len(all) == 0 {
		return 0, false
	}
	lightest := weigh(slices.MinFunc(all, func(a, b string) int { return weigh(a) - weigh(b) }))
	isWall := func(gap string) bool { return weigh(gap) > lightest }
	isOpen := func(gap string) bool { return !isWall(gap) && !hasSigns(gap) }
	if !slices.ContainsFunc(all, isWall) {
		return 0, false
	}
	n := len(rows[0]) + 1
	for cells := n / 2; cells > 1; cells-- {
		fits := n%cells == 0
		for i, gap := range all {
			isBorder := (i%(n-1)+1)%cells == 0
			fits = fits && (isBorder && !isOpen(gap) || !isBorder && !isWall(gap))
		}
		if fits {
			return cells, false
		}
	}
	return 0, slices.ContainsFunc(all, isOpen)
}
