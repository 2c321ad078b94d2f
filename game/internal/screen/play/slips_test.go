//go:build !js

package play_test

import (
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

func mistaken(t *testing.T) *apptest.Player {
	p := apptest.Playing(t, apptest.Five)
	p.Press("m")
	p.Enter("A2=1 B2=2 A5=5 C1=5 C2=4 D4=4")
	return p
}

func TestTheFirstOfferRemovesTheWrongDigitAlone(t *testing.T) {
	p := mistaken(t)
	p.Press("i")
	p.Sees("A5 breaks no rule yet", "Remove A5", "Rewind 4 moves")
	p.Press("enter")
	p.HasEntries(apptest.GridOf("A2=1 B2=2 C1=5 C2=4 D4=4"))
	if marks := p.Game().State().Marks[apptest.Cell("A4")]; !marks.Has(5) {
		t.Errorf("A4 has the marks %v, without its 5", marks)
	}
	p.Press("ctrl+z i")
	p.Click("Rewind 4 moves")
	p.HasEntries(apptest.GridOf("A2=1 B2=2"))
}

func TestAWrongEntryIsNamedThoughARightOneClashesWithIt(t *testing.T) {
	p := mistaken(t)
	p.Enter("E5=5")
	p.Press("w")
	p.Sees("That entry is right", "A5 is the wrong one")
	p.Press("c")
	p.Sees("That breaks a rule", "A5 is the wrong one", "Remove A5")
}

func TestCheckTellsOfMarksThatLackTheirDigit(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Press("m shift+3 c")
	p.Sees("the marks of A1 lack")
	p.Click("Mark afresh")
	p.Press("c")
	p.Sees("All correct so far")
}

// Whatever lies under the finger afterwards, two quick taps do what one does.
func TestADoubleTapDoesWhatOneTapDoes(t *testing.T) {
	taps := []struct {
		button string
		before func(*apptest.Player)
	}{
		{"Hint", func(*apptest.Player) {}},
		{"Hint", func(p *apptest.Player) { p.Press("2") }},
		{"Dismiss", func(p *apptest.Player) { p.Press("3 i") }},
		{"Remove A1", func(p *apptest.Player) { p.Press("2 i") }},
		{"Watch the solver", func(p *apptest.Player) { p.Press("o") }},
		{"Delete", func(p *apptest.Player) { p.Press("3 e m h m g") }},
		{"Menu", func(p *apptest.Player) { p.Press("3") }},
		{"Restart", func(p *apptest.Player) { p.Press("3 o") }},
		{"Pause", func(*apptest.Player) {}},
		{"1", func(p *apptest.Player) { p.Enter("A1=3 A2=1 A3=2 B1=1 B3=3 C1=2 C2=3 C3=2") }},
	}
	for _, window := range []draw.Point{{X: 390, Y: 720}, apptest.PhoneSide, apptest.Desktop} {
		for _, tap := range taps {
			p := apptest.Playing(t, apptest.Tiny)
			p.Window = window
			p.Send()
			tap.before(p)
			at, before := p.Control(tap.button).Rect.Center(), p.Text()
			p.ClickAt(at)
			once, state := p.Text(), p.Game().State()
			p.Shell.Canvas.Advance(150 * time.Millisecond)
			if p.TapAt(at); once == before || p.Text() != once || p.Game().State() != state {
				t.Errorf("%v, %s: one tap gave %s\nand two gave %s", window, tap.button, once, p.Text())
			}
		}
	}
}

func TestQuickTapsOnControlsThatStayAllCount(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Enter("A1=3 A2=1 A3=2")
	for range 2 {
		p.TapAt(p.Control("Undo").Rect.Center())
	}
	p.HasEntries(apptest.GridOf("A1=3"))
}

func TestACancelledTouchPressesNothing(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	at := p.Control("3").Rect.Center()
	p.Point(input.Event{Kind: input.PointerDown}, at)
	p.Point(input.Event{Kind: input.PointerCancelled}, at)
	p.Wait(time.Second)
	if !p.Game().Untouched() {
		t.Error("the key was pressed, or held")
	}
}

func TestALinksWelcomeTakesNoKey(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{Text: apptest.Tiny})
	p.Press("enter esc")
	p.Sees("How to play")
	p.Press("3")
	p.HasEntries(puzzle.Grid{3})
}

func TestTheSameHintCountsOnce(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	if p.Press("i esc i esc i enter i"); p.Game().Hints != 2 {
		t.Errorf("%d hints, want 2", p.Game().Hints)
	}
}
