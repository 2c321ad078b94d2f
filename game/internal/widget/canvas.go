// Package widget draws buttons, cards and other controls, and sends keys and the
// pointer to the controls of the last picture. Nothing is kept between pictures
// but the focus and the pointer's state.
package widget

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
	"futoshiki/game/internal/pick"
)

// Screens are laid out for at least WideWidth by WideHeight units or, in a
// window taller than wide, tallWidth by tallHeight, and scaled to fit.
const (
	WideWidth  = 1040
	WideHeight = 700
	tallWidth  = 360
	tallHeight = 680

	CornerRadius = 8
	// TouchSize is the least height and width of a control for a finger.
	TouchSize = 44
)

// Canvas is a picture, and the controls that were drawn in it.
type Canvas struct {
	draw.List
	Theme *draw.Theme
	Scale float32
	// Bounds is the room for the screen, inside the margins.
	Bounds          draw.Rect
	Tall, TouchOnly bool
	// Gap is the usual space between controls.
	Gap float32

	Controls  []Control
	shortcuts map[input.Key]func()
	// Focus and hover are the ids of controls, and outlive a frame.
	Focus, hover string
	// held is the control under a pointer that is down.
	held *Control
}

// Control is something that takes the pointer and, if it has an ID, the focus.
type Control struct {
	ID   string
	Rect draw.Rect
	// Press is called on a click, and on Enter while focused.
	Press func()
	// pointer gets the events of a drag that began in Rect.
	pointer func(input.Event)
	// nudge gets -1 or 1 from the left and right arrows while focused.
	nudge func(by int)
}

// Begin starts an empty picture, laid out for a window of that size.
func (c *Canvas) Begin(window draw.Point, theme *draw.Theme) {
	c.Theme, c.Tall = theme, window.X < window.Y
	margin := draw.Pt(30, 20)
	c.Gap, c.Scale = 8, min(window.X/WideWidth, window.Y/WideHeight)
	if c.Tall {
		margin, c.Gap = draw.Pt(8, 8), 5
		// Phones get life size, so that a touch target is as large as it says.
		c.Scale = max(min(window.X/420, window.Y/860), min(1, window.X/tallWidth, window.Y/tallHeight))
	}
	c.Reset(window.X/c.Scale, window.Y/c.Scale, theme.Background)
	c.Bounds = draw.Rect{W: c.Width, H: c.Height}.Inset(margin.X, margin.Y)
	if !c.Tall {
		// A window of odd proportions gets margins, not stretched controls.
		c.Bounds = draw.Around(c.Bounds.Center(), min(c.Bounds.W, 1240), min(c.Bounds.H, 860))
	}
	c.Controls, c.shortcuts = c.Controls[:0], map[input.Key]func(){}
}

// Shortcut binds keys to an action for this frame. A later binding wins.
func (c *Canvas) Shortcut(do func(), keys ...input.Key) {
	for _, key := range keys {
		c.shortcuts[key] = do
	}
}

// Area sends the pointer's presses in r, and the drags that follow, to handle.
func (c *Canvas) Area(r draw.Rect, handle func(input.Event)) {
	c.Controls = append(c.Controls, Control{Rect: r, pointer: handle})
}

// Panel paints the ground of a card or chart.
func (c *Canvas) Panel(r draw.Rect) {
	c.Fill(r, CornerRadius, c.Theme.Surface)
	c.Outline(r, CornerRadius, 1.2, c.Theme.Border)
}

// Body is the style of running text.
func (c *Canvas) Body() draw.Style { return draw.Style{Size: 16, Color: c.Theme.Text} }

// Small is the style of captions and details.
func (c *Canvas) Small() draw.Style { return draw.Style{Size: 13, Color: c.Theme.Muted} }

// Heading is the style of a card's title.
func (c *Canvas) Heading() draw.Style { return draw.Style{Size: 21, Bold: true, Color: c.Theme.Text} }

// Header writes a screen's name, and a detail after it.
func (c *Canvas) Header(r draw.Rect, name, detail string) {
	big := draw.Style{Size: pick.If[float32](c.Tall, 20, 28), Bold: true, Color: c.Theme.Text}
	small := draw.Style{Size: 17, Color: c.Theme.Muted}
	if c.Tall {
		r = r.Inset(4, 0)
		if small.Size = 13; detail != "" {
			c.Label(detail, r.CutBottom(r.H*0.4, 0), small)
		}
		c.Label(name, r, big)
		return
	}
	c.Label(name, r.CutLeft(min(big.Width(name), r.W), 16), big)
	if r.Y += 4; r.W > 40 {
		c.Label(detail, r, small)
	}
}
