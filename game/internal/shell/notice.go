package shell

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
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

// DrawNotice takes its room from the screen, so that it hides nothing.
func (s *Shell) DrawNotice(c *widget.Canvas) {
	if len(s.notices) == 0 {
		return
	}
	latest := s.notices[len(s.notices)-1]
	strip := c.Bounds.CutTop(pick.If[float32](c.Tall, 66, 52), c.Gap)
	c.Fill(strip, widget.CornerRadius, c.Theme.Alert)
	inner := strip.Inset(4, 4)
	c.Button(draw.Around(inner.CutRight(pick.If[float32](c.Tall, 52, 84), 8).Center(), pick.If[float32](c.Tall, 52, 84), 44),
		widget.Button{Label: "OK", Keys: widget.Keys("k"), Do: func() { s.withdraw(latest) }})
	c.Badge(draw.ClashBadge, inner.CutLeft(30, 4).Center(), 9, c.Theme)
	text := latest
	if more := len(s.notices) - 1; more > 0 {
		text += fmt.Sprintf(" (%d more)", more)
	}
	c.Middle(text, inner, draw.Style{Size: 15, Color: c.Theme.Text})
}

// WatchStore turns the store's warnings and failures into notices, and reports whether there was news.
func (s *Shell) WatchStore() (changed bool) {
	for _, warning := range s.Store.Warnings() {
		s.Notify(warning)
		changed = true
	}
	failure := ""
	if err := s.Writer.Failure(); err != nil {
		failure = fmt.Sprintf("Nothing can be saved just now: %v. Play goes on, and saving is tried again.", store.Cause(err))
	}
	if failure != s.saveFailure {
		s.withdraw(s.saveFailure)
		s.saveFailure = failure
		s.Notify(failure)
		changed = true
	}
	return changed
}
