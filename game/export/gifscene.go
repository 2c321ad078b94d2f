package export

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/replay/picture"
)

// gifScene arranges a replay for a slide: no buttons, and a line for progress.
type gifScene struct {
	player *replay.Player
	length int64
	style  picture.Style
	list   draw.List
}

// paint makes the list for the player's step, and returns its headline.
func (s *gifScene) paint() (headline string) {
	l, theme := &s.list, s.style.Theme
	width, height := float32(840), float32(500)
	if len(s.player.Lanes) > 1 {
		width, height = 1120, 480
	}
	l.Reset(width, height, theme.Background)
	l.Fill(draw.Rect{Y: height - 4, W: width, H: 4}, 0, theme.Border)
	l.Fill(draw.Rect{Y: height - 4, W: width * float32(s.player.Step()) / float32(s.length), H: 4}, 0, theme.Accent)
	area := draw.Rect{W: width, H: height}.Inset(20, 14)
	words := area.CutBottom(58, 10)

	var lanes []*picture.Lane
	for i, column := range area.Grid(len(s.player.Lanes), 1, 28) {
		lanes = append(lanes, picture.NewLane(s.player.Lanes[i], s.style))
		s.paintLane(lanes[i], column)
	}
	headline, detail := lanes[0].Words()
	ink := lanes[0].Ink()
	switch {
	case s.player.Step() == s.length && !s.player.AtEnd():
		headline = "Stopped after " + replay.Plural(s.length, "call") + ", with no end in sight."
		detail, ink = "The search's length is not known.", theme.Warning
	case len(lanes) > 1 && s.player.AtEnd():
		headline, detail = replay.RaceResult(lanes[0].Event, lanes[1].Event), ""
		if lanes[0].Event.Outcome == replay.NoSolution {
			headline = "No solution. " + headline
		}
	case len(lanes) > 1:
		for i, column := range words.Grid(len(lanes), 1, 28) {
			headline, detail = lanes[i].Words()
			picture.Narrate(l, column, headline, detail, lanes[i].Ink(), theme)
		}
		return headline
	}
	picture.Narrate(l, words, headline, detail, ink, theme)
	return headline
}

func (s *gifScene) paintLane(lane *picture.Lane, area draw.Rect) {
	l, theme := &s.list, s.style.Theme
	heading, title := area.CutTop(28, 6), replay.Title(lane.Event.Strategy)
	style := draw.Style{Size: 20, Weight: draw.Bold, Color: theme.Text}
	l.Label(title, heading.CutLeft(style.Width(title)+1, 14), style)
	l.Label(replay.Summary(lane.Event.Strategy), heading, draw.Style{Size: 14, Color: theme.Muted})
	lane.Board(l, area.CutLeft(min(area.H, area.W*0.56), 16))
	lane.Counters(l, area.CutBottom(54, 8))
	lane.Tree(l, lane.LayOutTree(area), -1)
}
