package widget

import (
	"fmt"
	"math"
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/internal/phrase"
)

// Segments fills r with a choice of one among a few. A knob slides to the option that is On.
// Where their icons do not fit beside their names, they stand over them.
func (c *Canvas) Segments(id string, r draw.Rect, options ...Action) {
	style := draw.Style{Size: 15, Weight: draw.Medium}
	const iconRoom = 25
	faces, places := make([]float32, len(options)), make([]draw.Rect, len(options))
	spare := r.W
	for i, option := range options {
		faces[i] = style.Width(option.Name.String())
		if !option.Icon.None() {
			faces[i] += iconRoom
		}
		places[i].W = max(faces[i]+16, Target)
		spare -= places[i].W
	}
	track, radius := r, r.H/2
	stacked := spare < 0 && !options[0].Icon.None()
	if stacked {
		places, spare, radius = c.shareOut(r, options), 0, 12
	}
	c.Fill(track, radius, c.Theme.Sunken)
	for i, option := range options {
		places[i] = r.CutLeft(places[i].W+spare/float32(len(options)), 0)
		if option.On {
			// It moves by shares of the track, so that a new size of window does not set it off.
			knob := places[i].Inset(radius/8, radius/8)
			knob.X = track.X + track.W*c.Ease(id+" knob", (knob.X-track.X)/track.W)
			knob.W = track.W * c.Ease(id+" width", knob.W/track.W)
			c.Fill(knob, radius*7/8, c.knobColor())
		}
	}
	for i, option := range options {
		option.ID = fmt.Sprint(id, " ", i)
		c.Fill(places[i].Inset(radius/8, radius/8), radius, c.Pressable(places[i], radius, Option, option, draw.Color{}))
		face, ink := draw.Around(places[i].Center(), faces[i], r.H), c.Theme.Muted
		if option.On {
			ink = c.Theme.Accent
		}
		if stacked {
			c.Icon(option.Icon, face.Center().Sub(draw.Pt(0, 8)), 19, c.iconInk(option, ink))
			c.Text(option.Name.String(), face.Center().Add(draw.Pt(0, 11)), c.Small().In(ink).Aligned(draw.Center))
			continue
		}
		if !option.Icon.None() {
			c.Icon(option.Icon, face.CutLeft(19, iconRoom-19).Center(), 19, c.iconInk(option, ink))
		}
		c.Label(option.Name.String(), face, style.In(ink))
	}
}

// Option draws one of a choice that has too many for Segments.
func (c *Canvas) Option(r draw.Rect, a Action) {
	ground, style := c.Theme.Sunken, c.buttonStyle().In(c.Theme.Muted)
	if a.On {
		ground, style.Color = c.Theme.Accent, c.Theme.OnAccent
	}
	c.Fill(r, r.H/2, c.Pressable(r, r.H/2, Option, a, ground))
	c.Middle(a.Name.String(), r.Inset(6, 0), style.Aligned(draw.Center))
}

// DropDowns cuts from the right of row a button for each action, which names the present choice and opens the others.
func (c *Canvas) DropDowns(row *draw.Rect, actions ...Action) {
	style := draw.Style{Size: 15, Weight: draw.Medium, Color: c.Theme.Accent, Align: draw.Right}
	places := make([]draw.Rect, len(actions))
	for i, a := range slices.Backward(actions) {
		places[i] = row.CutRight(style.Width(a.Name.String())+36, 0)
	}
	for i, place := range places {
		c.Fill(place, 12, c.Pressable(place, 12, Button, actions[i], draw.Color{}))
		c.Icon(icon.DropDown, place.CutRight(28, 0).Center(), 24, c.Theme.Accent)
		c.Label(actions[i].Name.String(), place, style)
	}
}

// knobColor stands out from a track, in a dark theme too.
func (c *Canvas) knobColor() draw.Color {
	if c.Theme.Surface.G < 0x80 {
		return draw.Mix(c.Theme.Surface, c.Theme.Given, 0.7)
	}
	return c.Theme.Surface
}

// Switch draws a setting that is on or off at the top of room: its name, a detail, and a lever.
func (c *Canvas) Switch(room *draw.Rect, a Action, detail string) {
	const lever = 46
	width := room.W - lever - 28
	height := c.Body().Height(a.Name.String(), width)
	if detail != "" {
		height += c.Small().Height(detail, width)
	}
	row := room.CutTop(max(height+16, Target), 0)
	c.Fill(row, 12, c.Pressable(row, 12, Toggle, a, draw.Color{}))
	c.controls[len(c.controls)-1].Value = detail
	inner := row.Inset(8, (row.H-height)/2)
	track := draw.Around(inner.CutRight(lever, 12).Center(), lever, 26)
	inner.CutTop(c.Paragraph(a.Name.String(), inner, c.Body()), 0)
	c.Paragraph(detail, inner, c.Small())

	var target float32
	if a.On {
		target = 1
	}
	on := c.Ease("switch "+a.id(), target)
	c.Fill(track, 13, draw.Mix(c.Theme.Sunken, c.Theme.Accent, on))
	c.Outline(track, 13, 1.5, draw.Mix(c.Theme.Faded, c.Theme.Accent, on))
	c.Disc(draw.Pt(track.X+13+on*(lever-26), track.Center().Y), 7+3*on, draw.Mix(c.Theme.Faded, c.Theme.OnAccent, on))
}

// Bar paints how much of something is done, from 0 to 1.
func (c *Canvas) Bar(r draw.Rect, share float32, ink draw.Color) {
	c.Fill(r, r.H/2, draw.Mix(c.Theme.Sunken, c.Theme.Border, 0.4))
	if share > 0 {
		c.Fill(r.CutLeft(max(r.W*share, r.H), 0), r.H/2, ink)
	}
}

// SliderValue is a share from 0 to 1 that can be dragged.
type SliderValue struct {
	Name  phrase.Message
	Value string
	Share float64
	// Notches marks other shares on the bar. Drop lowers the bar, to leave room for a caption.
	Notches []float64
	Drop    float32
	// Set is told the share under the pointer, and whether that is still down.
	Set   func(share float64, held bool)
	Nudge func(by int)
}

// Slider draws a bar with a knob across the middle of r, all of which takes the pointer.
func (c *Canvas) Slider(r draw.Rect, s SliderValue) {
	const knob = 8
	track := draw.Around(r.Center().Add(draw.Pt(0, s.Drop)), r.W-2*knob, 6)
	c.respond(Control{ID: string(s.Name), Role: Slider, Name: s.Name.String(), Value: s.Value, Share: s.Share, Rect: r, Repeats: true, Nudge: s.Nudge, Pointer: func(event input.Event) {
		share := s.Share
		if event.Kind != input.PointerCancelled {
			share = math.Min(math.Max(float64((event.At.X-track.X)/track.W), 0), 1)
		}
		s.Set(share, event.Kind == input.PointerDown || event.Kind == input.PointerMoved)
	}}, r.H/2, draw.Color{})
	if s.Value == "" {
		c.controls[len(c.controls)-1].Value = fmt.Sprintf("%.0f%%", 100*s.Share)
	}
	for _, notch := range s.Notches {
		c.Fill(draw.Around(draw.Pt(track.X+track.W*float32(notch), track.Center().Y), 2, 16), 1, c.Theme.Muted)
	}
	c.Bar(track, float32(s.Share), c.Theme.Accent)
	c.Disc(draw.Pt(track.X+track.W*float32(s.Share), track.Center().Y), knob, c.Theme.Accent)
}
