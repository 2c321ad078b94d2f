package marking

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// row is a line of bare digits. It has no cells if the line is something else.
type row struct {
	line  int
	text  string
	cells []uint8
}

// readRows reads boards that are bare rows of digits, or stand on one line.
// Unlike a list of puzzles, answers need nothing between them.
func (a *Assignment) readRows(lines []string, firstLine int) []answer {
	return a.scanRows(lines, firstLine, true)
}

// readSpacedRows is readRows for a file with blank or ruled lines inside its boards.
func (a *Assignment) readSpacedRows(lines []string, firstLine int) []answer {
	return a.scanRows(lines, firstLine, false)
}

func (a *Assignment) scanRows(lines []string, firstLine int, titleEndsBoard bool) (answers []answer) {
	var rows []row
	endRows := func() { answers, rows = append(answers, a.cutBoards(rows)...), nil }
	for i, text := range lines {
		r := row{firstLine + i, text, cellsOf(text)}
		if len(r.cells) > 1 && len(r.cells) <= puzzle.MaxSize {
			rows = append(rows, r)
		} else if whole, ok := r.asBoard(); ok {
			endRows()
			answers = append(answers, whole)
		} else if !isTitle(text) {
			rows = append(rows, row{line: r.line, text: text})
		} else if titleEndsBoard {
			endRows()
		}
	}
	endRows()
	return answers
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[]()`, r) }

// emptyMarks are what people and programs write for an empty cell, besides 0.
var emptyMarks = []string{".", "_", "?", "-1", "none", "null", "nan"}

// cellsOf returns nil unless the text is only digits and marks for an empty cell.
func cellsOf(text string) (cells []uint8) {
	text, _, _ = strings.Cut(text, "#")
	fields := strings.FieldsFunc(text, isSeparator)
	if len(fields) == 1 && !numbering.MatchString(text) {
		fields = strings.Split(fields[0], "") // a row such as 2143
	}
	for _, field := range fields {
		field = strings.TrimSuffix(field, ".0")
		switch {
		case len(field) == 1 && unicode.IsDigit(rune(field[0])):
			cells = append(cells, field[0]-'0')
		case slices.Contains(emptyMarks, strings.ToLower(field)):
			cells = append(cells, 0)
		default:
			return nil
		}
	}
	return cells
}

var (
	numbering = regexp.MustCompile(`^\W*\d{1,2}\W*$`)
	title     = regexp.MustCompile(`^\s*(#|//)|\pL{3}|(?i:^\W*(id|no|q)\W*\d+\W*$)|^[^\pL\pN]*$`)
)

// isTitle reports whether a line is blank, a comment, a rule, a number or words.
func isTitle(text string) bool { return title.MatchString(text) || numbering.MatchString(text) }

// asBoard reads a line that is a whole board: all its digits, or any one-line format.
func (r row) asBoard() (answer, bool) {
	if n := int(math.Sqrt(float64(len(r.cells)))); n > 1 && n <= puzzle.MaxSize && n*n == len(r.cells) {
		var rows []row
		for cells := range slices.Chunk(r.cells, n) {
			rows = append(rows, row{line: r.line, cells: cells})
		}
		return boardOf(rows, n), true
	}
	isPictureRow := !strings.ContainsAny(r.text, "-–—:[") && len(strings.ReplaceAll(r.text, " ", "")) < 2*puzzle.MaxSize
	if !strings.ContainsAny(r.text, "0123456789") || len(r.cells) == 1 || isPictureRow {
		return answer{}, false
	}
	p, err := format.Parse(r.text)
	if err != nil || p.Size() == 1 {
		return answer{}, false
	}
	return r.besidePuzzle(board(r.line, p.Size(), p.Givens(), p.Links())), true
}

// besidePuzzle returns the answer of a line that may repeat its puzzle first.
func (r row) besidePuzzle(first answer) answer {
	fields := strings.FieldsFunc(r.text, func(c rune) bool { return isSeparator(c) || c == ':' })
	if first.latin || len(fields) < 2 {
		return first
	}
	for _, field := range slices.Backward(fields) {
		if last, ok := (row{r.line, field, cellsOf(field)}).asBoard(); ok && last.size == first.size {
			return last
		}
	}
	return first
}

func boardOf(rows []row, n int) answer {
	var grid puzzle.Grid
	for i, r := range rows {
		switch {
		case r.cells == nil:
			return answer{line: r.line, unreadable: fmt.Sprintf("%.30q is neither a row of digits nor a board", strings.TrimSpace(r.text))}
		case len(r.cells) != n:
			return answer{line: r.line, unreadable: fmt.Sprintf("the row has %d digits, not %d", len(r.cells), n)}
		case i < n:
			copy(grid[puzzle.At(i, 0):], r.cells)
		}
	}
	if len(rows) != n {
		return answer{line: rows[0].line, unreadable: fmt.Sprintf("it has %s of %d digits, which is not a square", english.Plural(len(rows), "row", ""), n)}
	}
	return board(rows[0].line, n, grid, nil)
}
