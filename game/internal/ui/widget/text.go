package widget

import (
	"strings"

	"futoshiki/game/internal/render/draw"
)

// Title is the style of a screen's name.
func (c *Canvas) Title() draw.Style {
	return draw.Style{Size: c.TitleSize, Weight: draw.Bold, Color: c.Theme.Text}
}

// Heading is the style of a card's or a section's name.
func (c *Canvas) Heading() draw.Style {
	return draw.Style{Size: c.HeadingSize, Weight: draw.Bold, Color: c.Theme.Text}
}

// Body is the style of sentences.
func (c *Canvas) Body() draw.Style {
	return draw.Style{Size: c.BodySize, Color: c.Theme.Text}
}

// Small is the style of captions and asides.
func (c *Canvas) Small() draw.Style { return draw.Style{Size: draw.LeastText, Color: c.Theme.Muted} }

// Write wraps text at the top of room, and cuts off what it takes and a gap.
func (c *Canvas) Write(room *draw.Rect, text string, style draw.Style, gap float32) {
	place := room.CutTop(c.Paragraph(text, *room, style), gap)
	c.Add(Control{Role: Text, Name: text, Rect: place})
}

// Caption is Write for the small capitals that head a section.
func (c *Canvas) Caption(room *draw.Rect, text string, gap float32) {
	style := c.Small()
	style.Weight = draw.Medium
	c.Write(room, strings.ToUpper(text), style, gap)
}

// Announce has a screen reader speak the text whenever it changes.
func (c *Canvas) Announce(text string) { c.Add(Control{Role: Status, Name: text}) }
