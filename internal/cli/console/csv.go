package console

import (
	"encoding/csv"
	"errors"
	"fmt"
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
	c.IgnoreClosedPipe() // the file is still wanted
	table := csv.NewWriter(out)
	err = run(func(values ...any) error {
		if header != nil { // not before, so that a run with no result leaves no file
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

// asText keeps a spreadsheet from running a field, such as a student's file name, as a formula.
func asText(field string) string {
	if strings.IndexAny(strings.TrimLeft(field, " "), "=+-@\t\r") == 0 {
		return "'" + field
	}
	return field
}
