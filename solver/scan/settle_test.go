package scan

import (
	"fmt"
	"testing"
)

// The puzzle has one solution, in which A2 is 2, and several without its D3.
func TestTheSolverSettlesDoubts(t *testing.T) {
	const rows = "1000" + "0300" + "0012" + "0020"
	const a2, d3 = 1, 14
	for name, c := range map[string]struct {
		cell      int
		chances   []float64
		value     uint8
		doubtful  bool
		solutions int
	}{
		"a digit that clashes gives way to a close second": {d3, []float64{0, 0.6, 0.4, 0, 0}, 2, false, 1},
		"a faint digit is taken if needed, and flagged":    {d3, []float64{0.9, 0, 0.1, 0, 0}, 2, true, 1},
		"a digit that is not suggested is not invented":    {d3, []float64{0.9999, 0, 0.0001, 0, 0}, 0, false, 2},
		"a faint digit that would do no harm is flagged":   {a2, []float64{0.9, 0, 0.1, 0, 0}, 0, true, 1},
		"a faint digit that cannot be is passed over":      {a2, []float64{0.9, 0.1, 0, 0, 0}, 0, false, 1},
	} {
		s := sight{board: board{size: 4, hidden: make([]bool, 16)}}
		for i, digit := range rows {
			chances := make([]float64, 5)
			chances[digit-'0'] = 1
			s.clues = append(s.clues, clue{cell: i, other: i, chances: chances})
		}
		s.clues[c.cell].chances = c.chances
		best := settle(t.Context(), s)
		got := fmt.Sprint(best.values[c.cell], best.doubtful[c.cell], best.solutions)
		if want := fmt.Sprint(c.value, c.doubtful, c.solutions); got != want {
			t.Errorf("%s: the value, doubt and solutions are %s, want %s", name, got, want)
		}
	}
}
