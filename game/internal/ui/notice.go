package ui

import (
	"fmt"
	"slices"

	"futoshiki/game/internal/draw"
)

// notify shows a line above any screen, until the player dismisses it.
func (a *App) notify(text string) {
	if text != "" && !slices.Contains(a.notices, text) {
		a.notices, a.stale = append(a.notices, text), true
	}
}

// complain answers an action that failed. It lasts only until the next try.
func (a *App) complain(text string) {
	a.withdraw(a.complaint)
	a.complaint = text
	a.notify(text)
}

func (a *App) withdraw(text string) {
	a.notices, a.stale = slices.DeleteFunc(a.notices, func(notice string) bool { return notice == text }), true
}

// drawNotice takes its room from the screen, so that it hides nothing.
func (a *App) drawNotice(c *canvas) {
	if len(a.notices) == 0 {
		return
	}
	latest := a.notices[len(a.notices)-1]
	strip := c.bounds.CutTop(either[float32](c.tall, 66, 52), c.gap)
	c.Fill(strip, cornerRadius, c.theme.Alert)
	inner := strip.Inset(4, 4)
	c.button(draw.Around(inner.CutRight(either[float32](c.tall, 52, 84), 8).Center(), either[float32](c.tall, 52, 84), 44),
		button{label: "OK", keys: keys("k"), do: func() { a.withdraw(latest) }})
	c.Badge(draw.ClashBadge, inner.CutLeft(30, 4).Center(), 9, c.theme)
	text := latest
	if more := len(a.notices) - 1; more > 0 {
		text += fmt.Sprintf(" (%d more)", more)
	}
	c.Middle(text, inner, draw.Style{Size: 15, Color: c.theme.Text})
}
