package widget_test

import (
	"fmt"
	"testing"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
)

// fourButtons stand as A B over C D. B is disabled.
func fourButtons(s *screen) {
	b := s.action("B", "b")
	b.Disabled = true
	s.Button(at(0, 0), s.action("A", "a", "1"), widget.Quiet)
	s.Button(at(0, 1), b, widget.Quiet)
	s.Write(new(at(2, 0)), "Some text", s.Body(), 0)
	s.Button(at(1, 0), s.action("C"), widget.Quiet)
	s.Button(at(1, 1), s.action("D"), widget.Primary)
}

func TestTabGoesRoundTheButtonsThatWork(t *testing.T) {
	s := show(t, fourButtons)
	for _, want := range []string{"A", "C", "D", "A"} {
		s.press("tab")
		s.hasFocus(want)
	}
	for _, want := range []string{"D", "C", "A"} {
		s.press("shift+tab")
		s.hasFocus(want)
	}
	s.did()
}

func TestArrowsMoveTheFocusByPlace(t *testing.T) {
	s := show(t, fourButtons)
	s.SetFocus("A")
	for _, step := range []struct {
		key  input.Key
		want string
	}{{"up", "A"}, {"down", "C"}, {"right", "D"}, {"right", "D"}, {"left", "C"}, {"up", "A"}} {
		s.press(step.key)
		s.hasFocus(step.want)
	}
}

func TestEnterPressesTheFocusedButtonBeforeItsBinding(t *testing.T) {
	s := show(t, func(s *screen) {
		fourButtons(s)
		s.Bind(s.action("Default", "enter"))
	})
	s.press("enter", "tab", "enter")
	s.did("Default", "A")
	s.tap(draw.Pt(300, 500))
	s.hasFocus("")
}

func TestKeysWorkWhileTheirActionIsDrawnAndEnabled(t *testing.T) {
	s := show(t, fourButtons)
	s.press("a", "1", "b", "x")
	s.did("A", "A")
	s.paint = func(*screen) {}
	s.redraw()
	s.press("a")
	s.did()
}

func TestTheLastEnabledBindingWins(t *testing.T) {
	s := show(t, func(s *screen) {
		third := s.action("third", "k")
		third.Disabled = true
		s.Bind(s.action("first", "k"), s.action("second", "k"), third)
	})
	s.press("k")
	s.did("second")
}

func TestDigitsAreBoundAfterTheirPrefix(t *testing.T) {
	s := show(t, func(s *screen) {
		s.BindDigits("Mark", "", "shift+", func(digit int) { s.log = append(s.log, fmt.Sprint(digit)) })
	})
	s.press("shift+1", "5", "shift+0", "shift+9")
	s.did("1", "9")
}

func TestASheetTakesAllInput(t *testing.T) {
	s := show(t, func(s *screen) {
		fourButtons(s)
		s.Sheet(widget.Sheet{Title: "Sheet", Close: s.action("closed").Do, Content: func(room *draw.Rect) {
			s.Buttons(room, widget.Primary, s.action("OK"))
		}})
	})
	for _, want := range []string{"Close", "OK", "Close"} {
		s.press("tab")
		s.hasFocus(want)
	}
	s.press("a")
	s.did()
	s.press("esc")
	s.tap(at(0, 0).Center())
	s.did("closed", "closed")
}

func TestAScreenReaderPressesOnlyWhatIsEnabled(t *testing.T) {
	s := show(t, fourButtons)
	for _, id := range []string{"C", "B", "no such control"} {
		s.send(input.Event{Kind: input.ControlPressed, Text: id})
	}
	s.did("C")
	s.hasFocus("C")
}
