package cli

import (
	"io"
	"os"
	"strings"
	"testing"

	"futoshiki/internal/cli/console"
)

func fileText(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func inFolderWith(t *testing.T, name, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestBatchOutlastsAClosedPipe(t *testing.T) {
	inFolderWith(t, "futoshiki_start.txt", strings.Repeat("0<0--0-0\n", 3000))
	reader, closed := io.Pipe()
	_ = reader.Close()
	if exit := Run(t.Context(), []string{"batch"}, console.Streams{Out: closed, Err: io.Discard}); exit != console.ExitDone {
		t.Errorf("exit %d", exit)
	}
	if got := fileText(t, "output.txt"); got != strings.Repeat("1<2--2-1\n", 3000) {
		t.Errorf("%d lines of 3000", strings.Count(got, "\n"))
	}
}

func TestBatchKeepsTheOldFileWhenReadingStops(t *testing.T) {
	inFolderWith(t, "output.txt", "old")
	_, messages, exit := runWith(t.Context(), "0<0--0-0\n"+strings.Repeat("0", 2<<20)+"\n0>0--0-0\n", "batch", "-")
	if exit != console.ExitBadInput || fileText(t, "output.txt") != "old" || fileText(t, "output.txt.partial1") != "1<2--2-1\n" {
		t.Errorf("exit %d, %q", exit, messages)
	}
}

func TestOutputAppendsToTheFileBehindStandardOutput(t *testing.T) {
	inFolderWith(t, "log", "old\n")
	log, err := os.OpenFile("log", os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	Run(t.Context(), []string{"solve", "0<0--0-0", "--output", "log"}, console.Streams{Out: log, Err: io.Discard})
	if got := fileText(t, "log"); got != "old\n1<2--2-1\n" {
		t.Errorf("the log holds %q", got)
	}
}
