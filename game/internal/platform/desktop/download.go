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
)

// Download writes a file among the player's downloads, never over another, and says where it is.
func (*System) Download(name string, data []byte) (where string, err error) {
	folder, ending := xdg.UserDirs.Download, filepath.Ext(name)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(folder, name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.Write(data)
			return "at " + path, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = filepath.Join(folder, fmt.Sprint(strings.TrimSuffix(name, ending), "-", n, ending))
	}
}
