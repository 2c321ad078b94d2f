// Package intro holds what a newcomer sees first: the rules.
package intro

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// rules has each kind's rules in two sentences, and a solved board that shows them.
var rules = [...]struct {
	text    phrase.Message
	example string
}{
	puzzle.Futoshiki:   {"Each row and column holds every digit once. A sign points at the smaller digit: 1\u00a0<\u00a02.", "1<2-3---2-3>1<--3-1-2"},
	puzzle.Sudoku:      {"Each row, column and box holds every digit once.", "1234341221434321"},
	puzzle.GreaterThan: {"Each row, column and box holds every digit once. A sign points at the smaller digit: 1\u00a0<\u00a02.", "greater-than:1<2-3-4--->3-4-1<2----2-1-4-3<---4-3-2-1"},
	puzzle.Adjacent:    {"Each row and column holds every digit once. Neighbours differ by one if a bar is between them, and never otherwise.", "adjacent:1~2~3~~-2~3-1~-~3-1~2"},
}

// Rules says the rules of a kind of puzzle.
func Rules(kind puzzle.Kind) string { return rules[kind].text.String() }

// DrawRules shows the rules beside a small solved board, at the top of room.
func DrawRules(c *widget.Canvas, room *draw.Rect, kind puzzle.Kind) {
	side := float32(80)
	if c.Layout == widget.Wide {
		side = 104
	}
	text := *room
	picture := text.CutLeft(side, 14)
	picture.H = side
	solved := mustParse(rules[kind].example)
	p := solved.WithGivens(puzzle.Grid{})
	look := draw.NewLook(p, solved.Givens())
	look.Flat = c.Theme.Given
	for _, link := range p.Links() {
		if link.Relation != puzzle.NoBar {
			look.LightLink(link.A, link.B, c.Theme.Text)
		}
	}
	c.Board(draw.FitBoard(p, picture, false), look, c.Theme)
	c.Add(widget.Control{Role: widget.Picture, Rect: picture})
	height := c.Body().Height(Rules(kind), text.W)
	text.CutTop(max(side-height, 0)/2, 0)
	c.Write(&text, Rules(kind), c.Body(), 0)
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
