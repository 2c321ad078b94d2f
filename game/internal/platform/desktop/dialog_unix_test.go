//go:build unix

package desktop

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"futoshiki/game/internal/ui/input"
)

func TestADialogsFailureIsNotTakenForCancel(t *testing.T) {
	for _, test := range []struct{ program, script, want string }{
		{"zenity", `echo "$0"`, "chose zenity"},
		{"zenity", "echo a warning >&2; exit 1", ""},
		{"zenity", "echo cannot open display >&2; exit 1", "failed: zenity: cannot open display"},
		{"kdialog", "exit 1", ""},
		{"kdialog", "exit 127", "failed: kdialog: exit status 127"},
		{"osascript", "", ""},
		{"osascript", "echo first >&2; echo not allowed >&2; exit 1", "failed: osascript: not allowed"},
		{"other", "", "failed: neither zenity nor kdialog is installed"},
	} {
		folder := t.TempDir()
		t.Setenv("PATH", folder)
		if err := os.WriteFile(filepath.Join(folder, test.program), []byte("#!/bin/sh\n"+test.script), 0o755); err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, event := range choose(input.FilesDropped) {
			if event.Kind == input.DialogFailed {
				got += "failed: " + event.Text
			} else if entries, err := fs.ReadDir(event.Files, "."); err == nil {
				got += "chose " + entries[0].Name()
			}
		}
		if got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
