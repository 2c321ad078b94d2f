package widget

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/internal/phrase"
)

// Sheet is a card over a dimmed screen. It rises from the bottom of a phone.
type Sheet struct {
	Title string
	// Width is for a window with room to spare.
	Width float32
	// Corner hangs the sheet under the menu's button, where there is room.
	Corner  bool
	Close   func()
	Content Content
}

// Sheet covers all that has been drawn, which then takes no input.
func (c *Canvas) Sheet(s Sheet) {
	c.Fill(c.whole(), 0, draw.Translucent(draw.Color{A: 0xff}, 0.42*c.Appear("dim "+s.Title)))
	c.covered, c.bindings = c.bindings, nil
	c.controls, c.uncovered, c.tooltip = c.controls[:0], len(c.Shapes), nil
	c.Add(Control{ID: "outside " + s.Title, Rect: c.whole(), Press: s.Close})

	padding, width := c.SheetPadding, c.sheetWidth(s)
	height := min(c.SheetHeader+c.Measure(width-2*padding, s.Content)+padding, c.Height-c.SheetClearance)
	card, from := draw.Around(c.whole().Center(), width, height), draw.Pt(0, 24)
	switch {
	case c.Layout == Upright:
		card.Y, from.Y = c.Height-height, height
	case s.Corner && c.Layout == Wide:
		card.X, card.Y, from.Y = c.Bounds.Right()-width, c.Bounds.Y, -16
	}
	c.SlideIn("sheet "+s.Title, from, func() {
		c.Add(Control{ID: "sheet " + s.Title, Rect: card})
		c.Fill(card, 22, c.Theme.Surface)
		if c.Layout == Upright {
			c.Fill(draw.Rect{Y: c.Height - 22, W: c.Width, H: 22}, 0, c.Theme.Surface)
		}
		inner := card.Inset(padding, 0)
		top := inner.CutTop(c.SheetHeader, 0)
		c.IconButton(top.CutRight(Target-12, 8).Center(), Action{Name: phrase.New("Close"), Icon: icon.Close, Keys: Keys("esc"), Do: s.Close})
		c.Middle(s.Title, top, c.Heading())
		c.Add(Control{Role: Status, Name: s.Title})
		inner.H -= padding
		c.Scroll("sheet "+s.Title, inner, s.Content)
	})
}

func (c *Canvas) sheetWidth(s Sheet) float32 {
	switch c.Layout {
	case Upright:
		return c.Width
	case Sideways: // width makes up for the lack of height
		return min(max(s.Width, 730), c.Bounds.W)
	}
	return min(s.Width, c.Bounds.W)
}
