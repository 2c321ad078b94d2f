package widget

import (
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
)

// Blur forgets the focus and the hover, for a new screen.
func (c *Canvas) Blur() { c.Focus, c.hover = "", "" }

var arrows = map[input.Key]draw.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

// PressKey moves the focus, presses the focused control, or runs the key's shortcut.
func (c *Canvas) PressKey(key input.Key) {
	stops := slices.DeleteFunc(slices.Clone(c.Controls), func(control Control) bool { return control.ID == "" })
	hasBoard := len(stops) < len(c.Controls)
	at := slices.IndexFunc(stops, func(control Control) bool { return control.ID == c.Focus })
	direction, isArrow := arrows[key]
	switch {
	case key == "tab" && len(stops) > 0:
		c.Focus = stops[(at+1)%len(stops)].ID
	case key == "shift+tab" && len(stops) > 0:
		c.Focus = stops[(max(at, 0)+len(stops)-1)%len(stops)].ID
	case at >= 0 && key == "enter" && stops[at].Press != nil:
		stops[at].Press()
	case at >= 0 && key == "esc" && hasBoard:
		c.Focus = ""
	case at >= 0 && direction.X != 0 && stops[at].nudge != nil:
		stops[at].nudge(int(direction.X))
	case c.shortcuts[key] != nil:
		c.shortcuts[key]()
	case isArrow && at >= 0:
		c.Focus = nearest(stops, stops[at], direction).ID
	case isArrow && !hasBoard && len(stops) > 0:
		c.Focus = stops[min(1, len(stops)-1)].ID // the first is Back
	}
}

// nearest returns the control to which an arrow key leads, or from itself.
func nearest(controls []Control, from Control, direction draw.Point) Control {
	best, least := from, float32(1e9)
	for _, control := range controls {
		step := control.Rect.Center().Sub(from.Rect.Center())
		along := step.X*direction.X + step.Y*direction.Y
		aside := step.Sub(direction.Mul(along)).Len()
		// Up and down go row by row; left and right keep to their row.
		cost := along + aside*pick.If[float32](direction.X == 0, 0.1, 20)
		if along > 1 && cost < least {
			best, least = control, cost
		}
	}
	return best
}

func (c *Canvas) showFocus(r draw.Rect, id string) {
	if c.Focus == id {
		c.Outline(r.Inset(-4, -4), CornerRadius+4, 2.5, c.Theme.Text)
	}
}
