package widget

import (
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

// MovePointer drags the held control, or else moves the hover. It reports whether the picture may have changed.
func (c *Canvas) MovePointer(event input.Event) bool {
	event = c.inPicture(event)
	if c.held != nil && c.held.pointer != nil {
		c.held.pointer(event)
		return true
	}
	before := c.hover
	c.hover = c.ControlAt(event.At).ID
	return c.hover != before
}

// Click takes a pointer's press or release. A button fires when the pointer
// lifts from it, so that a press can be taken back.
func (c *Canvas) Click(event input.Event) {
	event = c.inPicture(event)
	under, held := c.ControlAt(event.At), c.held
	if c.held = nil; event.Kind == input.PointerDown {
		c.held, held, c.Focus = &under, &under, ""
	}
	switch {
	case held == nil:
	case held.pointer != nil:
		held.pointer(event)
	case event.Kind == input.PointerUp && under.Press != nil && under.ID == held.ID:
		under.Press()
	}
}

// inPicture converts an event's position from the window's units to the picture's.
func (c *Canvas) inPicture(event input.Event) input.Event {
	event.At = event.At.Mul(1 / c.Scale)
	return event
}

// ControlAt returns the topmost control at a point, or the zero control.
// Half the gap round a control counts too, which a finger is glad of.
func (c *Canvas) ControlAt(p draw.Point) Control {
	for _, slack := range []float32{0, c.Gap / 2} {
		for _, control := range slices.Backward(c.Controls) {
			if control.Rect.Inset(-slack, -slack).Contains(p) {
				return control
			}
		}
	}
	return Control{}
}
