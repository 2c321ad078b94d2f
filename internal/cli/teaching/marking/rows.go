package marking

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
func (a *Assignment) readRows(text string, firstLine int, yield func(answer) bool) bool {
	return a.scanRows(text, firstLine, true, yield)
}

// readSpacedRows is readRows for a file with blank or ruled lines inside its boards.
func (a *Assignment) readSpacedRows(text string, firstLine int, yield func(answer) bool) bool {
	return a.scanRows(text, firstLine, false, yield)
}

const (
	// mostRows is more than the answers to the largest assignment have.
	mostRows = 50_000
	// longestLine is room for a puzzle and its answer, however they are spaced out.
	longestLine = 4096
)

func (a *Assignment) scanRows(text string, firstLine int, titleEndsBoard bool, yield func(answer) bool) bool {
	var rows []row
	endRows := func() bool {
		boards := a.cutBoards(rows)
		rows = rows[:0]
		return !slices.ContainsFunc(boards, func(board answer) bool { return !yield(board) })
	}
	number := firstLine - 1
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line[:min(len(line), longestLine)])
		r, more := row{number, line, cellsOf(line)}, true
		if len(r.cells) > 1 && len(r.cells) <= puzzle.MaxSize {
			rows = append(rows, r)
		} else if whole, ok := r.asBoard(); ok {
			more = endRows() && yield(whole)
		} else if !isTitle(line) {
			rows = append(rows, row{line: r.line, text: line})
		} else if titleEndsBoard {
			more = endRows()
		}
		if !more || len(rows) == mostRows && !endRows() {
			return false
		}
	}
	return endRows()
}

func isSeparator(r rune) bool {
	const boxDrawing = 0x25 // the block that holds │ and ┼
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[]()`, r) || r>>8 == boxDrawing
}

// emptyMarks are what people and programs write for an empty cell, besides 0.
var emptyMarks = []string{".", "_", "?", "-1", "none", "null", "nan"}

// cellsOf returns nil unless the text is only digits, marks for an empty cell, and signs in a row, after any label such as "Row 1:".
func cellsOf(text string) (cells []uint8) {
	text, _, _ = strings.Cut(text, "#")
	if label, rest, _ := strings.Cut(text, ":"); len(label) == len("row 1") && strings.EqualFold(label[:4], "row ") {
		text = rest
	}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return isSeparator(r) || r == '<' || r == '>' }) {
		field = strings.TrimSuffix(field, ".0")
		switch {
		case len(field) == 1 && unicode.IsDigit(rune(field[0])):
			cells = append(cells, field[0]-'0')
		case slices.ContainsFunc(emptyMarks, func(mark string) bool { return strings.EqualFold(mark, field) }):
			cells = append(cells, 0)
		case len(field) > 2 && strings.Trim(field, "0123456789._?") == "" && field == strings.TrimFunc(text, isSeparator) && !numbering.MatchString(field):
			return cellsOf(strings.Join(strings.Split(field, ""), " ")) // a row such as 2143
		case field != "-":
			return nil
		}
	}
	return cells
}

var (
	numbering = regexp.MustCompile(`^\W*\d{1,2}\W*$`)
	title     = regexp.MustCompile(`^\s*(#|//)|(?i:^\W*(id|no|q)\W*\d+\W*$)|^(?:[^\pL\pN]|[vV])*$`)
)

// isTitle reports whether a line is blank, a comment, a rule, a row of signs, a number or words.
func isTitle(text string) bool {
	return len(strings.TrimSpace(text)) < 2 || hasWord(text) || title.MatchString(text) || numbering.MatchString(text)
}

func hasWord(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if utf8.RuneCountInString(word) >= 3 {
			return true
		}
	}
	return false
}

// mayHoldBoard spares most lines of a log the slow reading: a board on one line has a long stretch of cells and signs.
func mayHoldBoard(text string) bool {
	for stretch := range strings.FieldsFuncSeq(text, func(r rune) bool { return r >= 'a' && r <= 'z' || r == '=' || r == '(' }) {
		digits := 0
		for _, r := range stretch {
			if unicode.IsDigit(r) {
				digits++
			}
		}
		if digits >= 9 || digits >= 4 && strings.ContainsAny(stretch, "-–—<>~[RLUD") {
			return true
		}
	}
	return false
}

// asBoard reads a line that is a whole board: all its digits, or any one-line format.
func (r row) asBoard() (answer, bool) {
	open, end := strings.LastIndex(r.text, "[["), strings.LastIndex(r.text, "]]")
	isList := open >= 0 && open < end
	if isList {
		r.cells = cellsOf(r.text[open:end])
	} else if label := strings.LastIndexAny(r.text, ":="); label >= 0 && hasWord(r.text[:label]) && mayHoldBoard(r.text) {
		if cells := cellsOf(r.text[label+1:]); len(cells) > puzzle.MaxSize { // fewer may be a cell's domain
			r.cells = cells
		}
	}
	if n := int(math.Sqrt(float64(len(r.cells)))); n > 1 && n <= puzzle.MaxSize && n*n == len(r.cells) {
		var rows []row
		for cells := range slices.Chunk(r.cells, n) {
			rows = append(rows, row{line: r.line, cells: cells})
		}
		return boardOf(rows, n), true
	}
	isPictureRow := !strings.ContainsAny(r.text, "-–—:[") && len(r.text)-strings.Count(r.text, " ") < 2*puzzle.MaxSize
	if isList || isPictureRow || !mayHoldBoard(r.text) {
		return answer{}, false
	}
	p, err := format.Parse(r.text)
	if err != nil || p.Size() == 1 {
		return answer{}, false
	}
	return r.besidePuzzle(board(r.line, p.Size(), p.Givens())), true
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
	return board(rows[0].line, n, grid)
}
