package home

import (
	"slices"

	"futoshiki/game/internal/model/course"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

func (s *Screen) drawLearn(c *widget.Canvas, r draw.Rect) {
	done := make([]bool, len(course.Chapters))
	for i, chapter := range course.Chapters {
		done[i] = chapter.Passed(&s.app.Progress)
	}
	heading, detail := phrase.Text("Learn"), phrase.Text("every chapter passed")
	next := slices.Index(done, false)
	if next >= 0 {
		heading, detail = phrase.Text("Learn: {chapter}", course.Chapters[next].Name), phrase.Text("chapter {number} of {all}", next+1, len(done))
	}

	c.Tile(r, s.app.LearnAction(), c.Theme.Surface)
	top := draw.Around(r.Center(), r.W-32, 26)
	if steps := draw.Around(r.Center(), top.W, 58); steps.H < r.H {
		top = steps.CutTop(top.H, 6)
		drawSteps(c, steps, done, next)
	}
	c.Icon(icon.Learn, top.CutLeft(24, 10).Center(), 24, c.Theme.Accent)
	style := draw.Style{Size: c.Body().Size, Weight: draw.Bold, Color: c.Theme.Text}
	c.Label(heading, top, style)
	if style.Width(heading)+c.Small().Width(detail)+8 < top.W {
		c.Label(detail, top, c.Small().Aligned(draw.Right))
	}
}

// drawSteps paints a row of stops: ticked if done, and ringed for the next.
func drawSteps(c *widget.Canvas, r draw.Rect, done []bool, next int) {
	radius := min(r.H/2, r.W/float32(len(done))*0.4)
	center := func(i int) draw.Point {
		return draw.Pt(r.X+radius+(r.W-2*radius)*float32(i)/float32(len(done)-1), r.Center().Y)
	}
	for i := range len(done) - 1 {
		if done[i] {
			c.Line(3, c.Theme.Accent, center(i), center(i+1))
		} else {
			c.Line(3, c.Theme.Border, center(i), center(i+1))
		}
	}
	for i := range done {
		switch {
		case done[i]:
			c.Disc(center(i), radius, c.Theme.Accent)
			c.Icon(icon.Tick, center(i), radius*1.4, c.Theme.OnAccent)
		case i == next:
			c.Disc(center(i), radius, c.Theme.Surface)
			c.Ring(center(i), radius, 2.5, c.Theme.Accent)
		default:
			c.Disc(center(i), radius*0.8, c.Theme.Border)
		}
	}
}
