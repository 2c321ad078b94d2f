package searchview

import (
	"slices"
	"strconv"
	"strings"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// Lengths in the code pane, in ems.
const (
	codeLeading = 1.3
	chipPitch   = 2.15
	digitBox    = 1.6
)

// digitPitch is the width, in ems, of each digit of the loop but the one being tried.
func (v *View) digitPitch() float32 {
	if v.c.Layout == widget.Wide && !v.Large || v.Printed.Size() <= 5 {
		return 1.3
	}
	return 0.85
}

func (v *View) codeStyle() draw.Style {
	return draw.Style{Size: v.scaled(v.metrics.codeSize), Color: v.c.Theme.Text}
}

// Code draws the recursion at the top of room, with the running line lit, and cuts
// off what it takes. To keep within most, it leaves out the lines furthest from that one.
func (v *View) Code(room *draw.Rect, most float32) {
	c, padding, lines := v.c, v.metrics.codePadding, v.code()
	width, height := room.W-2*padding, 2*padding
	for _, line := range lines {
		height += v.rowHeight(line, width)
	}
	for len(lines) > 1 && height > most {
		running := slices.IndexFunc(lines, func(l codeLine) bool { return l.statement == v.running() })
		furthest := 0
		if 2*running < len(lines)-1 {
			furthest = len(lines) - 1
		}
		height -= v.rowHeight(lines[furthest], width)
		lines = slices.Delete(lines, furthest, furthest+1)
	}
	card := room.CutTop(height, 0)
	c.Card(card)

	inner, rows := card.Inset(padding, padding), make([]draw.Rect, len(lines))
	for i, line := range lines {
		rows[i] = inner.CutTop(v.rowHeight(line, width), 0)
		if line.statement == v.running() {
			c.Add(widget.Control{Role: widget.Text, Name: phrase.Text("Running: {code}", line.text), Rect: rows[i]})
			bar := rows[i]
			bar.Y = card.Y + c.Ease("running line", bar.Y-card.Y)
			c.Fill(bar, 8, v.runningHue().Ground)
		}
	}
	for i, line := range lines {
		v.codeRow(line, rows[i].Inset(8, 0))
	}
}

// runningHue is red where the search loses ground, and green where it ends well.
func (v *View) runningHue() draw.Hue {
	switch theme := v.c.Theme; {
	case v.Line.Action == playback.Solved:
		return theme.Hues[draw.Green]
	case v.Beat != nil && slices.Contains([]playback.Scene{playback.DeadEnd, playback.Verdict}, v.scene()):
		return theme.AlertHue()
	case v.Quiz != nil && !v.Line.Ended():
	case slices.Contains([]playback.Action{playback.Refuse, playback.Fail, playback.TakeBack, playback.NoSolution}, v.Line.Action):
		return theme.AlertHue()
	}
	return v.c.Theme.AccentHue()
}

func (v *View) indentWidth() float32 { return v.codeStyle().Size * v.metrics.indent }

// wrapped breaks a statement for a row of that width. It allows for the heavier type of the running line.
func (v *View) wrapped(line codeLine, width float32) []string {
	style := v.codeStyle()
	style.Weight = draw.Medium
	ems := line.indent*v.metrics.indent + line.room
	if line.statement == forEachDigit {
		ems += v.digitPitch() * float32(v.Printed.Size()-1)
	}
	return style.Wrap(line.text, width-16-ems*style.Size)
}

func (v *View) rowHeight(line codeLine, width float32) float32 {
	return v.codeStyle().Size * (codeLeading*float32(len(v.wrapped(line, width))) + 0.3)
}

func (v *View) codeRow(line codeLine, row draw.Rect) {
	c, style, running := v.c, v.codeStyle(), line.statement == v.running()
	for level := float32(0); level < line.indent && !running; level++ {
		c.Fill(draw.Rect{X: row.X + level*v.indentWidth() + 2, Y: row.Y, W: 1, H: row.H}, 0, draw.Translucent(c.Theme.Faded, 0.3))
	}
	value := style.In(c.Theme.Accent)
	value.Weight = draw.Medium
	if running {
		value.Color = v.runningHue().Ink
	}
	texts := v.wrapped(line, row.W+16)
	for i, text := range texts {
		at := draw.Pt(row.X+line.indent*v.indentWidth(), row.Center().Y+(float32(i)-float32(len(texts)-1)/2)*codeLeading*style.Size)
		if running {
			c.Text(text, at, value)
		} else {
			v.highlight(text, at)
		}
	}
	if parts := v.value(line.statement); parts != nil {
		said := v.say(parts)
		place := row.CutRight(c.SentenceWidth(said, value)+0.5, 0)
		c.Tell(new(draw.Around(place.Center(), place.W, value.Size*1.48)), said, value, 0)
	} else if line.statement == forEachDigit {
		v.loopDigits(row)
	}
}

// highlight writes code with its keywords in colour, as an editor would.
func (v *View) highlight(text string, at draw.Point) {
	theme := v.c.Theme
	for word := range strings.FieldsSeq(text) {
		style := v.codeStyle()
		switch strings.TrimSuffix(word, ":") {
		case "if", "for", "return", "repeat", "until", "next":
			style.Weight, style.Color = draw.Medium, theme.Hues[draw.Violet].Ink
		case "solve(board)":
			style.Weight = draw.Medium
		case "solved":
			style.Color = theme.Success
		case "failed":
			style.Color = theme.Warning
		}
		v.c.Text(word, at, style)
		at.X += style.Width(word + " ")
	}
}

// loopDigits lists the cell's digits in order: struck if they have failed, and filled in if being tried.
func (v *View) loopDigits(row draw.Rect) {
	c, line, plain := v.c, v.Line, v.codeStyle()
	if line.Choice == nil || line.Ended() || v.Blur > 0 {
		return
	}
	if len(line.Choice.Order) == 0 {
		c.Label(phrase.Text("none"), row, plain.In(c.Theme.Warning).Aligned(draw.Right))
	}
	for _, digit := range slices.Backward(line.Choice.Order) {
		trying := digit == line.Digit && line.Trying()
		ems := v.digitPitch()
		if trying {
			ems = digitBox
		}
		place, style := row.CutRight(plain.Size*ems, 0), plain.In(c.Theme.Accent).Aligned(draw.Center)
		style.Weight = draw.Medium
		switch {
		case trying:
			style.Weight, style.Color = draw.Bold, c.Theme.OnAccent
			c.Fill(draw.Around(place.Center(), place.W, plain.Size*1.42), 6, c.Theme.Accent)
		case !slices.Contains(line.Untried(), digit):
			style.Color = c.Theme.Muted
			reach := draw.Pt(0.35, -0.35).Mul(plain.Size)
			c.Line(1.2, c.Theme.Warning, place.Center().Sub(reach), place.Center().Add(reach))
		}
		c.Label(strconv.Itoa(digit), place, style)
	}
}
