package widget

import (
	"slices"
	"time"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
	"futoshiki/solver/puzzle"
)

const (
	longPress = 450 * time.Millisecond
	// DoubleTapTime and doubleTapReach say how soon and how near a second tap is the rest of a double tap.
	DoubleTapTime  = 450 * time.Millisecond
	doubleTapReach = 32
	// dragStart is how far a finger may wander in a tap.
	dragStart = 10
)

// pointer is what the mouse or a finger is doing.
type pointer struct {
	// hover is the ID of the control under the mouse, since that time.
	hover      string
	hoverSince time.Duration
	// pointed holds the cell under the pointer, on a board or, if byChip, in a sentence.
	pointed puzzle.CellSet
	byChip  bool

	// held is the control on which the pointer went down. Once spent, lifting it presses nothing.
	held  *Control
	spent bool
	// stray says that the press is the second of a double tap.
	stray bool
	// tap is the latest press that was not ignored.
	tap tap
}

type tap struct {
	at           draw.Point
	down, lifted time.Duration
	// controls are those that were on show when the pointer went down.
	controls []Control
}

// Handle sends an event to the controls of the last picture, and reports whether that may have changed.
func (c *Canvas) Handle(event input.Event) bool {
	event.At = event.At.Mul(1 / c.Scale)
	switch event.Kind {
	case input.KeyPressed:
		c.tap.controls = nil // a tap after a key is a new one
		c.press(event.Key)
	case input.PointerDown:
		c.pointerDown(event)
	case input.PointerMoved:
		return c.pointerMoved(event)
	case input.PointerUp, input.PointerCancelled:
		c.pointerUp(event)
	case input.ControlFocused:
		c.focusFromReader(event.Text)
	case input.ControlPressed:
		c.pressFromReader(event.Text)
	case input.Scrolled:
		c.scrollAt(event.At).move(event.Scroll / c.Scale)
	}
	return true
}

// Forget drops the focus and the hover, as when another screen comes to the top.
func (c *Canvas) Forget() { c.focus, c.hover, c.pointed = "", "", puzzle.CellSet{} }

func (c *Canvas) pointerDown(event input.Event) {
	under := c.ControlAt(event.At)
	if c.strayTap(under, event.At) {
		// It presses nothing, but may still be the next flick of a scroll.
		c.held, c.spent, c.stray = &Control{}, true, true
		c.scrollAt(c.tap.at).grab(event.At)
		return
	}
	c.held, c.spent, c.stray, c.focus = &under, false, false, ""
	c.tap = tap{at: event.At, down: c.now, lifted: c.now, controls: slices.Clone(c.controls)}
	c.point(under, event.At)
	c.scrollAt(event.At).grab(event.At)
	switch {
	case event.Secondary && under.Pointer == nil:
		c.spent = true
		if under.Hold != nil {
			under.Hold()
		}
	case under.Pointer != nil:
		under.Pointer(event)
	}
}

// strayTap reports whether a press is the second of a double tap, which does
// no more than the first. Only a control that was there before and Repeats takes it.
func (c *Canvas) strayTap(under Control, at draw.Point) bool {
	if c.tap.controls == nil || c.now-c.tap.lifted > DoubleTapTime || at.Sub(c.tap.at).Len() > doubleTapReach {
		return false
	}
	before := controlAt(c.tap.controls, at)
	switch {
	case before.ID != under.ID || before.Name != under.Name:
		return true
	case under.Repeats || controlAt(c.tap.controls, c.tap.at).ID != under.ID:
		return false
	case under.Role == Grid:
		first, _ := under.cellAt(c.tap.at)
		second, _ := under.cellAt(at)
		return first == second
	}
	return true
}

func (c *Canvas) pointerMoved(event input.Event) bool {
	switch {
	case c.held == nil && event.Touch:
		return false
	case c.held == nil:
		under, before := c.ControlAt(event.At), c.pointer
		c.point(under, event.At)
		if under.ID != c.hover {
			c.hover, c.hoverSince = under.ID, c.now
		}
		return c.hover != before.hover || c.pointed != before.pointed
	case c.held.Pointer != nil:
		c.spent = c.spent || event.At.Sub(c.tap.at).Len() > dragStart
		c.held.Pointer(event)
	case event.At.Sub(c.tap.at).Len() > dragStart || c.spent:
		if area := c.scrollAt(c.tap.at); area.overflows() {
			c.spent = true
			area.drag(event.At, c.now)
		}
	}
	return true
}

// pointerUp presses a button only now, so that a press can be taken back by sliding off it.
func (c *Canvas) pointerUp(event input.Event) {
	held := c.held
	if held == nil {
		return
	}
	c.held, c.hoverSince = nil, never
	if !c.stray {
		c.tap.lifted = c.now
	}
	c.scrollAt(c.tap.at).release(c.now)
	under := c.ControlAt(event.At)
	if event.Kind == input.PointerCancelled || event.At.Sub(c.tap.at).Len() > doubleTapReach {
		c.tap.controls = nil // that was no tap
	}
	switch {
	case held.Pointer != nil:
		held.Pointer(event)
	case event.Kind == input.PointerUp && !c.spent && under.ID == held.ID && under.Press != nil && !under.Disabled:
		under.Press()
	}
}

// never is a time that does not come: a tooltip stays away from a button that has been pressed.
const never = time.Duration(1 << 62)

func (c *Canvas) awaitsLongPress() bool { return c.held != nil && c.held.Hold != nil && !c.spent }

// FinishLongPress answers a press that has lasted long enough, and reports whether there was one.
func (c *Canvas) FinishLongPress() bool {
	if !c.awaitsLongPress() || c.now-c.tap.down < longPress {
		return false
	}
	c.spent = true
	c.held.Hold()
	return true
}

func (c *Canvas) point(under Control, at draw.Point) {
	c.pointed, c.byChip = puzzle.CellSet{}, under.Role != Grid
	if under.cellAt != nil {
		if cell, ok := under.cellAt(at); ok {
			c.pointed = puzzle.CellSetOf(cell)
		}
	}
}

// ControlAt returns the topmost control that takes the pointer at a point, or the zero control.
func (c *Canvas) ControlAt(p draw.Point) Control { return controlAt(c.controls, p) }

func controlAt(controls []Control, p draw.Point) Control {
	// A little of the gap round a control counts too, which a finger is glad of.
	for _, slack := range []float32{0, 4} {
		for _, control := range slices.Backward(controls) {
			if visible := control.Visible(); control.ID != "" && !visible.Empty() && visible.Inset(-slack, -slack).Contains(p) {
				return control
			}
		}
	}
	return Control{}
}
