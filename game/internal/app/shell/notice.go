package shell

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
)

// Notify shows a line above any screen, until the player dismisses it.
func (s *Shell) Notify(text string) {
	if text != "" && !slices.Contains(s.notices, text) {
		s.notices = append(s.notices, text)
	}
}

// ReportFailure answers an action that failed. It lasts only until the next try.
func (s *Shell) ReportFailure(text string) {
	s.withdraw(s.actionFailure)
	s.actionFailure = text
	s.Notify(text)
}

func (s *Shell) withdraw(text string) {
	s.notices = slices.DeleteFunc(s.notices, func(notice string) bool { return notice == text })
}

// DrawNotice draws a screen and the latest notice. That takes its room from
// the screen, so as to hide nothing; but a phone on its side has none to give.
func (s *Shell) DrawNotice(c *widget.Canvas, screen Screen) {
	if len(s.notices) == 0 {
		screen.Draw(c)
		return
	}
	latest := s.notices[len(s.notices)-1]
	text, style := latest, draw.Style{Size: 14, Color: c.Theme.Text}
	if more := len(s.notices) - 1; more > 0 {
		text += fmt.Sprintf(" (%d more)", more)
	}
	const iconRoom, buttonRoom = 42, 56
	strip := c.Bounds
	strip.H = min(max(style.Height(text, strip.W-iconRoom-buttonRoom-12)+14, widget.Target+4), c.Bounds.H/4)
	if c.Layout != widget.Sideways {
		c.Bounds.CutTop(strip.H, 6)
	}
	screen.Draw(c)

	c.Add(widget.Control{ID: "notice", Rect: strip})
	c.Fill(strip, 14, c.Theme.Alert)
	c.Icon(icon.Warning, strip.CutLeft(iconRoom, 0).Center(), 22, c.Theme.Warning)
	dismiss := widget.Action{Name: "OK", Keys: widget.Keys("k"), Do: func() { s.withdraw(latest) }}
	c.Button(draw.Around(strip.CutRight(buttonRoom, 12).Center(), buttonRoom-6, widget.Target), dismiss, widget.Quiet)
	c.Scroll("notice", strip.Inset(0, max((strip.H-style.Height(text, strip.W))/2, 6)), func(room *draw.Rect) { c.Write(room, text, style, 0) })
	c.Announce(latest)
}

// WatchStore turns the store's warnings and failures into notices, and reports whether there was news.
func (s *Shell) WatchStore() (changed bool) {
	for _, warning := range s.Store.Warnings() {
		s.Notify(warning)
		changed = true
	}
	if failure := s.Writer.Notice(); failure != s.saveFailure {
		s.withdraw(s.saveFailure)
		s.saveFailure = failure
		s.Notify(failure)
		changed = true
	}
	return changed
}
