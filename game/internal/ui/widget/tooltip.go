package widget

import (
	"time"

	"futoshiki/game/internal/render/draw"
)

const tooltipDelay = 350 * time.Millisecond

// drawTooltip names the button under the mouse or with the focus, and its key.
func (c *Canvas) drawTooltip() {
	tip := c.tooltip
	if tip == nil || c.Touch || c.held != nil || tip.key == "" && tip.Rect.W > Target*1.2 {
		return
	}
	if c.focus == "" && c.now-c.hoverSince < tooltipDelay {
		c.moving = c.moving || c.hoverSince != never
		return
	}
	name := draw.Style{Size: draw.LeastText, Color: c.Theme.Background}
	key, label := name, tip.key.Label()
	key.Weight = draw.Bold
	width := name.Width(tip.Name) + 20
	if label != "" {
		width += key.Width(label) + 8
	}
	box := draw.Around(draw.Pt(tip.Rect.Center().X, tip.Rect.Bottom()+20), width, 28)
	if box.Bottom() > c.Height {
		box.Y = tip.Rect.Y - 34
	}
	box.X = max(min(box.X, c.Width-box.W-4), 4)
	c.Fill(box, 8, c.Theme.Text)
	c.Label(tip.Name, box.Inset(10, 0), name)
	c.Label(label, box.Inset(10, 0), key.Aligned(draw.Right))
}
