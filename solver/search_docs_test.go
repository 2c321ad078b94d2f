package solver_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"futoshiki/solver"
)

func TestManualsTableOfCountsIsTrue(t *testing.T) {
	manual, err := os.ReadFile("../docs/solver.md")
	if err != nil {
		t.Fatal(err)
	}
	line := regexp.MustCompile("(?m)^On `(.+)`:").FindSubmatch(manual)
	if line == nil {
		t.Fatal("the manual names no puzzle for its table")
	}
	for _, s := range solver.Strategies() {
		result := searched(t, searchBoard(t, string(line[1])), s)
		row := fmt.Sprintf("| `%v` | %d | %d | %d |", s, result.Calls, result.Backtracks, result.MaxDepth)
		if !strings.Contains(string(manual), row) {
			t.Errorf("the manual lacks the row\n%s", row)
		}
	}
}
