package console

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
)

// CreateCSV returns a way to add rows to the named file. If there is no name, they go nowhere.
func (c *Console) CreateCSV(name string, header ...string) (addRow func(...any), _ error) {
	if name == "" {
		return func(...any) {}, nil
	}
	out, err := c.Create(name, CSV)
	return func(values ...any) {
		fields := make([]string, len(values))
		for i, value := range values {
			fields[i] = asText(fmt.Sprint(value))
		}
		rows := [][]string{fields}
		if header != nil { // not before, so that a run with no result leaves no file
			_, _ = out.WriteString(byteOrderMark)
			rows, header = [][]string{header, fields}, nil
		}
		_ = csv.NewWriter(out).WriteAll(rows)
	}, err
}

// Without a byte-order mark, Excel takes UTF-8 for the local code page.
const byteOrderMark = "\ufeff"

var (
	// A cell also starts inside a field, where the spreadsheet's separator is not the comma.
	formula = regexp.MustCompile(`(^|[;\t\r\n])([ "]*[=+\-@])`)
	// A spreadsheet drops a number's leading zeros, and keeps 15 of its digits.
	fragileNumber = regexp.MustCompile(`^(0\d+|\d{16,})$`)
)

// asText keeps a spreadsheet from running a student's file name as a formula, and from rounding a Sudoku.
func asText(field string) string {
	field = formula.ReplaceAllString(strings.ToValidUTF8(field, "\ufffd"), "$1'$2")
	return fragileNumber.ReplaceAllString(field, "'$1")
}
