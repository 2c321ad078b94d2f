package console

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAnInterruptLateInAFileKeepsTheOldOne(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("old.pdf", []byte("old"), 0o644); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	c := New(ctx, Streams{Out: io.Discard, Err: io.Discard})
	exit := c.Finish(c.WriteFile("old.pdf", PDF, []string{"0"}, func(w io.Writer) error {
		interrupt() // and the writer takes no notice
		_, err := io.WriteString(w, "new")
		return err
	}))
	old, _ := os.ReadFile("old.pdf")
	if files, _ := filepath.Glob("*"); exit != ExitInterrupted || string(old) != "old" || len(files) != 1 {
		t.Errorf("exit %d, and the files are %q", exit, files)
	}
}
