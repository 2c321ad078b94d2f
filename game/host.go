//go:build !js

package game

import (
	"errors"
	"fmt"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/input"
)

// host is the desktop.
type host struct{ speaker }

func newHost(*app.Start) *host { return &host{} }

func (*host) events() []input.Event { return nil }

func (*host) setTitle(title string) { ebiten.SetWindowTitle(title) }

var errNoClipboard = errors.New("one of the programs xclip, xsel or wl-clipboard must be installed")

func (*host) Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}

func (*host) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("it holds no text (%w)", err)
	}
	return text, nil
}

func (*host) PrefersDark() bool { return ebiten.SystemColorMode() == ebiten.ColorModeDark }

func (*host) Link(string) string { return "" }

func (*host) Now() time.Time { return time.Now() }
