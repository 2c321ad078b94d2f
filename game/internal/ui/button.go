package ui

import (
	"cmp"
	"strings"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

// button is an action with its name and keys. The first key is shown.
type button struct {
	label string
	keys  []input.Key
	do    func()
	// primary fills the button; on also makes it bold, as a choice or toggle that is set.
	primary, on bool
	disabled    bool
	// id keeps the focus on a button from frame to frame; by default, its key or label.
	id string
}

func keys(all ...input.Key) []input.Key { return all }

func (b button) key() input.Key {
	if len(b.keys) == 0 {
		return ""
	}
	return b.keys[0]
}

// bind makes the buttons' keys work, whether or not the buttons are drawn.
func (c *canvas) bind(buttons ...button) {
	for _, b := range buttons {
		if !b.disabled {
			c.shortcut(b.do, b.keys...)
		}
	}
}

// blank draws a button with nothing on it, and returns inks for the caller to fill it with.
func (c *canvas) blank(r draw.Rect, b button) (strong, soft draw.Color) {
	id := cmp.Or(b.id, string(b.key()), b.label)
	ground, border := c.theme.Surface, c.theme.Border
	strong, soft = c.theme.Text, c.theme.Muted
	switch {
	case b.disabled:
		ground, border, strong = c.theme.Background, draw.Mix(border, c.theme.Background, 0.45), soft
	case b.primary || b.on:
		ground, strong, soft = c.theme.Accent, c.theme.OnAccent, c.theme.OnAccent
		if c.hover == id {
			ground = draw.Mix(ground, c.theme.Text, 0.2)
		}
		border = ground
	case c.hover == id:
		ground, border = c.theme.Related, c.theme.Accent
	}
	c.Fill(r, cornerRadius, ground)
	c.Outline(r, cornerRadius, 1.2, border)
	c.showFocus(r, id)
	c.bind(b)
	if !b.disabled {
		c.controls = append(c.controls, control{id: id, rect: r, press: b.do})
	}
	return strong, soft
}

func (c *canvas) showFocus(r draw.Rect, id string) {
	if c.focus == id {
		c.Outline(r.Inset(-4, -4), cornerRadius+4, 2.5, c.theme.Text)
	}
}

// button draws the key beside the label or, in a narrow button, under it.
func (c *canvas) button(r draw.Rect, b button) {
	strong, soft := c.blank(r, b)
	label := draw.Style{Size: either[float32](c.tall, 15, 16), Color: strong, Bold: b.on}
	key := draw.Style{Size: 12.5, Color: soft, Align: draw.Right}
	name, inner := b.key().Label(), r.Inset(11, 0)
	switch {
	case name == "" || name == b.label || c.touchOnly:
		label.Align = draw.Center
		c.Label(b.label, r.Inset(4, 0), label)
	case label.Width(b.label)+key.Width(name)+7 <= inner.W && (r.W > 78 || r.H < 40):
		c.Label(b.label, inner, label)
		c.Label(name, inner, key)
	default:
		label.Align, key.Align, label.Size, key.Size = draw.Center, draw.Center, 14, 11
		c.Label(b.label, draw.Around(r.Center().Add(draw.Pt(0, -7)), r.W-8, 16), label)
		c.Label(name, draw.Around(r.Center().Add(draw.Pt(0, 10)), r.W-8, 12), key)
	}
}

// buttons fills r with a grid of buttons.
func (c *canvas) buttons(r draw.Rect, columns int, all ...button) {
	for i, place := range r.Grid(columns, (len(all)+columns-1)/columns, c.gap)[:len(all)] {
		c.button(place, all[i])
	}
}

// row fills r with buttons side by side.
func (c *canvas) row(r draw.Rect, all ...button) { c.buttons(r, len(all), all...) }

// snugRow is row, but gives each button room in step with what it shows.
func (c *canvas) snugRow(r draw.Rect, all ...button) {
	need := func(b button) float32 { return c.body().Width(b.label) + c.small().Width(b.key().Label()) }
	spare := r.W - c.gap*float32(len(all)-1)
	for _, b := range all {
		spare -= need(b)
	}
	for _, b := range all {
		c.button(r.CutLeft(need(b)+spare/float32(len(all)), c.gap), b)
	}
}

// rows returns the height of that many rows of buttons.
func (c *canvas) rows(n int) float32 { return float32(n)*(touchSize+c.gap) - c.gap }

// caption writes a small heading at the top of room, taking that part of it.
func (c *canvas) caption(room *draw.Rect, text string) {
	c.Label(strings.ToUpper(text), room.CutTop(18, 5).Inset(2, 0), c.small())
}

// section draws a caption and a grid of buttons at the top of room, taking that part of it.
func (c *canvas) section(room *draw.Rect, caption string, columns int, all ...button) {
	c.caption(room, caption)
	c.buttons(room.CutTop(c.rows((len(all)+columns-1)/columns), either[float32](c.tall, 10, 20)), columns, all...)
}
