// Package home is the screen on which the player picks a new game.
package home

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/shell"
	"futoshiki/game/internal/widget"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// screen picks a size and then a level, and leads to every other source of puzzles.
type screen struct {
	app  *shell.Shell
	spec levels.Spec
}

// New returns the screen, with the open game's size and level chosen.
func New(app *shell.Shell) shell.Screen { return &screen{app, app.CurrentSpec()} }

func (s *screen) Title() []string { return []string{"New game"} }

func (s *screen) Draw(c *widget.Canvas) {
	a := s.app
	room := a.Page(c, "New game", "", 760)
	c.Shortcut(func() { a.OpenRandom(s.spec) }, "enter")
	c.Section(&room, "1 · Pick a board", pick.If(c.Tall, 4, 7), shell.ShapeButtons(&s.spec, a.RespectSize)...)
	c.Caption(&room, "2 · Pick a level, and play")
	s.drawLevels(c, room.CutTop(pick.If[float32](c.Tall, 2*74+c.Gap, 96), pick.If[float32](c.Tall, 10, 20)))
	c.Section(&room, "Or", 2,
		widget.Button{Label: "Daily puzzle", Keys: widget.Keys("d"), Do: a.OpenDaily},
		widget.Button{Label: "Type in a puzzle", Keys: widget.Keys("p"), Do: func() { a.ShowEditor(s.spec) }},
		widget.Button{Label: "Paste a puzzle", Keys: widget.Keys("ctrl+v"), Do: a.Paste},
		a.GuideButton(),
	)
	c.Section(&room, "Go to", 2, a.GoToButtons()...)
}

func (s *screen) drawLevels(c *widget.Canvas, r draw.Rect) {
	blurbs := []string{"Many digits, and no signs", "Signs carry the puzzle", "Pairs, triples and forks", "A few hard moments"}
	if s.spec.Kind == puzzle.Sudoku {
		blurbs[0], blurbs[1], blurbs[2] = "One digit fits each cell", "Find a digit's only place", "Pairs and locked digits"
	}
	places := r.Grid(pick.If(c.Tall, 2, 4), pick.If(c.Tall, 2, 1), c.Gap)
	for i, b := range s.app.LevelButtons(s.spec) {
		b.Primary = i == int(s.spec.Level)
		strong, soft := c.BlankButton(places[i], b)
		inner := places[i].Inset(12, pick.If[float32](c.Tall, 8, 14))
		top := inner.CutTop(26, 4)
		c.Label(b.Label, top, draw.Style{Size: 20, Bold: true, Color: strong})
		c.Label(pick.If(c.TouchOnly, "", b.Key().Label()), top, draw.Style{Size: 13, Color: soft, Align: draw.Right})
		c.Paragraph(blurbs[i], inner, draw.Style{Size: 14, Color: soft})
	}
}
