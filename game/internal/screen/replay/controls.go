package replay

import (
	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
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
	if !s.Simple() {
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
		s.drawOwnPace(c, &buttons)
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
	s.drawTransport(c, &r, !s.Simple())
	speed := r.CutRight(speedWidth, 8)
	s.drawOwnPace(c, &r)
	var choice draw.Rect
	if s.hasStepChoice() && r.W > 420 {
		choice = draw.Around(r.CutRight(130, 8).Center(), 130, widget.Target)
	}
	style := c.Body().In(c.Theme.Muted).Aligned(draw.Center)
	// As wide as the last call needs, so that the bar holds still.
	widest := phrase.Text("call {number} of over {total}", "000,000", "000M")
	if s.known {
		widest = phrase.Text("call {number} of {total}", s.length, s.length)
	}
	width := style.Width(widest) + 24
	r.CutLeft(8, 0)
	if r.W-width < 160 || s.Simple() {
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
	small(!s.Simple(), back)
	c.RoundButton(r.CutLeft(r.H+2, 0).Center(), r.H, s.playAction())
	small(!s.Simple(), onward)
	small(withEnds, s.endAction())
}

func (s *Screen) hasStepChoice() bool { return !s.Simple() && !s.Player.Racing() }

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
	name := searchview.SpeedName(s.Player.Speed())
	if s.Player.Paced() && !s.Player.Rushing() {
		name = phrase.Text("its own pace")
	}
	if r.W > 0 {
		c.Label(name, r, draw.Style{Size: 15, Color: c.Theme.Text, Align: draw.Center})
	}
}

// drawOwnPace offers a show its own pace back, once a speed has been chosen.
func (s *Screen) drawOwnPace(c *widget.Canvas, r *draw.Rect) {
	if s.Simple() && !s.Player.Paced() {
		auto := s.action("Auto", icon.Icon{}, func() { s.Player.SetSpeed(playback.OwnPace) }, "a")
		place := r.CutRight(c.ButtonWidth(auto, widget.Quiet), 0)
		c.Button(draw.Around(place.Center(), place.W, widget.Target), auto, widget.Quiet)
	}
}

// placeName writes "call 10 of 153". With brief, it rounds large numbers.
func (s *Screen) placeName(brief bool) string {
	p := s.Player
	write := func(n int64) string {
		if brief && n >= 1e6 {
			return searchview.Brief(n)
		}
		return searchview.Number(n)
	}
	switch {
	case s.Simple():
		return s.request.Name()
	case !s.known:
		return phrase.Text("call {number} of over {total}", write(p.Step()), searchview.Brief(s.length))
	}
	return phrase.Text("call {number} of {total}", write(min(p.Step(), p.Calls())), write(p.Calls()))
}

// drawBar draws the scrub bar, so far below the middle of r.
func (s *Screen) drawBar(c *widget.Canvas, r draw.Rect, drop float32) {
	p := s.Player
	if s.Simple() { // its bar is of time, not of calls
		seek := func(share float64, _ bool) { s.act(func() { p.SeekShow(share) })() }
		nudge := func(by int) { seek(p.ShowShare()+float64(by)/20, false) }
		c.Slider(r, widget.SliderValue{Name: phrase.Text("slider|Place"), Value: phrase.Text("{number}%", int(100*p.ShowShare())), Share: p.ShowShare(), Drop: drop, Set: seek, Nudge: nudge})
		return
	}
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
	value := widget.SliderValue{Name: phrase.Text("slider|Place"), Value: s.placeName(false), Share: shareOf(p.Step()), Drop: drop}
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
