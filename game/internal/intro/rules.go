// Package intro holds what a newcomer sees first: the rules, and a guided puzzle.
package intro

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/widget"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

const rulesExample = "1<2-3---2-3>1<--3-1-2"

const rulesText = "Fill the board so that each row and each column holds every digit once.\n" +
	"A sign between two cells points at the smaller digit: 1\u00a0<\u00a02, and 3\u00a0>\u00a01."

// DrawRules shows the rules beside a small solved board.
func DrawRules(c *widget.Canvas, r draw.Rect) {
	picture := r.CutLeft(min(r.H, r.W*0.42), 14)
	picture.H = picture.W
	solved := mustParse(rulesExample)
	p := solved.WithGivens(puzzle.Grid{})
	look := draw.NewLook(p, solved.Givens())
	for _, sign := range p.Signs() {
		look.Signs[sign] = draw.LitSign
	}
	c.Board(draw.FitBoard(p, picture, false), look, c.Theme)
	c.Paragraph(rulesText, r, c.Body())
}

// mustParse reads a puzzle that is written in this package's source.
func mustParse(line string) *puzzle.Puzzle {
	p, err := format.Parse(line)
	if err != nil {
		panic(err)
	}
	return p
}
