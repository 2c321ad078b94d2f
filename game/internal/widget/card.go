package widget

import (
	"cmp"
	"strings"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
)

// Card is what the game has to say beside the board.
type Card struct {
	Caption, Title, Text string
	// Ink colours the title.
	Ink     draw.Color
	Buttons []Button
	// Pager holds small buttons for the top corner.
	Pager []Button
}

// Card draws content on a panel that fills r.
func (c *Canvas) Card(r draw.Rect, content Card) {
	c.Panel(r)
	inner := r.Inset(pick.If[float32](c.Tall, 10, 18), pick.If[float32](c.Tall, 8, 14))
	title, caption := c.Heading(), strings.ToUpper(content.Caption)
	title.Color, title.Size = cmp.Or(content.Ink, title.Color), pick.If[float32](c.Tall, 18, 21)

	top := inner.CutTop(pick.If[float32](caption == "", 28, TouchSize), 4)
	if n := float32(len(content.Pager)); n > 0 {
		for _, b := range content.Pager {
			c.Shortcut(func() {}, b.Keys...) // at either end, the key must not move the selection
		}
		side := pick.If[float32](c.Tall, TouchSize, 34)
		c.Row(draw.Around(top.CutRight(n*(side+c.Gap)-c.Gap, 8).Center(), n*(side+c.Gap)-c.Gap, side), content.Pager...)
	}
	if caption != "" {
		c.Label(caption, top.CutTop(16, 0), draw.Style{Size: 12, Color: c.Theme.Muted})
	}
	c.Label(content.Title, top, title)

	var footer draw.Rect
	if len(content.Buttons) > 0 {
		footer = inner.CutBottom(pick.If[float32](c.Tall, TouchSize, 40), 6)
	}
	c.Paragraph(content.Text, inner, draw.Style{Size: pick.If[float32](c.Tall, 15, 16), Color: c.Theme.Text})
	if len(content.Buttons) > 0 {
		c.FittedRow(footer, content.Buttons...)
	}
}
