package notation

import (
	"cmp"
	"math"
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
	n := a.size
	var beside []string // row by row, what stands between one cell and the next
	below := make([]string, n)
	for row, r := range a.drawn[:n] {
		for i := r.at + 1; row < n-1 && i < a.drawn[row+1].at; i++ {
			below[row] += a.at(i).text
		}
		for col, x := range r.columns {
			c := puzzle.At(row, col)
			if x < len(below[row]) && below[row][x] == '-' {
				w.bars = append(w.bars, puzzle.Link{A: c, B: c + puzzle.MaxSize, Relation: puzzle.Bar})
			}
			if col < n-1 {
				beside = append(beside, r.text[x+1:r.columns[col+1]])
			}
			if col < n-1 && strings.Contains(beside[len(beside)-1], "|") {
				w.bars = append(w.bars, puzzle.Link{A: c, B: c + 1, Relation: puzzle.Bar})
			}
		}
	}
	marks := "|+=-"
	if len(a.signs) > 0 {
		marks = "|+=" // among signs, a dash means no sign
	}
	width, uneven := period(n, beside, func(gap string) int { return lines.Count(gap, marks) })
	if width == 0 && !uneven && len(a.signs) == 0 {
		width, _ = period(n, beside, func(gap string) int { return len(gap) })
	}
	height, _ := period(n, below[:n-1], a.weighRule)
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
func period(n int, all []string, weigh func(gap string) int) (cells int, uneven bool) {
	lightest := math.MaxInt
	for _, gap := range all {
		lightest = min(lightest, weigh(gap))
	}
	isWall := func(gap string) bool { return weigh(gap) > lightest }
	isOpen := func(gap string) bool { return !isWall(gap) && !hasSigns(gap) }
	if !slices.ContainsFunc(all, isWall) {
		return 0, false
	}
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
