package widget

import (
	"slices"

	"futoshiki/game/internal/render/draw"
)

// Emphasis says how much a button stands out. A screen has one that is Primary.
type Emphasis uint8

// The emphases.
const (
	Quiet Emphasis = iota
	Tonal
	Primary
)

const buttonIcon, buttonIconGap = 22, 8

func (c *Canvas) buttonStyle() draw.Style {
	return draw.Style{Size: c.BodySize, Weight: draw.Medium, Color: c.Theme.Accent}
}

func (c *Canvas) faceWidth(a Action) float32 {
	if a.Icon.None() {
		return c.buttonStyle().Width(a.Name.String())
	}
	return buttonIcon + buttonIconGap + c.buttonStyle().Width(a.Name.String())
}

// ButtonWidth returns the width at which a button sits easily round its name.
func (c *Canvas) ButtonWidth(a Action, emphasis Emphasis) float32 {
	if emphasis == Quiet {
		return max(c.faceWidth(a)+20, Target)
	}
	return c.faceWidth(a) + 40
}

// Button draws a pill with the action's icon and name.
func (c *Canvas) Button(r draw.Rect, a Action, emphasis Emphasis) {
	ground, style := draw.Color{}, c.buttonStyle()
	switch {
	case a.Disabled && emphasis == Quiet:
		style.Color = c.Theme.Muted
	case a.Disabled:
		ground, style.Color = c.Theme.Sunken, c.Theme.Muted
	case emphasis == Primary:
		ground, style.Color = c.Theme.Accent, c.Theme.OnAccent
	case emphasis == Tonal || a.On:
		ground = c.Theme.Selected
	}
	c.Fill(r, r.H/2, c.Pressable(r, r.H/2, Button, a, ground))
	if a.Icon.None() || c.faceWidth(a) > r.W-16 {
		c.Middle(a.Name.String(), r.Inset(6, 0), style.Aligned(draw.Center))
		return
	}
	face := draw.Around(r.Center(), c.faceWidth(a), r.H)
	c.Icon(a.Icon, face.CutLeft(buttonIcon, buttonIconGap).Center(), buttonIcon, style.Color)
	c.Label(a.Name.String(), face, style)
}

// Buttons sets actions against the right of room, the last one with that emphasis
// and the others quiet. Where a row is too narrow for them, each gets its own.
func (c *Canvas) Buttons(room *draw.Rect, last Emphasis, actions ...Action) {
	emphases, total := c.buttonRow(last, actions)
	if total > room.W {
		for i, a := range actions {
			c.Button(room.CutTop(Target, 2), a, emphases[i])
		}
		return
	}
	if len(actions) > 0 {
		row := room.CutTop(Target, 0)
		row = row.CutRight(total-2, 0)
		for i, a := range actions {
			c.Button(row.CutLeft(c.ButtonWidth(a, emphases[i]), 2), a, emphases[i])
		}
	}
}

// buttonRow returns the emphasis that Buttons gives each action, and the width of them all in a row.
func (c *Canvas) buttonRow(last Emphasis, actions []Action) (emphases []Emphasis, width float32) {
	emphases = make([]Emphasis, len(actions))
	for i, a := range actions {
		if i == len(actions)-1 {
			emphases[i] = last
		}
		width += c.ButtonWidth(a, emphases[i]) + 2
	}
	return emphases, width
}

func (c *Canvas) iconInk(a Action, usual draw.Color) draw.Color {
	switch {
	case a.Disabled:
		return draw.Mix(c.Theme.Faded, c.Theme.Background, 0.35)
	case a.On:
		return c.Theme.Accent
	}
	return usual
}

func (c *Canvas) toolGround(a Action) draw.Color {
	if a.On {
		return c.Theme.Selected
	}
	return draw.Color{}
}

// IconButton draws the action's icon alone, round a centre. Its name is in its tooltip.
func (c *Canvas) IconButton(center draw.Point, a Action) {
	r := draw.Around(center, Target, Target)
	c.Fill(r, Target/2, c.Pressable(r, Target/2, Button, a, c.toolGround(a)))
	c.Icon(a.Icon, center, 24, c.iconInk(a, c.Theme.Muted))
}

// RoundButton draws a primary action as an icon in a disc.
func (c *Canvas) RoundButton(center draw.Point, side float32, a Action) {
	r := draw.Around(center, side, side)
	c.Fill(r, side/2, c.Pressable(r, side/2, Button, a, c.Theme.Accent))
	c.Icon(a.Icon, center, side*0.55, c.Theme.OnAccent)
}

// shareOut divides r evenly among actions, unless a name would not fit. Each then gets what its name needs, and a like share of the rest.
func (c *Canvas) shareOut(r draw.Rect, actions []Action) []draw.Rect {
	needs, spare := make([]float32, len(actions)), r.W
	for i, a := range actions {
		needs[i] = max(c.Small().Width(a.Name.String())+4, Target)
		spare -= needs[i]
	}
	places := r.Grid(len(actions), 1, 0)
	if spare >= 0 && slices.Max(needs) > places[0].W {
		for i, need := range needs {
			places[i] = r.CutLeft(need+spare/float32(len(needs)), 0)
		}
	}
	return places
}

// Tools fills r with frequent actions, each an icon over a short name.
func (c *Canvas) Tools(r draw.Rect, actions ...Action) {
	for i, place := range c.shareOut(r, actions) {
		a := actions[i]
		c.Fill(place, 12, c.Pressable(place, 12, Button, a, c.toolGround(a)))
		c.Icon(a.Icon, place.Center().Add(draw.Pt(0, -8)), 23, c.iconInk(a, c.Theme.Text))
		c.Text(a.Name.String(), place.Center().Add(draw.Pt(0, 14)), c.Small().Aligned(draw.Center))
	}
}

// MenuItem draws a rare action as a row, with its key.
func (c *Canvas) MenuItem(r draw.Rect, a Action) {
	c.Fill(r, 12, c.Pressable(r, 12, Button, a, c.toolGround(a)))
	if c.tooltip != nil && c.tooltip.Rect == r {
		c.tooltip = nil // the row says it all
	}
	inner, style := r.Inset(8, 0), c.Body()
	if a.Disabled {
		style.Color = c.Theme.Muted
	}
	c.Icon(a.Icon, inner.CutLeft(22, 10).Center(), 22, c.iconInk(a, c.Theme.Muted))
	if len(a.Keys) > 0 && !c.Touch {
		label := a.Keys[0].Label()
		c.Label(label, inner.CutRight(c.Small().Width(label), 4), c.Small())
	}
	c.Middle(a.Name.String(), inner, style)
}

// Card paints the ground of a group of things.
func (c *Canvas) Card(r draw.Rect) { c.Raised(r, Radius, c.Theme.Surface, c.Theme) }

// Tile makes a whole card a button, for the caller to fill.
func (c *Canvas) Tile(r draw.Rect, a Action, ground draw.Color) {
	c.Raised(r, Radius, c.Pressable(r, Radius, Button, a, ground), c.Theme)
}
