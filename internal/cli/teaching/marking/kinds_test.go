package marking

import (
	"strings"
	"testing"

	"futoshiki/solver/format"
)

// Each wrong answer is a Latin square that keeps the givens, so only the kind's own rule shows the fault.
func TestAnswersAreHeldToTheRulesOfTheirKind(t *testing.T) {
	for _, test := range []struct{ line, right, wrong, reason string }{
		{"1000000000000000", "1234 3412 2143 4321", "1234 2143 3412 4321", "box 1 can hold only one"},
		{"greater-than:0<0-0-0----0-0-0-0----0-0-0-0----0-0-0-0", "1234 3412 2143 4321", "1234 2143 3412 4321", "box 1 can hold only one"},
		{"greater-than:0<0-0-0----0-0-0-0----0-0-0-0----0-0-0-0", "1234 3412 2143 4321", "2134 3421 1243 4312", "A1 must be smaller than A2"},
		{"adjacent:0~0~0~~-0~0-0~-~0-0~0", "123 231 312", "132 213 321", "A1 and A2 have a bar"},
	} {
		p, err := format.Parse(test.line)
		if err != nil {
			t.Fatal(err)
		}
		a := NewAssignment([]Exercise{exercise(t, p), exercise(t, p)})
		result := mark(t, a, strings.ReplaceAll(test.right+"  "+test.wrong, " ", "\n"))
		if result.Right != 1 || len(result.Faults) != 1 || !strings.Contains(result.Faults[0].Reason, test.reason) {
			t.Errorf("%v: got %+v, want one right, and one with %q", p, result, test.reason)
		}
	}
}
