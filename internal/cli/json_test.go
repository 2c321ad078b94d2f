package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"futoshiki/solver/puzzle"
)

// documentedFields reads each command's fields from the manual's table. What is in brackets there is no field.
func documentedFields(t *testing.T) map[string][]string {
	t.Helper()
	_, section, _ := strings.Cut(fileText(t, "../../docs/commands.md"), "\n## JSON\n")
	row, brackets := regexp.MustCompile(`(?m)^\| (.*) \| (.*) \|$`), regexp.MustCompile(`\(.*?\)`)
	commandName, fieldName := regexp.MustCompile("`([a-z]+)"), regexp.MustCompile("`([a-z_]+)`")
	fields := map[string][]string{}
	for _, cells := range row.FindAllStringSubmatch(section, -1) {
		for _, command := range commandName.FindAllStringSubmatch(cells[1], -1) {
			for _, field := range fieldName.FindAllStringSubmatch(brackets.ReplaceAllString(cells[2], ""), -1) {
				fields[command[1]] = append(fields[command[1]], field[1])
			}
			if command[1] != "mark" {
				fields[command[1]] = append(fields[command[1]], "puzzle")
			}
		}
	}
	if len(fields) == 0 {
		t.Fatal("the manual has no table of JSON fields")
	}
	return fields
}

// checkFields fails on a line that is not JSON, or that has a field which is not documented.
func checkFields(output string, documented []string) error {
	for line := range strings.Lines(output) {
		var object any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			return err
		}
		for _, field := range fieldsIn(object) {
			if !slices.Contains(documented, field) {
				return fmt.Errorf("docs/commands.md does not give this command the field %q", field)
			}
		}
	}
	return nil
}

// fieldsIn lists the keys at every depth, but for those that name a cell.
func fieldsIn(value any) (fields []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			if _, err := puzzle.ParseCell(key); err != nil {
				fields = append(fields, key)
			}
			fields = append(fields, fieldsIn(inner)...)
		}
	case []any:
		for _, inner := range value {
			fields = append(fields, fieldsIn(inner)...)
		}
	}
	return fields
}

func TestAScriptExpectsEachDocumentedField(t *testing.T) {
	expected := map[string]string{} // all that the scripts look for in each command's output
	for _, script := range scripts(t) {
		command := ""
		for line := range strings.Lines(fileText(t, script)) {
			if strings.HasPrefix(line, "exits ") {
				command = strings.Fields(line)[2]
			} else if strings.HasPrefix(line, "stdout ") {
				expected[command] += line
			}
		}
	}
	documented := documentedFields(t)
	for _, command := range slices.Sorted(maps.Keys(documented)) {
		for _, field := range documented[command] {
			if !strings.Contains(expected[command], `"`+field+`":`) {
				t.Errorf("no script expects the field %q of %s", field, command)
			}
		}
	}
}

func TestAnUndocumentedFieldIsFoundAtAnyDepth(t *testing.T) {
	const output = `{"steps":[{"marks":{"A1":[1]}}]}` + "\n"
	if err := checkFields(output, []string{"steps", "marks"}); err != nil {
		t.Error(err)
	}
	if checkFields(output, []string{"steps"}) == nil {
		t.Error("marks went unnoticed")
	}
}
