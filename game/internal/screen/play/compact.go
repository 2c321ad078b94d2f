package play

import (
	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/widget"
)

// smallHint is the width of the Hint button where it shares a row.
const smallHint = 78

// compactRows are the places of a phone's controls, from the bottom up. They
// are the same under any note, so that no key moves from under the thumb.
type compactRows struct {
	pad, modes, tools draw.Rect
	// buttons is empty on a short screen, where the modes lie above the tools and make room for Hint.
	buttons draw.Rect
	gap     float32
}

func (s *Screen) compactRows(c *widget.Canvas, room draw.Rect) (r compactRows) {
	rows, spare := s.padRows(room.W), room.H-s.leastPanelHeight(room.W)
	// Of what is spare, some makes the keys larger and the rest is kept for notes.
	grow := min(max(spare-pick.If[float32](c.Layout == widget.Upright, 70, 24), 0)/float32(rows+2), 24)
	r.gap = rowGap + grow/4
	room.H -= 2
	r.pad = room.CutBottom(widget.PadHeight(rows, keyHeight+grow), r.gap)
	if s.places(c, 0).Panel.H < s.leastPanelHeight(room.W)-2 {
		r.tools, r.modes = room.CutBottom(toolsHeight, r.gap), room.CutBottom(modesHeight, r.gap)
		return r
	}
	r.modes, r.tools = room.CutBottom(modesHeight, r.gap), room.CutBottom(toolsHeight, r.gap)
	r.buttons = room.CutBottom(widget.Target+grow/6, r.gap)
	return r
}

// above returns the part of room that lies above a row, and a gap.
func (r compactRows) above(room, row draw.Rect) draw.Rect {
	room.H = row.Y - r.gap - room.Y
	return room
}

// drawCompactPanel sets a note that lacks room small, and at last over the top row of controls.
func (s *Screen) drawCompactPanel(c *widget.Canvas, panel draw.Rect) {
	rows := s.compactRows(c, panel)
	top := pick.If(rows.buttons.Empty(), &rows.modes, &rows.buttons)
	room := rows.above(panel, *top)
	switch note, noted := s.statusNote(c.Theme); {
	case !noted && room.H >= progressHeight:
		withTip := room.H >= progressHeight+widget.Target
		room = draw.Around(room.Center(), room.W-12, progressHeight+pick.If[float32](withTip, widget.Target, 0))
		s.drawProgress(c, room.CutTop(progressHeight, 0))
		s.drawTip(c, room)
	case !noted:
	case c.NoteHeight(note, room.W) <= room.H:
		c.Note(room.CutTop(c.NoteHeight(note, room.W), 0), note)
	case c.StripHeight(note, room.W) <= room.H:
		c.Strip(room.CutTop(c.StripHeight(note, room.W), 0), note)
	default:
		if room.H = top.Bottom() - room.Y; rows.buttons.Empty() {
			note.Close = s.hush
		} else {
			room.CutRight(smallHint, 6)
			c.Button(rows.buttons.CutRight(smallHint, 0), s.hintAction(), widget.Primary)
		}
		*top = draw.Rect{}
		c.Strip(room.CutTop(min(c.StripHeight(note, room.W), room.H), 0), note)
	}
	switch {
	case top.Empty():
	case rows.buttons.Empty():
		defer c.Button(rows.modes.CutRight(smallHint, 6), s.hintAction(), widget.Primary)
	default:
		c.Button(rows.buttons.CutLeft(rows.buttons.W/2-4, 8), s.watchAction(), widget.Tonal)
		c.Button(rows.buttons, s.hintAction(), widget.Primary)
	}
	s.drawControls(c, rows.modes, rows.tools, rows.pad)
}

// drawLedCompactPanel lets a note cover as many rows as it needs, from the top down.
func (s *Screen) drawLedCompactPanel(c *widget.Canvas, panel draw.Rect, note widget.Note) {
	rows, room, need := s.compactRows(c, panel), panel, c.NoteHeight(note, panel.W)+2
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
}
