//go:build !js

package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"futoshiki/game/internal/model/gameplay"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

func (p *player) drag(from, to draw.Point) {
	p.app.shell.Canvas.Advance(time.Second)
	p.point(input.Event{Kind: input.PointerDown}, from)
	p.point(input.Event{Kind: input.PointerMoved}, to)
	p.point(input.Event{Kind: input.PointerUp}, to)
}

func TestAMarkAColourOrAnErasureOnManyCellsIsOneMove(t *testing.T) {
	at := func(p *player, name string) draw.Point { return p.cell(named(name)).Rect.Center() }
	for way, selects := range map[string]func(*player){
		"a drag": func(p *player) { p.drag(at(p, "A1"), at(p, "A3")) },
		"keys":   func(p *player) { p.press("shift+right shift+right") },
		"clicks": func(p *player) {
			for _, name := range []string{"A3", "E5", "A2", "E5"} {
				p.point(input.Event{Kind: input.PointerDown, Control: true}, at(p, name))
				p.point(input.Event{Kind: input.PointerUp, Control: true}, at(p, name))
			}
		},
	} {
		p := playing(t, five)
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
			if p.press(step.keys); p.app.play.State() != step.want {
				t.Fatalf("%s, then %q: %v", way, step.keys, gameplay.Diff(step.want, p.app.play.State()))
			}
		}
	}
}

func TestALongPressOrARightClickMarksInAnyMode(t *testing.T) {
	p := playing(t, five)
	at := p.control("2").Rect.Center()
	p.point(input.Event{Kind: input.PointerDown, Touch: true}, at)
	if p.app.Rest() > 0 {
		t.Error("the game rests through a long press")
	}
	p.wait(time.Second)
	p.point(input.Event{Kind: input.PointerUp, Touch: true}, at)
	for _, kind := range []input.EventKind{input.PointerDown, input.PointerUp} {
		p.point(input.Event{Kind: kind, Secondary: true}, p.control("4").Rect.Center())
	}
	if got := p.cell(0).Value; got != "empty, marks 2 4, less than B1" {
		t.Errorf("A1 is %q", got)
	}
	p.click("3")
	p.hasEntries(puzzle.Grid{3})
}

func TestThePadCountsWhatIsLeft(t *testing.T) {
	p := playing(t, tiny)
	p.enter("A3=2 C1=2 A1=3")
	for digit, want := range map[string]string{"1": "3 left", "2": "done", "3": "2 left"} {
		if got := p.control(digit).Value; got != want {
			t.Errorf("the key %s says %q, want %q", digit, got, want)
		}
	}
}

func TestPausingHidesTheBoardAndStopsTheClock(t *testing.T) {
	p := playing(t, tiny)
	p.idle(3)
	p.click("Pause")
	p.idle(20)
	p.press("3 m i r")
	list, _ := p.app.Frame()
	if slices.ContainsFunc(list.Shapes, func(shape draw.Shape) bool { return shape.Kind == draw.Segment || shape.Text == "2" }) {
		t.Error("a sign or a given shows")
	}
	p.click("Play on")
	if p.sees("Time 0:03"); !p.app.play.Untouched() {
		t.Error("a key reached the hidden board")
	}
}

func TestPrintHandsOverThePuzzle(t *testing.T) {
	p := playing(t, tiny)
	p.press("3 ctrl+p")
	if p.sees("among your downloads"); len(p.host.printed) != 1 || p.host.printed[0].String() != tiny {
		t.Errorf("printed %v", p.host.printed)
	}
}

func TestTheSelectedCellsBoxIsLit(t *testing.T) {
	p := playing(t, strings.Repeat("0", puzzle.MaxCells))
	ground := func(name string) draw.Color {
		colour, _ := groundAt(&p.app.shell.Canvas, len(p.app.shell.Canvas.Shapes), p.cell(named(name)).Rect.Center())
		return colour
	}
	p.press("m")
	if ground("C3") != ground("A9") || ground("C3") == ground("D4") {
		t.Errorf("the box is %v, the row %v, and the rest %v", ground("C3"), ground("A9"), ground("D4"))
	}
}

func TestAWinShowsItsTimeBesideTheBest(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{New: &firstSpec})
	for _, game := range []struct {
		seconds int
		shows   []string
	}{{20, []string{"Your time 0:20", "Your best 0:20"}}, {30, []string{"Your time 0:30", "Your best 0:20"}}, {10, []string{"A new best", "Best before 0:20"}}} {
		p.idle(game.seconds)
		p.solve(p.typeIn)
		p.sees(game.shows...)
		p.press("enter")
	}
	p.press("n")
	p.sees("3 solved · best 0:10")
}

