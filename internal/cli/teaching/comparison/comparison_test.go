package comparison

import (
	"bytes"
	"errors"
	"image/png"
	"strings"
	"testing"
	"time"

	"futoshiki/solver/puzzle"
)

func summaryWithAStoppedRun() *Summary {
	futoshiki, _ := puzzle.New(puzzle.Futoshiki, 9, puzzle.Grid{}, nil)
	sudoku, _ := puzzle.New(puzzle.Sudoku, 9, puzzle.Grid{}, nil)
	s := New([]string{"mrv"})
	s.Add(sudoku, 0, Run{}) // givens that clash
	for _, calls := range []int64{10, 2000, 30} {
		s.Add(futoshiki, 0, Run{Calls: calls, Tries: 2 * calls, Elapsed: time.Second})
	}
	s.Add(futoshiki, 0, Run{Calls: 50_000, Tries: 90_000, Elapsed: time.Hour, Stopped: true})
	return s
}

func TestAStoppedRunCountsAtItsLimit(t *testing.T) {
	lines := strings.Split(summaryWithAStoppedRun().Table(), "\n")
	for i, want := range []string{"9×9 mrv 4 1 ≥13,010.0 1,015.0 ≥50,000 ≥23,520.0 ≥900.750000 s", "Sudoku mrv 1 0 0.0 0.0 0 0.0 0.000000 s"} {
		if got := strings.Join(strings.Fields(lines[i+1]), " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheMedianIsABoundJustWhenAStoppedRunCouldMoveIt(t *testing.T) {
	for _, c := range []struct {
		runs    group
		isBound bool
	}{
		{group{{Calls: 1}, {Calls: 5}, {Calls: 9, Stopped: true}}, false},
		{group{{Calls: 1}, {Calls: 5, Stopped: true}, {Calls: 5}}, false},
		{group{{Calls: 1, Stopped: true}, {Calls: 5}, {Calls: 9}}, true},
		{group{{Calls: 1}, {Calls: 9, Stopped: true}}, true},
	} {
		if median, isBound := c.runs.medianCalls(); median != 5 || isBound != c.isBound {
			t.Errorf("%+v: %v, %v", c.runs, median, isBound)
		}
	}
}

func TestThePlotHasALogScaleThatHoldsEveryRun(t *testing.T) {
	var svg, picture bytes.Buffer
	if err := errors.Join(summaryWithAStoppedRun().Plot(&svg, ".svg"), summaryWithAStoppedRun().Plot(&picture, ".png")); err != nil {
		t.Fatal(err)
	}
	for _, label := range []string{"1", "10", "100,000", "9 x 9", "Sudoku", "mrv", "runs stopped by a limit"} {
		if !strings.Contains(svg.String(), ">"+label+"</text>") {
			t.Errorf("the plot lacks the label %q", label)
		}
	}
	if _, err := png.Decode(&picture); err != nil {
		t.Error(err)
	}
}
