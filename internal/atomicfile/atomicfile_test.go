//go:build !js

package atomicfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"futoshiki/internal/atomicfile"
)

// expect checks the content of a file, and that no draft lies beside it.
func expect(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if files, _ := os.ReadDir(filepath.Dir(name)); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := atomicfile.Write(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheOldFileIsReplacedAndNeverWrittenInto(t *testing.T) {
	name, link := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "link")
	write(t, name, "the old text")
	if err := os.Link(name, link); err != nil {
		t.Skip("skipped: this file system has no hard links")
	}
	write(t, name, "new")
	expect(t, name, "new")
	expect(t, link, "the old text")
}

func TestADiscardedDraftChangesNothing(t *testing.T) {
	name := filepath.Join(t.TempDir(), "file")
	write(t, name, "old")
	draft, err := atomicfile.NewDraft(name, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := draft.WriteString("half"); err != nil {
		t.Fatal(err)
	}
	atomicfile.Discard(draft)
	expect(t, name, "old")
}

func TestAFailedWriteLeavesNoDraft(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "inside"), "old")
	if err := atomicfile.Write(folder, []byte("new"), 0o600); err == nil {
		t.Error("a file took the place of a folder")
	}
	if files, _ := os.ReadDir(filepath.Dir(folder)); len(files) != 1 {
		t.Errorf("beside the folder lie %v", files)
	}
}
