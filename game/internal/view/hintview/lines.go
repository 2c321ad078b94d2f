package hintview

import (
	"fmt"
	"strconv"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/hint/argument"
)

// metrics are the measures of a hint's card in one layout.
type metrics struct {
	lineSize, groundsSize float32
	// padding lies above and below each line. On a wide window it makes a short line as high as a button, so all are evenly spaced.
	padding float32
}

var layouts = [...]metrics{
	widget.Wide:     {lineSize: 17, groundsSize: 15, padding: 9.4},
	widget.Upright:  {lineSize: 15, groundsSize: 13.5, padding: 4},
	widget.Sideways: {lineSize: 15, groundsSize: 13.5, padding: 4},
}

func lineStyle(c *widget.Canvas) draw.Style {
	return draw.Style{Size: layouts[c.Layout].lineSize, Color: c.Theme.Text}
}

// groundsStyle is the type of what only supports a line.
func groundsStyle(c *widget.Canvas) draw.Style {
	return draw.Style{Size: layouts[c.Layout].groundsSize, Color: c.Theme.Muted}
}

func (v *View) drawLines(c *widget.Canvas, room *draw.Rect, lines []argument.Line) {
	if caption := v.caption(c); caption != "" {
		c.Write(room, caption, groundsStyle(c), 0)
	}
	for i, line := range lines {
		v.drawLine(c, room, i, line)
	}
}

// drawLine sets a line after its number, if it has one. A line with a reason is a button that opens it.
func (v *View) drawLine(c *widget.Canvas, room *draw.Rect, i int, line argument.Line) {
	const numberWidth, chevronWidth = 28, 18
	var before, after, leastHeight float32
	if line.Number > 0 {
		before = numberWidth
	}
	if line.Reason != nil {
		after, leastHeight = chevronWidth, widget.Target
	}
	tell := func(room *draw.Rect) { tellLine(c, room, line) }
	height := c.Measure(room.W-before-after, tell)
	row := room.CutTop(max(height+2*layouts[c.Layout].padding, leastHeight), 0)
	if line.Reason != nil {
		open := widget.Action{Name: "Why: " + line.String(), ID: fmt.Sprint("line ", i), Do: func() { v.open(i) }}
		c.Fill(row.Inset(-4, 0), 10, c.Pressable(row.Inset(-4, 0), 10, widget.Button, open, draw.Color{}))
		c.Icon(icon.Next, row.CutRight(after, 0).Center(), 22, c.Theme.Muted)
	}
	text := draw.Around(row.Center(), row.W, height)
	if line.Number > 0 {
		number := text.CutLeft(before, 0)
		drawNumber(c, draw.Pt(number.X+10, number.Y+lineStyle(c).Size*0.74), 10, line.Number, hueOf(lineGroup(line), c.Theme))
	}
	tell(&text)
}

// tellLine sets a fact, and under it any grounds in smaller type.
func tellLine(c *widget.Canvas, room *draw.Rect, line argument.Line) {
	at := groundsAt(line)
	if at < 0 {
		tellEvenly(c, room, sentence(line.Spans, c.Theme), lineStyle(c))
		return
	}
	tellEvenly(c, room, widget.Say(sentence(line.Spans[:at], c.Theme), ","), lineStyle(c))
	tellEvenly(c, room, widget.Say("since ", sentence(line.Spans[at+1:], c.Theme)), groundsStyle(c))
}

// tellEvenly sets a sentence narrower where its last line would be a lone chip.
func tellEvenly(c *widget.Canvas, room *draw.Rect, s widget.Sentence, style draw.Style) {
	column := *room
	height := func(s widget.Sentence) float32 {
		return c.Measure(column.W, func(r *draw.Rect) { c.Tell(r, s, style, 0) })
	}
	if chip := len(s) - 2; chip > 0 && s[chip].Chip && len(s[chip+1].Text) == 1 {
		for column.W > room.W*0.7 && height(s[:chip]) < height(s) {
			column.W -= 12
		}
	}
	c.Tell(&column, s, style, 0)
	room.CutTop(column.Y-room.Y, 0)
}

// drawConclusion sets the last line in bold, on a ground of its own.
func drawConclusion(c *widget.Canvas, room *draw.Rect, line argument.Line) {
	style, padding := lineStyle(c), layouts[c.Layout].padding+2
	style.Weight = draw.Bold
	tell := func(room *draw.Rect) { tellEvenly(c, room, sentence(line.Spans, c.Theme), style) }
	room.CutTop(5, 0)
	panel := room.CutTop(c.Measure(room.W-16, tell)+2*padding, padding/2)
	c.Fill(panel.Inset(-4, 0), 12, c.Theme.Related)
	panel = panel.Inset(8, padding)
	tell(&panel)
}

// lineGroup returns the group of the number that a link has on the board.
func lineGroup(line argument.Line) argument.Group {
	for _, mark := range line.Figure {
		if mark.Kind == argument.Number {
			return mark.Group
		}
	}
	return argument.Clash
}

func sentence(spans []argument.Span, theme *draw.Theme) (s widget.Sentence) {
	for _, span := range spans {
		switch last := len(s) - 1; {
		case span.Group != argument.None:
			s = append(s, widget.Chip(span.Cell, hueOf(span.Group, theme)))
		case last >= 0 && !s[last].Chip:
			s[last].Text += span.Text
		default:
			s = append(s, widget.Span{Text: span.Text})
		}
	}
	return s
}

func drawNumber(c *widget.Canvas, center draw.Point, radius float32, n int, hue draw.Hue) {
	text, style := strconv.Itoa(n), draw.Style{Size: radius * 1.3, Weight: draw.Bold, Color: c.Theme.OnAccent, Align: draw.Center}
	c.Fill(draw.Around(center, max(2*radius, style.Width(text)+4), 2*radius), radius, hue.Ink)
	c.Text(text, center, style)
}

// hueOf gives each group its colour. Once the colours run out, the rest are grey.
func hueOf(g argument.Group, theme *draw.Theme) draw.Hue {
	switch g {
	case argument.None:
		return draw.Hue{Ground: theme.Surface, Ink: theme.Muted}
	case argument.Target:
		return theme.AccentHue()
	case argument.Blocker:
		return theme.Hues[draw.Amber]
	case argument.Clash:
		return theme.AlertHue()
	}
	hues := &theme.Hues
	peach := draw.Hue{Ground: draw.Mix(hues[draw.Amber].Ground, hues[draw.Pink].Ground, 0.5), Ink: draw.Mix(hues[draw.Amber].Ink, hues[draw.Pink].Ink, 0.5)}
	others := [...]draw.Hue{hues[draw.Violet], hues[draw.Teal], hues[draw.Pink], hues[draw.Green], peach, hues[draw.Slate]}
	return others[min(int(g-argument.Pattern), len(others)-1)]
}
