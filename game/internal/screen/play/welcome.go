package play

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/intro"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/store"
	"futoshiki/game/internal/widget"
)

// drawWelcome takes the panel's place on a first visit. The board beside it is live.
func (s *Screen) drawWelcome(c *widget.Canvas, room draw.Rect) {
	room.H = min(room.H, 380)
	c.Panel(room)
	inner := room.Inset(pick.If[float32](c.Tall, 12, 18), pick.If[float32](c.Tall, 10, 16))
	c.Label("How to play", inner.CutTop(30, 8), c.Heading())
	footer := inner.CutBottom(c.RowsHeight(2), 10)
	intro.DrawRules(c, inner)
	guide := s.app.GuideButton()
	guide.Keys, guide.Primary = widget.Keys("enter"), true
	c.Buttons(footer, 1, guide, widget.Button{Label: "I know the rules", Keys: widget.Keys("esc"), Do: s.EndWelcome})
}

// WelcomeNewcomer shows the rules beside the board, unless the player has been welcomed before.
func (s *Screen) WelcomeNewcomer() { s.welcoming = !s.app.Progress.Welcomed }

// EndWelcome puts the rules away for good.
func (s *Screen) EndWelcome() {
	if s.welcoming {
		s.welcoming = false
		s.app.ChangeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	}
}
