//go:build !js

package play_test

import (
	"testing"

	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
	"futoshiki/solver/puzzle"
)

func TestADoubleTapWritesOnce(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	twice := func(at draw.Point) { p.ClickAt(at); p.TapAt(at) }
	twiceOn := func(name string) { twice(p.Control(name).Rect.Center()) }
	p.Press("space")
	twiceOn("2")
	p.Press("k")
	twiceOn("Amber")
	p.Press("k 3")
	twiceOn("Erase")
	if state := p.Game().State(); state.Entries[0] != 0 || state.Marks[0] != puzzle.DigitsOf(2) || state.Colours[0] == 0 {
		t.Errorf("A1 has %d, marks %v and colour %d", state.Entries[0], state.Marks[0], state.Colours[0])
	}
	p.Press("d")
	twiceOn("1")
	twice(p.Cell(1).Rect.Center())
	p.HasEntries(puzzle.Grid{1: 1})
	twiceOn("Undo")
	p.HasEntries(puzzle.Grid{0: 3})
}

func TestFillMarksAsksBeforeItUndoesCrossingOff(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Press("shift+1 right 1 m")
	p.Sees("No mark is left")
	p.Click("Mark afresh")
	if marks := p.Game().State().Marks[0]; !marks.Has(3) || marks.Has(1) {
		t.Errorf("A1 has %v", marks)
	}
}
