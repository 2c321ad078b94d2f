package library

import (
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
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
	action widget.Button
}

func (g *gallery) draw(c *widget.Canvas, room draw.Rect, count int, tileAt func(int) tile) {
	pager := room.CutBottom(widget.TouchSize, c.Gap*1.5)
	columns, rows := max(int(room.W/pick.If[float32](c.Tall, 170, 190)), 1), max(int(room.H/250), 1)
	perPage := columns * rows
	page, pages := min(g.first, count-1)/perPage, (count+perPage-1)/perPage
	for i, place := range room.Grid(columns, rows, c.Gap*1.5) {
		if item := page*perPage + i; item < count {
			drawTile(c, place, tileAt(item), fmt.Sprint("tile ", i))
		}
	}
	if c.Focus == "" {
		c.Shortcut(tileAt(page*perPage).open, "enter")
	}
	if pages == 1 {
		return
	}
	turn := func(label string, to int, key input.Key) widget.Button {
		return widget.Button{Label: label, Keys: widget.Keys(key), Disabled: to == page || to < 0 || to >= pages, Do: func() { g.first = to * perPage }}
	}
	side := min(pager.W*0.38, 280)
	c.Row(pager.CutLeft(side, 0), turn("First", 0, "home"), turn("Previous", page-1, "pageup"))
	c.Row(pager.CutRight(side, 0), turn("Next", page+1, "pagedown"), turn("Last", pages-1, "end"))
	c.Label(fmt.Sprintf("%d of %d", page+1, pages), pager, draw.Style{Size: 15, Color: c.Theme.Muted, Align: draw.Center})
}

func drawTile(c *widget.Canvas, r draw.Rect, t tile, id string) {
	var footer draw.Rect
	if t.action.Label != "" {
		footer = r.CutBottom(pick.If[float32](c.Tall, widget.TouchSize, 34), 4)
	}
	strong, soft := c.BlankButton(r, widget.Button{ID: id, Do: t.open})
	inner := r.Inset(10, 10)
	c.Label(t.detail, inner.CutBottom(16, 2), draw.Style{Size: 13, Color: soft})
	c.Label(t.name, inner.CutBottom(20, 8), draw.Style{Size: 15, Bold: true, Color: strong})
	c.Board(draw.FitBoard(t.puzzle, inner, false), draw.NewLook(t.puzzle, t.grid), c.Theme)
	if t.action.Label != "" {
		t.action.ID = id + " action"
		c.Button(footer, t.action)
	}
}
