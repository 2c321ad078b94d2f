package replay

import (
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/replay/picture"
	"futoshiki/game/internal/widget"
)

// lanePlaces is where the parts of one search go.
type lanePlaces struct{ strategy, board, tree, counters, words draw.Rect }

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	s.bindStopKeys(c)
	room := c.Bounds
	c.Header(room.CutTop(widget.Target, 4), widget.Header{Lead: s.app.BackAction(), Title: pick.If(s.racing, "Race", "Replay"), Detail: s.request.Name(), Tools: s.options()})

	speed := room.CutBottom(widget.Target, 2)
	var transport draw.Rect
	if c.Layout == widget.Upright {
		transport = room.CutBottom(widget.Target, 0)
	} else {
		transport = speed.CutLeft(speed.W*0.6, 24)
	}
	scrub := room.CutBottom(widget.Target, 2)

	s.drawLanes(c, s.arrange(c, room))
	s.drawScrubBar(c, scrub)
	s.drawTransport(c, transport)
	s.drawSpeed(c, speed)
}

func (s *Screen) arrange(c *widget.Canvas, room draw.Rect) []lanePlaces {
	switch {
	case !s.racing && c.Layout == widget.Upright:
		return []lanePlaces{tallLane(room, c.Gap)}
	case !s.racing:
		return []lanePlaces{wideLane(room, c.Gap)}
	case c.Layout == widget.Upright:
		rows := room.Grid(1, 2, c.Gap)
		return []lanePlaces{tallRaceLane(rows[0], c.Gap), tallRaceLane(rows[1], c.Gap)}
	}
	columns, share := room.Grid(2, 1, 28), pick.If[float32](s.request.Puzzle.Size() > 6, 0.68, 0.58)
	return []lanePlaces{wideRaceLane(columns[0], c.Gap, share), wideRaceLane(columns[1], c.Gap, share)}
}

func wideLane(r draw.Rect, gap float32) (p lanePlaces) {
	p.words = r.CutBottom(46, 10)
	p.board = r.CutLeft(min(r.H, r.W*0.55), 28)
	p.strategy, p.counters = r.CutTop(widget.Target, gap), r.CutBottom(60, gap)
	p.tree = r
	return p
}

func tallLane(r draw.Rect, gap float32) (p lanePlaces) {
	p.strategy, p.words, p.counters = r.CutTop(widget.Target, gap), r.CutBottom(70, gap), r.CutBottom(42, gap)
	p.board = r.CutTop(min(r.W, r.H*0.7), 8)
	p.tree = r
	return p
}

func wideRaceLane(r draw.Rect, gap, boardShare float32) (p lanePlaces) {
	p.strategy, p.words = r.CutTop(widget.Target, gap), r.CutBottom(58, gap)
	p.board = r.CutLeft(min(r.H-58, r.W*boardShare), 12)
	p.counters, p.tree = p.board.CutBottom(50, gap), r
	return p
}

func tallRaceLane(r draw.Rect, gap float32) (p lanePlaces) {
	p.words = r.CutBottom(max(r.H*0.18, 55), gap)
	p.board = r.CutLeft(min(r.H, r.W*0.58), gap+2)
	p.strategy, p.counters = r.CutTop(widget.Target, gap), r.CutBottom(38, gap)
	p.tree = r
	return p
}

func (s *Screen) drawLanes(c *widget.Canvas, places []lanePlaces) {
	var lanes []*picture.Lane
	for i, cursor := range s.Player.Lanes {
		style := picture.Style{Theme: c.Theme, Printed: s.request.Puzzle, Heat: s.heat, Blur: s.blur}
		if cursor.Step() == s.step {
			style.Pending = s.pending
		}
		lane := picture.NewLane(cursor, style)
		lanes = append(lanes, lane)
		s.drawStrategy(c, places[i].strategy, i)
		lane.Board(&c.List, places[i].board)
		s.drawTree(c, lane, i, places[i].tree)
		lane.Counters(&c.List, places[i].counters)
	}
	for i, lane := range lanes {
		headline, detail := lane.Words()
		if lane.Event.Outcome == replay.NoSolution && s.fromHere && lane.Event.Calls > 0 {
			detail = "Nothing completes the board from your position."
		}
		ink := lane.Ink()
		if s.racing && s.Player.AtEnd() {
			rival := lanes[1-i].Event
			headline, detail = replay.Standing(lane.Event, rival), headline
			ink = pick.If(lane.Event.Calls < rival.Calls, c.Theme.Success, c.Theme.Text)
		}
		picture.Narrate(&c.List, places[i].words.Inset(2, 0), headline, detail, ink, c.Theme)
	}
}

// drawTree describes the node under a press, and goes there when the press ends.
func (s *Screen) drawTree(c *widget.Canvas, lane *picture.Lane, index int, r draw.Rect) {
	tree := lane.LayOutTree(r)
	lane.Tree(&c.List, tree, slices.IndexFunc(tree.Nodes, func(node replay.Node) bool {
		return s.pointedLane == index && node.Step == s.pointedStep
	}))
	c.Add(widget.Control{ID: "tree", Rect: r, Pointer: func(event input.Event) {
		s.pointedLane, s.pointedStep = index, 0
		node := tree.NodeAt(event.At)
		switch {
		case node < 0:
		case event.Kind == input.PointerUp:
			s.act(func() { s.Player.GoTo(tree.Nodes[node].Step) })()
		default:
			s.pointedStep = tree.Nodes[node].Step
			s.act(s.Player.Pause)()
		}
	}})
}
