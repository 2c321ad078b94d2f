package replay

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/widget"
	"futoshiki/solver"
)

// strategyScreen lists the strategies for one lane of a replay.
type strategyScreen struct {
	replay *Screen
	lane   int
}

func (s *strategyScreen) Title() []string {
	return []string{s.replay.request.Name(), "Replay", "Strategy"}
}

func (s *strategyScreen) Draw(c *widget.Canvas) {
	a, all := s.replay.app, solver.Strategies()
	room := a.Page(c, pick.If(s.lane == 0, "Strategy", "Rival"), "From the least pruning to the most", 640)
	room.H = min(room.H, float32(len(all))*76)
	for i, row := range room.Grid(1, len(all), c.Gap) {
		key := input.DigitKey(i + 1)
		strong, soft := c.BlankButton(row, widget.Button{Keys: widget.Keys(key), On: all[i] == s.replay.strategies[s.lane], Do: func() {
			a.Back()
			s.replay.choose(s.lane, all[i])
		}})
		inner := draw.Around(row.Center(), row.W-28, widget.TouchSize)
		c.Label(key.Label(), inner.CutRight(12, 4), draw.Style{Size: 12.5, Color: soft, Align: draw.Right})
		c.Label(replay.Title(all[i]), inner.CutTop(24, 0), draw.Style{Size: 17, Bold: true, Color: strong})
		c.Label(replay.Summary(all[i]), inner, draw.Style{Size: 14, Color: soft})
	}
}
