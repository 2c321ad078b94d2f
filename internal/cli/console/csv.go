package console

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// WriteCSV gives run a way to add rows to the named file, which is kept as
// [Console.Redirect] keeps one. If there is no name, the rows go nowhere.
func (c *Console) WriteCSV(name string, inputs, header []string, run func(writeRow func(...any) error) error) error {
	if name == "" {
		return run(func(...any) error { return nil })
	}
	out, err := c.Create(name, inputs)
	if err != nil {
		return err
	}
	defer out.Discard()
	c.WarnIfMisnamed(name, CSV)
	table := csv.NewWriter(out)
	err = run(func(values ...any) error {
		if header != nil { // not before, so that a run with no result leaves no file
			_, _ = io.WriteString(out, byteOrderMark)
			_, header = table.Write(header), nil // a failure comes again with the row
		}
		fields := make([]string, len(values))
		for i, value := range values {
			fields[i] = asText(fmt.Sprint(value))
		}
		return table.Write(fields)
	})
	table.Flush()
	if table.Error() != nil {
		return table.Error()
	}
	return errors.Join(err, out.Keep(err == nil && !c.SawBadInput()))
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
