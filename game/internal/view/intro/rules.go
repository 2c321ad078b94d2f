// Package intro holds what a newcomer sees first: the rules.
package intro

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

const rulesExample = "1<2-3---2-3>1<--3-1-2"

// Rules says them in two sentences.
const Rules = "Each row and column holds every digit once. A sign points at the smaller digit: 1\u00a0<\u00a02."

// DrawRules shows the rules beside a small solved board, at the top of room.
func DrawRules(c *widget.Canvas, room *draw.Rect) {
	side := float32(80)
	if c.Layout == widget.Wide {
		side = 104
	}
	text := *room
	picture := text.CutLeft(side, 14)
	picture.H = side
	solved := mustParse(rulesExample)
	p := solved.WithGivens(puzzle.Grid{})
	look := draw.NewLook(p, solved.Givens())
	look.Flat = c.Theme.Given
	for _, sign := range p.Signs() {
		look.LightLink(sign.Smaller, sign.Larger, c.Theme.Text)
	}
	c.Board(draw.FitBoard(p, picture, false), look, c.Theme)
	c.Add(widget.Control{Role: widget.Picture, Rect: picture})
	height := c.Body().Height(Rules, text.W)
	text.CutTop(max(side-height, 0)/2, 0)
	c.Write(&text, Rules, c.Body(), 0)
	room.CutTop(max(side, height), 0)
}

// mustParse reads a puzzle that is written in this package's source.
func mustParse(line string) *puzzle.Puzzle {
	p, err := format.Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}
