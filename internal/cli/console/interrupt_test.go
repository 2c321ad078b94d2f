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
	file, err := c.Create("old.pdf", PDF)
	if err != nil {
		t.Fatal(err)
	}
	exit := c.Finish(file.Fill(func(w io.Writer) error {
		interrupt() // and the writer takes no notice
		_, err := io.WriteString(w, "new")
		return err
	}))
	old, _ := os.ReadFile("old.pdf")
	if files, _ := filepath.Glob("*"); exit != ExitInterrupted || string(old) != "old" || len(files) != 1 {
		t.Errorf("exit %d, and the files are %q", exit, files)
	}
}
