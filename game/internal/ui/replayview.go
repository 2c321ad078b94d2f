package ui

import (
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/replay/picture"
)

// lanePlaces is where the parts of one search go.
type lanePlaces struct{ strategy, board, tree, counters, words draw.Rect }

func (s *replayScreen) draw(c *canvas) {
	s.bindStoppers(c)
	room := c.bounds
	top := room.CutTop(touchSize, either[float32](c.tall, c.gap, 12))
	c.row(top.CutRight(either[float32](c.tall, 4*62+3*c.gap, 4*124+3*c.gap), c.gap), s.optionButtons(c)...)
	c.header(top, either(s.racing, "Race", "Replay"), s.request.name())

	speed := room.CutBottom(touchSize, either(c.tall, c.gap, 2))
	var transport draw.Rect
	if c.tall {
		transport = room.CutBottom(touchSize, 0)
	} else {
		transport = speed.CutLeft(speed.W*0.68, 24)
	}
	scrub := room.CutBottom(touchSize, 2)

	s.drawLanes(c, s.arrange(c, room))
	s.drawScrubBar(c, scrub)
	s.drawTransport(c, transport)
	s.drawSpeed(c, speed)
}

func (s *replayScreen) arrange(c *canvas, room draw.Rect) []lanePlaces {
	switch {
	case !s.racing && c.tall:
		return []lanePlaces{tallLane(room, c.gap)}
	case !s.racing:
		return []lanePlaces{wideLane(room, c.gap)}
	case c.tall:
		rows := room.Grid(1, 2, c.gap)
		return []lanePlaces{tallRaceLane(rows[0], c.gap), tallRaceLane(rows[1], c.gap)}
	}
	columns, share := room.Grid(2, 1, 28), either[float32](s.request.puzzle.Size() > 6, 0.68, 0.58)
	return []lanePlaces{wideRaceLane(columns[0], c.gap, share), wideRaceLane(columns[1], c.gap, share)}
}

func wideLane(r draw.Rect, gap float32) (p lanePlaces) {
	p.words = r.CutBottom(46, 10)
	p.board = r.CutLeft(min(r.H, r.W*0.55), 28)
	p.strategy, p.counters = r.CutTop(touchSize, gap), r.CutBottom(60, gap)
	p.tree = r
	return p
}

func tallLane(r draw.Rect, gap float32) (p lanePlaces) {
	p.strategy, p.words, p.counters = r.CutTop(touchSize, gap), r.CutBottom(70, gap), r.CutBottom(42, gap)
	p.board = r.CutTop(min(r.W, r.H*0.7), 8)
	p.tree = r
	return p
}

func wideRaceLane(r draw.Rect, gap, boardShare float32) (p lanePlaces) {
	p.strategy, p.words = r.CutTop(touchSize, gap), r.CutBottom(58, gap)
	p.board = r.CutLeft(min(r.H-58, r.W*boardShare), 12)
	p.counters, p.tree = p.board.CutBottom(50, gap), r
	return p
}

func tallRaceLane(r draw.Rect, gap float32) (p lanePlaces) {
	p.words = r.CutBottom(max(r.H*0.18, 55), gap)
	p.board = r.CutLeft(min(r.H, r.W*0.58), gap+2)
	p.strategy, p.counters = r.CutTop(touchSize, gap), r.CutBottom(38, gap)
	p.tree = r
	return p
}

func (s *replayScreen) drawLanes(c *canvas, places []lanePlaces) {
	var lanes []*picture.Lane
	for i, cursor := range s.player.Lanes {
		style := picture.Style{Theme: c.theme, Printed: s.request.puzzle, Heat: s.heat, Blur: s.blur}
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
		if s.racing && s.player.AtEnd() {
			rival := lanes[1-i].Event
			headline, detail = replay.Standing(lane.Event, rival), headline
			ink = either(lane.Event.Calls < rival.Calls, c.theme.Success, c.theme.Text)
		}
		picture.Narrate(&c.List, places[i].words.Inset(2, 0), headline, detail, ink, c.theme)
	}
}

// drawTree describes the node under a press, and goes there when the press ends.
func (s *replayScreen) drawTree(c *canvas, lane *picture.Lane, index int, r draw.Rect) {
	tree := lane.LayOutTree(r)
	lane.Tree(&c.List, tree, slices.IndexFunc(tree.Nodes, func(node replay.Node) bool {
		return s.pointedLane == index && node.Step == s.pointedStep
	}))
	c.area(r, func(event input.Event) {
		s.pointedLane, s.pointedStep = index, 0
		node := tree.NodeAt(event.At)
		switch {
		case node < 0:
		case event.Kind == input.PointerUp:
			s.act(func() { s.player.GoTo(tree.Nodes[node].Step) })()
		default:
			s.pointedStep = tree.Nodes[node].Step
			s.act(s.player.Pause)()
		}
	})
}
