package play

import (
	"slices"

	"futoshiki/game/internal/render/draw"
	"futoshiki/game/internal/ui/widget"
)

const (
	// smallHint is the width of the Hint button where it shares a row.
	smallHint = 78
	// leastStrip holds a note that is set small.
	leastStrip = widget.Target
)

// compactRows are the places of a phone's controls. They are the same under any
// note, so that no key moves from under the thumb.
type compactRows struct {
	// buttons is the lowest row. A short screen has none: there the modes lie above the tools, and make room for Hint.
	buttons, pad, modes, tools draw.Rect
	gap                        float32
}

func (s *Screen) compactRows(c *widget.Canvas, room draw.Rect) (r compactRows) {
	rows, spare := s.padRows(room.W), room.H-s.leastPanelHeight(room.W)
	// Of what is spare, some makes the keys larger and the rest is kept for notes.
	grow := min(max(spare-70, 0)/float32(rows+2), 24)
	r.gap = rowGap + grow/3
	room.H -= 2
	tall := c.Layout == widget.Upright && s.places(c, 0).Panel.H >= s.leastPanelHeight(room.W)+leastStrip
	if tall {
		r.buttons = room.CutBottom(widget.Target+grow/4, r.gap+2)
	}
	r.pad = room.CutBottom(widget.PadHeight(rows, keyHeight+grow), r.gap)
	if tall {
		r.modes, r.tools = room.CutBottom(modesHeight, r.gap), room.CutBottom(toolsHeight, r.gap)
	} else {
		r.tools, r.modes = room.CutBottom(toolsHeight, r.gap), room.CutBottom(modesHeight, r.gap)
	}
	return r
}

// above returns the part of room that lies above a row, and a gap.
func (r compactRows) above(room, row draw.Rect) draw.Rect {
	room.H = row.Y - r.gap - room.Y
	return room
}

// drawCompactPanel sets a note that lacks room small and, on a short screen, at last over the modes.
func (s *Screen) drawCompactPanel(c *widget.Canvas, panel draw.Rect) {
	rows := s.compactRows(c, panel)
	short := rows.buttons.Empty()
	room := rows.above(panel, rows.tools)
	if short {
		room = rows.above(panel, rows.modes)
	}
	switch note, noted := s.statusNote(c.Theme); {
	case !noted && room.H >= progressHeight:
		height := float32(progressHeight + widget.Target)
		if room.H < height { // no room for the tip
			height = progressHeight
		}
		room = draw.Around(room.Center(), room.W-12, height)
		s.drawProgress(c, room.CutTop(progressHeight, 0))
		s.drawTip(c, room)
	case !noted:
	case c.NoteHeight(note, room.W) <= room.H:
		c.Note(room.CutTop(c.NoteHeight(note, room.W), 0), note)
	default:
		if short && c.StripHeight(note, room.W) > room.H {
			room.H, note.Close, rows.modes = rows.modes.Bottom()-room.Y, s.putNotesAway, draw.Rect{}
		}
		c.Strip(room.CutTop(min(c.StripHeight(note, room.W), room.H), 0), note)
	}
	buttons := []widget.Action{s.watchAction(), s.hintAction()}
	if short && !rows.modes.Empty() {
		rows.buttons, buttons = rows.modes.CutRight(smallHint, 6), buttons[1:]
	}
	s.drawControls(c, rows.modes, rows.tools, rows.pad)
	drawButtons(c, rows.buttons, buttons)
}

// drawButtons shares a row among some actions, of which the last is primary.
func drawButtons(c *widget.Canvas, row draw.Rect, actions []widget.Action) {
	if row.Empty() {
		return
	}
	for i, place := range row.Grid(len(actions), 1, 8) {
		if i == len(actions)-1 {
			c.Button(place, actions[i], widget.Primary)
		} else {
			c.Button(place, actions[i], widget.Tonal)
		}
	}
}

// drawLedCompactPanel lets a note cover as many rows as it needs, from the top
// down. On a tall screen its actions are always lowest, where Hint was.
func (s *Screen) drawLedCompactPanel(c *widget.Canvas, panel draw.Rect, note widget.Note) {
	rows, room := s.compactRows(c, panel), panel
	buttons := []widget.Action{s.watchAction(), s.hintAction()}
	switch {
	case rows.buttons.Empty():
	case s.hint.Explaining():
		rows = compactRows{}
	case len(note.Actions) > 0:
		buttons = note.Actions
		if note.Link.Do != nil {
			buttons = slices.Concat([]widget.Action{note.Link}, buttons)
		}
		note.Actions, note.Link = nil, widget.Action{}
	}
	if !rows.buttons.Empty() {
		room = rows.above(panel, rows.buttons)
	}
	need := c.NoteHeight(note, panel.W) + 2
	for _, row := range []*draw.Rect{&rows.pad, &rows.modes, &rows.tools} {
		if left := rows.above(panel, *row); left.H >= need || row == &rows.pad && s.keepsPad() {
			room.H = min(room.H, left.H)
		} else {
			*row = draw.Rect{}
		}
	}
	room = room.CutBottom(min(need, room.H), 0)
	c.Note(room.CutTop(room.H-2, 0), note)
	s.drawControls(c, rows.modes, rows.tools, rows.pad)
	drawButtons(c, rows.buttons, buttons)
}
