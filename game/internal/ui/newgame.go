package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/levels"
	"futoshiki/solver/puzzle"
)

// newGameScreen picks a size and then a level, and leads to every other source of puzzles.
type newGameScreen struct {
	app  *App
	spec levels.Spec
}

func (a *App) showNewGame() { a.show(&newGameScreen{a, a.currentSpec()}) }

func (s *newGameScreen) title() []string { return []string{"New game"} }

// shapeButtons choose the kind and size of spec.
func shapeButtons(spec *levels.Spec, chosen func()) []button {
	var buttons []button
	add := func(kind puzzle.Kind, size int, key input.Key) {
		buttons = append(buttons, button{
			label: shapeName(kind, size), keys: keys(key), on: spec.Kind == kind && spec.Size == size,
			do: func() {
				spec.Kind, spec.Size = kind, size
				chosen()
			},
		})
	}
	for size := smallestLevel; size <= puzzle.MaxSize; size++ {
		add(puzzle.Futoshiki, size, input.DigitKey(size))
	}
	add(puzzle.Sudoku, puzzle.MaxSize, "s")
	return buttons
}

func (s *newGameScreen) draw(c *canvas) {
	a := s.app
	room := a.page(c, "New game", "", 760)
	c.shortcut(func() { a.deal(s.spec) }, "enter")
	c.section(&room, "1 · Pick a board", either(c.tall, 4, 7), shapeButtons(&s.spec, func() { a.dealer.anySize = false })...)
	c.caption(&room, "2 · Pick a level, and play")
	s.drawLevels(c, room.CutTop(either[float32](c.tall, 2*74+c.gap, 96), either[float32](c.tall, 10, 20)))
	c.section(&room, "Or", 2,
		button{label: "Daily puzzle", keys: keys("d"), do: a.openDaily},
		button{label: "Type in a puzzle", keys: keys("p"), do: func() { a.showEditor(s.spec) }},
		button{label: "Paste a puzzle", keys: keys("ctrl+v"), do: a.paste},
		a.guideButton(),
	)
	c.section(&room, "Go to", 2, a.placeButtons()...)
}

func (s *newGameScreen) drawLevels(c *canvas, r draw.Rect) {
	blurbs := []string{"Many digits, and no signs", "Signs carry the puzzle", "Pairs, triples and forks", "A few hard moments"}
	if s.spec.Kind == puzzle.Sudoku {
		blurbs[0], blurbs[1], blurbs[2] = "One digit fits each cell", "Find a digit's only place", "Pairs and locked digits"
	}
	places := r.Grid(either(c.tall, 2, 4), either(c.tall, 2, 1), c.gap)
	for i, b := range s.app.levelButtons(s.spec) {
		b.primary = i == int(s.spec.Level)
		strong, soft := c.blank(places[i], b)
		inner := places[i].Inset(12, either[float32](c.tall, 8, 14))
		top := inner.CutTop(26, 4)
		c.Label(b.label, top, draw.Style{Size: 20, Bold: true, Color: strong})
		c.Label(either(c.touchOnly, "", b.key().Label()), top, draw.Style{Size: 13, Color: soft, Align: draw.Right})
		c.Paragraph(blurbs[i], inner, draw.Style{Size: 14, Color: soft})
	}
}
