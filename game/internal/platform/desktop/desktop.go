//go:build !js

package desktop

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/atotto/clipboard"
)

// System is the desktop around the game. The zero System is ready to use.
type System struct {
	speaker
	chooser
}

// The Finder gives an app no locale, and without one pbcopy and pbpaste take text for Mac Roman.
func init() {
	if runtime.GOOS == "darwin" {
		_ = os.Setenv("LC_CTYPE", "UTF-8") // the name is valid
	}
}

var errNoClipboard = errors.New("one of the programs xclip, xsel or wl-clipboard must be installed")

// Copy puts text on the clipboard.
func (*System) Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}

// Share copies, since a desktop has no share sheet.
func (s *System) Share(text string) error { return s.Copy(text) }

// Paste returns the text on the clipboard.
func (*System) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("it holds no text (%w)", err)
	}
	return text, nil
}

// Link returns nothing, since the game has no address here.
func (*System) Link(string) string { return "" }

// Now returns the time.
func (*System) Now() time.Time { return time.Now() }
