package widget_test

import (
	"slices"
	"testing"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// screen draws a picture anew after each event, as the game does, and logs what its actions do.
type screen struct {
	*testing.T
	widget.Canvas
	window draw.Point
	paint  func(s *screen)
	log    []string
}

func show(t *testing.T, paint func(s *screen)) *screen {
	s := &screen{T: t, window: draw.Pt(390, 844), paint: paint}
	s.Still = true
	s.redraw()
	return s
}

func (s *screen) redraw() {
	s.Begin(s.window, draw.Light())
	s.paint(s)
	s.End()
}

func (s *screen) action(name string, keys ...input.Key) widget.Action {
	return widget.Action{Name: phrase.Plain(name), Keys: keys, Do: func() { s.log = append(s.log, name) }}
}

// at is the place of a button in a grid of them.
func at(row, col int) draw.Rect {
	return draw.Rect{X: 20 + 110*float32(col), Y: 20 + 60*float32(row), W: 100, H: widget.Target}
}

func (s *screen) send(event input.Event) {
	event.At = event.At.Mul(s.Scale)
	s.Handle(event)
	s.redraw()
}

func (s *screen) press(keys ...input.Key) {
	for _, key := range keys {
		s.send(input.Event{Kind: input.KeyPressed, Key: key})
	}
}

func (s *screen) point(kind input.EventKind, p draw.Point) { s.send(input.Event{Kind: kind, At: p}) }

func (s *screen) tap(p draw.Point) {
	s.point(input.PointerDown, p)
	s.point(input.PointerUp, p)
}

func (s *screen) wait(elapsed time.Duration) {
	s.Advance(elapsed)
	s.FinishLongPress()
	s.redraw()
}

func (s *screen) control(id string) widget.Control {
	s.Helper()
	i := slices.IndexFunc(s.Controls(), func(control widget.Control) bool { return control.ID == id })
	if i < 0 {
		s.Fatalf("no control is %q", id)
	}
	return s.Controls()[i]
}

// did checks the actions since it was last called.
func (s *screen) did(want ...string) {
	s.Helper()
	if !slices.Equal(s.log, want) {
		s.Errorf("did %q, want %q", s.log, want)
	}
	s.log = nil
}

func (s *screen) hasFocus(want string) {
	s.Helper()
	if s.Focus() != want {
		s.Errorf("the focus is on %q, want %q", s.Focus(), want)
	}
}

func TestLayoutFollowsTheWindow(t *testing.T) {
	for window, want := range map[draw.Point]widget.Layout{
		{X: 360, Y: 640}: widget.Upright, {X: 800, Y: 1280}: widget.Upright, {X: 600, Y: 560}: widget.Upright,
		{X: 750, Y: 342}: widget.Sideways, {X: 1400, Y: 500}: widget.Sideways,
		{X: 800, Y: 560}: widget.Wide, {X: 1920, Y: 1080}: widget.Wide,
	} {
		var c widget.Canvas
		c.Begin(window, draw.Light())
		if c.Layout != want || c.Scale < 1 {
			t.Errorf("%v has layout %d at a scale of %v, want %d at life size or more", window, c.Layout, c.Scale, want)
		}
		if c.BodySize < draw.LeastText || c.HeadingSize <= c.BodySize || c.TitleSize <= c.HeadingSize {
			t.Errorf("%v has its sizes of type out of order: %+v", window, c.Metrics)
		}
	}
}

func TestMeasureLeavesNoTrace(t *testing.T) {
	s := show(t, func(s *screen) {
		height := s.Measure(200, func(room *draw.Rect) { s.Buttons(room, widget.Primary, s.action("Go", "g")) })
		if height != widget.Target {
			t.Errorf("a row of buttons is %v high", height)
		}
	})
	s.press("g")
	s.did()
	if len(s.Shapes) > 0 || len(s.Controls()) > 0 {
		t.Errorf("measuring left %d shapes and %d controls", len(s.Shapes), len(s.Controls()))
	}
}
