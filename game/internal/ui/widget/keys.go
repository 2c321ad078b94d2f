package widget

import (
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/input"
)

// Binding is some keys and what they do in the present picture.
type Binding struct {
	// Name and Label are what the help says of the action and of its keys. It leaves out a binding with no Name.
	Name, Label string
	Keys        []input.Key
	// Do is nil while the action is disabled.
	Do func(input.Key)
}

// Bind makes the actions' keys work, whether or not they are drawn. A later binding wins.
func (c *Canvas) Bind(actions ...Action) {
	for _, a := range actions {
		if len(a.Keys) == 0 {
			continue
		}
		binding := Binding{Name: a.Name.String(), Label: a.Keys[0].Label(), Keys: a.Keys}
		if !a.Disabled {
			binding.Do = func(input.Key) { a.Do() }
		}
		c.BindKeys(binding)
	}
}

// BindKeys is Bind for a family of keys, such as the arrows.
func (c *Canvas) BindKeys(binding Binding) { c.bindings = append(c.bindings, binding) }

// Shortcut binds keys that the help need not list.
func (c *Canvas) Shortcut(do func(), keys ...input.Key) { c.Bind(Action{Keys: keys, Do: do}) }

// CoveredBindings lists the keys of what lies under the sheet being drawn.
func (c *Canvas) CoveredBindings() []Binding { return c.covered }

// Focus returns the ID of the control that has the focus, or "".
func (c *Canvas) Focus() string { return c.focus }

// Hovered returns the ID of the control under the mouse, or "".
func (c *Canvas) Hovered() string { return c.hover }

// SetFocus gives the focus to the control with that ID or, for "", back to the screen.
func (c *Canvas) SetFocus(id string) {
	c.focus = id
	if i := slices.IndexFunc(c.controls, func(control Control) bool { return control.Focusable() && control.ID == id }); i >= 0 {
		c.controls[i].scroll.reveal(c.controls[i].Rect)
	}
}

var arrowSteps = map[input.Key]draw.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

func (c *Canvas) press(key input.Key) {
	stops := slices.DeleteFunc(slices.Clone(c.controls), func(control Control) bool { return !control.Focusable() })
	at := slices.IndexFunc(stops, func(control Control) bool { return control.ID == c.focus })
	hasBoard := slices.ContainsFunc(c.controls, func(control Control) bool { return control.Role == Grid })
	step, isArrow := arrowSteps[key]
	switch bound := c.bound(key); {
	case key == "tab" && len(stops) > 0:
		c.SetFocus(stops[(at+1)%len(stops)].ID)
	case key == "shift+tab" && len(stops) > 0:
		c.SetFocus(stops[(max(at, 0)+len(stops)-1)%len(stops)].ID)
	case at >= 0 && key == "enter" && stops[at].Press != nil:
		stops[at].Press()
	case at >= 0 && key == "esc" && hasBoard:
		c.focus = ""
	case at >= 0 && step.X != 0 && stops[at].Nudge != nil:
		stops[at].Nudge(int(step.X))
	case bound != nil:
		bound(key)
	case isArrow && at >= 0:
		c.SetFocus(nearest(stops, stops[at], step).ID)
	case isArrow && !hasBoard && len(stops) > 0:
		c.SetFocus(stops[min(1, len(stops)-1)].ID) // the first is Back
	}
}

func (c *Canvas) bound(key input.Key) func(input.Key) {
	for _, binding := range slices.Backward(c.bindings) {
		if binding.Do != nil && slices.Contains(binding.Keys, key) {
			return binding.Do
		}
	}
	return nil
}

// nearest returns the control to which an arrow key leads, or from itself.
func nearest(controls []Control, from Control, direction draw.Point) Control {
	// Up and down go row by row; left and right keep to their row.
	asideCost := float32(20)
	if direction.X == 0 {
		asideCost = 0.1
	}
	best, least := from, float32(1e9)
	for _, control := range controls {
		step := control.Rect.Center().Sub(from.Rect.Center())
		along := step.X*direction.X + step.Y*direction.Y
		if cost := along + asideCost*step.Sub(direction.Mul(along)).Len(); along > 1 && cost < least {
			best, least = control, cost
		}
	}
	return best
}
