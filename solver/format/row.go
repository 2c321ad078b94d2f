package format

import (
	"slices"
	"strconv"
	"strings"
)

// role is what a line is for, as far as the line alone shows.
type role uint8

const (
	end     role = iota // past the last line
	marker              // "# futoshiki" or "# sudoku"
	oneLine             // a whole puzzle, good or bad
	title               // words above a puzzle
	label               // words inside one, such as "Signs:"
	keyword             // START: or REL:
	blank               // nothing, or separators alone
	rule                // a ruled line
	data                // digits and signs
)

// row is a cleaned line.
type row struct {
	role role
	line int
	// text keeps the columns of the line. Of a marker or keyword it is the word.
	text string
	// fields are the row's values, "" where one is empty.
	fields []string
	// index is the 3 of "sudoku[3]=[…]".
	index string
	// whole and problem are the outcome of a oneLine row.
	whole   reading
	problem error
}

// ends reports whether no puzzle can reach across the row.
func (r *row) ends() bool { return r.role <= oneLine }

func (r *row) isGap() bool { return r.role == blank || r.role == rule }

func trimPadding(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// emptyMarks are the ways to write an empty cell.
const emptyMarks = "0._-*?xX"

func isEmptyMark(field string) bool {
	d, isNumber := number(field)
	return isNumber && d == 0 || len(field) == 1 && strings.Contains(emptyMarks, field)
}

// spread splits digits that are written without separators, in one run or
// in the three groups of a Sudoku.
func spread(fields []string) []string {
	groups := slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return f == "" })
	run := strings.Join(groups, "")
	inThrees := len(groups) == 3 && len(groups[0]) == 3 && len(groups[1]) == 3 && len(run) == 9 && strings.Count(run, ".0") < 3
	if (inThrees || len(groups) == 1 && len(run) > 2) && isRunOfCells(run) {
		return strings.Split(run, "")
	}
	return fields
}

// isRunOfCells allows a slip of the hand, so that the message can name its cell.
func isRunOfCells(run string) bool {
	slips := len(run) - len(columnsOf(run, "123456789"+emptyMarks))
	return slips == 0 || slips == 1 && len(run) > 4 && !hasSigns(run)
}

// number reads a whole number, also as spreadsheets write it: 3.0 or 3E+00.
func number(field string) (int, bool) {
	if len(field) == 1 {
		return int(field[0] - '0'), field[0]-'0' <= 9
	}
	// "009" and "1.." are rows of cells.
	if field == "" || field[0] == '.' || len(field) > 2 && field[0] == '0' && field[1] >= '0' && field[1] <= '9' || !consistsOf(field, "0123456789+-.eE") {
		return 0, false
	}
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || value < -1e9 || value > 1e9 || value != float64(int(value)) {
		return 0, false
	}
	return int(value), true
}

// numbers reads fields that are exactly that many numbers.
func numbers(fields []string, count int) ([]int, bool) {
	if fields = trimPadding(fields); len(fields) != count {
		return nil, false
	}
	values := make([]int, count)
	for i, field := range fields {
		var ok bool
		if values[i], ok = number(field); !ok {
			return nil, false
		}
	}
	return values, true
}

// quote shows a piece of the input in a message: short, and with no control characters.
func quote(text string) string {
	const longest = 24
	if runes := []rune(trimSeparators(text)); len(runes) > longest {
		return strconv.Quote(string(runes[:longest]) + "…")
	}
	return strconv.Quote(trimSeparators(text))
}
