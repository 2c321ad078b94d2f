package cli

import (
	"io"
	"os"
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
