package widget_test

import (
	"fmt"
	"testing"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

var listWindow = draw.Rect{X: 20, Y: 100, W: 300, H: 200}

// list scrolls so many buttons, each 50 high.
func list(rows int) func(*screen) {
	return func(s *screen) {
		s.Scroll("list", listWindow, func(room *draw.Rect) {
			for i := range rows {
				s.Button(room.CutTop(50, 0), s.action(fmt.Sprint("row ", i)), widget.Quiet)
			}
		})
	}
}

func (s *screen) offset() float32 { return listWindow.Y - s.control("row 0").Rect.Y }

func (s *screen) hasScrolled(want float32) {
	s.Helper()
	if s.offset() != want {
		s.Errorf("the list has moved by %v, want %v", s.offset(), want)
	}
}

func (s *screen) wheel(by float32) {
	s.send(input.Event{Kind: input.Scrolled, At: listWindow.Center(), Scroll: by})
}

func TestTheWheelAndTheKeysScrollWithinTheContent(t *testing.T) {
	s := show(t, list(20))
	s.wheel(-30)
	s.hasScrolled(0)
	s.wheel(30)
	s.hasScrolled(30)
	s.press("end", "pagedown")
	s.hasScrolled(800)
	s.press("pageup")
	s.hasScrolled(630)
	s.press("home")
	s.hasScrolled(0)
}

func TestWhatFitsDoesNotScroll(t *testing.T) {
	s := show(t, list(20))
	s.press("end")
	s.paint = list(4)
	s.redraw()
	s.wheel(30)
	s.hasScrolled(0)
}

func TestWhatIsOutOfSightTakesNoTap(t *testing.T) {
	s := show(t, list(20))
	s.tap(s.control("row 6").Rect.Center())
	s.did()
	s.wheel(200)
	s.tap(s.control("row 6").Rect.Center())
	s.did("row 6")
}

func TestTheFocusScrollsIntoSight(t *testing.T) {
	s := show(t, list(20))
	for range 21 {
		s.press("tab")
		if row := s.control(s.Focus()); row.Visible() != row.Rect {
			t.Errorf("%s at %v shows only %v", row.ID, row.Rect, row.Visible())
		}
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	dragAndRest := func(rest time.Duration) *screen {
		s := show(t, list(20))
		s.point(input.PointerDown, draw.Pt(100, 280))
		s.wait(50 * time.Millisecond)
		s.point(input.PointerMoved, draw.Pt(100, 220))
		s.wait(rest)
		s.point(input.PointerUp, draw.Pt(100, 220))
		s.hasScrolled(60)
		s.did()
		s.wait(100 * time.Millisecond)
		return s
	}
	dragAndRest(time.Second).hasScrolled(60)

	flicked := dragAndRest(0)
	if flicked.offset() <= 60 {
		t.Errorf("a flick stopped with the finger, at %v", flicked.offset())
	}
	flicked.wait(2 * time.Second)
	if flicked.Moving() {
		t.Error("a flick does not come to rest")
	}
}
