package enum_test

import (
	"fmt"
	"testing"

	"futoshiki/solver/internal/enum"
)

func TestParse(t *testing.T) {
	values := []string{"fork", "naked pair", "X-wing"}
	const refusal = "%q is not a technique: choose from %s"
	for name, want := range map[string]string{
		"fork": "fork", " FORK\t": "fork", "naked-pair": "naked pair", "Naked_Pair": "naked pair", "xwing": "X-wing", "x wing": "X-wing",
	} {
		if got, err := enum.Parse(name, values, refusal); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", name, got, err, want)
		}
	}
	for _, name := range []string{"", "-", "for", "forks", "-- fork --", "%d"} {
		want := fmt.Sprintf("%q is not a technique: choose from fork, naked pair, X-wing", name)
		if _, err := enum.Parse(name, values, refusal); err == nil || err.Error() != want {
			t.Errorf("%q gives %v, want %s", name, err, want)
		}
	}
}
