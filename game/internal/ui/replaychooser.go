package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/replay"
	"futoshiki/solver"
)

// replayChooser lists the strategies for one lane of a replay.
type replayChooser struct {
	replay *replayScreen
	lane   int
}

func (s *replayChooser) title() []string {
	return []string{s.replay.request.name(), "Replay", "Strategy"}
}

func (s *replayChooser) draw(c *canvas) {
	a, all := s.replay.app, solver.Strategies()
	room := a.page(c, either(s.lane == 0, "Strategy", "Rival"), "From the least pruning to the most", 640)
	room.H = min(room.H, float32(len(all))*76)
	for i, row := range room.Grid(1, len(all), c.gap) {
		key := input.DigitKey(i + 1)
		strong, soft := c.blank(row, button{keys: keys(key), on: all[i] == s.replay.strategies[s.lane], do: func() {
			a.back()
			s.replay.choose(s.lane, all[i])
		}})
		inner := draw.Around(row.Center(), row.W-28, touchSize)
		c.Label(key.Label(), inner.CutRight(12, 4), draw.Style{Size: 12.5, Color: soft, Align: draw.Right})
		c.Label(replay.Title(all[i]), inner.CutTop(24, 0), draw.Style{Size: 17, Bold: true, Color: strong})
		c.Label(replay.Summary(all[i]), inner, draw.Style{Size: 14, Color: soft})
	}
}
