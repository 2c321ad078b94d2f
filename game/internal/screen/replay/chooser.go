package replay

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/replay"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/solver"
)

// strategyScreen lists the strategies for one lane of a replay.
type strategyScreen struct {
	shell.Overlay
	replay *Screen
	lane   int
}

func (s *strategyScreen) Title() []string {
	return []string{s.replay.request.Name(), "Replay", "Strategy"}
}

func (s *strategyScreen) Draw(c *widget.Canvas) {
	a := s.replay.app
	c.Sheet(widget.Sheet{Title: pick.If(s.lane == 0, "Strategy", "Rival"), Width: 420, Close: a.Back, Content: func(room *draw.Rect) {
		for i, strategy := range solver.Strategies() {
			c.MenuItem(room.CutTop(widget.Target, 0), widget.Action{Name: replay.Title(strategy), Keys: widget.Keys(input.DigitKey(i + 1)), On: strategy == s.replay.strategies[s.lane], Do: func() {
				a.Back()
				s.replay.choose(s.lane, strategy)
			}})
		}
	}})
}
