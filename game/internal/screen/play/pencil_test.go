//go:build !js

package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/app"
	"futoshiki/game/internal/app/apptest"
	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/levels"
	"futoshiki/solver/hint"
	"futoshiki/solver/puzzle"
)

func TestAMarkAColourOrAnErasureOnManyCellsIsOneMove(t *testing.T) {
	at := func(p *apptest.Player, name string) draw.Point { return p.Cell(apptest.Cell(name)).Rect.Center() }
	for way, selects := range map[string]func(*apptest.Player){
		"a drag": func(p *apptest.Player) { p.Drag(at(p, "A1"), at(p, "A3")) },
		"keys":   func(p *apptest.Player) { p.Press("shift+right shift+right") },
		"clicks": func(p *apptest.Player) {
			for _, name := range []string{"A3", "E5", "A2", "E5"} {
				p.Point(input.Event{Kind: input.PointerDown, Control: true}, at(p, name))
				p.Point(input.Event{Kind: input.PointerUp, Control: true}, at(p, name))
			}
		},
	} {
		p := apptest.Playing(t, apptest.Five)
		selects(p)
		var marked, coloured, erased gameplay.State
		for c := range 3 {
			marked.Marks[c], coloured.Marks[c] = puzzle.DigitsOf(4), puzzle.DigitsOf(4)
			coloured.Colours[c], erased.Colours[c] = 2, 2
		}
		for _, step := range []struct {
			keys string
			want gameplay.State
		}{{"4", marked}, {"k 2", coloured}, {"k delete", erased}, {"ctrl+z", coloured}, {"ctrl+z", marked}, {"ctrl+z", gameplay.State{}}} {
			if p.Press(step.keys); p.Game().State() != step.want {
				t.Fatalf("%s, then %q: %v", way, step.keys, gameplay.Diff(step.want, p.Game().State()))
			}
		}
	}
}

func TestALongPressOrARightClickMarksInAnyMode(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	at := p.Control("2").Rect.Center()
	p.Point(input.Event{Kind: input.PointerDown, Touch: true}, at)
	if p.App.Rest() > 0 {
		t.Error("the game rests through a long press")
	}
	p.Wait(time.Second)
	p.Point(input.Event{Kind: input.PointerUp, Touch: true}, at)
	for _, kind := range []input.EventKind{input.PointerDown, input.PointerUp} {
		p.Point(input.Event{Kind: kind, Secondary: true}, p.Control("4").Rect.Center())
	}
	if got := p.Cell(0).Value; got != "empty, marks 2 4, less than B1" {
		t.Errorf("A1 is %q", got)
	}
	p.Click("3")
	p.HasEntries(puzzle.Grid{3})
}

func TestThePadCountsWhatIsLeft(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Enter("A3=2 C1=2 A1=3")
	for digit, want := range map[string]string{"1": "3 left", "2": "done", "3": "2 left"} {
		if got := p.Control(digit).Value; got != want {
			t.Errorf("the key %s says %q, want %q", digit, got, want)
		}
	}
}

func TestPausingHidesTheBoardAndStopsTheClock(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Idle(3)
	p.Click("Pause")
	p.Idle(20)
	p.Press("3 m i r")
	list, _ := p.App.Frame()
	if slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Kind == draw.Segment || shape.Text == "2" }) {
		t.Error("a sign or a given shows")
	}
	p.Click("Play on")
	if p.Sees("Time 0:03"); !p.Game().Untouched() {
		t.Error("a key reached the hidden board")
	}
}

func TestPrintHandsOverThePuzzle(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3 ctrl+p")
	if p.Sees("among your downloads"); len(p.Host.Printed) != 1 || p.Host.Printed[0].String() != apptest.Tiny {
		t.Errorf("printed %v", p.Host.Printed)
	}
}

func TestTheSelectedCellsBoxIsLit(t *testing.T) {
	p := apptest.Playing(t, strings.Repeat("0", puzzle.MaxCells))
	ground := func(name string) draw.Color {
		colour, _ := apptest.GroundAt(&p.Shell.Canvas, len(p.Shell.Canvas.Shapes), p.Cell(apptest.Cell(name)).Rect.Center())
		return colour
	}
	p.Press("m")
	if ground("C3") != ground("A9") || ground("C3") == ground("D4") {
		t.Errorf("the box is %v, the row %v, and the rest %v", ground("C3"), ground("A9"), ground("D4"))
	}
}

func TestAWinShowsItsTimeBesideTheBest(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{New: &levels.Spec{Size: 5, Level: hint.Easy}})
	for _, game := range []struct {
		seconds int
		shows   []string
	}{{20, []string{"Your time 0:20", "Your best 0:20"}}, {30, []string{"Your time 0:30", "Your best 0:20"}}, {10, []string{"A new best", "Best before 0:20"}}} {
		p.Idle(game.seconds)
		p.Solve(p.TypeIn)
		p.Sees(game.shows...)
		p.Press("enter")
	}
	p.Press("n")
	p.Sees("3 solved · best 0:10")
}

