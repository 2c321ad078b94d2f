package ui

import (
	"cmp"
	"strings"

	"futoshiki/game/internal/draw"
)

// card is what the game has to say beside the board.
type card struct {
	kicker, title, text string
	// ink colours the title.
	ink     draw.Color
	buttons []button
	// pager holds small buttons for the top corner.
	pager []button
}

func (c *canvas) card(r draw.Rect, content card) {
	c.panel(r)
	inner := r.Inset(either[float32](c.tall, 10, 18), either[float32](c.tall, 8, 14))
	title, kicker := c.heading(), strings.ToUpper(content.kicker)
	title.Color, title.Size = cmp.Or(content.ink, title.Color), either[float32](c.tall, 18, 21)

	top := inner.CutTop(either[float32](kicker == "", 28, touchSize), 4)
	if n := float32(len(content.pager)); n > 0 {
		for _, b := range content.pager {
			c.shortcut(func() {}, b.keys...) // at either end, the key must not move the selection
		}
		side := either[float32](c.tall, touchSize, 34)
		c.row(draw.Around(top.CutRight(n*(side+c.gap)-c.gap, 8).Center(), n*(side+c.gap)-c.gap, side), content.pager...)
	}
	if kicker != "" {
		c.Label(kicker, top.CutTop(16, 0), draw.Style{Size: 12, Color: c.theme.Muted})
	}
	c.Label(content.title, top, title)

	var footer draw.Rect
	if len(content.buttons) > 0 {
		footer = inner.CutBottom(either[float32](c.tall, touchSize, 40), 6)
	}
	c.Paragraph(content.text, inner, draw.Style{Size: either[float32](c.tall, 15, 16), Color: c.theme.Text})
	if len(content.buttons) > 0 {
		c.snugRow(footer, content.buttons...)
	}
}
