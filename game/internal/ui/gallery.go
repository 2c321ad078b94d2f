package ui

import (
	"fmt"
	"path/filepath"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/solver/format"
	"futoshiki/solver/puzzle"
)

// gallery shows puzzles as thumbnails, a page at a time.
type gallery struct {
	// first is an item on the page shown, which keeps the place when the window is resized.
	first int
}

type tile struct {
	puzzle       *puzzle.Puzzle
	grid         puzzle.Grid
	name, detail string
	open         func()
	// action, if it has a label, is a second button on the tile.
	action button
}

func (g *gallery) draw(c *canvas, room draw.Rect, count int, tileAt func(int) tile) {
	pager := room.CutBottom(touchSize, c.gap*1.5)
	columns, rows := max(int(room.W/either[float32](c.tall, 170, 190)), 1), max(int(room.H/250), 1)
	perPage := columns * rows
	page, pages := min(g.first, count-1)/perPage, (count+perPage-1)/perPage
	for i, place := range room.Grid(columns, rows, c.gap*1.5) {
		if item := page*perPage + i; item < count {
			drawTile(c, place, tileAt(item), fmt.Sprint("tile ", i))
		}
	}
	if c.focus == "" {
		c.shortcut(tileAt(page*perPage).open, "enter")
	}
	if pages == 1 {
		return
	}
	turn := func(label string, to int, key input.Key) button {
		return button{label: label, keys: keys(key), disabled: to == page || to < 0 || to >= pages, do: func() { g.first = to * perPage }}
	}
	side := min(pager.W*0.38, 280)
	c.row(pager.CutLeft(side, 0), turn("First", 0, "home"), turn("Previous", page-1, "pageup"))
	c.row(pager.CutRight(side, 0), turn("Next", page+1, "pagedown"), turn("Last", pages-1, "end"))
	c.Label(fmt.Sprintf("%d of %d", page+1, pages), pager, draw.Style{Size: 15, Color: c.theme.Muted, Align: draw.Center})
}

func drawTile(c *canvas, r draw.Rect, t tile, id string) {
	var footer draw.Rect
	if t.action.label != "" {
		footer = r.CutBottom(either[float32](c.tall, touchSize, 34), 4)
	}
	strong, soft := c.blank(r, button{id: id, do: t.open})
	inner := r.Inset(10, 10)
	c.Label(t.detail, inner.CutBottom(16, 2), draw.Style{Size: 13, Color: soft})
	c.Label(t.name, inner.CutBottom(20, 8), draw.Style{Size: 15, Bold: true, Color: strong})
	c.Board(draw.FitBoard(t.puzzle, inner, false), draw.NewLook(t.puzzle, t.grid), c.theme)
	if t.action.label != "" {
		t.action.id = id + " action"
		c.button(footer, t.action)
	}
}

// chooserScreen lists the puzzles of a file that holds many.
type chooserScreen struct {
	app     *App
	puzzles []format.Entry
	gallery gallery
}

func (s *chooserScreen) title() []string { return []string{"Choose a puzzle"} }

func (s *chooserScreen) draw(c *canvas) {
	room := s.app.page(c, "Choose a puzzle", counted(len(s.puzzles), "puzzle"), c.bounds.W)
	s.gallery.draw(c, room, len(s.puzzles), func(i int) tile {
		p, file := s.puzzles[i].Puzzle, filepath.Base(s.puzzles[i].Name)
		name := fmt.Sprintf("Puzzle %d · %s", i+1, shapeName(p.Kind(), p.Size()))
		return tile{puzzle: p, name: name, detail: either(file == ".", "", file), open: func() { s.app.open(p, "", "") }}
	})
}
