package replay

import (
	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
)

// goToSheet takes the number of a call.
type goToSheet struct {
	shell.Overlay
	replay *Screen
	call   int64
}

// largestTyped is far beyond any search that can be waited for, and cannot overflow.
const largestTyped = 1e14

func (s *Screen) askForCall() {
	s.Player.Pause()
	s.app.Show(&goToSheet{replay: s})
}

func (s *goToSheet) Title() []string {
	return []string{s.replay.request.Name(), phrase.Text("Replay"), phrase.Text("Go to call")}
}

func (s *goToSheet) typeDigit(digit int) {
	if s.call < largestTyped {
		s.call = s.call*10 + int64(digit)
	}
}

func (s *goToSheet) goThere() {
	s.replay.app.Back()
	s.replay.do(func() { s.replay.Player.GoTo(s.call) })
}

func (s *goToSheet) Draw(c *widget.Canvas) {
	c.Sheet(widget.Sheet{Title: phrase.Text("Go to call"), Width: 400, Close: s.replay.app.Back, Content: func(room *draw.Rect) {
		field := room.CutTop(widget.Target, 6)
		c.Fill(field, 12, c.Theme.Sunken)
		if s.call > 0 {
			c.Label(searchview.Number(s.call), field.Inset(14, 0), c.Title().Aligned(draw.Right))
		}
		c.Announce(searchview.Number(s.call))
		c.Write(room, s.extent().String(), c.Small(), 10)

		var keys []widget.PadKey
		for _, digit := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0} {
			key := widget.DigitKey(digit, s.typeDigit)
			c.Shortcut(key.Do, input.DigitKey(digit))
			key.Repeats = true
			keys = append(keys, key)
		}
		drawPad(c, room, keys, 12)
		c.Buttons(room, widget.Primary,
			widget.Action{Name: phrase.New("Erase"), Icon: icon.Erase, Repeats: true, Keys: widget.Keys("backspace", "delete"), Do: func() { s.call /= 10 }},
			widget.Action{Name: phrase.New("Go"), Keys: widget.Keys("enter"), Do: s.goThere, Disabled: s.call == 0})
	}})
}

func (s *goToSheet) extent() phrase.Phrase {
	calls := s.replay.Player.Calls()
	switch _, known := s.replay.Player.Length(); {
	case !known:
		return phrase.Count(calls, "The search makes over {count} call.", "The search makes over {count} calls.")
	case s.call > calls:
		return phrase.Count(calls, "The search makes {count} call, so this goes to its end.", "The search makes {count} calls, so this goes to its end.")
	}
	return phrase.Count(calls, "The search makes {count} call.", "The search makes {count} calls.")
}
