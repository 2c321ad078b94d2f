package widget

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
)

const knobRadius = 9

// KnobAt returns the X of the knob of a slider in r, at a share of the way from 0 to 1.
func KnobAt(r draw.Rect, share float64) float32 {
	return r.X + knobRadius + float32(share)*(r.W-2*knobRadius)
}

// Slider draws a track across r at height y. All of r takes the pointer.
func (c *Canvas) Slider(id string, r draw.Rect, y float32, share float64, nudge func(int), set func(share float64, held bool)) {
	knob := draw.Pt(KnobAt(r, share), y)
	c.Fill(draw.Rect{X: r.X + 2, Y: y - 3, W: r.W - 4, H: 6}, 3, c.Theme.Border)
	c.Fill(draw.Rect{X: r.X + 2, Y: y - 3, W: knob.X - r.X, H: 6}, 3, c.Theme.Accent)
	c.Disc(knob, knobRadius+pick.If[float32](c.hover == id, 1, 0), c.Theme.Accent)
	c.showFocus(draw.Around(knob, 2*knobRadius, 2*knobRadius), id)
	c.Controls = append(c.Controls, Control{ID: id, Rect: r, nudge: nudge, pointer: func(event input.Event) {
		along := (event.At.X - r.X - knobRadius) / (r.W - 2*knobRadius)
		set(float64(min(max(along, 0), 1)), event.Kind != input.PointerUp)
	}})
}
