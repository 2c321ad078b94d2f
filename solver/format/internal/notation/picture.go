package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"futoshiki/solver/format/internal/lines"
	"futoshiki/solver/format/internal/oneline"
	"futoshiki/solver/puzzle"
)

const (
	sideSigns, uprightSigns = "<>", "^vV"
	pictureSpaces           = " |+-="           // borders, and the dashes that stand for no sign
	cellsBesideDots         = "0123456789_*?xX" // where a dot means no sign
)

func hasSigns(text string) bool  { return strings.ContainsAny(text, lines.Signs) }
func countCells(text string) int { return lines.Count(text, lines.Cells) }

// pictureText joins the rows that may belong to a picture at i.
func (in *input) pictureText(i int) string {
	var text strings.Builder
	i = in.skipGaps(i)
	height := 2*countCells(in.at(i).text) - 1
	for rows := 1; rows <= oneline.LongestRow && in.at(i).role == data; rows++ {
		// A board that writes its empty cells has shown its size; don't wait for more.
		text.WriteString(in.at(i).text)
		if rows >= height && strings.ContainsAny(text.String(), "0._") {
			break
		}
		i = in.skipGaps(i + 1)
	}
	return text.String()
}

// layout gives the characters of a row their columns.
type layout func(r *row) string

func inColumns(r *row) string { return lines.BlankOut(r.text, "\t,;") }

// inFields gives each field of a spreadsheet or a list one column.
func inFields(r *row) (text string) {
	for _, field := range r.fields {
		if field == "" && r.isList {
			field = "-" // so that every column has a mark
		}
		text += cmp.Or(field, " ")
	}
	return text
}

func atTabStops(r *row) (text string) {
	for part := range strings.SplitSeq(r.text, "\t") {
		text += strings.Repeat(" ", 8-len(text)%8) + part
	}
	return text[8:]
}

// readPicture tries each layout that the sample of its text calls for.
func (in *input) readPicture(i int, sample string) (best *attempt) {
	layouts := []layout{inColumns, inFields, atTabStops}
	if !in.allows(asPicture) {
		return nil
	} else if in.at(in.skipGaps(i)).isList {
		layouts = layouts[1:2]
	} else if !strings.ContainsAny(sample, "\t,;") {
		layouts = layouts[:1]
	}
	for _, lay := range layouts {
		a, dotted := in.readSpaced(i, lay), in.readDotted(i, lay, lines.Cells).checkEnd(notPart)
		if !dotted.ok() && hasSigns(sample) {
			dotted = either(dotted, in.readDotted(i, lay, cellsBesideDots).checkEnd(notPart), "")
		}
		if a == nil || !a.ok() && dotted.ok() || len(layouts) > 1 && !hasSigns(sample) {
			a = dotted
		}
		best = either(best, a, "the picture's columns can be read in two ways: line them up with spaces")
	}
	return best
}

// readDotted reads a picture that writes every cell, with one of those marks,
// so that its blank lines do not matter.
func (in *input) readDotted(i int, lay layout, marks string) *attempt {
	a := in.begin(asPicture, in.skipGaps(i), 0)
	columns := lines.ColumnsOf(lay(in.at(a.next)), marks)
	a.size = len(columns)
	if a.size < 2 && in.From == "" || a.size < 1 || a.size > puzzle.MaxSize {
		return a.fail(a.next, "the first row of a picture has 2 to 9 cells, not {count}", a.size)
	}
	afterSigns, aligned := false, true
	for row := 0; row < a.size && a.ok(); a.next++ {
		a.next = in.skipGaps(a.next)
		i, text := a.next, lay(in.at(a.next))
		cells := lines.ColumnsOf(text, marks)
		if marks := strings.TrimSpace(text); row > 0 && len(marks) == a.size && lines.ConsistsOf(marks, lines.Signs+".") {
			cells = nil // cells never touch, so these dots stand for no sign
		}
		switch stray := strings.Trim(text, lines.Cells+lines.Signs+pictureSpaces); {
		case in.at(i).role != data:
			a.fail(a.next, wrongHeight)
		case stray != "":
			a.fail(i, "{character} has no place in a picture", strconv.QuoteRune([]rune(stray)[0]))
		case len(cells) == 0 && afterSigns:
			a.fail(i, "these signs have no row of cells above them")
		case len(cells) == 0:
			a.readSignRow(i, text, columns, row-1)
		case strings.ContainsAny(text, uprightSigns):
			a.fail(i, "^ and v need a line of their own, between two rows of cells")
		case len(cells) != a.size:
			a.fail(i, wrongWidth, quoted(text))
		default:
			a.readCellRow(i, text, cells, row)
			row, aligned = row+1, aligned && slices.Equal(cells, columns)
		}
		afterSigns = len(cells) == 0
		if a.byColumn && !aligned {
			a.fail(i, "the picture's cells are not in columns, so ^ and v cannot be placed")
		}
	}
	return a
}

// readCellRow reads the digits in those columns, and the signs between them.
func (a *attempt) readCellRow(i int, text string, columns []int, row int) {
	a.drawn[row] = drawnRow{i, text + strings.Repeat(" ", columns[len(columns)-1]), columns}
	for col, x := range columns {
		if col > 0 && x == columns[col-1]+1 {
			a.fail(i, "two cells of the picture touch")
		} else if x < len(text) && !strings.Contains(pictureSpaces, text[x:x+1]) {
			a.setDigit(i, puzzle.At(row, col), text[x:x+1])
		}
	}
	previous := 0
	for _, x := range lines.ColumnsOf(text, sideSigns) {
		col, _ := slices.BinarySearch(columns, x)
		if col == previous || col == len(columns) {
			a.fail(i, "the sign {sign} in column {number} does not stand alone between two cells", text[x:x+1], x+1)
		}
		a.addSign(puzzle.At(row, col-1), puzzle.At(row, col), text[x] == '<')
		previous = col
	}
}

// readSignRow reads the signs below a row of cells. Each stands under its cell,
// unless every column has a mark, as in ".^.v". As in the line format, < means
// that the upper cell is the smaller.
func (a *attempt) readSignRow(i int, text string, columns []int, row int) {
	marks := strings.ReplaceAll(text, " ", "")
	inOrder := len(marks) == a.size && lines.ConsistsOf(marks, lines.Signs+".-")
	if inOrder {
		text = marks
	} else if marks == text && len(marks) < 2*a.size-1 && strings.ContainsAny(marks, ".-") {
		a.fail(i, wrongWidth, quoted(text))
	}
	for _, x := range lines.ColumnsOf(text, lines.Signs) {
		col := x
		if !inOrder {
			col, a.byColumn = slices.Index(columns, x), true
		}
		if col < 0 {
			a.fail(i, "the sign {sign} in column {number} is not under a cell", text[x:x+1], x+1)
		}
		a.addSign(puzzle.At(row, col), puzzle.At(row+1, col), text[x] == '^' || text[x] == '<')
	}
}
