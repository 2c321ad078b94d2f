package widget_test

import (
	"fmt"
	"testing"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

func TestAButtonIsPressedWhenThePointerLiftsOnIt(t *testing.T) {
	s := show(t, fourButtons)
	a, b, c := at(0, 0).Center(), at(0, 1).Center(), at(1, 0).Center()
	s.point(input.PointerDown, a)
	s.did()
	s.point(input.PointerUp, a)
	s.did("A")

	s.point(input.PointerDown, a)
	s.point(input.PointerUp, c)
	s.point(input.PointerDown, a)
	s.point(input.PointerCancelled, a)
	s.tap(b)
	s.did()
}

func TestATapJustBesideAButtonCounts(t *testing.T) {
	s := show(t, fourButtons)
	s.window = draw.Pt(2240, 1520) // twice life size
	s.redraw()
	s.tap(draw.Pt(at(0, 0).X-3, 40))
	s.did("A")
	s.wait(time.Second)
	s.tap(draw.Pt(at(0, 0).X-6, 40))
	s.did()
}

func TestADoubleTapRepeatsOnlyAButtonThatSaysSo(t *testing.T) {
	s := show(t, func(s *screen) {
		undo := s.action("Undo")
		undo.Repeats = true
		s.Button(at(0, 0), s.action("Erase"), widget.Quiet)
		s.Button(at(1, 0), undo, widget.Quiet)
	})
	for _, row := range []draw.Rect{at(0, 0), at(0, 0), at(1, 0), at(1, 0)} {
		s.tap(row.Center())
	}
	s.did("Erase", "Undo", "Undo")
}

func TestADoubleTapSparesAButtonThatItsFirstTapBrought(t *testing.T) {
	s := show(t, func(s *screen) {
		name := "Menu"
		if len(s.log) > 0 {
			name = "Delete"
		}
		s.Button(at(0, 0), s.action(name), widget.Quiet)
	})
	s.tap(at(0, 0).Center())
	s.wait(200 * time.Millisecond)
	s.tap(at(0, 0).Center())
	s.wait(time.Second)
	s.tap(at(0, 0).Center())
	s.did("Menu", "Delete")
}

func TestALongPressOrARightClickHoldsInPlaceOfPressing(t *testing.T) {
	s := show(t, func(s *screen) {
		s.Pad(at(0, 0), 1, []widget.PadKey{{Action: s.action("press"), Hold: s.action("hold").Do}})
	})
	key := at(0, 0).Center()
	for _, length := range []time.Duration{200 * time.Millisecond, time.Second} {
		s.point(input.PointerDown, key)
		s.wait(length)
		s.wait(0)
		s.point(input.PointerUp, key)
		s.wait(time.Second)
	}
	s.did("press", "hold")
	s.send(input.Event{Kind: input.PointerDown, At: key, Secondary: true})
	s.point(input.PointerUp, key)
	s.did("hold")
}

func TestASliderFollowsADragBeyondItsEnds(t *testing.T) {
	s := show(t, func(s *screen) {
		s.Slider(at(0, 0), widget.SliderValue{Name: "Place", Set: func(share float64, held bool) {
			s.log = append(s.log, fmt.Sprint(share, held))
		}})
	})
	s.point(input.PointerDown, at(0, 0).Center())
	s.point(input.PointerMoved, draw.Pt(0, 300))
	s.point(input.PointerUp, draw.Pt(380, 300))
	s.did("0.5 true", "0 true", "1 false")
}
