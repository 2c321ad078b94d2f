// Package library is the screens that list puzzles: the saved games, and the puzzles of a file.
package library

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// tile is a puzzle in a gallery. The zero tile is a blank card, for one that cannot be read.
type tile struct {
	open   widget.Action
	puzzle *puzzle.Puzzle
	grid   puzzle.Grid
	detail string
	// aside, if it does anything, is an icon at the tile's side.
	aside widget.Action
	// undo, if it does anything, takes the place of a tile that was deleted.
	undo widget.Action
}

const tileHeight = 108

// drawGallery scrolls through any number of tiles, and makes only those that are in or near sight.
func drawGallery(c *widget.Canvas, window draw.Rect, count int, tileAt func(int) tile) {
	columns, pitch := max(int(window.W/320), 1), tileHeight+c.Gap
	c.Scroll("gallery", window, func(room *draw.Rect) {
		rows := (count + columns - 1) / columns
		first := max(int((window.Y-room.Y)/pitch)-1, 0)
		for row := first; row < min(first+int(window.H/pitch)+4, rows); row++ {
			strip := draw.Rect{X: room.X, Y: room.Y + float32(row)*pitch, W: room.W, H: tileHeight}
			for i, place := range strip.Grid(columns, 1, c.Gap)[:min(columns, count-row*columns)] {
				tileAt(row*columns+i).draw(c, place)
			}
		}
		room.CutTop(float32(rows)*pitch-c.Gap+2, 0)
		if top := tileAt(min(int((window.Y-room.Y+float32(rows)*pitch)/pitch)*columns, count-1)); top.undo.Do == nil && top.puzzle != nil {
			c.Shortcut(top.open.Do, "enter")
		}
	})
}

func (t tile) draw(c *widget.Canvas, r draw.Rect) {
	if t.undo.Do != nil {
		c.Outline(r, widget.Radius, 1.5, c.Theme.Border)
		inner, deleted := r.Inset(16, 0), phrase.Text("{puzzle} is deleted.", t.open.Name.String())
		c.Button(draw.Around(inner.CutRight(104, 8).Center(), 104, widget.Target), t.undo, widget.Tonal)
		c.Middle(deleted, inner, c.Body().In(c.Theme.Muted))
		c.Announce(deleted)
		return
	}
	c.Card(r)
	if t.puzzle == nil {
		return
	}
	var aside draw.Rect
	if t.aside.Do != nil {
		aside = r.CutRight(widget.Target+4, 0)
	}
	c.Fill(r, widget.Radius, c.Pressable(r, widget.Radius, widget.Button, t.open, draw.Color{}))
	inner := r.Inset(12, 12)
	c.Thumbnail(inner.CutLeft(inner.H, 12), t.puzzle, t.grid, c.Theme.Sunken)
	inner.W += 10
	name := draw.Style{Size: 16, Weight: draw.Bold, Color: c.Theme.Text}
	inner = draw.Around(inner.Center(), inner.W, name.Height(t.open.Name.String(), inner.W)+c.Small().Height(t.detail, inner.W))
	inner.CutTop(c.Paragraph(t.open.Name.String(), inner, name), 0)
	c.Write(&inner, t.detail, c.Small(), 0)
	if t.aside.Do != nil {
		c.IconButton(aside.Center(), t.aside)
	}
}
