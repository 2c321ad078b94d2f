package lines

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// The characters that rows are made of.
const (
	Separators = " \t,;"
	EmptyMarks = "0._-*?xX"
	Cells      = "0123456789._*?xX" // where a dash means no sign
	Signs      = "<>^vV"
)

// Trim removes the separators around text.
func Trim(text string) string { return strings.Trim(text, Separators) }

// Words cuts text at separators and bars, and keeps no empty field.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' || r == ';' || r == '\t' || r == '|' })
}

// Fields cuts a row at its separators. Between two commas, semicolons or tabs,
// or the bars of a Markdown table, stands an empty field.
func Fields(text string) []string {
	if !strings.ContainsAny(text, ",;\t|") {
		return strings.Fields(text)
	}
	if parts := strings.Split(strings.TrimSpace(text), "|"); len(parts) > 3 && parts[0] == "" && parts[len(parts)-1] == "" {
		if fields := parts[1 : len(parts)-1]; trimFields(fields) == 0 {
			return fields
		}
	}
	if inBoxes := Trim(text); strings.Contains(inBoxes, "|") && ConsistsOf(inBoxes, Cells+"|") { // as in "1.|.4"
		return strings.Split(strings.ReplaceAll(inBoxes, "|", ""), "")
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "|", " "), ";", ",")
	separator := ","
	if !strings.Contains(strings.TrimRight(text, Separators), ",") && strings.Contains(text, "\t") {
		separator = "\t"
	}
	// One field of several words among many is a bad cell, which a message can then name.
	if fields := strings.Split(text, separator); len(fields) > 1 && trimFields(fields) <= min(len(fields)/5, 1) {
		return fields
	}
	return Words(text)
}

// trimFields trims the fields, and counts those that hold several words.
func trimFields(fields []string) (count int) {
	for i, field := range fields {
		fields[i] = Trim(field)
		if strings.ContainsAny(fields[i], " \t") {
			count++
		}
	}
	return count
}

// TrimPadding drops the empty fields at the end of a row.
func TrimPadding(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// IsEmptyMark reports whether the field is a way to write an empty cell.
func IsEmptyMark(field string) bool {
	d, isNumber := Number(field)
	return isNumber && d == 0 || len(field) == 1 && strings.Contains(EmptyMarks, field)
}

// Spread splits digits that are written without separators, in one run or in
// the groups of a Sudoku's boxes.
func Spread(fields []string) []string {
	if !slices.ContainsFunc(fields, func(f string) bool { return len(f) > 2 }) {
		return fields
	}
	groups := slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return f == "" })
	run := strings.Join(groups, "")
	isUneven := slices.ContainsFunc(groups, func(group string) bool { return len(group) != len(groups[0]) })
	inBoxes := !isUneven && len(run) <= 9 && strings.Count(run, ".0") < len(groups)
	slips := len(run) - Count(run, Cells+"-") // one is let through, so that a message can name its cell
	if (inBoxes || len(groups) == 1) && (slips == 0 || slips == 1 && len(run) > 4 && !strings.ContainsAny(run, Signs)) {
		return strings.Split(run, "")
	}
	return fields
}

// Number reads a whole number, also as spreadsheets write it: 3.0 or 3E+00.
func Number(field string) (int, bool) {
	if len(field) == 1 {
		return int(field[0] - '0'), field[0]-'0' <= 9
	}
	// "009" and "1.." are rows of cells.
	if field == "" || field[0] == '.' || len(field) > 2 && field[0] == '0' && field[1]-'0' <= 9 || !ConsistsOf(field, "0123456789+-.eE") {
		return 0, false
	}
	value, err := strconv.ParseFloat(field, 64)
	return int(value), err == nil && math.Abs(value) <= 1e9 && value == math.Trunc(value)
}

// Numbers reads fields that are exactly that many numbers, or returns nil.
func Numbers(fields []string, count int) []int {
	fields = TrimPadding(fields)
	if len(fields) != count {
		return nil
	}
	values := make([]int, count)
	for i, field := range fields {
		var ok bool
		values[i], ok = Number(field)
		if !ok {
			return nil
		}
	}
	return values
}
