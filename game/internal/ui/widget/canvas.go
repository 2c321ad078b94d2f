// Package widget is what screens are made of. A screen is drawn anew after
// each event, and each widget that it draws also becomes a control, with a
// name, a role and a state. Input goes to the controls of the last picture, so
// there is no tree of widgets to keep in step with the game.
package widget

import (
	"time"

	"futoshiki/game/internal/render/draw"
)

// Lengths that all screens share.
const (
	// Target is the least height and width of a button.
	Target = 44
	// Radius rounds the corners of a card.
	Radius = 16
)

// Layout is one of the three arrangements of a screen.
type Layout uint8

// The layouts.
const (
	Wide     Layout = iota // a desktop
	Upright                // a phone, or any narrow window
	Sideways               // a phone on its side, or any low window
)

// Canvas is a picture, and the controls that were drawn in it.
type Canvas struct {
	draw.List
	Theme  *draw.Theme
	Layout Layout
	// Scale is the number of device-independent pixels to a unit of the picture.
	Scale float32
	// Bounds is the room for the screen, inside the margins. Gap is the usual space between cards.
	Bounds draw.Rect
	Gap    float32
	// Touch says that the player has no keys and no mouse. Still stops all motion.
	Touch, Still bool

	controls []Control
	bindings []Binding
	// covered holds the bindings of the screen under a sheet, and uncovered the first shape above it.
	covered   []Binding
	uncovered int
	// scrolling is the scrolled area that is being drawn, if any.
	scrolling *scroll
	// tooltip is the control to be named, and belowTooltip counts the shapes before its name.
	tooltip      *Control
	belowTooltip int

	now     time.Duration
	frame   int
	moving  bool
	motions map[string]*motion
	scrolls map[string]*scroll

	focus string
	pointer
}

// Begin empties the canvas for a picture that fills a window.
func (c *Canvas) Begin(window draw.Point, theme *draw.Theme) {
	c.Theme = theme
	c.Layout, c.Scale = arrange(window)
	c.Reset(window.X/c.Scale, window.Y/c.Scale, theme.Background)
	// A phone gives the margins what it has beyond the smallest one's size.
	roomy := draw.Pt(min(max((c.Width-330)/4, 10), 15), min(max((c.Height-560)/24, 6), 10))
	margin := Pick(c, draw.Pt(28, min(max((c.Height-540)/14, 12), 16)), roomy, draw.Pt(10, 6))
	c.Bounds, c.Gap = c.whole().Inset(margin.X, margin.Y), Pick[float32](c, 16, 10, 10)
	c.controls, c.bindings, c.covered = c.controls[:0], nil, nil
	c.uncovered, c.tooltip, c.moving = 0, nil, false
	c.frame++
}

// End finishes the picture, and forgets the state of what is no longer in it.
func (c *Canvas) End() {
	c.belowTooltip = len(c.Shapes)
	c.drawTooltip()
	c.forgetMotions()
	c.forgetScrolls()
}

// arrange enlarges the picture for a large window. Phones get life size, so
// that a target is as large as it says; only a window smaller than any phone gets less.
func arrange(window draw.Point) (Layout, float32) {
	fit := func(width, height float32) float32 { return min(window.X/width, window.Y/height) }
	switch {
	case window.X >= 800 && window.Y >= 560 && window.X > window.Y:
		return Wide, max(fit(1120, 760), 1)
	case window.X > window.Y*1.2:
		return Sideways, max(fit(860, 400), min(fit(600, 310), 1))
	}
	return Upright, max(fit(430, 860), min(fit(340, 540), 1))
}

// Pick chooses a value by the layout.
func Pick[T any](c *Canvas, wide, upright, sideways T) T {
	return [...]T{wide, upright, sideways}[c.Layout]
}

func (c *Canvas) whole() draw.Rect { return draw.Rect{W: c.Width, H: c.Height} }

// Content draws from the top of room down, and cuts off what it takes.
type Content func(room *draw.Rect)

// Measure returns the height that content takes at a width, and draws nothing.
func (c *Canvas) Measure(width float32, content Content) float32 {
	shapes, controls, bindings, tooltip := len(c.Shapes), len(c.controls), len(c.bindings), c.tooltip
	room := draw.Rect{W: width}
	content(&room)
	c.Shapes, c.controls, c.bindings, c.tooltip = c.Shapes[:shapes], c.controls[:controls], c.bindings[:bindings], tooltip
	return room.Y
}

// TopShapes returns the shapes that no sheet covers.
func (c *Canvas) TopShapes() []draw.Shape { return c.Shapes[c.uncovered:] }