func TestMotionEndsAndReducedMotionHasNone(t *testing.T) {
	for _, keys := range []string{"3", "right 2", "3 right 1 right 2", "o", "space"} {
		for _, reduced := range []bool{false, true} {
			p := playing(t, tiny)
			p.app.shell.Settings.ReducedMotion = reduced
			p.settle()
			if p.press(keys); (p.app.Rest() == 0) == reduced {
				t.Errorf("after %q with reduced motion %v, the game rests for %v", keys, reduced, p.app.Rest())
			}
			if p.wait(400 * time.Millisecond); p.app.Rest() == 0 {
				t.Errorf("after %q, something still moves", keys)
			}
		}
	}
}

func TestATooltipShowsTheKeyButNotOnAPhone(t *testing.T) {
	p := playing(t, tiny)
	p.press("3")
	p.point(input.Event{Kind: input.PointerMoved}, p.control("Undo").Rect.Center())
	p.seesNo("+Z")
	p.wait(time.Second)
	p.sees("+Z")
	p.app.shell.Canvas.Touch = true
	for _, keys := range []string{"up", "o", "esc f1"} {
		p.press(keys)
		p.seesNo("Ctrl+")
	}
}

func TestHelpListsTheKeysOfTheScreenThatItCovers(t *testing.T) {
	p := playing(t, tiny)
	p.press("f1")
	p.sees("M: Fill marks", "K: Colours on or off", "It breaks a rule")
	p.press("f1 n p f1")
	p.sees("< >: Sign right", "Two solutions differ")
	p.seesNo("Fill marks")
}

func TestAChipAndItsCellLightEachOther(t *testing.T) {
	p := playing(t, tiny)
	p.press("right 2")
	p.settle()
	controls := p.app.Controls()
	chip := controls[slices.IndexFunc(controls, func(control widget.Control) bool { return control.ID == "chip B2" })].Rect
	count := func(match func(draw.Shape) bool) int {
		list, _ := p.app.Frame()
		return len(slices.DeleteFunc(slices.Clone(list.Shapes), func(shape draw.Shape) bool { return !match(shape) }))
	}
	ringed := func(shape draw.Shape) bool {
		return shape.Width > 0 && shape.Rect == p.cell(named("B2")).Rect.Inset(-5, -5)
	}
	reversed := func(shape draw.Shape) bool { return shape.Rect == chip && shape.Color == draw.Light().Warning }
	if count(ringed)+count(reversed) > 0 {
		t.Fatal("lit before any touch")
	}
	if p.clickAt(chip.Center()); count(ringed) != 1 {
		t.Error("the chip did not light its cell")
	}
	p.clickCell(0)
	if p.point(input.Event{Kind: input.PointerMoved}, p.cell(named("B2")).Rect.Center()); count(reversed) != 1 {
		t.Error("the cell did not light its chip")
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	p := newPlayer(t, t.TempDir(), Start{New: &levels.Spec{Size: 4}})
	p.window = phoneSide
	p.press("n")
	from := p.control("Daily puzzle").Rect
	p.drag(from.Center(), from.Center().Add(draw.Pt(0, -40)))
	p.seesTitle("Futoshiki – Home")
	p.point(input.Event{Kind: input.Scrolled, Scroll: -15}, from.Center())
	if moved := from.Y - p.app.Controls()[slices.IndexFunc(p.app.Controls(), func(c widget.Control) bool { return c.Name == "Daily puzzle" })].Rect.Y; moved != 25 {
		t.Errorf("the page moved by %v, want 25", moved)
	}
}

func TestAClashNeverHidesTheWayOutOfIt(t *testing.T) {
	for _, window := range windows {
		p := playing(t, strings.Repeat("0", puzzle.MaxCells))
		p.window = window
		p.send()
		key := p.control("5").Rect
		p.press("5 right 5")
		if p.sees("That breaks a rule"); p.control("5").Rect != key {
			t.Errorf("%v: the pad moved", window)
		}
		p.click("Erase", "Undo")
		if !strings.Contains(p.text(), "Colour") {
			p.click("Dismiss")
		}
		p.click("Colour", "Hint")
	}
}

func TestALongPressAddsACellToTheSelectionOrTakesItOut(t *testing.T) {
	p := playing(t, five)
	first, far := puzzle.At(0, 0), puzzle.At(4, 4)
	for _, want := range []bool{true, false} {
		at := p.cell(far).Rect.Center()
		p.point(input.Event{Kind: input.PointerDown, Touch: true}, at)
		p.wait(time.Second)
		p.point(input.Event{Kind: input.PointerUp, Touch: true}, at)
		if !p.cell(first).On || p.cell(far).On != want {
			t.Errorf("A1 is selected: %v; E5: %v, want %v", p.cell(first).On, p.cell(far).On, want)
		}
	}
}
