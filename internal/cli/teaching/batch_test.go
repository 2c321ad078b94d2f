package teaching

import (
	"bytes"
	"testing"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/cli/console/answer"
	"futoshiki/solver/puzzle"
)

func TestRunTimes(t *testing.T) {
	var times runTimes
	for _, a := range []answer.Attempt{{Elapsed: 2e9}, {Elapsed: 8e9, Board: &puzzle.Puzzle{}}, {Elapsed: 8e9}, {Elapsed: 2e9}} {
		times.add(a)
	}
	var out bytes.Buffer
	c := console.New(t.Context(), console.Streams{Out: &out})
	times.print(c)
	c.Finish(nil)
	want := "Boards solved: 1 of 4\nMinimum time: 2.000000 s\nMaximum time: 8.000000 s\nMean time: 5.000000 s\nStandard deviation: 3.000000 s\nTotal time: 20.000000 s\n"
	if out.String() != want {
		t.Errorf("got %q", out.String())
	}
}
