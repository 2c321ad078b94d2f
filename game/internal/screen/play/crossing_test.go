//go:build !js

package play_test

import (
	"slices"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

// slot returns the place of a mark in C3, on a board of 5 or 6.
func slot(p *apptest.Player, digit int) draw.Point {
	return p.Cell(apptest.Cell("C3")).Rect.Inset(4, 4).Grid(3, 2, 0)[digit-1].Center()
}

func click(p *apptest.Player, how input.Event, at draw.Point) {
	for _, how.Kind = range []input.EventKind{input.PointerDown, input.PointerUp} {
		p.Point(how, at)
	}
}

func hasMarks(p *apptest.Player, cell string, digits ...int) {
	p.Helper()
	if got := p.Game().State().Marks[apptest.Cell(cell)]; got != puzzle.DigitsOf(digits...) {
		p.Fatalf("%s has %v, want %v", cell, got, digits)
	}
}

func TestAClickStrikesAMarkOfTheSelectedCellAlone(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Press("ctrl+a 1 2 3 4 esc")
	p.ClickAt(slot(p, 2))
	p.TapAt(slot(p, 2)) // a double click only selects
	hasMarks(p, "C3", 1, 2, 3, 4)
	p.TapAt(slot(p, 1))
	p.TapAt(slot(p, 2))
	p.TapAt(slot(p, 5))
	hasMarks(p, "C3", 3, 4)
	click(p, input.Event{Touch: true}, slot(p, 3))
	p.Drag(slot(p, 4), p.Cell(apptest.Cell("C4")).Rect.Center())
	p.ClickAt(slot(p, 3)) // one of two selected cells
	hasMarks(p, "C3", 3, 4)
}

func TestARightClickPencilsUntilTheNextLeftOne(t *testing.T) {
	p, right := apptest.Playing(t, apptest.Five), input.Event{Secondary: true}
	click(p, right, slot(p, 1))
	p.Press("4")
	click(p, right, slot(p, 2))
	click(p, right, slot(p, 2)) // a double click does it once
	hasMarks(p, "C3", 2, 4)
	p.ClickCell(0)
	p.Press("3")
	p.HasEntries(puzzle.Grid{3})
}

func TestInMarkModeThePadShowsTheSelectionsMarks(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Press("space 1 right 2 shift+left")
	p.SeesNo(" left")
	for digit, want := range map[string]string{"1": "marked", "2": "marked", "3": ""} {
		if got := p.Control(digit).Value; got != want {
			t.Errorf("the key %s says %q, want %q", digit, got, want)
		}
	}
	p.Click("1")
	hasMarks(p, "A1")
	hasMarks(p, "A2", 2)
}

func TestASignFadesByClickHoldOrKeyAndIsKept(t *testing.T) {
	for way, fade := range map[string]func(p *apptest.Player, at draw.Point){
		"click": func(p *apptest.Player, at draw.Point) { p.ClickAt(at); p.TapAt(at) },
		"keys":  func(p *apptest.Player, _ draw.Point) { p.Press("right shift+right f") },
		"hold": func(p *apptest.Player, at draw.Point) {
			click(p, input.Event{Touch: true}, at)
			p.Wait(time.Second)
			p.Point(input.Event{Kind: input.PointerDown, Touch: true}, at)
			p.Wait(time.Second)
			p.Point(input.Event{Kind: input.PointerUp, Touch: true}, at)
		},
	} {
		p := apptest.Playing(t, apptest.Five)
		at := p.Cell(1).Rect.Center().Add(p.Cell(2).Rect.Center()).Mul(0.5)
		fade(p, at)
		p = p.Reopen(app.Start{})
		faded := func() bool {
			list, _ := p.App.Frame()
			return slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool {
				return shape.Kind == draw.Segment && shape.Color == draw.Light().Faded && shape.From.Sub(at).Len() < 25
			})
		}
		if !faded() || p.Game().State().Faded != [puzzle.MaxCells]uint8{1: 1} {
			t.Errorf("%s: faded are %v", way, p.Game().State().Faded)
		}
		if p.Press("ctrl+z"); faded() {
			t.Errorf("%s: Undo left it faded", way)
		}
	}
}

func TestALevelKeyOffersTheWayBack(t *testing.T) {
	for _, keys := range []string{"t", "e", "h", "x", "h h e"} {
		p := apptest.Playing(t, apptest.Five)
		p.Press("3 " + keys)
		p.Sees("Your last game is saved")
		p.Click("Go back")
		p.HasEntries(puzzle.Grid{3})
		p.SeesNo("Go back")
	}
}

func TestABarFadesAsASignDoesButNotTheLackOfOne(t *testing.T) {
	p := apptest.Playing(t, "adjacent:0-0-0-0-0~~---0-0~0-0-0---~-0~0-0~0-0~-~--0-0~0-0-4-~---0-0-0~0-0")
	between := func(a, b string) draw.Point {
		return p.Cell(apptest.Cell(a)).Rect.Center().Add(p.Cell(apptest.Cell(b)).Rect.Center()).Mul(0.5)
	}
	p.ClickAt(between("A1", "B1"))
	p.ClickAt(between("A4", "A5"))
	p.MoveTo(apptest.Cell("B2"))
	p.Click("Menu", "Fade bars")
	if got := p.Game().State().Faded; got != [puzzle.MaxCells]uint8{0: 2, 1: 2, 10: 1} {
		t.Errorf("faded are %v", got)
	}
}

func TestAShortNoteOnASmallPhoneHasNoScrollBar(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	p.Window = apptest.SmallPhone
	apptest.Opening(9, hint.Expert, "down down 5 right 5")(p)
	p.Sees("That breaks a rule")
	list, _ := p.App.Frame()
	if slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Color == draw.Translucent(draw.Light().Faded, 0.7) }) {
		t.Error("the note scrolls")
	}
}
