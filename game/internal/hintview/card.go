package hintview

import (
	"fmt"
	"strconv"
	"strings"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/draw/icon"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/hint"
	"futoshiki/solver/hint/argument"
)

// Note returns the card of what is on show, and binds the keys that turn it.
// Until the last stage its action gives more of the reason; there, the caller adds its own.
func (v *View) Note(c *widget.Canvas) widget.Note {
	shown := v.onShow()
	note := widget.Note{
		ID: fmt.Sprint("hint ", v.stage, v.opened), Icon: icon.Hint, Title: shown.Title, Spoken: spoken(shown),
		Body: func(room *draw.Rect) { v.drawLines(c, room, shown) },
	}
	if step, ok := v.Step(); ok && v.Lesson != nil {
		note.Link = widget.Action{Name: "Lesson", Icon: icon.Learn, Do: func() { v.Lesson(step.Technique) }}
	}
	if v.Explaining() { // in the first stage the arrows still move the selection
		c.Bind(widget.Action{Name: "Next reason", Keys: widget.Keys("right"), Do: func() { v.turn(1) }},
			widget.Action{Name: "Previous reason", Keys: widget.Keys("left"), Do: func() { v.turn(-1) }})
	}
	if len(v.opened) > 0 {
		note.Lead = widget.Action{Name: "Back to the last reason", Icon: icon.Back, Keys: widget.Keys("esc"), Do: v.close}
		note.Actions = []widget.Action{v.onwardAction()}
		return note
	}
	if len(v.stages) > 1 {
		note.Stage, note.Stages = v.stage+1, len(v.stages)
	}
	if !v.Last() {
		note.Actions = []widget.Action{{Name: pick.If(v.stage == 0, "Why?", "What follows"), ID: "more", Keys: widget.Keys("i"), Do: v.More}}
	}
	return note
}

// onwardAction leads from an opened reason to the next, and after the last one back up.
func (v *View) onwardAction() widget.Action {
	line, found := v.neighbour(1)
	if !found {
		return widget.Action{Name: "Back", ID: "more", Do: v.close}
	}
	isLink := v.path()[len(v.opened)-1].Lines[line].Number > 0 && v.stopped == nil
	return widget.Action{Name: pick.If(isLink, "Next link", "Next reason"), ID: "more", Keys: widget.Keys("right"), Do: func() { v.turn(1) }}
}

func spoken(a *argument.Argument) string {
	var lines []string
	for _, line := range a.Lines {
		lines = append(lines, line.String())
	}
	return strings.Join(lines, " ")
}

// concludes reports whether the last line on show is a conclusion.
func (v *View) concludes() bool {
	withheld := v.looks && v.stage == 1 && hint.Crux(v.steps) == len(v.steps)-1
	return len(v.opened) > 0 || v.Explaining() && !withheld && v.stopped == nil
}

func (v *View) drawLines(c *widget.Canvas, room *draw.Rect, shown *argument.Argument) {
	if caption := v.caption(); caption != "" {
		c.Write(room, caption, c.Small(), 2)
	}
	for i, line := range shown.Lines {
		style := c.Body()
		if i == len(shown.Lines)-1 && line.Reason == nil && v.concludes() {
			style.Weight = draw.Bold
		}
		v.drawLine(c, room, i, line, style)
	}
	if v.scrollToEnd && c.Reveal(draw.Rect{X: room.X, Y: room.Y - 12, W: room.W, H: 1}) {
		v.scrollToEnd = false
	}
}

func (v *View) caption() string {
	switch depth := len(v.opened); {
	case depth > 0:
		if number := v.path()[depth-1].Lines[v.opened[depth-1]].Number; number > 0 && (v.stopped == nil || depth > 1) {
			return fmt.Sprintf("Link %d, under the supposition", number)
		}
		return ""
	case !v.Explaining() && len(v.steps) > 2:
		return fmt.Sprintf("The key to the next digit, which is %d steps away", len(v.steps))
	}
	return v.Caption
}

// drawLine sets a line after its number, if it has one. A line with a reason is a button that opens it.
func (v *View) drawLine(c *widget.Canvas, room *draw.Rect, i int, line argument.Line, style draw.Style) {
	const numberWidth, chevronWidth, padding = 26, 20, 3
	before, after := pick.If[float32](line.Number > 0, numberWidth, 0), pick.If[float32](line.Reason != nil, chevronWidth, 0)
	tell := func(room *draw.Rect) { c.Tell(room, sentence(line, c.Theme), style, 0) }
	height := c.Measure(room.W-before-after, tell)
	row := room.CutTop(max(height+2*padding, pick.If[float32](line.Reason != nil, widget.Target, 0)), 0)
	if line.Reason != nil {
		open := widget.Action{Name: "Why: " + line.String(), ID: fmt.Sprint("line ", i), Do: func() { v.open(i) }}
		c.Fill(row.Inset(-4, 0), 10, c.Pressable(row.Inset(-4, 0), 10, widget.Button, open, draw.Color{}))
		c.Icon(icon.Next, row.CutRight(after, 0).Center(), 22, c.Theme.Muted)
	}
	text := draw.Around(row.Center(), row.W, height)
	if number := text.CutLeft(before, 0); line.Number > 0 {
		drawNumber(c, draw.Pt(number.X+10, number.Y+style.Size*0.74), 10, line.Number, hueOf(lineGroup(line), c.Theme))
	}
	tell(&text)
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

func sentence(line argument.Line, theme *draw.Theme) (s widget.Sentence) {
	for _, span := range line.Spans {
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

// hueOf gives each group its colour. The patterns take turns with the hues that are left.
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
	others := [...]int{draw.Violet, draw.Teal, draw.Pink, draw.Green, draw.Slate}
	return theme.Hues[others[int(g-argument.Pattern)%len(others)]]
}
