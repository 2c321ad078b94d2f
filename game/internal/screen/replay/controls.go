package replay

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/draw/icon"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/widget"
)

// bindStopKeys lets any key stop a run to the end. Keys with a meaning are bound later, and win.
func (s *Screen) bindStopKeys(c *widget.Canvas) {
	if !s.Player.Rushing() && (s.Player.Playing() || !s.seeking) {
		return
	}
	stop := s.act(s.Player.Pause)
	c.Shortcut(stop, "enter", "backspace", "delete", "pageup", "pagedown")
	for char := '!'; char <= '~'; char++ {
		c.Shortcut(stop, input.Key(char))
	}
}

func (s *Screen) options() []widget.Action {
	return []widget.Action{
		{Name: "From here", Icon: icon.Flag, Keys: widget.Keys("p"), On: s.fromHere, Do: s.toggleFromHere, Disabled: s.request.Position.Equal(s.request.Puzzle)},
		{Name: "Heat map", Icon: icon.Flame, Keys: widget.Keys("h"), On: s.heat, Do: s.act(func() {
			if s.heat = !s.heat; s.Player.Rushing() {
				s.Player.Pause()
			}
		})},
		{Name: "Race", Icon: icon.Lab, Keys: widget.Keys("v"), On: s.racing, Do: s.toggleRace},
	}
}

// drawStrategy draws a lane's strategy as the button for the next one and, with room, a button for the list.
func (s *Screen) drawStrategy(c *widget.Canvas, r draw.Rect, lane int) {
	list := widget.Action{Name: "Choose", Keys: widget.Keys(pick.If[input.Key](lane == 0, "c", "l")), Do: func() { s.app.Show(&strategyScreen{replay: s, lane: lane}) }}
	c.Bind(list)
	label := replay.Title(s.strategies[lane])
	if r.W > 300 {
		label = pick.If(lane == 0, "Strategy: ", "Rival: ") + label
		defer c.Button(r.CutRight(104, c.Gap), list, widget.Quiet) // last, so that Tab runs from left to right
	}
	c.Button(r, widget.Action{Name: label, Keys: widget.Keys(pick.If[input.Key](lane == 0, "s", "r")),
		Do: func() { s.choose(lane, nextStrategy(s.strategies[lane])) }}, widget.Tonal)
}

func (s *Screen) drawTransport(c *widget.Canvas, r draw.Rect) {
	p := s.Player
	busy := p.Playing() || s.seeking
	play := widget.Action{Name: pick.If(p.AtEnd(), "Again", "Play"), Keys: widget.Keys("space"), Icon: icon.Play, Do: s.act(p.Play)}
	if busy {
		play.Name, play.Icon, play.Do = "Pause", icon.Pause, s.act(p.Pause)
	}
	all := []widget.Action{
		{Name: "Start", Icon: icon.First, Keys: widget.Keys("home"), Do: s.act(func() { p.GoTo(1) })},
		{Name: "Prev", Icon: icon.Previous, Keys: widget.Keys("left"), Do: s.act(func() { p.Move(-1) })},
		play,
		{Name: "Next", Icon: icon.Next, Keys: widget.Keys("right"), Do: s.act(func() { p.Move(1) })},
		{Name: "Parent", Icon: icon.Up, Keys: widget.Keys("up"), Do: s.act(p.Up)},
		{Name: "Skip", Icon: icon.Down, Keys: widget.Keys("down"), Do: s.act(p.Skip)},
		{Name: "End", Icon: icon.Last, Keys: widget.Keys("end"), Do: s.act(p.Rush)},
	}
	c.Tools(r, all...)
}

func (s *Screen) drawSpeed(c *widget.Canvas, r draw.Rect) {
	p := s.Player
	set := func(speed replay.Speed) { s.act(func() { p.SetSpeed(speed) })() }
	nudge := func(by int) { set(pick.If(by < 0, p.Speed().Slower(), p.Speed().Faster())) }
	c.IconButton(r.CutLeft(widget.Target, 0).Center(), widget.Action{Name: "Slower", Icon: icon.Minus, Keys: widget.Keys("-", "_"), Do: func() { nudge(-1) }})
	faster := r.CutRight(widget.Target, 0)
	shown := pick.If(p.Rushing(), replay.FlatOut, p.Speed())
	c.Label(shown.String(), draw.Rect{X: r.X, Y: r.Y, W: r.W, H: 18}, draw.Style{Size: 14, Color: c.Theme.Text, Align: draw.Center})
	c.Slider(r, widget.Slide{Name: "Speed", Value: shown.String(), Share: shown.Share(), Nudge: nudge, Set: func(share float64, _ bool) { set(replay.SpeedAt(share)) }})
	c.IconButton(faster.Center(), widget.Action{Name: "Faster", Icon: icon.Plus, Keys: widget.Keys("+", "="), Do: func() { nudge(1) }})
}

func (s *Screen) drawScrubBar(c *widget.Canvas, r draw.Rect) {
	p, span := s.Player, max(s.length, s.Player.Step())-1
	place := "Call " + replay.Count(min(p.Step(), pick.If(s.known, p.Calls(), replay.End)))
	total := "of " + replay.Count(p.Calls())
	if !s.known {
		total = "length not known yet: over " + replay.Brief(s.length)
	}
	line := draw.Rect{X: r.X + 2, Y: r.Y, W: r.W - 4, H: 16}
	style := c.Small()
	c.Label(place, line, style)
	style.Align = draw.Right
	c.Label(total, line, style)

	y := r.Center().Y
	if !s.known {
		tail := r.CutRight(30, 0)
		for dot := range 3 {
			c.Disc(draw.Pt(tail.X+4+float32(dot)*10, y), 2.5, c.Theme.Faded)
		}
	}
	shareOf := func(step int64) float64 { return pick.If(span == 0, 1, float64(step-1)/float64(span)) }
	for _, lane := range p.Lanes {
		if length, known := lane.Length(); known && length <= span {
			c.Fill(draw.Around(draw.Pt(r.X+r.W*float32(shareOf(length)), y), 2, 16), 1, c.Theme.Muted)
		}
	}
	nudge := func(by int) { s.act(func() { p.Move(int64(by) * max(span/50, 1)) })() }
	c.Slider(r, widget.Slide{Name: "Place", Value: place, Share: shareOf(p.Step()), Nudge: nudge, Set: func(share float64, held bool) {
		s.scrubbing = held
		s.act(func() { p.GoTo(1 + int64(share*float64(span)+0.5)) })()
	}})
}