func TestMotionEndsAndReducedMotionHasNone(t *testing.T) {
	for _, keys := range []string{"3", "right 2", "3 right 1 right 2", "o", "space"} {
		for _, reduced := range []bool{false, true} {
			p := apptest.Playing(t, apptest.Tiny)
			p.Shell.Settings.ReducedMotion = reduced
			p.Settle()
			if p.Press(keys); (p.App.Rest() == 0) == reduced {
				t.Errorf("after %q with reduced motion %v, the game rests for %v", keys, reduced, p.App.Rest())
			}
			if p.Wait(400 * time.Millisecond); p.App.Rest() == 0 {
				t.Errorf("after %q, something still moves", keys)
			}
		}
	}
}

func TestATooltipShowsTheKeyButNotOnAPhone(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("3")
	p.Point(input.Event{Kind: input.PointerMoved}, p.Control("Undo").Rect.Center())
	p.SeesNo("+Z")
	p.Wait(time.Second)
	p.Sees("+Z")
	p.Shell.Canvas.Touch = true
	for _, keys := range []string{"up", "o", "esc f1"} {
		p.Press(keys)
		p.SeesNo("Ctrl+")
	}
}

func TestAChipAndItsCellLightEachOther(t *testing.T) {
	p := apptest.Playing(t, apptest.Tiny)
	p.Press("right 2")
	p.Settle()
	controls := p.App.Controls()
	chip := controls[slices.IndexFunc(controls, func(control widget.Control) bool { return control.ID == "chip B2" })].Rect
	count := func(match func(draw.Shape) bool) int {
		list, _ := p.App.Frame()
		return len(slices.DeleteFunc(slices.Clone(list.Shapes), func(shape draw.Shape) bool { return !match(shape) }))
	}
	ringed := func(shape draw.Shape) bool {
		return shape.Width > 0 && shape.Rect == p.Cell(apptest.Cell("B2")).Rect.Inset(-5, -5)
	}
	reversed := func(shape draw.Shape) bool { return shape.Rect == chip && shape.Color == draw.Light().Warning }
	if count(ringed)+count(reversed) > 0 {
		t.Fatal("lit before any touch")
	}
	if p.ClickAt(chip.Center()); count(ringed) != 1 {
		t.Error("the chip did not light its cell")
	}
	p.ClickCell(0)
	if p.Point(input.Event{Kind: input.PointerMoved}, p.Cell(apptest.Cell("B2")).Rect.Center()); count(reversed) != 1 {
		t.Error("the cell did not light its chip")
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	p := apptest.NewPlayer(t, t.TempDir(), app.Start{New: &levels.Spec{Size: 4}})
	p.Window = apptest.PhoneSide
	p.Press("n")
	from := p.Control("Daily puzzle").Rect
	p.Drag(from.Center(), from.Center().Add(draw.Pt(0, -40)))
	p.SeesTitle("Futoshiki – Home")
	p.Point(input.Event{Kind: input.Scrolled, Scroll: -15}, from.Center())
	if moved := from.Y - p.App.Controls()[slices.IndexFunc(p.App.Controls(), func(c widget.Control) bool { return c.Name == "Daily puzzle" })].Rect.Y; moved != 25 {
		t.Errorf("the page moved by %v, want 25", moved)
	}
}

func TestAClashNeverHidesTheWayOutOfIt(t *testing.T) {
	for _, window := range apptest.Windows {
		p := apptest.Playing(t, strings.Repeat("0", puzzle.MaxCells))
		p.Window = window
		p.Send()
		key := p.Control("5").Rect
		p.Press("5 right 5")
		if p.Sees("That breaks a rule"); p.Control("5").Rect != key {
			t.Errorf("%v: the pad moved", window)
		}
		p.Click("Erase", "Undo")
		p.Click("Colour", "Hint")
	}
}

func TestALongPressAddsACellToTheSelectionOrTakesItOut(t *testing.T) {
	p := apptest.Playing(t, apptest.Five)
	first, far := puzzle.At(0, 0), puzzle.At(4, 4)
	for _, want := range []bool{true, false} {
		at := p.Cell(far).Rect.Center()
		p.Point(input.Event{Kind: input.PointerDown, Touch: true}, at)
		p.Wait(time.Second)
		p.Point(input.Event{Kind: input.PointerUp, Touch: true}, at)
		if !p.Cell(first).On || p.Cell(far).On != want {
			t.Errorf("A1 is selected: %v; E5: %v, want %v", p.Cell(first).On, p.Cell(far).On, want)
		}
	}
}
