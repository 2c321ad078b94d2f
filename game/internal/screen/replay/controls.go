package replay

import (
	"cmp"

	"futoshiki/game/internal/model/playback"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
	"futoshiki/internal/phrase"
)

const (
	// oneRowWidth is the least width at which the bar stands between the buttons, and not over them.
	oneRowWidth = 720
	// controlsHeight is what the controls take in two rows.
	controlsHeight = 48 + widget.Target + 2
	speedWidth     = 92
	// barDrop lowers the bar, to leave room for its captions.
	barDrop = 9
)

// drawControls cuts the controls off the foot of room.
func (s *Screen) drawControls(c *widget.Canvas, room *draw.Rect) {
	p, lab, oneRow := s.Player, !s.Simple(), room.W >= oneRowWidth
	row := room.CutBottom(48, 0)
	bar := &row
	if oneRow {
		room.H -= layouts[c.Layout].controlsGap
	} else {
		bar = new(room.CutBottom(widget.Target, 2))
	}
	back, onward := s.stepActions(p.ByLine())
	if lab {
		c.IconButton(bar.CutLeft(widget.Target, 0).Center(), s.startAction())
		c.IconButton(row.CutLeft(widget.Target, 0).Center(), back)
	}
	c.RoundButton(row.CutLeft(row.H+2, 0).Center(), row.H, s.playAction())
	switch {
	case lab && oneRow:
		c.IconButton(row.CutLeft(widget.Target, 0).Center(), onward)
		c.IconButton(row.CutLeft(widget.Target, 8).Center(), s.endAction())
	case lab:
		c.IconButton(row.CutLeft(widget.Target, 0).Center(), onward)
		c.IconButton(bar.CutRight(widget.Target, 0).Center(), s.endAction())
	}

	faster, speed := row.CutRight(widget.Target, 0), draw.Rect{}
	if oneRow || !lab || p.Racing() {
		speed = row.CutRight(speedWidth, 0)
	}
	slower := row.CutRight(widget.Target, 0)
	s.drawPaceChoice(c, &row)
	c.IconButton(slower.Center(), s.speedAction("Slower", icon.Minus, playback.Speed.Slower, "-", "_"))
	c.IconButton(faster.Center(), s.speedAction("Faster", icon.Plus, playback.Speed.Faster, "+", "="))

	s.drawBar(c, draw.Around(bar.Center(), bar.W, widget.Target))
	captions := bar.Inset(4, 0)
	captions.H = 20
	c.Label(s.placeName(true), captions, c.Small())
	if speed.Empty() {
		c.Label(s.speedName(), captions, c.Small().Aligned(draw.Right))
	} else {
		c.Label(s.speedName(), speed, draw.Style{Size: 15, Color: c.Theme.Text, Align: draw.Center})
	}
}

// drawPaceChoice offers the size of a step in the lab, and its own pace back to a show.
func (s *Screen) drawPaceChoice(c *widget.Canvas, row *draw.Rect) {
	switch p := s.Player; {
	case !s.Simple() && !p.Racing():
		c.Segments("step", row.CutRight(min(row.W, 130), 8).Inset(0, 2),
			on(s.action("Line", icon.Icon{}, func() { p.SetByLine(true) }), p.ByLine()),
			on(s.action("Call", icon.Icon{}, func() { p.SetByLine(false) }), !p.ByLine()))
	case s.Simple() && !p.Paced():
		auto := s.action("Auto", icon.Icon{}, func() { p.SetSpeed(playback.OwnPace) }, "a")
		c.Button(row.CutRight(c.ButtonWidth(auto, widget.Quiet), 0).Inset(0, 2), auto, widget.Quiet)
	}
}

func (s *Screen) speedName() string {
	switch p := s.Player; {
	case p.Speed() >= playback.FlatOut:
		return phrase.Text("flat out")
	case p.Paced():
		return phrase.Text("its own pace")
	}
	return phrase.Text("{number} a second", searchview.Brief(int64(s.Player.Speed())))
}

// placeName writes "call 10 of 153". With brief, it rounds large numbers.
func (s *Screen) placeName(brief bool) string {
	p := s.Player
	write := func(n int64) any {
		if brief && n >= 1e6 {
			return searchview.Brief(n)
		}
		return n
	}
	switch length, known := p.Length(); {
	case s.Simple():
		return s.request.Name()
	case !known:
		return phrase.Text("call {number} of over {total}", write(p.Step()), searchview.Brief(length))
	}
	return phrase.Text("call {number} of {total}", write(min(p.Step(), p.Calls())), write(p.Calls()))
}

// scale is the length as it is now, which the scout may have added to since the last picture.
func (s *Screen) scale() int64 {
	length, _ := s.Player.Length()
	return cmp.Or(s.heldScale, length)
}

func (s *Screen) drawBar(c *widget.Canvas, r draw.Rect) {
	p, bar := s.Player, widget.SliderValue{Name: "slider|Place", Drop: barDrop}
	if s.Simple() { // its bar is of time, not of calls
		bar.Share, bar.Value = p.ShowShare(), phrase.Text("{number}%", int(100*p.ShowShare()))
		bar.Set = func(share float64, _ bool) { s.do(func() { p.SeekShow(share) }) }
		bar.Nudge = func(by int) { bar.Set(p.ShowShare()+float64(by)/20, false) }
		c.Slider(r, bar)
		return
	}
	shareOf := func(step int64) float64 { return 1 - float64(s.scale()-step)/float64(max(s.scale()-1, 1)) }
	bar.Share, bar.Value = shareOf(p.Step()), s.placeName(false)
	for _, lane := range p.Lanes {
		if length, known := lane.Length(); known && length < s.scale() {
			bar.Notches = append(bar.Notches, shareOf(length))
		}
	}
	bar.Nudge = func(by int) { s.do(func() { p.Move(int64(by) * max(s.scale()/50, 1)) }) }
	bar.Set = func(share float64, held bool) {
		s.heldScale = s.scale()
		s.do(func() { p.GoTo(1 + int64(share*float64(s.heldScale-1)+0.5)) })
		if !held {
			s.heldScale = 0
		}
	}
	if _, known := p.Length(); !known {
		tail := r.CutRight(26, 0)
		for dot := range 3 {
			c.Disc(draw.Pt(tail.X+2+float32(dot)*9, r.Center().Y+barDrop), 2.5, c.Theme.Faded)
		}
	}
	c.Slider(r, bar)
}
