// Package corners is the screen on which the player marks where the board lies in a picture.
package corners

import (
	"cmp"
	"image"

	"futoshiki/game/internal/app/shell"
	"futoshiki/game/internal/model/photo"
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/game/internal/ui/input"
	"futoshiki/game/internal/ui/widget"
	"futoshiki/internal/phrase"
)

// Screen shows a whole picture, and four corners to drag.
type Screen struct {
	app     *shell.Shell
	picture *image.RGBA
	request photo.Request
	read    func(photo.Request)
	corners [4]photo.Point
	// chosen is the corner that moves, and last the place that a drag has reached.
	chosen int
	last   draw.Point
}

// New shows the picture that a request gave, with any corners that it tried. It hands the next request to read.
func New(a *shell.Shell, picture *image.RGBA, request photo.Request, read func(photo.Request)) *Screen {
	tried := cmp.Or(request.Corners, &[4]photo.Point{{X: 0.2, Y: 0.2}, {X: 0.8, Y: 0.2}, {X: 0.8, Y: 0.8}, {X: 0.2, Y: 0.8}})
	return &Screen{app: a, picture: picture, request: request, read: read, corners: *tried}
}

// Title implements [shell.Screen].
func (s *Screen) Title() []string { return []string{phrase.Text("Mark the corners")} }

const panelHeight, handleRadius = 216, 13

// Draw implements [shell.Screen].
func (s *Screen) Draw(c *widget.Canvas) {
	places := c.Workspace(panelHeight)
	c.Header(places.Header, widget.Header{Lead: s.app.BackAction(), Title: phrase.Text("From a picture"), Tools: []widget.Action{s.app.PictureAction(), s.app.HelpAction()}})

	room, note := places.Panel, s.note()
	read := func() { s.read(photo.Request{File: s.request.File, Corners: new(s.corners)}) }
	button := room.CutBottom(widget.Target, 8)
	card := room.CutBottom(min(c.NoteHeight(note, room.W), room.H), 8)
	if c.Layout == widget.Upright { // so are most photos
		places.Board = draw.Rect{X: c.Bounds.X, Y: places.Board.Y, W: c.Bounds.W, H: room.Bottom() - places.Board.Y}
	}
	s.drawPicture(c, fit(s.picture.Rect.Size(), places.Board.Inset(handleRadius, handleRadius)))
	c.Note(card, note)
	c.Button(button, widget.Action{Name: phrase.New("Read the board"), Keys: widget.Keys("enter"), Do: read}, widget.Primary)
}

func (s *Screen) note() widget.Note {
	title, text := phrase.Text("Mark the corners"), phrase.New("Drag the four rings onto the outer corners of the board.")
	if !s.request.Whole {
		title = phrase.Text("No board found")
		text = phrase.Sentences(text, phrase.New("Or take another picture, with the whole board flat, sharp and in even light."))
	}
	return widget.Note{Icon: icon.Corners, Title: title, Text: widget.Say(text)}
}

func fit(size image.Point, room draw.Rect) draw.Rect {
	scale := min(room.W/float32(size.X), room.H/float32(size.Y))
	return draw.Around(room.Center(), float32(size.X)*scale, float32(size.Y)*scale)
}

var steps = map[input.Key]draw.Point{"left": {X: -4}, "right": {X: 4}, "up": {Y: -4}, "down": {Y: 4}}

func (s *Screen) drawPicture(c *widget.Canvas, r draw.Rect) {
	c.Photo(r, s.picture)
	var at [4]draw.Point
	for i, corner := range s.corners {
		at[i] = draw.Pt(r.X+float32(corner.X)*r.W, r.Y+float32(corner.Y)*r.H)
	}
	// Two inks show on any picture.
	c.Line(4, c.Theme.OnAccent, append(at[:], at[0])...)
	c.Line(2, c.Theme.Accent, append(at[:], at[0])...)
	for _, center := range at {
		c.Ring(center, handleRadius+1, 5, c.Theme.OnAccent)
		c.Ring(center, handleRadius, 3, c.Theme.Accent)
	}
	if !c.Touch {
		c.Disc(at[s.chosen], handleRadius, draw.Translucent(c.Theme.Accent, 0.4))
	}
	c.Add(widget.Control{ID: "picture", Role: widget.Picture, Rect: r.Inset(-handleRadius, -handleRadius), Repeats: true, Pointer: func(event input.Event) { s.drag(r, at, event) }})
	c.Bind(widget.Action{Name: phrase.New("Next corner"), Keys: widget.Keys("space"), Do: func() { s.chosen = (s.chosen + 1) % len(at) }})
	c.BindKeys(widget.Binding{Name: phrase.Text("Move the corner"), Label: phrase.Text("Arrows"), Keys: widget.Keys("left", "right", "up", "down"), Do: func(key input.Key) { s.move(r, steps[key]) }})
}

// drag moves the nearest corner along with the pointer, so a finger need not hide it.
func (s *Screen) drag(r draw.Rect, at [4]draw.Point, event input.Event) {
	switch event.Kind {
	case input.PointerDown:
		for i := range at {
			if at[i].Sub(event.At).Len() < at[s.chosen].Sub(event.At).Len() {
				s.chosen = i
			}
		}
	case input.PointerMoved:
		s.move(r, event.At.Sub(s.last))
	}
	s.last = event.At
}

func (s *Screen) move(r draw.Rect, by draw.Point) {
	corner := &s.corners[s.chosen]
	corner.X = min(max(corner.X+float64(by.X/r.W), 0), 1)
	corner.Y = min(max(corner.Y+float64(by.Y/r.H), 0), 1)
}
