//go:build !js

package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func TestADownloadNeverReplacesAnother(t *testing.T) {
	usual := xdg.UserDirs.Download
	t.Cleanup(func() { xdg.UserDirs.Download = usual })
	xdg.UserDirs.Download = filepath.Join(t.TempDir(), "Downloads")
	names := []string{"sheet.pdf", "sheet-2.pdf", "sheet-3.pdf"}
	for _, name := range names {
		if _, err := new(System).Download("sheet.pdf", []byte(name)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range names {
		if got, err := os.ReadFile(filepath.Join(xdg.UserDirs.Download, name)); err != nil || string(got) != name {
			t.Errorf("%s holds %q, %v", name, got, err)
		}
	}
	if files, _ := os.ReadDir(xdg.UserDirs.Download); len(files) != len(names) {
		t.Errorf("the folder holds %v", files)
	}
}
