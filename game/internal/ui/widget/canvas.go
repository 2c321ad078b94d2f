// Package widget is what screens are made of. A screen is drawn anew after
// each event, and each widget that it draws also becomes a control, with a
// name, a role and a state. Input goes to the controls of the last picture, so
// there is no tree of widgets to keep in step with the game.
package widget

import (
	"maps"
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

// Canvas is a picture, and the controls that were drawn in it.
type Canvas struct {
	draw.List
	Theme  *draw.Theme
	Layout Layout
	// Metrics are those of the Layout.
	Metrics
	// Scale is the number of device-independent pixels to a unit of the picture.
	Scale float32
	// Bounds is the room for the screen, inside the margins.
	Bounds draw.Rect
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
	if c.frame == 0 {
		c.motions, c.scrolls = map[string]*motion{}, map[string]*scroll{}
	}
	c.Theme = theme
	c.Layout, c.Scale = arrange(window)
	c.Reset(window.X/c.Scale, window.Y/c.Scale, theme.Background)
	c.Metrics, c.Bounds = metrics[c.Layout], c.whole().Inset(c.margins())
	c.controls, c.bindings, c.covered = c.controls[:0], nil, nil
	c.uncovered, c.tooltip, c.moving = 0, nil, false
	c.frame++
}

// End finishes the picture, and forgets the state of what is no longer in it.
func (c *Canvas) End() {
	c.belowTooltip = len(c.Shapes)
	c.drawTooltip()
	maps.DeleteFunc(c.motions, func(_ string, m *motion) bool { return m.frame != c.frame })
	maps.DeleteFunc(c.scrolls, func(_ string, s *scroll) bool { return s.frame != c.frame })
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
