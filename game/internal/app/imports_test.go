//go:build !js

package app_test

import (
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/solver/puzzle"
)

func TestCopyAndPaste(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	if p.Press("3 ctrl+c"); p.Host.Clipboard != apptest.Tiny {
		t.Errorf("copied %q", p.Host.Clipboard)
	}
	p.Host.Clipboard = "0 0\r\n0 0\r\n0 0 0 1\r\n"
	p.Press("ctrl+v")
	if got := p.Game().Puzzle().String(); got != "0<0--0-0" {
		t.Errorf("pasted %s", got)
	}
	p.Host.Clipboard = "0-0-0\x1b[2J"
	p.Press("ctrl+v")
	p.Sees("Could not read", "clipboard")
	p.Host.Clipboard = apptest.Tiny
	p.Press("ctrl+v")
	p.SeesNo("Could not read")
	p.HasEntries(puzzle.Grid{3})
}

func TestALinkIsOnlyEverAPuzzle(t *testing.T) {
	apptest.NewPlayer(t, t.TempDir(), app.Start{Text: apptest.Tiny}).SeesTitle("Futoshiki – Easy 3×3")
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{Text: "<script>alert(1)</script>"})
	p.Sees("Could not read")
	p.SeesTitle("Futoshiki – Easy 5×5")
}
