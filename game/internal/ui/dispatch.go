package ui

import (
	"slices"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

// handle sends an event to the controls of the last frame.
func (a *App) handle(event input.Event) {
	switch event.Kind {
	case input.PointerMoved:
		a.handleMove(event)
		return
	case input.FocusLost:
		a.away = true
		if a.play != nil {
			a.play.saveClock()
		}
	case input.FocusGained:
		a.followSystemTheme()
	case input.KeyPressed:
		a.canvas.press(event.Key)
	case input.PointerDown, input.PointerUp:
		a.handleClick(event)
	case input.FilesDropped:
		a.importFiles(event.Files)
	case input.TextReceived:
		a.importText(event.Text)
	}
	if event.Kind != input.FocusLost {
		a.away, a.quiet = false, 0
	}
	a.stale = true
}

// inFrame converts an event's position from the window's units to the picture's.
func (a *App) inFrame(event input.Event) input.Event {
	event.At = event.At.Mul(1 / a.canvas.scale)
	return event
}

func (a *App) handleMove(event input.Event) {
	event, a.quiet = a.inFrame(event), 0
	if a.held != nil && a.held.pointer != nil {
		a.held.pointer(event)
		a.stale = true
	} else if id := a.canvas.controlAt(event.At).id; id != a.canvas.hover {
		a.canvas.hover, a.stale = id, true
	}
}

// handleClick fires a button when the pointer lifts from it, so that a press can be taken back.
func (a *App) handleClick(event input.Event) {
	event = a.inFrame(event)
	under, held := a.canvas.controlAt(event.At), a.held
	if a.held = nil; event.Kind == input.PointerDown {
		a.held, held, a.canvas.focus = &under, &under, ""
	}
	switch {
	case held == nil:
	case held.pointer != nil:
		held.pointer(event)
	case event.Kind == input.PointerUp && under.press != nil && under.id == held.id:
		under.press()
	}
}

// controlAt returns the topmost control at a point, or the zero control.
// Half the gap round a control counts too, which a finger is glad of.
func (c *canvas) controlAt(p draw.Point) control {
	for _, slack := range []float32{0, c.gap / 2} {
		for _, control := range slices.Backward(c.controls) {
			if control.rect.Inset(-slack, -slack).Contains(p) {
				return control
			}
		}
	}
	return control{}
}

var arrows = map[input.Key]draw.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

func (c *canvas) press(key input.Key) {
	stops := slices.DeleteFunc(slices.Clone(c.controls), func(control control) bool { return control.id == "" })
	hasBoard := len(stops) < len(c.controls)
	at := slices.IndexFunc(stops, func(control control) bool { return control.id == c.focus })
	direction, isArrow := arrows[key]
	switch {
	case key == "tab" && len(stops) > 0:
		c.focus = stops[(at+1)%len(stops)].id
	case key == "shift+tab" && len(stops) > 0:
		c.focus = stops[(max(at, 0)+len(stops)-1)%len(stops)].id
	case at >= 0 && key == "enter" && stops[at].press != nil:
		stops[at].press()
	case at >= 0 && key == "esc" && hasBoard:
		c.focus = ""
	case at >= 0 && direction.X != 0 && stops[at].nudge != nil:
		stops[at].nudge(int(direction.X))
	case c.shortcuts[key] != nil:
		c.shortcuts[key]()
	case isArrow && at >= 0:
		c.focus = nearest(stops, stops[at], direction).id
	case isArrow && !hasBoard && len(stops) > 0:
		c.focus = stops[min(1, len(stops)-1)].id // the first is Back
	}
}

// nearest returns the control to which an arrow key leads, or from itself.
func nearest(controls []control, from control, direction draw.Point) control {
	best, least := from, float32(1e9)
	for _, control := range controls {
		step := control.rect.Center().Sub(from.rect.Center())
		along := step.X*direction.X + step.Y*direction.Y
		aside := step.Sub(direction.Mul(along)).Len()
		// Up and down go row by row; left and right keep to their row.
		cost := along + aside*either[float32](direction.X == 0, 0.1, 20)
		if along > 1 && cost < least {
			best, least = control, cost
		}
	}
	return best
}
