package hintview

import (
	"fmt"
	"strconv"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/hint/argument"
)

// metrics are the measures of a hint's card in each layout.
var metrics = [...]struct {
	lineSize, captionSize float32
	// padding lies above and below each line.
	padding float32
}{
	widget.Wide:     {lineSize: 16, captionSize: 14, padding: 4},
	widget.Upright:  {lineSize: 14, captionSize: 13, padding: 1.5},
	widget.Sideways: {lineSize: 14, captionSize: 13, padding: 1.5},
}

func lineStyle(c *widget.Canvas) draw.Style {
	return draw.Style{Size: metrics[c.Layout].lineSize, Color: c.Theme.Text}
}

// drawLines sets a range of the lines on show.
func (v *View) drawLines(c *widget.Canvas, room *draw.Rect, from, to int) {
	for i := from; i < to; i++ {
		if caption := v.caption(); i == 0 && caption != "" {
			c.Write(room, caption, draw.Style{Size: metrics[c.Layout].captionSize, Color: c.Theme.Muted}, 0)
		}
		if line := v.onShow().Lines[i]; v.concludes(i) {
			drawConclusion(c, room, line)
		} else {
			v.drawLine(c, room, i, line)
		}
	}
}

// drawLine sets a line after its number, if it has one. A line with more to tell is a button that opens that.
func (v *View) drawLine(c *widget.Canvas, room *draw.Rect, i int, line argument.Line) {
	const numberWidth, chevronWidth = 26, 16
	var before, after, leastHeight float32
	if line.Number > 0 {
		before = numberWidth
	}
	opens := line.Further() != nil
	if opens {
		after, leastHeight = chevronWidth, widget.Target
	}
	tell := func(room *draw.Rect) { tellEvenly(c, room, line, lineStyle(c)) }
	height := c.Measure(room.W-before-after, tell)
	row := room.CutTop(max(height+2*metrics[c.Layout].padding, leastHeight), 0)
	if opens {
		open := widget.Action{Name: phrase.New("Why: {line}", line.String()), ID: fmt.Sprint("line ", i), Do: func() { v.open(i) }}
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

// drawReminder repeats a line from an earlier page, faintly.
func drawReminder(c *widget.Canvas, room *draw.Rect, line argument.Line) {
	tellEvenly(c, room, line, draw.Style{Size: metrics[c.Layout].captionSize, Color: c.Theme.Muted})
}

// tellEvenly sets a line, narrower where it would end in a lone chip.
func tellEvenly(c *widget.Canvas, room *draw.Rect, line argument.Line, style draw.Style) {
	s, column := sentence(line.Spans, c.Theme), *room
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
	style, padding := lineStyle(c), metrics[c.Layout].padding+2
	style.Weight = draw.Bold
	tell := func(room *draw.Rect) { tellEvenly(c, room, line, style) }
	room.CutTop(padding/2, 0)
	panel := room.CutTop(c.Measure(room.W-16, tell)+2*padding, 0)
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

func hueOf(g argument.Group, theme *draw.Theme) draw.Hue {
	return [...]draw.Hue{
		argument.None:    {Ground: theme.Surface, Ink: theme.Muted},
		argument.Target:  theme.AccentHue(),
		argument.Blocker: theme.Hues[draw.Amber],
		argument.Clash:   theme.AlertHue(),
		argument.Pattern: theme.Hues[draw.Teal],
	}[g]
}
