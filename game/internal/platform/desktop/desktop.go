//go:build !js

package desktop

import (
	"os"
	"runtime"
	"time"

	"github.com/atotto/clipboard"

	"futoshiki/assets/languages"
	"futoshiki/internal/phrase"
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

var errNoClipboard = phrase.Error("one of the programs xclip, xsel or wl-clipboard must be installed")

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
		return "", phrase.Error("it holds no text ({cause})", err)
	}
	return text, nil
}

// Link returns nothing, since the game has no address here.
func (*System) Link(string) string { return "" }

// Now returns the time.
func (*System) Now() time.Time { return time.Now() }

// Languages gives each language's own name, by its tag.
func (*System) Languages() map[string]string { return languages.Names() }

// LoadLanguage reads a catalogue.
func (*System) LoadLanguage(tag string) (*phrase.Language, error) { return languages.Load(tag) }

// ShowLanguage has nothing to do: a window has no words but the game's.
func (*System) ShowLanguage(string) {}
