//go:build !js

package editor_test

import (
	"testing"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/puzzle"
)

func TestATypedPuzzleOpensInTheEditorAgain(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("n 4 p 2 enter n 5 p 1 esc esc")
	p = p.Reopen(app.Start{})
	p.Click("Menu", "Edit the puzzle")
	if p.Sees("4×4"); p.Cell(0).Value != "given 2" {
		t.Errorf("A1 is %q", p.Cell(0).Value)
	}
}

func TestTheEditorJudgesAsThePlayerTypes(t *testing.T) {
	p := apptest.Playing(t, "0")
	p.Press("n p - - down right 2")
	p.Sees("Several solutions")
	between := func(a, b puzzle.Cell) draw.Point {
		return p.Cell(a).Rect.Center().Add(p.Cell(b).Rect.Center()).Mul(0.5)
	}
	p.ClickAt(between(1, 2))
	p.ClickAt(between(9, 10))
	p.Press("left ^")
	p.Sees("One solution", "easy")
	p.ClickAt(between(9, 10))
	p.Sees("No solution", "B2=2, B1>B2 and B1<C1")
	p.Press("ctrl+z ctrl+c")
	if p.Host.Clipboard != apptest.Tiny {
		t.Errorf("copied %q", p.Host.Clipboard)
	}
	p.Press("u 5 right 5")
	p.Sees("No solution", "A1=5 and A2=5")
	p.Press("u u u enter")
	p.SeesTitle("Futoshiki – Easy 3×3")
	p.Press("e g")
	p.Sees("3 games", "Easy 3×3")
	p.Press("esc n 5 p - -")
	p.Sees("One solution")
	p.Host.Clipboard = "0<0--0<0"
	p.Press("ctrl+v")
	p.Sees("Your own puzzle", "No solution")
}

func TestADragDrawsSignsFromLargerToSmallerOrBars(t *testing.T) {
	p := apptest.Playing(t, "0")
	p.Press("n 4 p")
	drag := func(from, to string) {
		p.Drag(p.Cell(apptest.Cell(from)).Rect.Center(), p.Cell(apptest.Cell(to)).Rect.Center())
	}
	drag("A3", "A1")
	drag("B4", "C4")
	drag("C1", "D2") // no neighbours
	p.Sees("3 clues so far")
	p.SeesNo("Is a clue missing?")
	p.Press("ctrl+c")
	if want := "0<0<0-0----0-0-0-0--->0-0-0-0----0-0-0-0"; p.Host.Clipboard != want {
		t.Errorf("drew %s, want %s", p.Host.Clipboard, want)
	}
	p.Click("Futoshiki", "Adjacent")
	drag("A2", "A1")
	p.Sees("1 clue so far")
	if got := p.Cell(0).Value; got != "empty, bar to A2" {
		t.Errorf("A1 is %q", got)
	}
}

func TestEverySceneFitsAndCanBeWorked(t *testing.T) {
	apptest.AuditScenes(t, []apptest.Scene{
		{Name: "editor", Keys: "n 9 p", Proof: "Type in a puzzle"},
		{Name: "editor-typed", Keys: "n 5 p 3 < down ^", Proof: "3 clues so far"},
		{Name: "editor-boxes", Keys: "n 6 p u u - - right right < down ^", Proof: "2 clues so far"},
		{Name: "editor-bars", Keys: "n 5 p u u u - - - - <", Proof: "1 clue so far"},
		{Name: "editor-drafts", Keys: "n p - - 1 esc esc", Proof: "1 other draft", Reach: func(p *apptest.Player) { p.Click("Menu", "Edit the puzzle") }},
		{Name: "editor-menu", Keys: "n p o", Proof: "Clear all"},
		{Name: "editor-help", Keys: "n p f1", Proof: "Two solutions differ here"},
	})
}

func TestTheInstructionsAreWholeOnASmallPhone(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Window = apptest.SmallPhone
	p.Press("n p")
	p.Sees("For a sign, drag")
	p.AuditNoScrolling()
}
