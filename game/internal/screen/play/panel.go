package play

import (
	"fmt"

	"futoshiki/game/internal/draw"
	"futoshiki/game/internal/pick"
	"futoshiki/game/internal/play"
	"futoshiki/game/internal/widget"
	"futoshiki/game/internal/words"
)

// The least heights of the panel's rows, and the space between them.
const (
	modesHeight, toolsHeight, keyHeight, progressHeight = widget.Target, 48, 46, 30
	rowGap                                              = 6
	// leastStrip holds three lines of a note that is set small.
	leastStrip = 60
)

func (s *Screen) padRows(width float32) int {
	return widget.PadRows(max(s.Puzzle().Size(), play.Colours), width)
}

func (s *Screen) leastPanelHeight(width float32) float32 {
	return modesHeight + toolsHeight + widget.PadHeight(s.padRows(width), keyHeight) + widget.Target + 3*rowGap + 2
}

// places gives the board the row of large buttons too where an upright phone is
// short of height. It takes that back for a note that leads.
func (s *Screen) places(c *widget.Canvas, noteLeads bool) widget.Workspace {
	height := s.leastPanelHeight(c.Bounds.W)
	if !noteLeads && !s.solved {
		height -= widget.Target + rowGap
	}
	return c.Workspace(height)
}

func (s *Screen) drawPanel(c *widget.Canvas, room draw.Rect, note widget.Note, leads bool) {
	switch {
	case leads:
		s.drawLedPanel(c, room, note)
	case c.Layout == widget.Wide:
		s.drawWidePanel(c, room)
	default:
		s.drawCompactPanel(c, room)
	}
}

func (s *Screen) drawWidePanel(c *widget.Canvas, room draw.Rect) {
	const button, roomForNote = 50, 120
	c.Segments("mode", room.CutTop(48, 14), s.modes()...)
	watch := room.CutBottom(button, 10)
	hint := room.CutBottom(button, 18)
	rows := max((s.Puzzle().Size()+2)/3, 2)
	height := min(max((room.H-toolsHeight-roomForNote-24)/float32(rows)-rowGap, 52), 100)
	keys := s.padKeys(c.Theme)
	c.Pad(room.CutTop(widget.PadHeight(rows, height), 10), min(rows, (len(keys)+2)/3), keys)
	c.Tools(room.CutTop(toolsHeight+4, 8), s.tools()...)

	note, noted := s.statusNote(c.Theme)
	if !noted {
		s.drawProgress(c, room.CutBottom(progressHeight, 0))
		s.drawTip(c, room.CutTop(min(room.H, 52), 0))
	} else if need := c.NoteHeight(note, room.W); need <= room.H {
		c.Note(room.CutTop(need, 0), note)
	} else {
		// The note takes the place of the lesser button.
		room.H += button + 10
		hint = watch
		c.Note(room.CutTop(min(need, room.H), 0), note)
	}
	c.Button(hint, s.hintAction(), widget.Primary)
	if hint != watch {
		c.Button(watch, s.watchAction(), widget.Tonal)
	}
}

// drawCompactPanel stacks the controls from the bottom, where the thumb is. A
// note that lacks room is set small. On a short screen it may cover the modes, but the pad and the tools never move.
func (s *Screen) drawCompactPanel(c *widget.Canvas, room draw.Rect) {
	rows := s.padRows(room.W)
	// Of what is spare, some makes the keys larger and the rest is kept for notes.
	grow := min(max(room.H-s.leastPanelHeight(room.W)-pick.If[float32](c.Layout == widget.Upright, 70, 24), 0)/float32(rows+2), 24)
	gap := rowGap + grow/4
	var buttons draw.Rect
	if room.H >= s.leastPanelHeight(room.W)-2 {
		buttons = room.CutBottom(widget.Target+grow/3, gap)
	}
	pad := room.CutBottom(widget.PadHeight(rows, keyHeight+grow)+2, gap)
	pad.H -= 2

	tools, withModes := room.CutBottom(toolsHeight, gap), room
	modes := room.CutBottom(modesHeight, gap)
	tall := room.H >= leastStrip
	if tall {
		modes, tools = swapRows(modes, tools)
	}
	switch note, noted := s.statusNote(c.Theme); {
	case !noted && room.H >= progressHeight:
		room = draw.Around(room.Center(), room.W-12, min(room.H, progressHeight+widget.Target))
		if room.H < progressHeight+widget.Target {
			room = draw.Around(room.Center(), room.W, progressHeight)
		}
		s.drawProgress(c, room.CutTop(progressHeight, 0))
		s.drawTip(c, room)
	case !noted:
	case c.NoteHeight(note, room.W) <= room.H:
		c.Note(room.CutTop(c.NoteHeight(note, room.W), 0), note)
	case tall || c.StripHeight(note, room.W) <= room.H:
		c.Strip(room.CutTop(min(c.StripHeight(note, room.W), room.H), 0), note)
	default:
		modes, note.Close = draw.Rect{}, s.hush
		c.Strip(withModes.CutTop(min(c.StripHeight(note, room.W), withModes.H), 0), note)
	}
	if buttons.Empty() && !modes.Empty() {
		defer c.Button(modes.CutRight(78, 6), s.hintAction(), widget.Primary)
	}
	s.drawControls(c, modes, tools, pad)
	if !buttons.Empty() {
		c.Button(buttons.CutLeft(buttons.W/2-4, 8), s.watchAction(), widget.Tonal)
		c.Button(buttons, s.hintAction(), widget.Primary)
	}
}

