//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"futoshiki/internal/atomicfile"
	"futoshiki/internal/phrase"
)

// Download writes a file among the player's downloads, never over another, and says where it is.
func (*System) Download(name string, data []byte) (where string, err error) {
	path, err := reserve(xdg.UserDirs.Download, name)
	if err != nil {
		return "", err
	}
	if err := atomicfile.Write(path, data, 0o644); err != nil {
		_ = os.Remove(path) // it is still empty
		return "", err
	}
	return phrase.Text("The file is at {path}.", path), nil
}

// reserve takes a name that is free, such as name-2.pdf, by making an empty file of it.
func reserve(folder, name string) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path, ending := filepath.Join(folder, name), filepath.Ext(name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = filepath.Join(folder, fmt.Sprint(strings.TrimSuffix(name, ending), "-", n, ending))
	}
}
