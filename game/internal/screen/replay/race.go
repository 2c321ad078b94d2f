package replay

import (
	"fmt"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/game/internal/view/searchview"
)

func (s *Screen) drawRace(c *widget.Canvas, views []*searchview.View) {
	room, m := s.drawFrame(c, 2), layouts[c.Layout]
	state := widget.Say(widget.Span{Text: searchview.Standing(views), Bold: s.Player.Over()})
	tell := views[0].Tell(state)
	// Room for the result from the start, so that the boards hold still.
	tell(new(room.CutBottom(max(c.Measure(room.W-8, tell), views[0].WordsHeight(m.resultLines)), 4).Inset(4, 0)))
	if s.Player.Over() {
		c.Announce(state.String())
	}
	lanes := room.Grid(m.laneColumns, len(views)/m.laneColumns, m.laneGap)
	for i, v := range views {
		if c.Layout == widget.Wide {
			s.drawWideLane(c, v, i, lanes[i])
		} else {
			s.drawNarrowLane(c, v, i, lanes[i])
		}
	}
}

func (s *Screen) drawWideLane(c *widget.Canvas, v *searchview.View, lane int, r draw.Rect) {
	header := widget.Header{Title: searchview.Title(v.Strategy), Detail: searchview.Summary(v.Strategy), Choose: s.chooseAction(lane)}
	if s.Simple() {
		header.Detail = ""
	}
	c.Header(r.CutTop(widget.Target, 6), header)
	if s.Simple() {
		c.Tell(new(r.CutTop(3*c.BodySize, 0).Inset(6, 0)), s.words(c, v), c.Body(), 0)
		v.Tally(r.CutBottom(tallyHeight, 10).Inset(24, 0))
		v.Board(v.Fit(r), widget.BoardInput{})
		return
	}
	// The tree stands beside the board or under it, whichever leaves the board larger.
	const leastTreeWidth = 170
	words := v.WordsHeight(2)
	beside, over := min(r.W-leastTreeWidth-12, r.H-2*words), min(r.W, r.H-words-searchview.LeastTreeHeight-16)
	var board, said draw.Rect
	if beside > over {
		said = r.CutLeft(beside, 12)
		board = said.CutTop(beside, 12)
	} else {
		board, said = r.CutTop(over, 8), r.CutTop(words, 8)
	}
	v.Board(v.Fit(board), widget.BoardInput{})
	c.Scroll(fmt.Sprint("words ", lane), said.Inset(6, 0), v.Tell(s.words(c, v)))
	s.drawTree(c, v, lane, r)
}

func (s *Screen) drawNarrowLane(c *widget.Canvas, v *searchview.View, lane int, r draw.Rect) {
	const leastText = 136
	side := min(r.H, r.W-leastText-8)
	below := r
	below.CutTop(side, 6)
	column := r.CutLeft(side, 8)
	v.Board(v.Fit(column.CutTop(side, 0)), widget.BoardInput{})

	title, style := searchview.Title(s.strategy(lane)), draw.Style{Size: 14, Weight: draw.Medium, Color: c.Theme.Accent}
	name := r.CutTop(max(style.Height(title, r.W-30)+8, widget.Target), 2)
	c.Fill(name, 12, c.Pressable(name, 12, widget.Button, s.chooseAction(lane), c.Theme.Selected))
	c.Icon(icon.DropDown, name.CutRight(22, 0).Center(), 22, c.Theme.Accent)
	name.CutLeft(8, 0)
	c.Middle(title, name, style)
	v.Counters(r.CutTop(28, 0))
	if below.H >= v.WordsHeight(3) {
		r = below
	}
	c.Scroll(fmt.Sprint("words ", lane), r.Inset(3, 0), v.Tell(s.words(c, v)))
}
