package replay

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
)

// oneRowWidth is the least width at which all the controls stand in one row.
const oneRowWidth = 720

// drawControls cuts the controls off the foot of room.
func (s *Screen) drawControls(c *widget.Canvas, room *draw.Rect) {
	if room.W >= oneRowWidth {
		room.H -= layouts[c.Layout].footMargin
		s.drawControlRow(c, room.CutBottom(48, layouts[c.Layout].controlsGap))
		return
	}
	buttons, bar := room.CutBottom(48, 0), room.CutBottom(widget.Target, 2)
	if !s.simple {
		c.IconButton(bar.CutLeft(widget.Target, 0).Center(), s.startAction())
		c.IconButton(bar.CutRight(widget.Target, 0).Center(), s.endAction())
	}
	s.drawBar(c, bar, 9)
	captions := bar.Inset(4, 0)
	captions.H = 20
	c.Label(s.placeName(true), captions, c.Small())

	s.drawTransport(c, &buttons, false)
	if !s.hasStepChoice() {
		s.drawSpeed(c, buttons.CutRight(speedWidth, 0))
		return
	}
	c.Label(searchview.SpeedName(s.Player.Speed()), captions, c.Small().Aligned(draw.Right))
	speed := buttons.CutRight(2*widget.Target, 0)
	s.drawStepChoice(c, draw.Around(buttons.Center(), min(buttons.W, 130), widget.Target))
	s.drawSpeed(c, speed)
}

// controlsHeight is what drawControls takes in two rows.
const controlsHeight = 48 + widget.Target + 2

const speedWidth = 2*widget.Target + 92

func (s *Screen) drawControlRow(c *widget.Canvas, r draw.Rect) {
	s.drawTransport(c, &r, !s.simple)
	speed := r.CutRight(speedWidth, 8)
	var choice draw.Rect
	if s.hasStepChoice() && r.W > 420 {
		choice = draw.Around(r.CutRight(130, 8).Center(), 130, widget.Target)
	}
	style := c.Body().In(c.Theme.Muted).Aligned(draw.Center)
	// As wide as the last call needs, so that the bar holds still.
	widest := "call 000,000 of over 000M"
	if s.known {
		widest = fmt.Sprintf("call %s of %[1]s", humanize.Comma(s.length))
	}
	width := style.Width(widest) + 24
	r.CutLeft(8, 0)
	if r.W-width < 160 {
		s.drawBar(c, draw.Around(r.Center(), r.W, widget.Target), 9)
		c.Label(s.placeName(true), draw.Rect{X: r.X + 4, Y: r.Y + 2, H: 20}, c.Small())
	} else {
		label := draw.Around(r.CutRight(width, 4).Center(), width, widget.Target)
		s.drawBar(c, draw.Around(r.Center(), r.W, widget.Target), 0)
		c.Fill(label, 12, c.Pressable(label, 12, widget.Button, s.goToAction(), draw.Color{}))
		c.Label(s.placeName(!s.known), label, style)
	}
	if !choice.Empty() {
		s.drawStepChoice(c, choice)
	}
	s.drawSpeed(c, speed)
}

func (s *Screen) drawTransport(c *widget.Canvas, r *draw.Rect, withEnds bool) {
	small := func(shown bool, a widget.Action) {
		if shown {
			c.IconButton(r.CutLeft(widget.Target, 0).Center(), a)
		}
	}
	back, onward := s.stepActions(s.Player.ByLine())
	small(withEnds, s.startAction())
	small(!s.simple, back)
	c.RoundButton(r.CutLeft(r.H+2, 0).Center(), r.H, s.playAction())
	small(!s.simple, onward)
	small(withEnds, s.endAction())
}

func (s *Screen) hasStepChoice() bool { return !s.simple && !s.Player.Racing() }

func (s *Screen) drawStepChoice(c *widget.Canvas, r draw.Rect) {
	p := s.Player
	c.Segments("step", r,
		on(s.action("Line", icon.Icon{}, func() { p.SetByLine(true) }), p.ByLine()),
		on(s.action("Call", icon.Icon{}, func() { p.SetByLine(false) }), !p.ByLine()))
}

// drawSpeed sets the two buttons at the ends of r, and the speed between them if there is room.
func (s *Screen) drawSpeed(c *widget.Canvas, r draw.Rect) {
	c.IconButton(r.CutLeft(widget.Target, 0).Center(), s.speedAction(-1))
	c.IconButton(r.CutRight(widget.Target, 0).Center(), s.speedAction(1))
	if r.W > 0 {
		c.Label(searchview.SpeedName(s.Player.Speed()), r, draw.Style{Size: 15, Color: c.Theme.Text, Align: draw.Center})
	}
}

// placeName writes "call 10 of 153". With brief, it rounds large numbers.
func (s *Screen) placeName(brief bool) string {
	p := s.Player
	write := func(n int64) string {
		if brief && n >= 1e6 {
			return searchview.Brief(n)
		}
		return humanize.Comma(n)
	}
	if !s.known {
		return "call " + write(p.Step()) + " of over " + searchview.Brief(s.length)
	}
	return "call " + write(min(p.Step(), p.Calls())) + " of " + write(p.Calls())
}

// drawBar draws the scrub bar, so far below the middle of r.
func (s *Screen) drawBar(c *widget.Canvas, r draw.Rect, drop float32) {
	p := s.Player
	// The scale is the length as it is now, which the scout may have added to since the last picture.
	span := func() int64 {
		if !s.scrubbing {
			s.length, _ = p.Length()
		}
		return max(s.length, p.Step()) - 1
	}
	shareOf := func(step int64) float64 {
		if span() == 0 {
			return 1
		}
		return float64(step-1) / float64(span())
	}
	if !s.known {
		tail := r.CutRight(26, 0)
		for dot := range 3 {
			c.Disc(draw.Pt(tail.X+2+float32(dot)*9, r.Center().Y+drop), 2.5, c.Theme.Faded)
		}
	}
	value := widget.SliderValue{Name: "Place", Value: s.placeName(false), Share: shareOf(p.Step()), Drop: drop}
	for _, lane := range p.Lanes {
		if length, known := lane.Length(); known && length <= span() {
			value.Notches = append(value.Notches, shareOf(length))
		}
	}
	value.Nudge = func(by int) { s.act(func() { p.Move(int64(by) * max(span()/50, 1)) })() }
	value.Set = func(share float64, held bool) {
		step := 1 + int64(share*float64(span())+0.5)
		s.scrubbing = held
		s.act(func() { p.GoTo(step) })()
	}
	c.Slider(r, value)
}
