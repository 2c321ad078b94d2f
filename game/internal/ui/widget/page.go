package widget

import (
	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/render/draw/icon"
	"futoshiki/internal/phrase"
)

// Header is the top of a screen.
type Header struct {
	// Lead is the way out, at the left.
	Lead          Action
	Title, Detail string
	// Choose, if it does anything, makes the title a button with a small arrow.
	Choose Action
	// Tools stand at the right. Reserve keeps room before them for the caller.
	Tools   []Action
	Reserve float32
}

// BackAction is the usual way out of a screen.
func BackAction(back func()) Action {
	return Action{Name: phrase.New("Back"), Icon: icon.Back, Keys: Keys("esc"), Do: back}
}

// Header fills r, and returns the room that was reserved.
func (c *Canvas) Header(r draw.Rect, h Header) draw.Rect {
	if h.Lead.Do != nil {
		c.IconButton(r.CutLeft(Target, 0).Center(), h.Lead)
	}
	tools := r.CutRight(Target*float32(len(h.Tools)), 0)
	reserved := r.CutRight(h.Reserve, 0)
	c.headerTitle(r, h)
	for _, tool := range h.Tools {
		c.IconButton(tools.CutLeft(Target, 0).Center(), tool)
	}
	return reserved
}

// headerTitle sets the detail beside the title or, with less room, under it.
func (c *Canvas) headerTitle(r draw.Rect, h Header) {
	const padding, between = 6, 9
	var arrow float32
	if h.Choose.Do != nil {
		arrow = 22
	}
	title, detail := c.Title(), draw.Style{Size: c.HeadingSize, Color: c.Theme.Muted}
	width := title.Width(h.Title) + between + detail.Width(h.Detail)
	stacked := width+arrow+2*padding > r.W
	if stacked {
		title, detail = c.Heading(), c.Small()
		width = max(title.Width(h.Title), detail.Width(h.Detail))
	}
	place := draw.Rect{X: r.X, Y: r.Center().Y - Target/2, W: min(width+arrow+2*padding, r.W), H: Target}
	if h.Choose.Do != nil {
		c.Fill(place, 12, c.Pressable(place, 12, Button, h.Choose, draw.Color{}))
		c.Icon(icon.DropDown, place.CutRight(arrow, -padding).Center(), 24, c.Theme.Muted)
	}
	c.Add(Control{Role: Text, Name: h.Title + " " + h.Detail, Rect: place})
	place = place.Inset(padding, 0)
	switch {
	case !stacked:
		c.Label(h.Title, place.CutLeft(title.Width(h.Title), between), title)
		c.Label(h.Detail, place.Moved(draw.Pt(0, 1)), detail)
	case h.Detail == "":
		c.Middle(h.Title, place.Inset(-0.1, 0), title)
	default:
		c.Label(h.Title, place.CutTop(25, 0), title)
		c.Label(h.Detail, place.CutTop(16, 0), detail)
	}
}

// Page draws a header over a column of at most that width, and returns the column.
func (c *Canvas) Page(h Header, width float32) draw.Rect {
	room := draw.Around(c.Bounds.Center(), min(width, c.Bounds.W), c.Bounds.H)
	c.Header(room.CutTop(Target, c.PageTop), h)
	room.H -= c.PageFoot
	return room.Inset(2, 0)
}

// Workspace is the layout of a screen on which the player works at a board.
type Workspace struct{ Header, Board, Panel draw.Rect }

// Workspace makes the board as large as it can be, beside a panel or, on an
// upright phone, over one of at least that height.
func (c *Canvas) Workspace(panelHeight float32) (w Workspace) {
	room := c.Bounds
	switch c.Layout {
	case Upright:
		w.Header = room.CutTop(Target, 0)
		// The board may reach into the margins, and a tall phone can spare some air above it.
		side := min(c.Width-10, room.H-panelHeight-10)
		air := min((room.H-panelHeight-10-side)/8, 10)
		room.CutTop(air, 0)
		w.Board = draw.Around(room.CutTop(side, 8+air/2).Center().Sub(draw.Pt(3, 0)), side, side)
		w.Panel = draw.Around(room.Center(), min(room.W, 520), room.H-2)
	case Sideways:
		const leastPanel, mostPanel, gap = 316, 440, 14
		side := min(room.H, room.W-leastPanel-gap)
		room = draw.Around(room.Center(), min(room.W, side+gap+mostPanel), room.H)
		w.Board = room.CutLeft(side, gap)
		w.Header, w.Panel = room.CutTop(Target, 0), room
	default:
		const leastPanel, mostPanel, gap, names, air = 320, 364, 40, 26, 8
		side := min(room.H-Target-2*air, room.W-leastPanel-gap)
		room = draw.Around(room.Center(), min(room.W, side+gap+mostPanel), room.H)
		w.Header = room.CutTop(Target, air)
		room.H -= air
		w.Board = room.CutLeft(side, gap)
		room.CutTop(names, 0)
		w.Panel = room
	}
	return w
}

// Section draws a card round a heading and its content at the top of room, and cuts off what it takes and a gap.
func (c *Canvas) Section(room *draw.Rect, heading string, content Content) {
	padding := c.SectionPadding
	whole := func(room *draw.Rect) {
		c.Write(new(room.CutTop(c.Heading().LineHeight(), 8).Inset(8, 0)), heading, c.Heading(), 0)
		content(room)
	}
	card := room.CutTop(c.Measure(room.W-2*padding, whole)+padding+14, c.Gap)
	c.Card(card)
	whole(new(card.Inset(padding, 14)))
}
