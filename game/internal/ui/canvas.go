package ui

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/input"
)

// Screens are laid out for at least wideWidth by wideHeight units or, in a
// window taller than wide, tallWidth by tallHeight, and scaled to fit.
const (
	wideWidth, wideHeight = 1040, 700
	tallWidth, tallHeight = 360, 680

	cornerRadius = 8
	// touchSize is the least height and width of a control for a finger.
	touchSize = 44
)

// canvas is a picture, and the controls that were drawn in it.
type canvas struct {
	draw.List
	theme *draw.Theme
	scale float32
	// bounds is the room for the screen, inside the margins.
	bounds          draw.Rect
	tall, touchOnly bool
	// gap is the usual space between controls.
	gap float32

	controls  []control
	shortcuts map[input.Key]func()
	// focus and hover are the ids of controls, and outlive a frame.
	focus, hover string
}

// control is something that takes the pointer and, if it has an id, the focus.
type control struct {
	id   string
	rect draw.Rect
	// press is called on a click, and on Enter while focused.
	press func()
	// pointer gets the events of a drag that began in rect.
	pointer func(input.Event)
	// nudge gets -1 or 1 from the left and right arrows while focused.
	nudge func(by int)
}

func (c *canvas) begin(window draw.Point, theme *draw.Theme) {
	c.theme, c.tall = theme, window.X < window.Y
	margin := draw.Pt(30, 20)
	c.gap, c.scale = 8, min(window.X/wideWidth, window.Y/wideHeight)
	if c.tall {
		margin, c.gap = draw.Pt(8, 8), 5
		// Phones get life size, so that a touch target is as large as it says.
		c.scale = max(min(window.X/420, window.Y/860), min(1, window.X/tallWidth, window.Y/tallHeight))
	}
	c.Reset(window.X/c.scale, window.Y/c.scale, theme.Background)
	c.bounds = draw.Rect{W: c.Width, H: c.Height}.Inset(margin.X, margin.Y)
	if !c.tall {
		// A window of odd proportions gets margins, not stretched controls.
		c.bounds = draw.Around(c.bounds.Center(), min(c.bounds.W, 1240), min(c.bounds.H, 860))
	}
	c.controls, c.shortcuts = c.controls[:0], map[input.Key]func(){}
}

// shortcut binds keys to an action for this frame. A later binding wins.
func (c *canvas) shortcut(do func(), keys ...input.Key) {
	for _, key := range keys {
		c.shortcuts[key] = do
	}
}

// area sends the pointer's presses in r, and the drags that follow, to handle.
func (c *canvas) area(r draw.Rect, handle func(input.Event)) {
	c.controls = append(c.controls, control{rect: r, pointer: handle})
}

// panel paints the ground of a card or chart.
func (c *canvas) panel(r draw.Rect) {
	c.Fill(r, cornerRadius, c.theme.Surface)
	c.Outline(r, cornerRadius, 1.2, c.theme.Border)
}

func (c *canvas) body() draw.Style { return draw.Style{Size: 16, Color: c.theme.Text} }

func (c *canvas) small() draw.Style { return draw.Style{Size: 13, Color: c.theme.Muted} }

func (c *canvas) heading() draw.Style { return draw.Style{Size: 21, Bold: true, Color: c.theme.Text} }

// header writes a screen's name, and a detail after it.
func (c *canvas) header(r draw.Rect, name, detail string) {
	big := draw.Style{Size: either[float32](c.tall, 20, 28), Bold: true, Color: c.theme.Text}
	small := draw.Style{Size: 17, Color: c.theme.Muted}
	if c.tall {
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

// page draws the header of a screen that Esc leaves, and returns the room
// below it, at most width wide.
func (a *App) page(c *canvas, name, detail string, width float32) draw.Rect {
	room := draw.Around(c.bounds.Center(), min(width, c.bounds.W), c.bounds.H)
	top := room.CutTop(touchSize, either[float32](c.tall, 10, 22))
	c.button(top.CutRight(104, c.gap), a.backButton())
	c.header(top, name, detail)
	return room
}

func (a *App) backButton() button { return button{label: "Back", keys: keys("esc"), do: a.back} }
