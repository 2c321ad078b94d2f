package teaching

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"futoshiki/internal/cli/console"
	"futoshiki/internal/puzzletest"
)

func TestRunTimes(t *testing.T) {
	var out bytes.Buffer
	c := console.New(t.Context(), console.Streams{Out: &out})
	printTimes(c, []time.Duration{2e9, 8e9, 8e9, 2e9})
	c.Finish(nil)
	want := "Minimum time: 2.000000 s\nMaximum time: 8.000000 s\nMean time: 5.000000 s\nStandard deviation: 3.000000 s\nTotal time: 20.000000 s\n"
	if out.String() != want {
		t.Errorf("got %q", out.String())
	}
}

// runBatch runs the default strategy in a new folder whose output.txt holds "old".
func runBatch(t *testing.T, board string, streams console.Streams) (exit int) {
	t.Helper()
	t.Chdir(t.TempDir())
	cmd := Batch{Board: board}
	if err := errors.Join(cmd.Strategy.UnmarshalText([]byte("mrv")), os.WriteFile(courseOutput, []byte("old"), 0o644)); err != nil {
		t.Fatal(err)
	}
	streams.Err = t.Output()
	c := console.New(t.Context(), streams)
	return c.Finish(cmd.Run(c))
}

func fileText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestCourseRun(t *testing.T) {
	want := fileText(t, puzzletest.Path(t, "line/futoshiki_finish.txt"))
	exit := runBatch(t, puzzletest.Path(t, "line/futoshiki_start.txt"), console.Streams{Out: io.Discard})
	if got := fileText(t, courseOutput); exit != console.ExitDone || got != want {
		t.Errorf("exit %d, and output.txt holds %q", exit, got)
	}
}

func TestBatchOutlastsAClosedPipe(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	exit := runBatch(t, "-", console.Streams{In: strings.NewReader(strings.Repeat("0<0--0-0\n", 3000)), Out: closed})
	if got := fileText(t, courseOutput); exit != console.ExitDone || got != strings.Repeat("1<2--2-1\n", 3000) {
		t.Errorf("exit %d, and %d lines of 3000", exit, strings.Count(got, "\n"))
	}
}

func TestBatchKeepsTheOldFileWhenReadingStops(t *testing.T) {
	input := "0<0--0-0\n" + strings.Repeat("0", 2<<20) + "\n0>0--0-0\n"
	exit := runBatch(t, "-", console.Streams{In: strings.NewReader(input), Out: io.Discard})
	old, partial := fileText(t, courseOutput), fileText(t, courseOutput+".partial1")
	if exit != console.ExitBadInput || old != "old" || partial != "1<2--2-1\nerror\n" {
		t.Errorf("exit %d, old %q, partial %q", exit, old, partial)
	}
}