// drawLedPanel gives a note all the room that it needs, and the controls what
// is left. The pad stays whenever the player is meant to try a digit.
func (s *Screen) drawLedPanel(c *widget.Canvas, room draw.Rect, note widget.Note) {
	need, rows := c.NoteHeight(note, room.W)+2, s.padRows(room.W)
	spare := room.H - need - toolsHeight - modesHeight - widget.PadHeight(rows, keyHeight)
	gap := min(max(spare/8, rowGap+2), 16)
	take := func(height float32, always bool) draw.Rect {
		if !always && room.H-height-rowGap < need {
			return draw.Rect{}
		}
		return room.CutBottom(height, gap)
	}
	height := min(max(keyHeight+(spare-4*gap)/float32(rows), keyHeight), 72)
	pad := take(widget.PadHeight(rows, height), !s.hint.Explaining() && s.mistake == nil)
	var tools, modes draw.Rect
	if !pad.Empty() {
		tools = take(toolsHeight, false)
	}
	if crowded := s.hint.Explaining() && room.H-need < modesHeight+3*gap; !tools.Empty() && !crowded {
		modes = take(modesHeight, false)
	}
	switch {
	case c.Layout == widget.Wide && !tools.Empty():
		tools, pad = swapRows(tools, pad)
	case c.Layout == widget.Upright && !modes.Empty():
		modes, tools = swapRows(modes, tools)
	}
	if c.Layout == widget.Upright { // there the note's buttons stay by the thumb
		room = room.CutBottom(min(need, room.H), 0)
	}
	c.Note(room.CutTop(min(need, room.H)-2, 0), note)
	s.drawControls(c, modes, tools, pad)
}

// swapRows returns two rows in each other's places, which brings the modes next to the pad that they govern.
func swapRows(upper, lower draw.Rect) (lowered, raised draw.Rect) {
	upper.Y, lower.Y = lower.Bottom()-upper.H, upper.Y
	return upper, lower
}

// drawControls draws those of the three that were given room.
func (s *Screen) drawControls(c *widget.Canvas, modes, tools, pad draw.Rect) {
	if !modes.Empty() {
		c.Segments("mode", modes, s.modes()...)
	}
	if !tools.Empty() {
		c.Tools(tools, s.tools()...)
	}
	if !pad.Empty() {
		c.Pad(pad, s.padRows(pad.W), s.padKeys(c.Theme))
	}
}

func (s *Screen) drawProgress(c *widget.Canvas, r draw.Rect) {
	cells := s.Puzzle().Size() * s.Puzzle().Size()
	filled, style := cells-s.EmptyCells(), draw.Style{Size: 14, Color: c.Theme.Muted}
	c.Bar(r.CutBottom(6, 4), c.Ease("filled", float32(filled)/float32(cells)), c.Theme.Accent)
	if record := s.app.Record(s.category()).Unaided; record.Solved > 0 && s.app.Settings.Timer {
		c.Label("best "+words.Clock(record.Best), r, style.Aligned(draw.Right))
	}
	c.Write(&r, fmt.Sprintf("%d of %d filled", filled, cells), style, 0)
}

// drawTip says quietly what the pad will do just now, if there is room.
func (s *Screen) drawTip(c *widget.Canvas, r draw.Rect) {
	tip := pick.If(c.Touch, "Hold", "Right-click") + " a digit to pencil it in."
	switch count := s.selection.Cells().Len(); {
	case count > 1:
		tip = fmt.Sprintf("%d cells selected: the pad %s them all.", count, pick.If(s.mode == colourMode, "colours", "marks"))
	case s.digitFirst():
		tip = "Pick a digit, then each cell that should get it."
	case s.mode != digitMode:
		tip = "Drag across cells to " + pick.If(s.mode == colourMode, "colour", "mark") + " many at once."
	}
	if style := (draw.Style{Size: 14, Color: c.Theme.Muted, Align: draw.Center}); style.Height(tip, r.W) <= r.H {
		c.Middle(tip, r, style)
	}
}
