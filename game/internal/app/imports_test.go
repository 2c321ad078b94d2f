//go:build !js

package app

import (
	"testing"
	"testing/fstest"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

func TestCopyAndPaste(t *testing.T) {
	p := playing(t, tiny)
	if p.press("3 ctrl+c"); p.host.clipboard != tiny {
		t.Errorf("copied %q", p.host.clipboard)
	}
	p.host.clipboard = "0 0\r\n0 0\r\n0 0 0 1\r\n"
	p.press("ctrl+v")
	if got := p.app.play.Puzzle().String(); got != "0<0--0-0" {
		t.Errorf("pasted %s", got)
	}
	p.host.clipboard = "0-0-0\x1b[2J"
	p.press("ctrl+v")
	p.sees("Could not read", "clipboard")
	p.host.clipboard = tiny
	p.press("ctrl+v")
	p.seesNo("Could not read")
	p.hasEntries(puzzle.Grid{3})
}

func TestADroppedFileOfManyPuzzlesGivesAList(t *testing.T) {
	p := playing(t, "0")
	p.send(input.Event{Kind: input.FilesDropped, Files: fstest.MapFS{"パズル.txt": {Data: []byte("0<0--0-0\n0-9--0-0\n" + tiny + "\n")}}})
	p.sees("2 puzzles", "Could not read", "パ")
	p.click("Puzzle 2")
	p.seesTitle("Futoshiki – Easy 3×3")
}

func TestALinkIsOnlyEverAPuzzle(t *testing.T) {
	newPlayer(t, t.TempDir(), Start{Text: tiny}).seesTitle("Futoshiki – Easy 3×3")
	p := newPlayer(t, t.TempDir(), Start{Text: "<script>alert(1)</script>"})
	p.sees("Could not read")
	p.seesTitle("Futoshiki – Easy 5×5")
}

func TestTheEditorJudgesAsThePlayerTypes(t *testing.T) {
	p := playing(t, "0")
	p.press("n p - - down right 2")
	p.sees("Several solutions")
	between := func(a, b puzzle.Cell) draw.Point {
		return p.cell(a).Rect.Center().Add(p.cell(b).Rect.Center()).Mul(0.5)
	}
	p.clickAt(between(1, 2))
	p.clickAt(between(9, 10))
	p.press("left ^")
	p.sees("One solution", "easy")
	p.clickAt(between(9, 10))
	p.sees("No solution", "B2=2, B1>B2 and B1<C1")
	p.press("ctrl+z ctrl+c")
	if p.host.clipboard != tiny {
		t.Errorf("copied %q", p.host.clipboard)
	}
	p.press("u 5 right 5")
	p.sees("No solution", "A1=5 and A2=5")
	p.press("u enter")
	p.seesTitle("Futoshiki – Easy 3×3")
	p.press("e g")
	p.sees("2 games")
	p.press("esc n 5 p - -")
	p.sees("One solution")
	p.host.clipboard = "0<0--0<0"
	p.press("ctrl+v")
	p.sees("Your own puzzle", "No solution")
}
