package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/store"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// mustParse reads a puzzle that is written in this package's source.
func mustParse(line string) *puzzle.Puzzle {
	p, err := format.Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}

const rulesExample = "1<2-3---2-3>1<--3-1-2"

const rulesText = "Fill the board so that each row and each column holds every digit once.\n" +
	"A sign between two cells points at the smaller digit: 1\u00a0<\u00a02, and 3\u00a0>\u00a01."

// drawRules shows the rules beside a small solved board.
func drawRules(c *canvas, r draw.Rect) {
	picture := r.CutLeft(min(r.H, r.W*0.42), 14)
	picture.H = picture.W
	solved := mustParse(rulesExample)
	p := solved.WithGivens(puzzle.Grid{})
	look := draw.NewLook(p, solved.Givens())
	for _, sign := range p.Signs() {
		look.Signs[sign] = draw.LitSign
	}
	c.Board(draw.FitBoard(p, picture, false), look, c.theme)
	c.Paragraph(rulesText, r, c.body())
}

// drawWelcome takes the panel's place on a first visit. The board beside it is live.
func (s *playScreen) drawWelcome(c *canvas, room draw.Rect) {
	room.H = min(room.H, 380)
	c.panel(room)
	inner := room.Inset(either[float32](c.tall, 12, 18), either[float32](c.tall, 10, 16))
	c.Label("How to play", inner.CutTop(30, 8), c.heading())
	footer := inner.CutBottom(c.rows(2), 10)
	drawRules(c, inner)
	guide := s.app.guideButton()
	guide.keys, guide.primary = keys("enter"), true
	c.buttons(footer, 1, guide, button{label: "I know the rules", keys: keys("esc"), do: s.endWelcome})
}

func (s *playScreen) endWelcome() {
	if s.welcoming {
		s.welcoming = false
		s.app.changeProgress(func(progress *store.Progress) { progress.Welcomed = true })
	}
}
