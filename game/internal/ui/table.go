package ui

import (
	"strconv"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/solver/puzzle"
)

// table is the layout of every screen where the player works on a board: a
// panel beside the board or, in a tall window, under it.
type table struct {
	// header is above the board; corner holds buttons in line with it.
	header, corner, board, panel draw.Rect
}

func (c *canvas) table() table {
	var t table
	room := c.bounds
	if c.tall {
		const leastPanel = 300
		t.header = room.CutTop(touchSize, 2)
		t.corner = t.header.CutRight(2*80+c.gap, c.gap)
		t.board = room.CutTop(min(room.W, room.H-leastPanel), 10)
		t.panel = room
		return t
	}
	t.panel = room.CutRight(384, 36)
	t.header, t.corner = room.CutTop(touchSize, 18), t.panel.CutTop(touchSize, c.gap)
	t.board = room
	return t
}

// cutPad takes a place for each digit off the bottom of room.
func (c *canvas) cutPad(room *draw.Rect, size int) []draw.Rect {
	columns, rows, height := size, 1, either[float32](c.tall, 50, 62)
	if c.tall && room.W/float32(size) < touchSize+c.gap && room.H > 230 {
		columns, rows, height = (size+1)/2, 2, c.rows(2)
	}
	return room.CutBottom(height, c.gap).Grid(columns, rows, either(size > 6, 5, c.gap))[:size]
}

// plainPad is a digitPad with no captions.
func (c *canvas) plainPad(places []draw.Rect, pressed func(digit int)) {
	c.digitPad(places, func(digit int) (button, string) { return button{do: func() { pressed(digit) }}, "" })
}

// digitPad draws the button that describe gives for each digit.
func (c *canvas) digitPad(places []draw.Rect, describe func(digit int) (b button, caption string)) {
	for i, r := range places {
		b, caption := describe(i + 1)
		b.label = strconv.Itoa(i + 1)
		strong, soft := c.blank(r, b)
		digit := draw.Style{Size: either[float32](c.tall, 22, 27), Color: either(b.on || b.disabled, strong, c.theme.Accent), Align: draw.Center}
		if caption != "" {
			c.Label(caption, r.CutBottom(r.H*0.42, -6).Inset(2, 0), draw.Style{Size: 12, Color: soft, Align: draw.Center})
		}
		c.Label(b.label, r, digit)
	}
}

// selection lets the arrow keys and the pointer move a selected cell.
// clicked, if set, is called after a press on a cell.
func (c *canvas) selection(board draw.Board, selected *puzzle.Cell, clicked func()) {
	last := board.Puzzle.Size() - 1
	for key, step := range arrows {
		c.shortcut(func() {
			*selected = puzzle.At(min(max(selected.Row()+int(step.Y), 0), last), min(max(selected.Col()+int(step.X), 0), last))
			c.focus = ""
		}, key)
	}
	c.area(board.Reach(), func(event input.Event) {
		if cell, ok := board.CellAt(event.At); ok && event.Kind == input.PointerDown {
			if *selected = cell; clicked != nil {
				clicked()
			}
		}
	})
}

// typing binds the digit keys, those above the board's size too.
func (c *canvas) typing(prefix input.Key, typed func(digit int)) {
	for digit := 1; digit <= puzzle.MaxSize; digit++ {
		c.shortcut(func() { typed(digit) }, prefix+input.DigitKey(digit))
	}
}

func eraseButton(do func()) button {
	return button{label: "Erase", keys: keys("delete", "backspace", "0"), do: do}
}

// showSelected rings a cell, and tints it unless it has a ground that means more.
func showSelected(look *draw.Look, selected puzzle.Cell, theme *draw.Theme) {
	cell := &look.Cells[selected]
	cell.Ring = theme.Accent
	if cell.Ground != theme.Alert && !cell.Evidence {
		cell.Ground = theme.Selected
	}
}
