// Package picture paints a step of a search: its board, tree and counters.
// The replay screen and the GIF writer arrange the same parts.
package picture

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/replay"
	"futoshiki/solver/puzzle"
)

// Style says how to show a step.
type Style struct {
	Theme *draw.Theme
	// Printed is the puzzle without the player's entries, which the search
	// takes as givens too.
	Printed *puzzle.Puzzle
	// Heat shades each cell by the digits tried in it.
	Heat bool
	// Pending is the part of the way from the step before that is still to be
	// animated: 1 at first, 0 at rest.
	Pending float32
	// Blur is the number of calls between one picture and the next, where that
	// is more than one. Whatever lasts less is left out or dimmed, so that
	// nothing flashes.
	Blur int64
}

// Lane is one search at one step, ready to paint.
type Lane struct {
	Style
	Event  *replay.Event
	cursor *replay.Cursor
}

// NewLane takes the cursor's present step.
func NewLane(cursor *replay.Cursor, style Style) *Lane {
	lane := &Lane{Style: style, Event: cursor.Event(), cursor: cursor}
	if lane.Event.Ended() {
		lane.Blur = 0
	}
	return lane
}

// Panel paints the ground for a tree or a counter.
func Panel(l *draw.List, r draw.Rect, theme *draw.Theme) {
	l.Fill(r, 10, theme.Surface)
	l.Outline(r, 10, 1, theme.Border)
}

// Counters paints calls, backtracks and depth in a row.
func (lane *Lane) Counters(l *draw.List, r draw.Rect) {
	e, theme := lane.Event, lane.Theme
	Panel(l, r, theme)
	number := draw.Style{Size: min(r.H*0.38, 24), Weight: draw.Bold, Color: theme.Text, Align: draw.Center}
	caption := draw.Style{Size: min(max(r.H*0.2, 11), 13), Color: theme.Muted, Align: draw.Center}
	width := r.W
	for i, counter := range []struct {
		name  string
		value int64
		share float32
	}{{"calls", e.Calls, 0.35}, {"backtracks", e.Backtracks, 0.39}, {"depth", int64(e.Depth), 0.26}} {
		tile := r.CutLeft(width*counter.share, 0)
		if i > 0 {
			l.Fill(draw.Rect{X: tile.X, Y: tile.Y + tile.H*0.2, W: 1, H: tile.H * 0.6}, 0, theme.Border)
		}
		text := replay.Count(counter.value)
		if number.Width(text)*0.78 > tile.W-10 {
			text = replay.Brief(counter.value)
		}
		l.Label(text, draw.Rect{X: tile.X + 5, Y: tile.Y, W: tile.W - 10, H: tile.H * 0.74}, number)
		l.Label(counter.name, draw.Rect{X: tile.X + 2, Y: tile.Y + tile.H*0.5, W: tile.W - 4, H: tile.H * 0.5}, caption)
	}
}

// Words returns the step's headline and detail or, in a blur, words that stay still.
func (lane *Lane) Words() (headline, detail string) {
	if lane.Blur > 0 {
		return "Searching…", "Bright digits have held for a while; dim ones change faster than the picture."
	}
	return lane.Event.Headline(), lane.Event.Detail()
}

// Ink returns the colour for the step's headline.
func (lane *Lane) Ink() draw.Color {
	switch outcome := lane.Event.Outcome; {
	case outcome == replay.Solved:
		return lane.Theme.Success
	case outcome == replay.Trying || lane.Blur > 0:
		return lane.Theme.Text
	}
	return lane.Theme.Warning
}

// Narrate paints a headline with its detail below, as far as there is room.
func Narrate(l *draw.List, r draw.Rect, headline, detail string, ink draw.Color, theme *draw.Theme) {
	bold, plain := draw.Style{Size: 16, Weight: draw.Bold, Color: ink}, draw.Style{Size: 14, Color: theme.Muted}
	for bold.Size > 13 && bold.Width(headline) > r.W {
		bold.Size--
	}
	r.CutTop(l.Paragraph(headline, r, bold), 1)
	plain.Size = min(plain.Size, bold.Size)
	for plain.Size > 11 && float32(len(plain.Wrap(detail, r.W)))*plain.LineHeight() > r.H {
		plain.Size--
	}
	if r.H >= plain.Size {
		l.Paragraph(detail, r, plain)
	}
}
