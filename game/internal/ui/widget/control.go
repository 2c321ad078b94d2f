package widget

import (
	"cmp"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
	"futoshiki/solver/puzzle"
)

// Role says what kind of thing a control is, in the terms of a screen reader.
type Role uint8

// The roles. Those from Button on take the focus.
const (
	// Area only takes the pointer, or keeps it from what lies beneath.
	Area Role = iota
	Text
	// Status is text to be spoken when it changes.
	Status
	// Picture is a drawing, such as a thumbnail, whose type may be small.
	Picture
	// Grid is a board. Its Cells are GridCells.
	Grid
	GridCell
	Button
	// Toggle is a button that is on or off; Option is one of a set of which one is on.
	Toggle
	Option
	Slider
)

// Control is a part of the picture that takes input, or that a screen reader tells of.
type Control struct {
	// ID keeps the focus on a control from one picture to the next.
	ID   string
	Role Role
	// Name says what the control is, and Value what it shows just now.
	Name, Value  string
	On, Disabled bool
	Rect         draw.Rect
	// Repeats lets the second tap of a double tap through.
	Repeats bool
	// Share is how far along a Slider's knob is, from 0 to 1.
	Share float64

	// Press answers a click, and Enter while focused. Hold answers a long press or a right click.
	Press, Hold func()
	// Pointer gets the events of a drag that began in Rect, in place of Press.
	Pointer func(input.Event)
	// Nudge gets -1 or 1 from the left and right arrows while focused.
	Nudge func(by int)
	// Cells lists a Grid's cells, row by row.
	Cells func() [][]Control

	key input.Key
	// cellAt names the cell that a board or a chip has at a point.
	cellAt func(draw.Point) (puzzle.Cell, bool)
	// scroll is the scrolled area that the control lies in, if any.
	scroll *scroll
}

// Focusable reports whether Tab stops at the control.
func (control Control) Focusable() bool { return control.Role >= Button && !control.Disabled }

// Visible returns the part of the control that is not scrolled out of sight.
func (control Control) Visible() draw.Rect {
	if control.scroll == nil {
		return control.Rect
	}
	return control.Rect.Intersect(control.scroll.window)
}

// Add makes a control part of the picture. A later one lies over an earlier.
func (c *Canvas) Add(control Control) {
	control.scroll = c.scrolling
	c.controls = append(c.controls, control)
}

// Controls lists the controls of the last picture, in the order of drawing.
func (c *Canvas) Controls() []Control { return c.controls }

// Action is something that the player can do, by a button or by any of its keys.
type Action struct {
	Name phrase.Phrase
	Icon icon.Icon
	// Keys are bound while the action is drawn. The first is the one shown.
	Keys         []input.Key
	Do           func()
	On, Disabled bool
	// Repeats says that doing it again and again is the point, as with Undo. Otherwise a double tap does it once.
	Repeats bool
	// ID is by default the key of the name's message, which no language changes. An action needs its own
	// if it shares that message, changes it, or has a plain name that is in words.
	ID string
}

// Keys is short for a slice of keys.
func Keys(all ...input.Key) []input.Key { return all }

func (a Action) id() string { return cmp.Or(a.ID, a.Name.Key()) }

func (a Action) control(r draw.Rect, role Role) Control {
	control := Control{ID: a.id(), Role: role, Name: a.Name.String(), On: a.On, Disabled: a.Disabled, Rect: r, Press: a.Do, Repeats: a.Repeats}
	if len(a.Keys) > 0 {
		control.key = a.Keys[0]
	}
	return control
}

// Pressable makes r a button with no look of its own but its focus ring. It
// returns ground as the pointer shades it, for the caller to paint with.
func (c *Canvas) Pressable(r draw.Rect, radius float32, role Role, a Action, ground draw.Color) draw.Color {
	c.Bind(a)
	return c.respond(a.control(r, role), radius, ground)
}

func (c *Canvas) respond(control Control, radius float32, ground draw.Color) draw.Color {
	c.Add(control)
	if control.Disabled {
		return ground
	}
	if c.focus == control.ID {
		c.Outline(control.Rect.Inset(-3, -3), radius+3, 2, c.Theme.Text)
	}
	if c.focus == control.ID || c.focus == "" && c.hover == control.ID {
		c.tooltip = new(control)
	}
	var shade float32
	switch {
	case c.held != nil && c.held.ID == control.ID && !c.spent:
		shade = 0.12
	case c.hover == control.ID:
		shade = 0.06
	}
	if ground.A == 0 {
		return draw.Translucent(c.Theme.Text, shade)
	}
	return draw.Mix(ground, c.Theme.Text, shade*0.7)
}
