package lines

import (
	"slices"
	"strconv"
	"strings"
)

// Fields cuts a row at its separators. Between two commas, semicolons or
// tabs, or the bars of a Markdown table, stands an empty field.
func Fields(text string) []string {
	if !strings.ContainsAny(text, ",;\t|") {
		return strings.Fields(text)
	}
	if parts := strings.Split(strings.TrimSpace(text), "|"); len(parts) > 3 && parts[0] == "" && parts[len(parts)-1] == "" {
		if fields, single := trimFields(parts[1 : len(parts)-1]); single {
			return fields
		}
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "|", " "), ";", ",")
	separator := ","
	if !strings.Contains(strings.TrimRight(text, Separators), ",") && strings.Contains(text, "\t") {
		separator = "\t"
	}
	if strings.Contains(text, separator) {
		if fields, single := trimFields(strings.Split(text, separator)); single {
			return fields
		}
	}
	return strings.Fields(strings.ReplaceAll(text, ",", " "))
}

// trimFields also reports whether each field holds one word at most.
func trimFields(parts []string) (fields []string, single bool) {
	for i, part := range parts {
		if parts[i] = Trim(part); strings.ContainsAny(parts[i], " \t") {
			return nil, false
		}
	}
	return parts, true
}

// TrimPadding drops the empty fields at the end of a row.
func TrimPadding(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// emptyMarks are the ways to write an empty cell.
const emptyMarks = "0._-*?xX"

// IsEmptyMark reports whether the field is a way to write an empty cell.
func IsEmptyMark(field string) bool {
	d, isNumber := Number(field)
	return isNumber && d == 0 || len(field) == 1 && strings.Contains(emptyMarks, field)
}

// Spread splits digits that are written without separators, in one run or
// in the three groups of a Sudoku.
func Spread(fields []string) []string {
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
	slips := len(run) - len(ColumnsOf(run, "123456789"+emptyMarks))
	return slips == 0 || slips == 1 && len(run) > 4 && !strings.ContainsAny(run, "<>^vV")
}

// Number reads a whole number, also as spreadsheets write it: 3.0 or 3E+00.
func Number(field string) (int, bool) {
	if len(field) == 1 {
		return int(field[0] - '0'), field[0]-'0' <= 9
	}
	// "009" and "1.." are rows of cells.
	if field == "" || field[0] == '.' || len(field) > 2 && field[0] == '0' && field[1] >= '0' && field[1] <= '9' || !ConsistsOf(field, "0123456789+-.eE") {
		return 0, false
	}
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || value < -1e9 || value > 1e9 || value != float64(int(value)) {
		return 0, false
	}
	return int(value), true
}

// Numbers reads fields that are exactly that many numbers.
func Numbers(fields []string, count int) ([]int, bool) {
	if fields = TrimPadding(fields); len(fields) != count {
		return nil, false
	}
	values := make([]int, count)
	for i, field := range fields {
		var ok bool
		if values[i], ok = Number(field); !ok {
			return nil, false
		}
	}
	return values, true
}

// Quote shows a piece of the input in a message: short, and with no control characters.
func Quote(text string) string {
	const longest = 24
	if runes := []rune(Trim(text)); len(runes) > longest {
		return strconv.Quote(string(runes[:longest]) + "…")
	}
	return strconv.Quote(Trim(text))
}

// Pack removes all separators.
func Pack(text string) string { return strings.Join(strings.Fields(BlankOut(text, ",;|")), "") }

// ColumnsOf returns where in text those characters stand.
func ColumnsOf(text, characters string) []int {
	var columns []int
	for x := range len(text) {
		if strings.IndexByte(characters, text[x]) >= 0 {
			columns = append(columns, x)
		}
	}
	return columns
}
