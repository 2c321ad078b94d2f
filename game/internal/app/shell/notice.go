package shell

import (
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// notice is a line above any screen. Its action, if it does anything, is a button beside it.
type notice struct {
	text   string
	action widget.Action
	// advice is set where nothing has gone wrong, and canWait where it also loses nothing by coming later.
	advice, canWait bool
}

// Notify shows a line above any screen, until the player dismisses it.
func (s *Shell) Notify(text string) { s.post(notice{text: text}) }

func (s *Shell) post(n notice) {
	s.withdraw(n.text)
	if n.text != "" {
		s.notices = append(s.notices, n)
	}
}

// ReportFailure answers an action that failed. It lasts only until the next try.
func (s *Shell) ReportFailure(text string) {
	s.withdraw(s.actionFailure)
	s.actionFailure = text
	s.Notify(text)
}

func (s *Shell) withdraw(text string) {
	s.notices = slices.DeleteFunc(s.notices, func(n notice) bool { return n.text == text })
}

// NoticePlacer is a screen that has a place for notices, and calls PlaceNotice itself.
type NoticePlacer interface{ PlacesNotices() }

// Notice returns the text of the latest notice, or "".
func (s *Shell) Notice() string {
	if len(s.notices) == 0 {
		return ""
	}
	return s.notices[len(s.notices)-1].text
}

// NoticeCanWait reports whether the latest notice may give way to what a screen has to say.
func (s *Shell) NoticeCanWait() bool {
	return len(s.notices) > 0 && s.notices[len(s.notices)-1].canWait
}

// DrawNotice draws a screen and the latest notice. Unless the screen has a place for it, that takes
// its room from the screen, so as to hide nothing; but a phone on its side has none to give.
func (s *Shell) DrawNotice(c *widget.Canvas, screen Screen) {
	if _, places := screen.(NoticePlacer); places {
		screen.Draw(c)
		return
	}
	room := &c.Bounds
	if c.Layout == widget.Sideways {
		room = new(c.Bounds)
	}
	paint := s.PlaceNotice(c, room, room.H/4)
	screen.Draw(c)
	paint()
}

// PlaceNotice cuts at most that height off the top of room for the latest notice, if there is one.
// The caller paints it last, so that its key wins.
func (s *Shell) PlaceNotice(c *widget.Canvas, room *draw.Rect, most float32) (paint func()) {
	if len(s.notices) == 0 {
		return func() {}
	}
	latest := s.notices[len(s.notices)-1]
	text, style := latest.text, draw.Style{Size: 14, Color: c.Theme.Text}
	if more := len(s.notices) - 1; more > 0 {
		text = phrase.Count(more, "{notice} ({count} more)", "{notice} ({count} more)", text).String()
	}
	const iconRoom, buttonRoom = 42, 56
	var actionRoom float32
	action := widget.Action{Name: latest.action.Name, ID: "notice action", Do: func() {
		s.withdraw(latest.text)
		latest.action.Do()
	}}
	if latest.action.Do != nil {
		actionRoom = c.ButtonWidth(action, widget.Quiet)
	}
	strip := room.CutTop(min(max(style.Height(text, room.W-iconRoom-actionRoom-buttonRoom-12)+14, widget.Target+4), most), 6)
	return func() {
		c.Add(widget.Control{ID: "notice", Rect: strip})
		ground, symbol, ink := c.Theme.Alert, icon.Warning, c.Theme.Warning
		if latest.advice {
			ground, symbol, ink = c.Theme.Selected, icon.Info, c.Theme.Accent
		}
		c.Fill(strip, 14, ground)
		c.Icon(symbol, strip.CutLeft(iconRoom, 0).Center(), 22, ink)
		dismiss := widget.Action{Name: phrase.New("OK"), Keys: widget.Keys("k"), Do: func() { s.withdraw(latest.text) }}
		c.Button(draw.Around(strip.CutRight(buttonRoom, 0).Center(), buttonRoom-6, widget.Target), dismiss, widget.Quiet)
		if place := strip.CutRight(actionRoom, 12); actionRoom > 0 {
			c.Button(draw.Around(place.Center(), actionRoom, widget.Target), action, widget.Quiet)
		}
		c.Scroll("notice", strip.Inset(0, max((strip.H-style.Height(text, strip.W))/2, 6)), func(room *draw.Rect) { c.Write(room, text, style, 0) })
		c.Announce(latest.text)
	}
}

// WatchStore turns the store's warnings and failures into notices, and reports whether there was news.
func (s *Shell) WatchStore() (changed bool) {
	for _, warning := range s.Store.Warnings() {
		n := notice{text: warning}
		if s.Writer.Unsaved() {
			n.action = s.ExportAction()
		}
		s.post(n)
		changed = true
	}
	if failure := s.Writer.Notice(); failure != s.saveFailure {
		s.withdraw(s.saveFailure)
		s.saveFailure = failure
		s.post(notice{text: failure, action: s.ExportAction()})
		changed = true
	}
	return changed
}
