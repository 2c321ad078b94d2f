package widget

import (
	"strconv"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
	"futoshiki/solver/puzzle"
)

// BoardLayout is the layout of every screen where the player works on a board: a
// panel beside the board or, in a tall window, under it.
type BoardLayout struct {
	// Header is above the board; Corner holds buttons in line with it.
	Header, Corner, Board, Panel draw.Rect
}

// BoardLayout divides the canvas between a board and its panel.
func (c *Canvas) BoardLayout() BoardLayout {
	var t BoardLayout
	room := c.Bounds
	if c.Tall {
		const leastPanel = 300
		t.Header = room.CutTop(TouchSize, 2)
		t.Corner = t.Header.CutRight(2*80+c.Gap, c.Gap)
		t.Board = room.CutTop(min(room.W, room.H-leastPanel), 10)
		t.Panel = room
		return t
	}
	t.Panel = room.CutRight(384, 36)
	t.Header, t.Corner = room.CutTop(TouchSize, 18), t.Panel.CutTop(TouchSize, c.Gap)
	t.Board = room
	return t
}

// CutPad takes a place for each digit off the bottom of room.
func (c *Canvas) CutPad(room *draw.Rect, size int) []draw.Rect {
	columns, rows, height := size, 1, pick.If[float32](c.Tall, 50, 62)
	if c.Tall && room.W/float32(size) < TouchSize+c.Gap && room.H > 230 {
		columns, rows, height = (size+1)/2, 2, c.RowsHeight(2)
	}
	return room.CutBottom(height, c.Gap).Grid(columns, rows, pick.If(size > 6, 5, c.Gap))[:size]
}

// PlainPad is a digitPad with no captions.
func (c *Canvas) PlainPad(places []draw.Rect, pressed func(digit int)) {
	c.DigitPad(places, func(digit int) (Button, string) { return Button{Do: func() { pressed(digit) }}, "" })
}

// DigitPad draws the button that describe gives for each digit.
func (c *Canvas) DigitPad(places []draw.Rect, describe func(digit int) (b Button, caption string)) {
	for i, r := range places {
		b, caption := describe(i + 1)
		b.Label = strconv.Itoa(i + 1)
		strong, soft := c.BlankButton(r, b)
		digit := draw.Style{Size: pick.If[float32](c.Tall, 22, 27), Color: pick.If(b.On || b.Disabled, strong, c.Theme.Accent), Align: draw.Center}
		if caption != "" {
			c.Label(caption, r.CutBottom(r.H*0.42, -6).Inset(2, 0), draw.Style{Size: 12, Color: soft, Align: draw.Center})
		}
		c.Label(b.Label, r, digit)
	}
}

// Selection lets the arrow keys and the pointer move a selected cell.
// clicked, if set, is called after a press on a cell.
func (c *Canvas) Selection(board draw.Board, selected *puzzle.Cell, clicked func()) {
	last := board.Puzzle.Size() - 1
	for key, step := range arrows {
		c.Shortcut(func() {
			*selected = puzzle.At(min(max(selected.Row()+int(step.Y), 0), last), min(max(selected.Col()+int(step.X), 0), last))
			c.Focus = ""
		}, key)
	}
	c.Area(board.Reach(), func(event input.Event) {
		if cell, ok := board.CellAt(event.At); ok && event.Kind == input.PointerDown {
			if *selected = cell; clicked != nil {
				clicked()
			}
		}
	})
}

// BindDigits binds the digit keys, those above the board's size too.
func (c *Canvas) BindDigits(prefix input.Key, typed func(digit int)) {
	for digit := 1; digit <= puzzle.MaxSize; digit++ {
		c.Shortcut(func() { typed(digit) }, prefix+input.DigitKey(digit))
	}
}

// EraseButton returns the button that empties a cell.
func EraseButton(do func()) Button {
	return Button{Label: "Erase", Keys: Keys("delete", "backspace", "0"), Do: do}
}
