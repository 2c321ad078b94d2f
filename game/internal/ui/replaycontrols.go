package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/replay"
)

// bindStoppers lets any key stop a run to the end. Keys with a meaning are bound later, and win.
func (s *replayScreen) bindStoppers(c *canvas) {
	if !s.player.Rushing() && (s.player.Playing() || !s.travelling) {
		return
	}
	stop := s.act(s.player.Pause)
	c.shortcut(stop, "enter", "backspace", "delete", "pageup", "pagedown")
	for char := '!'; char <= '~'; char++ {
		c.shortcut(stop, input.Key(char))
	}
}

func (s *replayScreen) optionButtons(c *canvas) []button {
	return []button{
		{label: "From here", keys: keys("p"), on: s.fromHere, do: s.toggleFromHere, disabled: s.request.position.Equal(s.request.puzzle)},
		{label: either(c.tall, "Heat", "Heat map"), keys: keys("h"), on: s.heat, do: s.act(func() {
			if s.heat = !s.heat; s.player.Rushing() {
				s.player.Pause()
			}
		})},
		{label: "Race", keys: keys("v"), on: s.racing, do: s.toggleRace},
		s.app.backButton(),
	}
}

// drawStrategy draws a lane's strategy as the button for the next one and, with room, a button for the list.
func (s *replayScreen) drawStrategy(c *canvas, r draw.Rect, lane int) {
	list := button{label: "Choose", keys: keys(either[input.Key](lane == 0, "c", "l")), do: func() { s.app.show(&replayChooser{s, lane}) }}
	c.bind(list)
	label := replay.Title(s.strategies[lane])
	if r.W > 300 {
		label = either(lane == 0, "Strategy: ", "Rival: ") + label
		defer c.button(r.CutRight(104, c.gap), list) // last, so that Tab runs from left to right
	}
	c.button(r, button{label: label, keys: keys(either[input.Key](lane == 0, "s", "r")),
		do: func() { s.choose(lane, nextStrategy(s.strategies[lane])) }})
}

func (s *replayScreen) drawTransport(c *canvas, r draw.Rect) {
	p := s.player
	busy := p.Playing() || s.travelling
	play := button{label: either(p.AtEnd(), "Again", "Play"), keys: keys("space"), primary: true, do: s.act(p.Play)}
	if busy {
		play.label, play.do = "Pause", s.act(p.Pause)
	}
	all := []button{
		{label: "Start", keys: keys("home"), do: s.act(func() { p.GoTo(1) })},
		{label: "Prev", keys: keys("left"), do: s.act(func() { p.Move(-1) })},
		play,
		{label: "Next", keys: keys("right"), do: s.act(func() { p.Move(1) })},
		{label: "Parent", keys: keys("up"), do: s.act(p.Up)},
		{label: "Skip", keys: keys("down"), do: s.act(p.Skip)},
		{label: "End", keys: keys("end"), do: s.act(p.Rush)},
	}
	if c.tall {
		c.row(r, all...)
		return
	}
	widths := []float32{104, 80, 116, 80, 94, 80, 54}
	unit := (r.W - 6*c.gap) / 608
	for i, b := range all {
		c.button(r.CutLeft(widths[i]*unit, c.gap), b)
	}
}

func (s *replayScreen) drawSpeed(c *canvas, r draw.Rect) {
	p := s.player
	set := func(speed replay.Speed) { s.act(func() { p.SetSpeed(speed) })() }
	nudge := func(by int) { set(either(by < 0, p.Speed().Slower(), p.Speed().Faster())) }
	c.button(r.CutLeft(60, c.gap), button{label: "Slower", keys: keys("-", "_"), do: func() { nudge(-1) }})
	faster := r.CutRight(60, c.gap)
	shown := either(p.Rushing(), replay.FlatOut, p.Speed())
	c.Label(shown.String(), draw.Rect{X: r.X, Y: r.Y, W: r.W, H: 18}, draw.Style{Size: 14, Color: c.theme.Text, Align: draw.Center})
	c.replaySlider("speed", r, r.Y+31, shown.Share(), nudge, func(share float64, _ bool) { set(replay.SpeedAt(share)) })
	c.button(faster, button{label: "Faster", keys: keys("+", "="), do: func() { nudge(1) }})
}

func (s *replayScreen) drawScrubBar(c *canvas, r draw.Rect) {
	p, span := s.player, max(s.length, s.player.Step())-1
	place := "Call " + replay.Count(min(p.Step(), either(s.known, p.Calls(), replay.End)))
	total := "of " + replay.Count(p.Calls())
	if !s.known {
		total = "length not known yet: over " + replay.Brief(s.length)
	}
	words := draw.Rect{X: r.X + 2, Y: r.Y, W: r.W - 4, H: 16}
	style := c.small()
	c.Label(place, words, style)
	style.Align = draw.Right
	c.Label(total, words, style)

	y := r.Y + 27
	if !s.known {
		tail := r.CutRight(30, 0)
		for dot := range 3 {
			c.Disc(draw.Pt(tail.X+4+float32(dot)*10, y), 2.5, c.theme.Faded)
		}
	}
	shareOf := func(step int64) float64 { return either(span == 0, 1, float64(step-1)/float64(span)) }
	for _, lane := range p.Lanes {
		if length, known := lane.Length(); known && length <= span {
			c.Fill(draw.Around(draw.Pt(knobAt(r, shareOf(length)), y), 2, 16), 1, c.theme.Muted)
		}
	}
	nudge := func(by int) { s.act(func() { p.Move(int64(by) * max(span/50, 1)) })() }
	c.replaySlider("scrub", r, y, shareOf(p.Step()), nudge, func(share float64, held bool) {
		s.scrubbing = held
		s.act(func() { p.GoTo(1 + int64(share*float64(span)+0.5)) })()
	})
}

const knobRadius = 9

func knobAt(r draw.Rect, share float64) float32 {
	return r.X + knobRadius + float32(share)*(r.W-2*knobRadius)
}

// replaySlider draws a track across r at height y. All of r takes the pointer.
func (c *canvas) replaySlider(id string, r draw.Rect, y float32, share float64, nudge func(int), set func(share float64, held bool)) {
	knob := draw.Pt(knobAt(r, share), y)
	c.Fill(draw.Rect{X: r.X + 2, Y: y - 3, W: r.W - 4, H: 6}, 3, c.theme.Border)
	c.Fill(draw.Rect{X: r.X + 2, Y: y - 3, W: knob.X - r.X, H: 6}, 3, c.theme.Accent)
	c.Disc(knob, knobRadius+either[float32](c.hover == id, 1, 0), c.theme.Accent)
	c.showFocus(draw.Around(knob, 2*knobRadius, 2*knobRadius), id)
	c.controls = append(c.controls, control{id: id, rect: r, nudge: nudge, pointer: func(event input.Event) {
		along := (event.At.X - r.X - knobRadius) / (r.W - 2*knobRadius)
		set(float64(min(max(along, 0), 1)), event.Kind != input.PointerUp)
	}})
}
