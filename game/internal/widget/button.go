package widget

import (
	"cmp"
	"strings"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
)

// Button is an action with its name and keys. The first key is shown.
type Button struct {
	Label string
	Keys  []input.Key
	Do    func()
	// Primary fills the button; On also makes it bold, as a choice or toggle that is set.
	Primary, On bool
	Disabled    bool
	// ID keeps the focus on a button from frame to frame; by default, its key or label.
	ID string
}

// Keys lists the keys of a Button.
func Keys(all ...input.Key) []input.Key { return all }

// Key returns the key that the button shows, or "".
func (b Button) Key() input.Key {
	if len(b.Keys) == 0 {
		return ""
	}
	return b.Keys[0]
}

// Bind makes the buttons' keys work, whether or not the buttons are drawn.
func (c *Canvas) Bind(buttons ...Button) {
	for _, b := range buttons {
		if !b.Disabled {
			c.Shortcut(b.Do, b.Keys...)
		}
	}
}

// BlankButton draws a button with nothing on it, and returns inks for the caller to fill it with.
func (c *Canvas) BlankButton(r draw.Rect, b Button) (strong, soft draw.Color) {
	id := cmp.Or(b.ID, string(b.Key()), b.Label)
	ground, border := c.Theme.Surface, c.Theme.Border
	strong, soft = c.Theme.Text, c.Theme.Muted
	switch {
	case b.Disabled:
		ground, border, strong = c.Theme.Background, draw.Mix(border, c.Theme.Background, 0.45), soft
	case b.Primary || b.On:
		ground, strong, soft = c.Theme.Accent, c.Theme.OnAccent, c.Theme.OnAccent
		if c.hover == id {
			ground = draw.Mix(ground, c.Theme.Text, 0.2)
		}
		border = ground
	case c.hover == id:
		ground, border = c.Theme.Related, c.Theme.Accent
	}
	c.Fill(r, CornerRadius, ground)
	c.Outline(r, CornerRadius, 1.2, border)
	c.showFocus(r, id)
	c.Bind(b)
	if !b.Disabled {
		c.Controls = append(c.Controls, Control{ID: id, Rect: r, Press: b.Do})
	}
	return strong, soft
}

// Button draws the key beside the label or, in a narrow button, under it.
func (c *Canvas) Button(r draw.Rect, b Button) {
	strong, soft := c.BlankButton(r, b)
	label := draw.Style{Size: pick.If[float32](c.Tall, 15, 16), Color: strong, Bold: b.On}
	key := draw.Style{Size: 12.5, Color: soft, Align: draw.Right}
	name, inner := b.Key().Label(), r.Inset(11, 0)
	switch {
	case name == "" || name == b.Label || c.TouchOnly:
		label.Align = draw.Center
		c.Label(b.Label, r.Inset(4, 0), label)
	case label.Width(b.Label)+key.Width(name)+7 <= inner.W && (r.W > 78 || r.H < 40):
		c.Label(b.Label, inner, label)
		c.Label(name, inner, key)
	default:
		label.Align, key.Align, label.Size, key.Size = draw.Center, draw.Center, 14, 11
		c.Label(b.Label, draw.Around(r.Center().Add(draw.Pt(0, -7)), r.W-8, 16), label)
		c.Label(name, draw.Around(r.Center().Add(draw.Pt(0, 10)), r.W-8, 12), key)
	}
}

// Buttons fills r with a grid of buttons.
func (c *Canvas) Buttons(r draw.Rect, columns int, all ...Button) {
	for i, place := range r.Grid(columns, (len(all)+columns-1)/columns, c.Gap)[:len(all)] {
		c.Button(place, all[i])
	}
}

// Row fills r with buttons side by side.
func (c *Canvas) Row(r draw.Rect, all ...Button) { c.Buttons(r, len(all), all...) }

// FittedRow is row, but gives each button room in step with what it shows.
func (c *Canvas) FittedRow(r draw.Rect, all ...Button) {
	need := func(b Button) float32 { return c.Body().Width(b.Label) + c.Small().Width(b.Key().Label()) }
	spare := r.W - c.Gap*float32(len(all)-1)
	for _, b := range all {
		spare -= need(b)
	}
	for _, b := range all {
		c.Button(r.CutLeft(need(b)+spare/float32(len(all)), c.Gap), b)
	}
}

// RowsHeight returns the height of that many rows of buttons.
func (c *Canvas) RowsHeight(n int) float32 { return float32(n)*(TouchSize+c.Gap) - c.Gap }

// Caption writes a small heading at the top of room, taking that part of it.
func (c *Canvas) Caption(room *draw.Rect, text string) {
	c.Label(strings.ToUpper(text), room.CutTop(18, 5).Inset(2, 0), c.Small())
}

// Section draws a caption and a grid of buttons at the top of room, taking that part of it.
func (c *Canvas) Section(room *draw.Rect, caption string, columns int, all ...Button) {
	c.Caption(room, caption)
	c.Buttons(room.CutTop(c.RowsHeight((len(all)+columns-1)/columns), pick.If[float32](c.Tall, 10, 20)), columns, all...)
}
